import errno
import platform
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
import serial

from satchel.remote.layout import OWN_PROFILE
from satchel.remote.repl import ReplTarget
from satchel.store.records import seal
from satchel_tools import InputError
from satchel_tools.boards import bootsel, discovery
from satchel_tools.boards.build import build
from satchel_tools.boards.bundles import BUNDLES
from satchel_tools.boards.drive import DriveTarget
from satchel_tools.boards.images import littlefs, littlefs_image, read_uf2
from satchel_tools.boards.profile import board_ids, load_board
from satchel_tools.files.backup_file import read_backup
from support import ROOT
from support.command import output, refusal, satchel
from support.disks import install
from support.pretend_board import PretendBoard, need_littlefs
from support.uf2 import stock_uf2

PICO = (ROOT / "boards" / "pico.toml").read_text("utf-8")
BANNER = "Adafruit CircuitPython 9.2.8 on 2025-05-28; MacroPad\nBoard ID:adafruit_macropad_rp2040\n"


@pytest.fixture(autouse=True)
def plugged(monkeypatch):
    """No test looks at this computer's real ports and drives."""
    found = discovery.Plugged()
    monkeypatch.setattr(
        discovery,
        "plugged",
        lambda: discovery.Plugged(dict(found.ports), list(found.drives), list(found.bootloaders)),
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
        ('"ssd1306"', '"ssd1360"', "Did you mean 'ssd1306'"),
        ('"ssd1306"', '"st7789"', "has only spi"),
        ("sda = 14", "sda = 14\ncs = 9", "display.cs: an ssd1306 on i2c has exactly sda, scl"),
        ("sda = 14", "sda = 14\naddress = 0x78", "marked 0x78 is at 0x3C"),
        ("sda = 14", "sda = 14\nreset = 2", "GP2 is taken by display.reset"),
        ("buzzer = 18", "battery = 18", "GP18 cannot measure a voltage; these can: 26, 27, 28"),
        ("buzzer = 18", "vbus = 2", "vbus: GP2 is taken by buttons.up"),
        ("buzzer = 18", "vbus = 29", "used inside the board"),
        ("buzzer = 18", 'cells = "lithum"', "Did you mean 'lithium'"),
        ("sda = 14", "sda = 14\nspi_hertz = 1000000", "an ssd1306 on i2c has exactly"),
        ("buzzer", "buzer", "Did you mean 'buzzer'"),
        ("buzzer = 18", 'like = "mine.toml"', "circle"),
    ],
)
def test_impossible_pins_are_refused_with_the_reason(old, new, words, write, tmp_path):
    assert words in refusal(
        "build", "--board", write("mine.toml", PICO.replace(old, new)), "--out", tmp_path / "out"
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("width = 240", "", "display.width: an st7789 on spi has exactly"),
        ("height = 240", "height = 320", "in landscape, this is 64 to 240"),
        ("height = 240", "height = 240\ny_offset = 1", "this is 0 to 0"),
        ("width = 240", "width = 320\nportrait = true", "in portrait, this is 128 to 240"),
        ("spi_hertz = 62500000", "spi_hertz = 10", "from 100000 to 62500000"),
        ("hat = true", "buzzer = 28", "shares its PWM with the backlight"),
        ('"pico"', '"macropad"', "needs MicroPython"),
    ],
)
def test_an_impossible_lcd_is_refused_with_the_reason(old, new, words, write, tmp_path):
    hat = (ROOT / "boards" / "pico-lcd-1.3.toml").read_text("utf-8")
    profile = write("mine.toml", hat.replace(old, new))
    assert words in refusal("build", "--board", profile, "--out", tmp_path / "out")


def test_a_profile_gives_its_own_sensing_pins_and_rate_on_any_pico(write):
    profile = (
        'like = "pico-spi"\nbattery = 27\nvbus = 22\n[display]\ndriver = "ssd1306"\nbus = "spi"\n'
    )
    board = load_board(
        str(write("mine.toml", profile + "sck = 14\nmosi = 15\ndc = 12\nspi_hertz = 8_000_000"))
    )
    source = board.on_module("pico-w").source()
    assert "BATTERY = 27\nVBUS = 22" in source
    assert "'spi_hertz': 8000000" in source


def test_a_picosystem_stays_one_though_it_calls_itself_a_pico(monkeypatch, tmp_path):
    monkeypatch.setattr(ReplTarget, "module", lambda *_: "pico")
    files = build(load_board("picosystem"), "micropython")
    board = PretendBoard(tmp_path / "disk", files)
    with board.plugged_in() as port:
        assert "installing for 'picosystem'" in output("flash", "--port", port)
    monkeypatch.setattr(ReplTarget, "module", lambda *_: "pico-w")
    with board.plugged_in() as port:
        assert "needs https://micropython.org/download/RPI_PICO." in refusal(
            "flash", "--port", port
        )
    assert board.files() == files


@pytest.mark.parametrize("vanishes", [True, False])
@pytest.mark.parametrize("command", ["flash", "build"])
def test_a_copy_that_fails_counts_only_if_the_bootsel_drive_has_gone(
    command, vanishes, drive, plugged, write, monkeypatch, tmp_path
):
    need_littlefs()
    info, stock = write("INFO_UF2.TXT", "Board-ID: RPI-RP2\n"), tmp_path / "stock.uf2"
    stock_uf2(stock, b"CircuitPython" if command == "flash" else b"MicroPython")
    plugged.bootloaders.append(tmp_path)
    write_bytes = Path.write_bytes

    def failing(path, data):
        write_bytes(path, data)
        if path.name == "firmware.uf2":
            if vanishes:
                info.unlink()
                plugged.drives.append(drive)
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(Path, "write_bytes", failing)
    monkeypatch.setattr(bootsel, "UNMOUNT_SECONDS", 0)
    options = ("--image", stock) if command == "flash" else ("--uf2", stock, "--out", tmp_path)
    if vanishes:
        assert "restart" in output(command, *options)
    else:
        assert "was not copied: Input/output error" in refusal(command, *options)


def test_one_uf2_holds_the_interpreter_and_satchel(tmp_path):
    need_littlefs()
    said = output("build", "--uf2", stock_uf2(tmp_path / "stock.uf2"), "--out", tmp_path)
    blocks = read_uf2(tmp_path / "satchel-pico.uf2")
    assert "replaces" in said
    other_reader = pytest.importorskip("uf2utils.file").UF2File.readBlocks(
        str(tmp_path / "satchel-pico.uf2")
    )
    assert [block.payload for block in other_reader] == [block.payload for block in blocks]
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
    board, write, written = PretendBoard(tmp_path / "disk", own), ReplTarget.write, []

    torn = []

    async def pulled_out(target, name, data):
        written.append(name)
        await write(
            target, name, data[: len(data) // 2] if name == BUNDLES and torn == [] else data
        )
        if name == BUNDLES and torn == []:
            torn.append(name)
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(ReplTarget, "write", pulled_out)
    with board.plugged_in() as port:
        assert "run this again" in refusal("flash", "--port", port)
    assert b"being installed" in board.files()["main.py"]
    with board.plugged_in() as port:
        plugged.ports[port] = "E66"
        assert "Found micropython 1.29" in output("flash")
    files = build(load_board("pico"), "micropython")
    assert board.files() == own | files | {"main.py.bak": own["main.py"]}
    assert len(written) == len(files) + 4, "the backup, the torn file, and two placeholders"


def test_the_readmes_mpremote_line_copies_the_build_without_a_shell(tmp_path):
    output("build", "--board", "pico", "--out", tmp_path / "build")
    line = re.search(r"^mpremote (.*) \+ reset$", (ROOT / "README.md").read_text("utf-8"), re.M)
    board = PretendBoard(tmp_path / "disk", {})
    with board.plugged_in() as port:
        # With `resume`, and without the reset: either would end the unix port.
        command = [sys.executable, "-m", "mpremote", "connect", port, "resume", *line[1].split()]
        subprocess.run(command, check=True, capture_output=True, timeout=600, cwd=tmp_path)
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
        result = satchel("doctor", "--port", port, "--report", tmp_path / "report.txt")
    report = (tmp_path / "report.txt").read_text("utf-8")
    for words in ("micropython 1.29", "Profile: pico\n", "ok    randomness", "KeyError: x"):
        assert words in report
    assert [word for word in (port, str(tmp_path), platform.node()) if word in report] == []
    assert result.code == 1
    assert [line for line in result.out.splitlines() if line.startswith("FAULT")] == [
        "FAULT record 'bag': damaged; it is left as it is",
        'FAULT last error: File "satchel/shell/home.py", in the function at line 9 KeyError: x',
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


def test_a_file_that_does_not_read_back_stops_the_install(drive, monkeypatch):
    write = DriveTarget.write
    monkeypatch.setattr(DriveTarget, "write", lambda *them: write(*them[:2], them[2][1:]))
    with pytest.raises(InputError, match=r"code\.py did not read back"):
        install(DriveTarget(drive), {"code.py": b"import satchel"})


def test_nothing_starts_on_a_drive_until_all_is_there(drive, monkeypatch):
    output("flash", "--drive", drive)
    wanted, write, remove = listing(drive), DriveTarget.write, DriveTarget.remove
    for name in ("satchel/gadget.mpy", "satchel/data/assets.bin"):
        (drive / name).write_bytes(b"of an earlier build")
    (drive / "satchel" / "old.mpy").touch()
    (drive / "satchel" / "files.txt").write_text("satchel/old.mpy\n")
    events = []

    def watched(action):
        def act(target, name, *data):
            action(target, name, *data)
            starts = (drive / "code.py").read_bytes() == wanted["code.py"]
            events.append("starts" if starts else "waits")

        return act

    monkeypatch.setattr(DriveTarget, "write", watched(write))
    monkeypatch.setattr(DriveTarget, "remove", watched(remove))
    monkeypatch.setattr(DriveTarget, "flush", lambda _: events.append("flush") or [])
    output("flash", "--drive", drive)
    assert events == ["waits", "flush", *["waits"] * 6, "flush", "starts", "flush"]
    assert listing(drive) == wanted


@pytest.mark.parametrize(("version", "warns"), [("14.2.1", True), ("14.4", False), ("", False)])
def test_macos_leaves_no_extra_files_and_early_sonoma_is_told_to_eject(
    version, warns, drive, monkeypatch
):
    def sync(descriptor):
        for path in list(drive.rglob("*")):
            if not path.name.startswith(("._", "boot_out")) and path not in marked:
                marked.add(path)
                path.with_name(f"._{path.name}").touch()

    marked = set()
    monkeypatch.setattr("satchel_tools.boards.drive._sync", sync)
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, "", ""))
    assert ("Eject CIRCUITPY" in output("flash", "--drive", drive)) == warns
    assert len(marked) > 50
    assert list(drive.rglob("._*")) == []


def assert_says_how_to_move(said):
    steps = ["satchel backup", "download/RPI_PICO_W", "satchel flash --image", "satchel restore"]
    assert re.findall("|".join(steps), said) == steps


@pytest.mark.parametrize("options", [[], ["--board", "pico-sh1106"], ["--board", "macropad"]])
def test_flash_leaves_a_pico_w_with_circuitpython_as_it_is_and_says_how_to_move(drive, options):
    banner = BANNER.replace("adafruit_macropad_rp2040", "raspberry_pi_pico_w")
    (drive / "boot_out.txt").write_text(banner)
    assert_says_how_to_move(refusal("flash", "--drive", drive, *options))
    assert list(listing(drive)) == ["boot_out.txt"]


@pytest.mark.parametrize("option", ["--board", "--module"])
def test_build_says_how_to_move_a_pico_w_from_circuitpython(option, tmp_path):
    said = refusal("build", option, "pico-w", "--runtime", "circuitpython", "--out", tmp_path)
    assert_says_how_to_move(said)


def test_a_pico_w_is_not_given_a_circuitpython_image(plugged, tmp_path):
    plugged.bootloaders.append(tmp_path)
    image = stock_uf2(tmp_path / "stock.uf2", b"CircuitPython\0raspberry_pi_pico_w\0")
    assert_says_how_to_move(refusal("flash", "--image", image))
    assert not (tmp_path / "firmware.uf2").exists()


def test_a_profile_takes_the_inner_pins_of_the_pico_that_it_is_on(drive, tmp_path):
    banner = BANNER.replace("adafruit_macropad_rp2040", "raspberry_pi_pico2_w")
    (drive / "boot_out.txt").write_text(banner)
    output("flash", "--drive", drive, "--board", "pico-ssd1309")
    assert b"BATTERY = None\nVBUS = None" in (drive / "satchel_board.py").read_bytes()
    assert "'pico-ssd1309'" in output("flash", "--drive", drive)
    assert "runs micropython, not" in refusal("flash", "--drive", drive, "--board", "pico-lcd-1.3")
    assert "Did you mean 'pico-w'" in refusal("build", "--module", "picow", "--out", tmp_path)


@pytest.mark.parametrize(("name", "shown"), [("Mina's", "Mina's"), ("pico", "my-pico")])
def test_a_profile_of_the_owners_is_remembered_until_another_is_given(name, shown, drive, write):
    (drive / "boot_out.txt").write_text(
        BANNER.replace("adafruit_macropad_rp2040", "raspberry_pi_pico")
    )
    mine = write(f"{name}.toml", 'like = "pico-sh1106"\nbuzzer = 20')
    output("flash", "--drive", drive, "--board", mine)
    mine.unlink()
    assert re.search(f"(?s)for '{shown}'.*\n0 of ", output("flash", "--drive", drive))
    assert b"BUZZER = 20" in listing(drive)["satchel_board.py"]
    (drive / OWN_PROFILE).write_text("{")
    assert f"own profile '{shown}'" in refusal("flash", "--drive", drive)
    output("flash", "--drive", drive, "--board", "pico-spi")
    assert OWN_PROFILE not in listing(drive)


def test_micropython_remembers_a_profile_of_the_owners_too(write, tmp_path):
    files = build(load_board(str(write("mine.toml", 'like = "pico"\nbuzzer = 20'))), "micropython")
    board = PretendBoard(tmp_path / "disk", files)
    with board.plugged_in() as port:
        assert "installing for 'mine'" in output("flash", "--port", port)
    assert board.files() == files


def test_a_report_is_written_even_without_a_board_and_replaces_no_other_file(write, tmp_path):
    assert "data cable" in refusal("doctor", "--report", tmp_path / "report.txt")
    assert "could not be examined" in (tmp_path / "report.txt").read_text("utf-8")
    assert "would be lost" in refusal("doctor", "--report", write("notes.txt", "mine"))


def test_a_pico_2_is_told_its_own_image_and_another_chips_is_not_copied(plugged, write, tmp_path):
    write("INFO_UF2.TXT", "UF2 Bootloader v1.0\nModel: Raspberry Pi RP2350\nBoard-ID: RP2350\n")
    plugged.bootloaders.append(tmp_path)
    downloads = re.findall(r"download/(\w+)", refusal("flash", "--board", "pico-lcd-1.3"))
    assert downloads == ["RPI_PICO2", "RPI_PICO2_W"]
    assert "has an RP2350, but 'macropad'" in refusal("flash", "--board", "macropad")
    wrong = stock_uf2(tmp_path / "stock.uf2")
    assert "for the RP2040, but the board has an RP2350" in refusal("flash", "--image", wrong)
    assert not (tmp_path / "firmware.uf2").exists()


def test_a_pico_2s_uf2_keeps_its_absolute_block_and_no_file_in_the_sector_that_it_erases(tmp_path):
    need_littlefs()
    stock = stock_uf2(tmp_path / "stock.uf2", disk=(0x10100000, 768), rp2350=True)
    output(
        "build", "--uf2", stock, "--board", "pico-lcd-1.3", "--module", "pico-2", "--out", tmp_path
    )
    combined = tmp_path / "satchel-pico-lcd-1.3.uf2"
    assert combined.read_bytes()[:512] == stock.read_bytes()[:512]
    blocks = read_uf2(combined)[1:]
    assert {block.header.board_family for block in blocks} == {0xE48BFF59}
    assert [block.header.block_number for block in blocks] == list(range(16 * 769))
    # A disk so full that littlefs would use its last block if it could.
    files = {f"f{n}": bytes([n]) * 4000 for n in range(29)}
    image = littlefs_image(files, 32)
    assert image[-4096:] == b"\xff" * 4096
    assert littlefs(32, image).open("f28", "rb").read() == files["f28"]


def test_a_uf2_that_was_cut_off_between_blocks_is_refused(write, tmp_path):
    cut = write("cut.uf2", stock_uf2(tmp_path / "stock.uf2").read_bytes()[:1024])
    assert "not a whole UF2" in refusal("build", "--uf2", cut, "--out", tmp_path)


def test_an_unknown_circuitpython_gets_source_in_place_of_bytecode(drive):
    output("flash", "--drive", drive)
    assert "satchel/gadget.mpy" in listing(drive)
    (drive / "boot_out.txt").write_text(BANNER.replace("9.2.8", "11.0.0"))
    assert "--plain" in output("flash", "--drive", drive)
    assert [name for name in listing(drive) if "gadget" in name] == ["satchel/gadget.py"]


def test_a_newer_satchel_is_not_replaced(drive):
    output("flash", "--drive", drive)
    (drive / "satchel/data/format.txt").write_text("99\n")
    before = listing(drive)
    assert "has a newer Satchel" in refusal("flash", "--drive", drive)
    assert listing(drive) == before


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
    assert [discovery.find_port(name) for name in ("id:2", "a1", "port:x")] == [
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
