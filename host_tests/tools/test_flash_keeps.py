"""`flash` keeps a board's packs and apps, those that earlier versions built in included."""

import gzip
import json
import shutil

import pytest

from satchel.assets import id_of
from satchel.remote.layout import ASSETS, FORMAT
from satchel.shell.verify import MemoryStorage
from satchel.store.records import seal
from satchel_tools.apps.plug_ins import load_apps
from satchel_tools.boards import discovery
from satchel_tools.boards.build import build
from satchel_tools.boards.profile import load_board
from satchel_tools.content.bundle import bundle
from satchel_tools.files.backup_file import read_backup, write_backup
from satchel_tools.packs import read_pack, stock_pack
from satchel_tools.sharing.kept import listing
from satchel_tools.sim.folder import PackFolder
from satchel_tools.sim.player import Player
from satchel_tools.sim.port import HostPort
from satchel_tools.sim.routines.dungeon import dungeon_table
from satchel_tools.sim.routines.tracker import open_set_up, start_tracker, tracker_table
from support import EXAMPLES, ROOT
from support.command import output, refusal
from support.looking import Looking
from support.pretend_board import PretendBoard
from support.sharing import PACKS

STORE = ROOT / "host_tests" / "store"
HELLO = EXAMPLES / "hello"


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr(discovery, "plugged", discovery.Plugged)  # not this computer's ports
    (drive := tmp_path / "CIRCUITPY").mkdir()
    (drive / "boot_out.txt").write_text("CircuitPython 9.2.8\nBoard ID:raspberry_pi_pico\n")
    return drive


def with_the_assets_of(release, drive):
    """1.0's hold my-lair and two-cards; 1.1's every-key, farm, odd-jobs, quest-night and hello."""
    (drive / ASSETS).parent.mkdir(parents=True)
    packed = (STORE / "builds" / f"assets-{release}.bin.gz").read_bytes()
    (drive / ASSETS).write_bytes(gzip.decompress(packed))
    if release == "1.1":
        (drive / FORMAT).write_text("2\n")


def packs_on(drive):
    return [pack.id for pack in listing(PackFolder(drive))]


def shown_by(drive, route="", records=None):
    port = HostPort((drive / ASSETS).read_bytes(), MemoryStorage(records), 0, PackFolder(drive))
    return Player(port, route=route)


def test_packs_and_apps_stay_until_they_are_removed(drive):
    output("flash", "--drive", drive, "--pack", PACKS / "farm-a.toml", "--app", HELLO)
    output("flash", "--drive", drive, "--pack", EXAMPLES / "two-cards.toml")
    assert output("flash", "--drive", drive).endswith("Packs: farm, two-cards.\nApps: hello.\n")
    assert shown_by(drive).gadget.kit.say("hello.title") == "Hello, world!"
    assert "no app 'helo'" in refusal("flash", "--drive", drive, "--drop", "helo")
    assert "Apps" not in output("flash", "--drive", drive, "--drop", "hello")
    assert (drive / ASSETS).read_bytes() == bundle(for_board=True)
    assert list((drive / "plug-ins").iterdir()) == []


def test_what_1_1_built_in_is_carried_over_or_named(drive):
    with_the_assets_of("1.1", drive)
    before = sorted(drive.rglob("*"))
    said = refusal("flash", "--drive", drive)
    assert "The app 'hello' cannot be kept" in said
    assert "--drop hello" in said
    assert sorted(drive.rglob("*")) == before
    output("flash", "--drive", drive, "--app", HELLO)
    assert packs_on(drive) == ["every-key", "farm", "odd-jobs", "quest-night"]
    moments = json.loads((STORE / "saves" / "format-2.moments.json").read_text("utf-8"))
    saved = {n: bytes.fromhex(d) for n, d in moments["a shared dungeon"]["records"].items()}
    assert "2: Your turn" in shown_by(drive, records=saved).text()
    output("flash", "--drive", drive, "--pack", PACKS / "farm-a.toml")
    assert len(PackFolder(drive).names()) == 4, "given again, it is the same version"


@pytest.mark.parametrize(
    ("keys", "words"),
    [("DOWN A A", "12 3 10 9 [1] [3]\nx 5 @ x"), ("DOWN*2 A DOWN*2 A A", "Valuable 3 6 8")],
)
def test_the_games_that_1_0_saved_for_its_owners_packs_go_on(keys, words, drive):
    saved = read_backup(STORE / "builds" / "saves-1.0.json")
    with_the_assets_of("1.0", drive)
    output("flash", "--drive", drive)
    (player := shown_by(drive, records=saved)).press(keys)
    assert words in player.text()
    shutil.rmtree(drive / "packs")
    (player := shown_by(drive, records=saved)).press(keys.removesuffix(" A"))
    assert "The pack" in player.text(), "the game must be one of an owner's pack"


def test_the_packs_of_1_0_are_carried_over_and_play(drive):
    with_the_assets_of("1.0", drive)
    output("flash", "--drive", drive)
    assert packs_on(drive) == ["my-lair", "two-cards"]
    guide = Looking(route="dungeon")
    guide.port.packs = PackFolder(drive)
    guide.power_cycle()
    guide.set("", -1)
    guide.choose("ui.start")
    assert id_of(dungeon_table(guide).pack_key) == "my-lair"


@pytest.mark.parametrize(
    ("answer", "packs"), [(["--drop", "farm"], []), (["--pack", PACKS / "farm-a.toml"], ["farm"])]
)
def test_a_pack_that_cannot_be_carried_over_is_given_again_or_dropped(answer, packs, drive):
    (drive / ASSETS).parent.mkdir(parents=True)
    (drive / ASSETS).write_bytes(b"00000100001200002f\npacks/farm.json=00002f000002{}")
    assert "The pack 'farm' cannot be kept" in refusal("flash", "--drive", drive)
    output("flash", "--drive", drive, *answer)
    assert packs_on(drive) == packs


def assets_of_1_1(files):
    """In one bucket."""
    start = at = 18 + sum(len(name) + 14 for name in files)
    lines = b""
    for name, data in files.items():
        lines += b"\n%b=%06x%06x" % (name.encode(), at, len(data))
        at += len(data)
    return b"%06x%06x%06x" % (1, 18, start) + lines + b"".join(files.values())


@pytest.mark.parametrize("taken", ["first-to", "commander", "hearts", "bidding", "categories"])
def test_an_earlier_pack_hides_no_new_built_in_one_of_its_id(taken, drive, write):
    farm = (PACKS / "farm-a.toml").read_text("utf-8").replace('"farm"', f'"{taken}"')
    mine = read_pack(write("mine.toml", farm))
    files = {f"en/pack-{taken}.{name}": text.encode() for name, text in mine.texts("en").items()}
    (drive / ASSETS).parent.mkdir(parents=True)
    (drive / ASSETS).write_bytes(
        assets_of_1_1(files | {f"packs/{taken}.json": json.dumps(mine.data).encode()})
    )
    output("flash", "--drive", drive)
    for pack_id, pack in ((taken, mine), (f"built-in-{taken}", stock_pack(taken))):
        guide = Looking(language="ko")
        guide.port.packs = PackFolder(drive)
        guide.power_cycle()
        open_set_up(guide, pack_id)
        start_tracker(guide)
        preset = tracker_table(guide).preset
        assert (preset.text("name"), preset.stamp) == (pack.texts("ko")["name"], pack.data["stamp"])


def test_a_backup_carries_an_app_and_its_records_to_a_new_board(tmp_path):
    saves = {"saves/hello": seal(b"game"), "saves/hello-HighScore": seal(b"7")}
    files = build(load_board("pico"), "micropython", apps=load_apps([HELLO])) | saves
    with PretendBoard(tmp_path / "old", files).plugged_in() as port:
        assert "the apps 'hello'" in output("backup", file := tmp_path / "b.json", "--port", port)
    board = PretendBoard(tmp_path / "new", build(load_board("pico"), "micropython"))
    with board.plugged_in() as port:
        assert "Run satchel flash" in output("restore", file, "--port", port)
    with board.plugged_in() as port:
        assert "Apps: hello." in output("flash", "--port", port)
    assert board.files() == files
    sim = ["--data", tmp_path / "sim"]
    assert "stay in the file" in output("restore", file, *sim)
    assert "kept as" in output("backup", file, *sim), "the only copy of the app"
    assert sorted(read_backup(file)) == ["hello", "hello-HighScore"]


def test_a_damaged_app_in_a_backup_is_named_and_can_be_skipped(tmp_path):
    write_backup(file := tmp_path / "b.json", {"hello": seal(b"game")}, {}, {"hello": b"PK"})
    sim = ["--data", tmp_path / "sim"]
    assert "the app 'hello' is damaged" in refusal("restore", file, *sim)
    assert "Restored 1 records: hello." in output("restore", file, *sim, "--skip-damaged")
    write_backup(file, {"hello": seal(b"game")}, {}, {"../hello": b"PK"})
    assert "not the name of an app" in refusal("restore", file, *sim)


def test_a_board_takes_packs_with_no_new_build_and_a_backup_carries_them(tmp_path):
    files = build(load_board("pico"), "micropython")
    board = PretendBoard(tmp_path / "disk", files)

    def run(*command):
        with board.plugged_in() as port:
            return output(*command, "--port", port)

    run("packs", "add", PACKS / "farm-a.toml")
    assert files.items() < board.files().items()
    assert "ok    pack: farm: tracker, 'Farm'" in run("doctor")
    run("backup", tmp_path / "saves.json")
    run("packs", "remove", "farm")
    assert "No packs" in run("packs", "list")
    run("restore", tmp_path / "saves.json")
    assert "Packs: farm." in run("flash", "--app", HELLO)
    assert "ok    app: hello" in run("doctor")


def test_a_board_with_1_1_is_given_no_pack_that_it_would_not_see(tmp_path):
    board = PretendBoard(
        tmp_path / "disk", build(load_board("pico"), "micropython") | {FORMAT: b"2"}
    )
    with board.plugged_in() as port:
        assert "satchel flash first" in refusal("packs", "add", "yacht", "--port", port)
