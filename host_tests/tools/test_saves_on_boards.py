"""What `flash` and `restore` do so that a board keeps its saves."""

import pytest

from satchel.ports.circuitpython.nvm_delta import MIRROR
from satchel.ports.circuitpython.nvm_log import NvmLog, mirrored_log
from satchel.store.records import seal
from satchel_tools import InputError
from satchel_tools.boards import discovery, flash
from satchel_tools.boards.backup import BoardStorage, everything, replace_all
from satchel_tools.boards.drive_copy import leave_copy
from satchel_tools.boards.mirror_files import BOOT_LINES
from support.command import output, refusal
from support.storage import CircuitPythonLink, Drive, records_of
from support.uf2 import HAS_FAMILY, RP2350, block, stock_uf2

GOOD, USUAL = records_of("good"), records_of("usual-store")


@pytest.fixture(autouse=True)
def plugged(monkeypatch):
    monkeypatch.setattr(discovery, "plugged", lambda: found)
    found = discovery.Plugged()
    return found


@pytest.mark.parametrize("with_a_disk", [False, True])
def test_an_image_for_a_pico_2_is_copied_without_any_block_on_its_saves(
    with_a_disk, plugged, write, tmp_path, monkeypatch
):
    write("INFO_UF2.TXT", "Board-ID: RP2350\n")
    plugged.bootloaders.append(tmp_path)
    monkeypatch.setattr(flash, "RESTART_SECONDS", 0)
    image = stock_uf2(tmp_path / "stock.uf2", disk=(0x10100000, 768), rp2350=True)
    stock = image.read_bytes()
    if with_a_disk:
        image.write_bytes(stock + block(HAS_FAMILY, 0x10100000, 3, 4, RP2350, b"littlefs"))
    assert "did not restart" in refusal("flash", "--image", image)
    assert (tmp_path / "firmware.uf2").read_bytes() == stock[512:]


def test_flash_prepares_the_mirror_once_and_keeps_the_owners_boot_py(write, tmp_path):
    write("boot_out.txt", "Adafruit CircuitPython 9.2.8\nBoard ID:raspberry_pi_pico\n")
    boot = write("boot.py", "import usb_midi\n")
    assert "off and on once" in output("flash", "--drive", tmp_path)
    assert (tmp_path / MIRROR).read_bytes() == bytes(12288)
    (tmp_path / MIRROR).write_bytes(b"x" * 12288)
    assert "\n0 of " in output("flash", "--drive", tmp_path)
    assert boot.read_bytes() == BOOT_LINES + b"import usb_midi\n"


@pytest.fixture
def board(tmp_path):
    board = CircuitPythonLink(tmp_path / "CIRCUITPY")
    NvmLog(board.nvm).rewrite(USUAL)
    return board


@pytest.fixture
def drive(board, monkeypatch):
    return Drive(board.drive, monkeypatch)


def test_the_host_reads_what_a_torn_rewrite_was_writing(board, drive):
    mirrored_log(board.nvm).rewrite(GOOD)
    board.nvm[100:] = b"\xff" * 3996
    assert everything(BoardStorage(board)) == GOOD


def test_a_restore_works_before_boot_py_has_run(board, drive):
    drive.is_held = True
    replace_all(BoardStorage(board), GOOD)
    assert everything(mirrored_log(board.nvm)) == GOOD


def test_a_lost_nvm_gets_the_offer_of_a_backup_that_is_newer_than_the_mirror(board, drive):
    log = mirrored_log(board.nvm)
    log.rewrite(GOOD)
    log.write("deck", seal(b"taught since"))
    leave_copy(BoardStorage(board), board.drive)
    board.nvm[:] = b"\xff" * 4096
    log = mirrored_log(board.nvm)
    assert log.needs_rescue()
    assert log.spare_copy()["deck"] == seal(b"taught since")


def test_the_host_leaves_a_newer_log_alone(board):
    board.nvm[:4] = b"\x81S\x04\xfb"
    with pytest.raises(InputError, match="a newer Satchel"):
        BoardStorage(board)
