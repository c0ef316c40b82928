import errno
import struct
import subprocess
import sys
import threading
import time

import pytest
import serial
from uf2utils.file import UF2File

from satchel.store.records import seal
from satchel_tools.boards import finding, targets
from satchel_tools.boards.backup import read_backup
from satchel_tools.boards.build import build
from satchel_tools.boards.images import littlefs, read_uf2
from satchel_tools.boards.profile import board_ids, load_board
from support import ROOT
from support.command import output, refusal, satchel
from support.pretend_board import PretendBoard

PICO = (ROOT / "boards" / "pico.toml").read_text()
BANNER = "Adafruit CircuitPython 9.2.8 on 2025-05-28; MacroPad\nBoard ID:adafruit_macropad_rp2040\n"


@pytest.fixture(autouse=True)
def plugged(monkeypatch):
    """No test looks at this computer's real ports and drives."""
    found = finding.Plugged()
    monkeypatch.setattr(
        finding,
        "plugged",
        lambda: finding.Plugged(dict(found.ports), list(found.drives), list(found.bootloaders)),
    )
    return found


def listing(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


@pytest.mark.parametrize("board", board_ids())
def test_build_writes_exactly_the_boards_files_over_an_earlier_build(board, tmp_path):
    output("build", "--board", "pico-sh1106", "--runtime", "circuitpython", "--out", tmp_path)
    output("build", "--board", board, "--out", tmp_path)
    assert listing(tmp_path) == build(load_board(board), load_board(board).runtime(None))


def test_build_does_not_overwrite_a_strangers_file(write, tmp_path):
    assert "would be lost" in refusal("build", "--out", write("main.py", "mine").parent)
    assert listing(tmp_path) == {"main.py": b"mine"}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("sda = 14", "sda = 13", "display.sda: GP13 cannot be SDA"),
        (
            "scl = 15",
            "scl = 13",
            "GP13 cannot be SCL with SDA on GP14; these can: 3, 7, 11, 15, 19, 27",
        ),
        ("a = 6", "a = 14", "buttons.a: GP14 is taken by display.sda"),
        ("a = 6", "a = 24", "used inside the board"),
        ("a = 6", "a = 34", "does not exist"),
        ('"i2c"', '"spi"', "has exactly sck, mosi"),
        ("buzzer", "buzer", "Did you mean 'buzzer'"),
        ("buzzer = 18", 'like = "mine.toml"', "circle"),
    ],
)
def test_impossible_pins_are_refused_with_the_reason(old, new, words, write, tmp_path):
    assert words in refusal(
        "build", "--board", write("mine.toml", PICO.replace(old, new)), "--out", tmp_path / "out"
    )


def stock_uf2(path, words=b"MicroPython", disk=(0x100A0000, 352)):
    """A few pages that say what a stock image says of itself."""
    image = UF2File()
    image.append_payload(
        (words + struct.pack("<II", disk[0], disk[1] * 4096)).ljust(768, b"x"), 0x10000000, 256
    )
    image.to_file(str(path))
    return path


def test_one_uf2_holds_the_interpreter_and_satchel(tmp_path):
    said = output("build", "--uf2", stock_uf2(tmp_path / "stock.uf2"), "--out", tmp_path)
    blocks = read_uf2(tmp_path / "satchel-pico.uf2")
    assert "replaces" in said
    assert [(b.header.block_number, b.header.total_blocks) for b in blocks] == [
        (n, 16 * 353) for n in range(16 * 353)
    ]
    assert (blocks[0].payload[:11], blocks[16].header.address) == (b"MicroPython", 0x100A0000)
    disk = littlefs(352, b"".join(block.payload for block in blocks[16:]))
    assert all(
        disk.open(name, "rb").read() == data
        for name, data in build(load_board("pico"), "micropython").items()
    )
    assert "not the stock image for pico-w" in refusal(
        "build", "--uf2", tmp_path / "stock.uf2", "--board", "pico-w", "--out", tmp_path
    )
    assert "not a whole UF2" in refusal("build", "--uf2", ROOT / "README.md", "--out", tmp_path)


def test_flashing_keeps_saves_and_a_strangers_main_and_can_be_run_again(
    tmp_path, monkeypatch, plugged
):
    own = {"main.py": b"print('mine')", "saves/deck": seal(b"taught"), "notes.txt": b"hello"}
    board, write, written = PretendBoard(tmp_path / "disk", own), targets.SerialTarget.write, []

    def pulled_out(target, name, data):
        written.append(name)
        write(target, name, data[: len(data) // 2] if len(written) == 40 else data)
        if len(written) == 40:
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(targets.SerialTarget, "write", pulled_out)
    with board.plugged_in() as port:
        assert "run this again" in refusal("flash", "--port", port)
    with board.plugged_in() as port:
        plugged.ports[port] = "E66"
        assert "Found micropython 1.29" in output("flash")
    files = build(load_board("pico"), "micropython")
    assert board.files() == own | files | {"main.py.bak": own["main.py"]}
    assert len(written) == len(files) + 2


def test_the_readmes_mpremote_line_copies_the_build(tmp_path):
    output("build", "--board", "pico", "--out", tmp_path / "build")
    board, files = PretendBoard(tmp_path / "disk", {}), sorted((tmp_path / "build").iterdir())
    with board.plugged_in() as port:
        # With `resume`, and without the reset: either would end the unix port.
        command = [
            sys.executable,
            "-m",
            "mpremote",
            "connect",
            port,
            "resume",
            "cp",
            "-r",
            *files,
            ":",
        ]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
    assert board.files() == listing(tmp_path / "build")


def test_a_full_board_is_refused_before_anything_is_written(tmp_path):
    board = PretendBoard(tmp_path / "disk", {"main.py": b"mine"}, blocks=60)
    with board.plugged_in() as port:
        assert "too full" in refusal("flash", "--port", port)
    assert board.files() == {"main.py": b"mine"}


def test_backup_restore_and_doctor_on_a_board(tmp_path):
    output("sim", "--keys", "A A", "--data", tmp_path / "sim")
    output("backup", tmp_path / "sim.json", "--data", tmp_path / "sim")
    trouble = {
        "saves/crash": seal(b'File "satchel.shell.home", line 9, in sin KeyError: x'),
        "saves/bag": b"damaged",
    }
    board = PretendBoard(tmp_path / "disk", build(load_board("pico"), "micropython") | trouble)
    with board.plugged_in() as port:
        result = satchel("doctor", "--port", port)
    assert result.code == 1
    assert [line for line in result.out.splitlines() if not line.startswith("ok")] == [
        "FAULT record 'bag': damaged; it is left as it is",
        'FAULT last error: File "satchel/apps/home.py", line 9 KeyError: x',
    ]
    for command in (
        ["restore", tmp_path / "sim.json"],
        ["backup", tmp_path / "board.json"],
        ["doctor"],
    ):
        with board.plugged_in() as port:
            output(*command, "--port", port)
    assert read_backup(tmp_path / "board.json") == read_backup(tmp_path / "sim.json")
    assert set(read_backup(tmp_path / "sim.replaced.json")) == {"crash", "bag"}


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "CIRCUITPY").mkdir()
    (tmp_path / "CIRCUITPY" / "boot_out.txt").write_text(BANNER)
    return tmp_path / "CIRCUITPY"


def test_a_circuitpy_drive_is_found_and_its_owners_files_are_kept(drive, plugged):
    (drive / "code.py").write_text("mine")
    (drive / "settings.toml").write_text('WIFI = "x"\nCIRCUITPY_PYSTACK_SIZE = 1536\n')
    plugged.drives.append(drive)
    assert "installing for 'macropad'" in output("flash")
    files = listing(drive)
    assert (files["code.py.bak"], files["settings.toml"]) == (
        b"mine",
        b'CIRCUITPY_PYSTACK_SIZE = 3072\nWIFI = "x"\n',
    )
    assert {"lib/adafruit_displayio_sh1106.py", "lib/adafruit_displayio_sh1106.LICENSE"} < set(
        files
    )
    assert "\n0 of " in output("flash")


def test_an_unknown_circuitpython_gets_source_in_place_of_bytecode(drive):
    output("flash", "--drive", drive)
    assert "satchel/gadget.mpy" in listing(drive)
    (drive / "boot_out.txt").write_text(BANNER.replace("9.2.8", "11.0.0"))
    assert "--plain" in output("flash", "--drive", drive)
    assert [name for name in listing(drive) if "gadget" in name] == ["satchel/gadget.py"]


def test_an_old_interpreter_is_refused(drive):
    (drive / "boot_out.txt").write_text(BANNER.replace("9.2.8", "8.2.0"))
    assert "too old" in refusal("flash", "--drive", drive)


def test_a_new_board_gets_the_named_image_or_is_told_where_to_find_one(drive, plugged, tmp_path):
    plugged.bootloaders.append(tmp_path)
    assert "https://micropython.org/download/RPI_PICO_W" in refusal("flash", "--board", "pico-w")

    def restart():
        while not (tmp_path / "firmware.uf2").exists():
            time.sleep(0.01)
        plugged.drives.append(drive)

    threading.Thread(target=restart, daemon=True).start()
    output("flash", "--image", stock_uf2(tmp_path / "stock.uf2", b"CircuitPython"))
    assert (drive / "code.py").exists()


def test_no_board_and_two_boards(plugged, tmp_path):
    assert "data cable" in refusal("flash")
    assert "no board there" in refusal("flash", "--port", tmp_path / "none")
    plugged.ports.update({"one": "1", "two": "2"})
    assert "one, two. Choose one with --port" in refusal("flash")
    assert [finding.find_port(name) for name in ("id:2", "a1", "port:x")] == [
        "two",
        "/dev/ttyACM1",
        "x",
    ]


def test_a_busy_port_and_missing_permission(tmp_path, monkeypatch):
    with (
        PretendBoard(tmp_path / "disk", {}).plugged_in() as port,
        serial.Serial(port, exclusive=True),
    ):
        assert "Close Thonny" in refusal("flash", "--port", port)

    def denied(*_, **__):  # tests may run as root, whom no file denies
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial, "serial_for_url", denied)
    assert "dialout" in refusal("flash", "--port", tmp_path / "port")
