"""The page looks after a board: real MicroPython, behind a bridged serial port."""

import csv
import json
import os
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from satchel import __version__
from satchel.page.results import csv_text
from satchel.remote.layout import ASSETS, FORMAT
from satchel.shell.verify import MemoryStorage
from satchel.store.records import seal
from satchel_tools import people
from satchel_tools.apps.plug_ins import load_apps, zipped
from satchel_tools.boards.build import build
from satchel_tools.boards.bundles import BUNDLES
from satchel_tools.boards.profile import load_board
from satchel_tools.emulator.pico import Pico
from satchel_tools.files.backup_file import read_contents, write_backup
from satchel_tools.reports.results import read
from satchel_tools.sharing import kept
from satchel_tools.web import board_builds, site
from support import EXAMPLES
from support.cable import Cable, socket_of, terminal_of
from support.command import output
from support.connecting import (
    PATIENCE_MS,
    as_saves,
    built,
    do,
    give,
    outcome,
    released,
    under,
)
from support.pretend_board import PretendBoard
from support.results import EVENING, played, with_people
from support.sharing import PACKS
from support.storage import BACKUPS, records_of
from support.touch_display import Display
from support.web import (
    downloaded,
    serving,
    serving_folder,
    small_screen_faults,
    store,
    stored,
    without_firmware,
)
from support.workshop import button

slow = pytest.mark.slow
GOOD, USUAL = records_of("good"), records_of("usual-store")


@pytest.fixture
def wire(new_page, address):
    """Opens the view with a board on the cable."""

    def wire(power_on, records=None, language="en", at=address, **options):
        page = new_page(bypass_csp=True, **options)  # for the cable's WebSocket
        stack.callback((cable := Cable(power_on)).close)
        cable.plug_into(page)
        if records:
            store(page, at, records)
        page.goto(f"{at}?open=board&lang={language}")
        return page, cable

    with ExitStack() as stack:
        yield wire


@pytest.fixture
def plug(wire, tmp_path):
    def plug(files, disguise=None, blocks=352, **options):
        board = PretendBoard(tmp_path / "disk", files, blocks)
        return board, *wire(lambda: terminal_of(board, disguise), **options)

    return plug


@pytest.fixture
def connected(plug):
    def connected(files, **options):
        board, page, cable = plug(files, **options)
        assert "Connected" in do(page, "Connect")
        return board, page, cable

    return connected


@pytest.fixture
def farm(tmp_path):
    def farm(version="a"):
        output(
            "share", PACKS / f"farm-{version}.toml", "-o", path := tmp_path / f"{version}.satchel"
        )
        return path

    return farm


def names_on(board):
    saves = MemoryStorage(under("saves", board.files()))
    return [person.name for person in people.load(saves).present()]


def packs_on(board):
    return kept.listing(MemoryStorage(under("packs", board.files())))


def outdated(files):
    """As another release would be, but for its largest file, which would only take time."""
    manifest = files["satchel/files.txt"] + b"satchel/old.mpy\n"
    older = {
        "satchel/old.mpy": b"gone",
        "satchel/files.txt": manifest,
        ASSETS: b"of an older build",
    }
    return files | older


def nearly_full(files):
    """A Pico W's disk, with less room than the assets need."""
    return files | {"notes": bytes(180 * 4096 - sum(map(len, files.values())))}


def test_a_board_is_sent_a_pack_and_people_and_an_update_loses_nothing(connected, farm):
    board, page, cable = connected(
        outdated(built()) | as_saves(GOOD), records=with_people(["민준", "Ann"]).records
    )
    assert give(page, "Send a .satchel or TOML file", farm()) == "“Farm” is on the board."
    do(page, "Add this browser's people: 민준, Ann")
    assert (names_on(board), [pack.name for pack in packs_on(board)]) == (["민준", "Ann"], ["Farm"])
    owned = {name: data for name, data in board.files().items() if name.startswith(("sav", "pac"))}
    before = cable.sent
    assert "3 of 9 files were written and verified" in do(page, "Update")
    assert cable.sent - before < len(built()[BUNDLES]), "what has not changed is not sent"
    assert board.files() == built() | owned
    assert as_saves(GOOD).items() <= owned.items()
    expect(page.get_by_text("The board is up to date.")).to_be_visible()
    assert page.evaluate("cable.asked") == 1


@slow
@pytest.mark.parametrize(
    ("language", "name", "profile", "machine", "module", "blocks"),
    [
        ("en", "Ann", "picosystem", "Raspberry Pi Pico", "pico", 352),
        ("ko", "민준", "pico-sh1106", "Raspberry Pi Pico W", "pico-w", 212),
    ],
)
def test_a_newcomer_plays_then_installs_fills_and_updates_a_board_by_touch_alone(
    language, name, profile, machine, module, blocks, plug, farm, address
):
    own = b"print('mine')"
    disguise = ("micropython", (1, 25, 0), f"{machine} with RP2040")
    small = {"width": 320, "height": 500}
    board, page, cable = plug({"main.py": own}, disguise, blocks, language=language, viewport=small)
    display = Display(page, address, "tracker", language)
    say = display.say

    def leave_for(title):
        page.locator("#to-start").tap()
        page.get_by_role("link", name=say(title)).tap()

    page.clock.resume()
    button(page, say("start.names")).tap()
    page.get_by_role("textbox").fill(name)
    button(page, say("web.people_add")).tap()
    button(page, say("web.close")).tap()
    display.stop_clock()
    display.choose({"en": "Yacht", "ko": "요트"}[language])
    display.drag(40, 27, -20, 0)  # one player
    display.row(1)
    display.choose(name)
    display.row(0)
    total = display.play_yacht()
    leave_for("home.dungeon")
    display.rest()
    display.play_a_dungeon()
    page.clock.resume()

    leave_for("start.board")
    do(page, say("board.connect"))
    expect(page.get_by_text(f"{machine} · MicroPython 1.25.0")).to_be_visible()
    expect(button(page, say("board.install"))).to_be_disabled()
    assert small_screen_faults(page) == []
    page.get_by_text(profile, exact=True).tap()
    cable.pull_after(60_000)
    assert say("board.lost") in do(page, say("board.install"))
    assert b"being installed" in board.files()["main.py"]
    page.reload()
    do(page, say("board.connect"))
    expect(page.get_by_text(say("board.unfinished"))).to_be_visible()
    page.get_by_text(profile, exact=True).tap()
    button(page, say("board.finish")).tap()
    page.wait_for_function("document.querySelector('.job progress')?.value > 0")
    outcome(page)
    installed = built(profile, module) | {"main.py.bak": own}
    assert board.files() == installed

    give(page, say("board.pack_file"), farm())
    do(page, say("board.send_people", name))
    assert (names_on(board), [pack.id for pack in packs_on(board)]) == ([name], ["farm"])
    do(page, say("board.from_browser"))
    do(page, say("board.write_saves"))
    assert small_screen_faults(page) == []

    filled = board.files()
    cable.power_off()
    PretendBoard(board.disk, outdated(filled), blocks)
    do(page, say("board.read_again"))
    assert say("board.installed", 3, 9) in do(page, say("board.update"))
    assert board.files() == filled
    table = csv_text(read(MemoryStorage(under("saves", filled)), MemoryStorage()))
    yacht, dungeon = csv.DictReader(table.splitlines())
    assert (yacht["player"], int(yacht["score"]), dungeon["player"]) == (name, total, name)


@slow
def test_pimoronis_own_image_is_refused(connected):
    theirs = ("micropython", (1, 23, 0), "Pimoroni PicoSystem with RP2040")
    board, page, _ = connected({}, disguise=theirs)
    page.get_by_text("pico-lcd-1.3").tap()
    assert "Pimoroni's MicroPython" in do(page, "Install Satchel")
    assert board.files() == {}


@slow
def test_a_board_on_batteries_outlives_a_pulled_cable_and_trying_again_mends_it(connected):
    board, page, cable = connected(outdated(built()) | as_saves(GOOD))
    cable.has_batteries = True
    cable.pull_after(30_000)
    assert "connection was lost" in do(page, "Update")
    assert "written and verified" in do(page, "Try again")
    assert board.files() == built() | as_saves(GOOD)


@slow
def test_an_update_of_1_0_keeps_its_profile_and_saves_and_carries_its_packs_over(
    connected, tmp_path
):
    board, page, _ = connected(released("1.0") | as_saves(GOOD))
    assert "written and verified" in do(page, "Update")
    (drive := tmp_path / "CIRCUITPY" / ASSETS).parent.mkdir(parents=True)
    drive.write_bytes(released("1.0")[ASSETS])
    (tmp_path / "CIRCUITPY/boot_out.txt").write_text("CircuitPython 9.2.8")
    output("flash", "--drive", tmp_path / "CIRCUITPY", "--port", tmp_path / "none")
    names = sorted(path.name for path in (tmp_path / "CIRCUITPY/packs").iterdir())
    assert [pack.id for pack in packs_on(board)] == ["my-lair", "two-cards"]
    files = board.files()
    assert sorted(under("packs", files)) == names, "the versions that the command line gives them"
    rest = {name: data for name, data in files.items() if not name.startswith("packs/")}
    assert rest == built("pico-sh1106") | as_saves(GOOD)


@slow
def test_a_site_that_has_the_boards_app_updates_1_1_with_it(connected, files):
    apps = load_apps([EXAMPLES / "hello"])
    wanted = build(load_board("pico-sh1106"), "micropython", apps=apps)
    before = released("1.1") | {BUNDLES: wanted[BUNDLES]}  # which would only take time
    with serving(site.server(files, "127.0.0.1", 0, apps)) as address:
        board, page, _ = connected(before, blocks=768, at=address)
        assert "written and verified" in do(page, "Update")
    assert [pack.id for pack in packs_on(board)] == ["every-key", "farm", "odd-jobs", "quest-night"]
    assert wanted.items() < board.files().items()
    expect(page.get_by_text("hello", exact=True)).to_be_visible()


@slow
@pytest.mark.parametrize(
    ("before", "options", "words"),
    [
        (lambda: released("1.1"), {}, "added apps: hello."),
        (lambda: outdated(built()) | {"plug-ins/mine.zip": b"PK"}, {}, "added apps: mine."),
        (lambda: built() | {FORMAT: b"99\n"}, {}, "a newer Satchel than this page"),
        (lambda: nearly_full(outdated(built())), {"blocks": 212}, "too full"),
        (
            lambda: outdated(built()),
            {"disguise": ("micropython", (1, 22, 2), "Raspberry Pi Pico2 with RP2350")},
            "from https://micropython.org/download/RPI_PICO2,",
        ),
    ],
)
def test_an_update_that_would_lose_something_writes_nothing(before, options, words, connected):
    board, page, _ = connected(before(), **options)
    assert words in do(page, "Update")
    assert board.files() == before()


@slow
def test_a_backup_is_the_command_lines_and_a_restore_can_be_put_back(connected, farm, tmp_path):
    packs = kept.as_files([kept.SharedPack.load(str(farm()))])
    app = {"plug-ins/hello.zip": zipped(*load_apps([EXAMPLES / "hello"]))}
    board, page, cable = connected(built() | as_saves(USUAL) | packs | app)
    ours = downloaded(page, button(page, "Download a backup"))
    outcome(page)
    cable.power_off()
    with board.plugged_in() as port:
        output("backup", theirs := tmp_path / "theirs.json", "--port", port)
    assert read_contents(ours) == read_contents(theirs)
    assert (read_contents(ours).records, list(read_contents(ours).apps)) == (USUAL, ["hello"])

    give(page, "Restore a backup", BACKUPS / "good.json")
    expect(page.get_by_role("dialog")).to_contain_text("(dungeon)")
    assert under("saves", board.files()) == USUAL, "nothing is written before the answer"
    assert "Earlier saves of a board" in do(page, "Copy the saves")
    assert under("saves", board.files()) == GOOD

    button(page, "Remove: Farm").tap()
    do(page, "Remove")
    assert packs_on(board) == []
    page.get_by_role("button", name="Put back").tap()
    do(page, "Copy the saves")
    assert under("saves", board.files()) == USUAL
    assert [pack.name for pack in packs_on(board)] == ["Farm"]


@slow
def test_a_restore_that_is_cut_short_has_kept_the_old_saves_and_can_be_finished(connected):
    board, page, cable = connected(built() | as_saves(USUAL))
    give(page, "Restore a backup", BACKUPS / "good.json")
    cable.pull_after(7000)
    assert "connection was lost" in do(page, "Copy the saves")
    halfway = under("saves", board.files())
    assert halfway not in (USUAL, GOOD)
    assert all(data in (USUAL.get(name), GOOD.get(name)) for name, data in halfway.items())
    do(page, "Try again")
    assert under("saves", board.files()) == GOOD
    first = downloaded(page, page.get_by_role("button", name="Download: Replaced").last)
    assert read_contents(first)[0] == USUAL


@slow
def test_a_bad_file_is_named_and_a_damaged_record_is_left_out(connected, farm, write, tmp_path):
    board, page, _ = connected(built() | as_saves(USUAL))
    assert "is a pack, not a backup" in give(page, "Restore a backup", farm())
    assert "is a backup, not a pack" in give(
        page, "Send a .satchel or TOML file", BACKUPS / "good.json"
    )
    assert "not a whole" in give(
        page, "Send a .satchel or TOML file", write("cut", farm().read_bytes()[:99])
    )
    write_backup(file := tmp_path / "b.json", GOOD | {"dice": b"x"})
    give(page, "Restore a backup", file)
    expect(page.get_by_role("dialog")).to_contain_text("(dice) is damaged")
    do(page, "Copy the saves")
    assert under("saves", board.files()) == GOOD | {"dice": USUAL["dice"]}


@slow
def test_saves_move_either_way_and_what_they_replace_is_kept(connected):
    board, page, _ = connected(built() | as_saves(USUAL), records=GOOD)
    ours = stored(page)
    do(page, "Copy the board's saves to this browser")
    with page.expect_navigation():
        button(page, "Copy the saves").tap()
    expect(page.get_by_role("alert")).to_contain_text("restored")
    assert stored(page) == USUAL
    aside = page.evaluate(
        "Object.entries(localStorage).find(([key]) => key.endsWith('replaced'))[1]"
    )
    assert json.loads(aside)["records"] == {name: data.hex() for name, data in ours.items()}

    store(page, page.url.split("?")[0], GOOD)
    page.goto(page.url.replace("licences.txt", "?open=board"))
    do(page, "Connect")
    do(page, "Copy this browser's saves to the board")
    do(page, "Copy the saves")
    assert under("saves", board.files()) == GOOD
    kept_file = downloaded(page, page.get_by_role("button", name="Download: Replaced"))
    assert read_contents(kept_file)[0] == USUAL


@slow
def test_people_are_edited_and_results_and_the_last_error_are_read(connected):
    storage = played(EVENING, with_people(["민준", "Ann", "Bo", "Cy"]))
    crash = {"crash": seal(b'File "satchel.shell.home", line 9, in sin\nKeyError: <b>x')}
    board, page, _ = connected(built() | as_saves(storage.records | crash))
    table = downloaded(page, button(page, "Download results")).read_bytes()
    assert table == csv_text(read(storage, MemoryStorage())).encode()
    outcome(page)
    expect(page.locator("#board pre")).to_have_text(
        'File "satchel/shell/home.py", in the function at line 9\nKeyError: <b>x'
    )
    do(page, "Clear it")
    assert "saves/crash" not in board.files()

    field = page.get_by_role("textbox", name="Name")
    field.fill("ann")
    assert "Nothing was changed" in do(page, "Add")
    expect(field).to_have_value("ann")
    field.fill("Zoe\u0308")
    do(page, "Add")
    button(page, "Rename: Bo").tap()
    field.last.fill("보라")
    do(page, "Rename")
    button(page, "Remove: Cy").tap()
    do(page, "Remove")
    assert names_on(board) == ["민준", "Ann", "보라", "Zoë"]


@slow
def test_android_sends_a_pack_and_its_next_version_through_webusb(connected, farm):
    board, page, _ = connected(built(), user_agent="Mozilla/5.0 (Linux; Android 15) Chrome/140")
    give(page, "Send a .satchel or TOML file", farm())
    assert "already" in give(page, "Send a .satchel or TOML file", PACKS / "farm-a.toml")
    assert "is updated" in give(page, "Send a .satchel or TOML file", farm("b"))
    newest = kept.listing(kept.in_memory([kept.SharedPack.load(str(farm("b")))]))
    assert packs_on(board) == newest


@slow
def test_the_button_for_other_views_sends_a_pack_or_leads_to_installing(plug, farm):
    board, page, _ = plug(built() | {FORMAT: b"2\n"})
    expect(button(page, "Connect")).to_be_visible()
    without_firmware(page)
    page.evaluate(
        """async (bytes) => {
          (await import('./texts.js')).speak('en');
          const [{ html, render }, { SendPack }, { load }, { startFirmware }] = await Promise.all(
            ['lib/preact', 'connect/send-pack', 'loading', 'python'].map((name) => import(`./${name}.js`)));
          const { shelf } = await import('./pack-shelf.js');
          const ask = await startFirmware(await load(), { language: 'en', route: '', ...shelf, drive() {} });
          const place = document.body.appendChild(document.createElement('div'));
          render(html`<${SendPack} ask=${ask} file=${new Uint8Array(bytes)} />`, place);
        }""",
        list(farm().read_bytes()),
    )
    assert "Install or update Satchel first" in do(page, "Send to a board")
    expect(page.get_by_role("link", name="Connect a board")).to_have_attribute(
        "href", "?open=board"
    )
    assert packs_on(board) == []
    board = PretendBoard(board.disk, built())
    assert do(page, "Send to a board") == "“Farm” is on the board."
    assert [pack.name for pack in packs_on(board)] == ["Farm"]


@slow
def test_a_blank_pico_a_busy_port_and_circuitpython_are_told_what_to_do(plug):
    board, page, cable = plug({}, ("circuitpython", (9, 2, 8), "Raspberry Pi Pico with rp2040"))
    page.evaluate("cable.isListed = false")
    assert "needs MicroPython first" in do(page, "Connect")
    link = page.get_by_role("link", name="Raspberry Pi Pico 2 W")
    expect(link).to_have_attribute("href", "https://micropython.org/download/RPI_PICO2_W")
    page.evaluate("cable.isListed = true")
    cable.is_busy = True
    assert "Close Thonny" in do(page, "Connect")
    cable.is_busy = False
    assert "runs CircuitPython" in do(page, "Try again")
    assert board.files() == {}


@slow
def test_a_browser_without_web_serial_is_told_what_to_use_and_fetches_no_build(page, address):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script("delete Navigator.prototype.serial")
    page.goto(address + "?open=board")
    expect(page.locator("#board [role=alert]")).to_contain_text("Open the page in Chrome")
    expect(button(page, "Connect")).to_have_count(0)
    assert address + board_builds.BUILDS not in asked


@slow
def test_a_written_site_keeps_its_builds_for_use_offline_once_they_were_needed(plug, tmp_path):
    output("web", "--out", tmp_path / "site")
    with serving_folder(tmp_path) as root:
        _, page, _ = plug(built(), at=f"{root}site/", service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller", timeout=PATIENCE_MS)
        assert not page.evaluate("caches.match('boards.json')")
        do(page, "Connect")
    page.reload()
    do(page, "Connect")
    expect(page.get_by_text("The board is up to date.")).to_be_visible()


@slow
def test_the_emulated_pico_is_updated_and_given_a_pack(wire, farm):
    if not (image := os.environ.get("SATCHEL_MICROPYTHON_UF2")):
        pytest.skip("needs a stock Pico image in SATCHEL_MICROPYTHON_UF2")
    pico = Pico(Path(image))
    with socket.create_server(("127.0.0.1", 0)) as free:
        number = free.getsockname()[1]
    older = pico.build() | {"satchel/data/font-licence.txt": b"of an older build"}
    with pico.serving(pico.disk(older, GOOD), number):
        page, cable = wire(lambda: socket_of(number))
        assert "Connected" in do(page, "Connect")
        expect(page.get_by_text("Raspberry Pi Pico · MicroPython 1.")).to_be_visible()
        expect(page.locator("#board dd").first).to_have_text(f"{__version__}, another build")
        assert "2 of 9 files were written and verified" in do(page, "Update")
        assert give(page, "Send a .satchel or TOML file", farm()) == "“Farm” is on the board."
        cable.power_off()
        said = output("doctor", "--port", f"socket://127.0.0.1:{number}")
    assert "ok    pack: farm: tracker, 'Farm'" in said
