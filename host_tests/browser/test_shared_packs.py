"""Shared packs on the page."""

import json
import zlib

import pytest
from playwright.sync_api import expect

from satchel.ui.buttons import A
from satchel_tools.bench.benchmark import chance_for
from satchel_tools.packs import STOCK_DUNGEONS, read_pack
from satchel_tools.packs.shared_file import MAGIC, read_shared
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.dungeon import dungeon_press, dungeon_table, start_dungeon
from satchel_tools.web import site
from satchel_tools.web.watch import watching
from support import EXAMPLES, ROOT
from support.command import as_json, output, refusal
from support.sharing import EVERY_KEY, PACKS, SCORE_FOR_SHEEP, as_file, shared
from support.web import (
    KEY,
    downloaded,
    downloaded_saves,
    in_sheet,
    serving,
    shows,
    small_screen_faults,
    stored,
    stray,
    without_firmware,
)

pytestmark = pytest.mark.slow

SAVES = ROOT / "host_tests" / "store" / "saves"
MOMENTS = json.loads((SAVES / "format-2.moments.json").read_text("utf-8"))
# Has the page play a guide's steps with the guide's random bytes, and gives what it showed.
REPLAY = """async ([trace, chance]) => {
  const [{ load }, { startFirmware }, { openShelf, shelf }] = await Promise.all(
    ['./loading.js', './python.js', './pack-shelf.js'].map((name) => import(name)));
  let core, frame, used = 0;
  await openShelf({});
  await startFirmware(await load(), {
    ...shelf, language: '', route: 'home', tone() {},
    random: (count) => chance.slice(2 * used, 2 * (used += count)),
    show: (hex) => { frame = hex; },
    drive: (step) => { core = step; },
  });
  return trace.flatMap((line) => {
    if (line === 'look') return [frame];
    const [now, button, down] = line.split(' ').map(Number);
    core(now, JSON.stringify(button === undefined ? [] : [[button, !!down, now]]));
    return [];
  });
}"""


def link_to(pack, address, folder):
    return output("share", pack, "-o", folder / "sent.satchel", "--url", address).split()[-1]


def accept(page, button="Add it"):
    page.get_by_role("dialog").get_by_role("button", name=button).click()
    expect(page.get_by_role("alert")).to_contain_text("is added")


def kept(page):
    """The key of each version."""
    keys = page.evaluate("Object.keys(localStorage)")
    return sorted(key.split(".")[-1] for key in keys if " packs " in key)


def ready(page, address):
    page.goto(address + "?open=home")
    shows(page, "Dice")


def test_a_link_gives_the_same_game_as_cpython(page, address, tmp_path):
    pack = read_pack(EVERY_KEY)
    guide = Guide(4, packs=[pack])
    start_dungeon(guide, 3, dungeon=len(STOCK_DUNGEONS))
    while not dungeon_table(guide).is_finished():
        dungeon_press(guide)
    guide.key(A)
    page.goto(link_to(EVERY_KEY, address, tmp_path))
    for words in (pack.texts("en")["name"], "by " + pack.texts("en")["author"]):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    assert (kept(page), stray(page), page.url) == ([], [], address)
    accept(page)
    without_firmware(page)
    frames = page.evaluate(REPLAY, [guide.trace, chance_for(guide, 4).hex()])
    assert frames == [press.screen.hex() for press in guide.log]
    assert stored(page)["dungeon"] == guide.storage.records["dungeon"]


def test_a_pack_is_kept_offline_replaced_only_on_request_and_removed(
    new_page, files, write, tmp_path
):
    text = (EXAMPLES / "two-cards.toml").read_text()
    first = write("first.toml", text.replace('"Two cards"', '"<b>뷁 {0}</b>"'))
    output("share", EXAMPLES / "two-cards.toml", "-o", second := tmp_path / "second.satchel")
    page = new_page(service_workers="allow")
    with serving(site.server(files, "127.0.0.1", 0)) as address:
        ready(page, address)
        page.evaluate("navigator.serviceWorker.ready")
        page.reload()
        shows(page, "Dice")
    page.goto(link_to(first, address, tmp_path))  # in an open tab, with no server
    expect(page.get_by_role("dialog")).to_contain_text("<b>뷁 {0}</b>")
    accept(page)
    page.goto(address + "?open=bag")
    shows(page, "<b>뷁 {0}</b>")
    page.set_input_files("#pack-file", second)
    expect(page.get_by_role("dialog")).to_contain_text("version of your pack “<b>뷁 {0}</b>”")
    page.keyboard.press("Enter")
    page.reload()
    shows(page, "<b>뷁 {0}</b>")
    page.set_input_files("#pack-file", second)
    accept(page, "Replace")
    shows(page, "Two cards")
    page.set_input_files("#pack-file", second)
    expect(page.get_by_role("alert")).to_contain_text("You have “Two cards” already")
    page.on("dialog", lambda dialog: dialog.accept())
    expect(in_sheet(page, "Packs")).to_contain_text("Deck for Squire")
    with page.expect_navigation():
        page.get_by_role("button", name="Remove").click()
    assert "Two cards" not in shows(page, "A")
    assert kept(page) == []


def test_bad_packs_are_refused_and_a_built_in_one_is_not_replaced_unasked(
    page, address, tmp_path, write
):
    good = shared("goblins-lair")
    ready(page, address)
    for file, words in (
        (ROOT / "LICENSE", "neither a .satchel file nor valid TOML. See line 1"),
        (write("bomb", MAGIC + zlib.compress(b" " * 50_000_000)), "over the size limit"),
        (write("null", MAGIC + zlib.compress(b"null")), "Ask for the file again"),
        (as_file(tmp_path / "new", good | {"version": 2}), "A newer Satchel"),
        (as_file(tmp_path / "bare", {"glyphs": {}}), "not those of a pack"),
        (as_file(tmp_path / "empty", good | {"data": good["data"] | {"rooms": []}}), "rooms"),
    ):
        page.set_input_files("#pack-file", file)
        expect(page.get_by_role("alert")).to_contain_text(words)
    page.goto((link := link_to("goblins-lair", address, tmp_path))[:-40])
    expect(page.get_by_role("alert")).to_contain_text("may have been cut short")
    page.goto(link + ").")
    expect(page.get_by_role("dialog")).to_contain_text("place of the built-in “Goblin's Lair”")
    assert kept(page) == []


def test_a_korean_page_says_in_korean_what_is_wrong_with_a_pack(new_page, address, tmp_path):
    good, page = shared(EVERY_KEY), new_page(locale="ko-KR")

    def named(name):
        return {"texts": {"en": good["texts"]["en"] | {"name": name}}}

    page.goto(address)
    shows(page, "주사위")
    for at, (change, words) in enumerate(
        (
            ({"kind": "program"}, "앱이 없어요"),
            ({"id": "another"}, "id가 올바르지 않아요"),
            ({"data": good["data"] | {"rooms": []}}, "규칙이 손상되었거나"),
            ({"icons": dict.fromkeys(good["icons"], "00")}, "손상된 그림"),
            (named("뷁"), "표시할 수 없는 글자"),
            (named("W" * 90), "너무 길어요"),
        )
    ):
        page.set_input_files("#pack-file", as_file(tmp_path / str(at), good | change))
        expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).to_contain_text("the text name will not fit")


def test_a_file_given_to_the_wrong_button_gets_one_notice_that_names_the_right_one(
    page, address, tmp_path
):
    ready(page, address)
    backup = downloaded_saves(page)
    pack = as_file(tmp_path / "pack", shared("party"))
    for field, file, words in (
        ("#file", pack, "a pack, not a backup. Open it with “Open a pack”"),
        ("#pack-file", backup, "a backup, not a pack. Open it with “Restore saves”"),
        ("#file", EVERY_KEY, "not a Satchel backup"),
    ):
        page.set_input_files(field, file)
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_role("alert").get_by_role("paragraph")).to_have_count(1)


def test_the_list_of_packs_opens_in_view_on_a_phone(new_page, address, tmp_path):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(link_to(EVERY_KEY, address, tmp_path))
    accept(page)
    in_sheet(page, "Packs")
    expect(page.get_by_role("button", name="Remove")).to_be_in_viewport()
    assert small_screen_faults(page) == []


def test_micropython_accepts_every_kind_of_built_in_pack(page, address, tmp_path):
    ready(page, address)
    for name in ("ember-mine", "odd-jobs", "party", "table-dice"):
        page.set_input_files("#pack-file", as_file(tmp_path / name, pack := shared(name)))
        expect(page.get_by_role("dialog")).to_contain_text(pack["texts"]["en"]["name"])


@pytest.mark.parametrize("value", ["{oops", json.dumps({"kind": "dungeon"})])
def test_a_kept_pack_that_is_damaged_can_be_removed_and_stops_nothing(value, page, address):
    ready(page, address)
    page.evaluate("([key, value]) => { localStorage[key] = value; }", [f"{KEY} pack mine", value])
    ready(page, address)
    expect(in_sheet(page, "Packs")).to_contain_text("mine (cannot be opened)Remove")


def test_the_page_follows_a_watched_packs_file(page, write):
    text = (EXAMPLES / "two-cards.toml").read_text()
    path, said = write("mine.toml", text), []

    def build():
        return site.site_files([read_pack(path)], watches=True)

    with (
        watching([path], files := build(), build, said.append),
        serving(site.server(files, "127.0.0.1", 0)) as address,
    ):
        page.goto(address + "?open=bag")
        shows(page, "Two cards")
        path.write_text(text.replace("name =", "nmae =", 1))
        expect(page.get_by_role("alert")).to_contain_text(message := refusal("check", path).strip())
        path.write_text(text.replace("Two cards", "My cards"))
        shows(page, "My cards")
        expect(page.get_by_role("alert")).to_be_empty()
    assert said[0] == message


def add_file(page, path, button="Add it"):
    page.set_input_files("#pack-file", path)
    accept(page, button)


def test_a_game_keeps_its_version_and_a_backup_carries_both_to_the_simulator(
    page, address, tmp_path
):
    for name in ("a", "b"):
        output("share", PACKS / f"farm-{name}.toml", "-o", tmp_path / name)
    output(
        "sim",
        "--data",
        tmp_path / "first",
        "--pack",
        tmp_path / "a",
        "--open",
        "tracker",
        "--keys",
        SCORE_FOR_SHEEP,
    )
    output("backup", tmp_path / "first.json", "--data", tmp_path / "first")
    ready(page, address)
    page.on("dialog", lambda dialog: dialog.accept())
    page.set_input_files("#file", tmp_path / "first.json")
    shows(page, "Player 1: Total 6")
    add_file(page, tmp_path / "b", "Replace")
    shows(page, "Player 1: Total 6")
    page.keyboard.press("Enter")
    shows(page, "Sheep: Player 1 6")
    page.wait_for_function("key => localStorage[key].includes('draft-tracker')", arg=KEY)
    page.keyboard.press("b")
    page.wait_for_function("key => !localStorage[key].includes('draft-tracker')", arg=KEY)
    assert len(kept(page)) == 2
    output(
        "restore",
        downloaded_saves(page),
        "--data",
        tmp_path / "second",
    )
    (listed,) = as_json("packs", "list", "--data", tmp_path / "second")
    assert sorted(f"farm@{each}" for each in (listed["version"], *listed["earlier"])) == kept(page)
    assert "Sheep 6" in output("sim", "--data", tmp_path / "second", "--keys", "A")


def test_a_pack_that_came_as_a_link_goes_on_as_a_file_and_a_link(new_page, address, tmp_path):
    page, friend = new_page(), new_page()
    page.goto(link_to(EVERY_KEY, address, tmp_path))
    accept(page)
    in_sheet(page, "Packs")
    file = downloaded(page, page.get_by_role("button", name="Save as a file"))
    assert "Added 'every-key'" in output("packs", "add", file, "--data", tmp_path / "data")
    assert "there already" in output("packs", "add", EVERY_KEY, "--data", tmp_path / "data")
    page.get_by_role("button", name="Link").click()
    friend.goto(page.get_by_role("textbox", name="Link").input_value())
    accept(friend)
    assert kept(friend) == kept(page)


def test_a_pack_that_the_page_of_1_1_kept_opens_with_its_game(page, address):
    moment = next(
        each for each in MOMENTS.values() if each.get("pack") == "quest-night-1.1.satchel"
    )
    pack = read_shared(SAVES / moment["pack"])
    del pack["source"]
    ready(page, address)
    page.evaluate(
        "(items) => Object.assign(localStorage, items) && null",
        {f"{KEY} pack quest-night": json.dumps(pack), KEY: json.dumps(moment["records"])},
    )
    for _ in range(2):  # as it is moved, and afterwards
        page.goto(address + "?open=tracker")
        shows(page, "Joon")
    assert [key.split("@")[0] for key in kept(page)] == ["quest-night"]
    assert page.evaluate("(key) => localStorage[key]", f"{KEY} pack quest-night") is None


@pytest.mark.parametrize("is_granted", [False, True])
def test_storage_that_may_be_erased_is_said_so_with_the_last_download(is_granted, page, address):
    page.add_init_script(
        f"navigator.storage.persist = async () => window.asked = {json.dumps(is_granted)}"
    )
    ready(page, address)
    assert page.evaluate("window.asked") is is_granted
    line = page.locator("#at-risk")
    expect(line).to_be_visible(visible=not is_granted)
    if not is_granted:
        expect(line).to_contain_text("never been downloaded")
        downloaded(page, line.get_by_role("button"))
        page.reload()
        expect(line).to_contain_text("Last downloaded")


@pytest.mark.parametrize(
    ("pack", "words"),
    [
        (EVERY_KEY, "Players 2\nThe Toy Shop"),
        (EXAMPLES / "two-cards.toml", "> Two cards"),
        (EXAMPLES / "quest-night.toml", "> Quest night"),
    ],
    ids=["dungeon", "deck", "tracker"],
)
def test_a_friend_who_comes_by_a_link_lands_at_the_pack(page, address, tmp_path, pack, words):
    page.goto(link_to(pack, address, tmp_path))
    accept(page)
    expect(page.locator(".glass")).to_be_visible()
    shows(page, words)
    page.reload()
    shows(page, words)


def test_a_link_interrupts_no_other_app_and_offers_to_play(page, address, tmp_path):
    page.goto(address + "?open=dice")
    shows(page, "2d6")
    page.goto(link_to(EXAMPLES / "quest-night.toml", address, tmp_path))
    accept(page)
    shows(page, "2d6")
    page.get_by_role("button", name="Play it").tap()
    shows(page, "> Quest night")


@pytest.mark.parametrize("by", ["link", "file"])
def test_a_reload_keeps_an_offer_until_back_declines_it(page, address, tmp_path, by):
    link = link_to(EVERY_KEY, address, tmp_path)
    page.goto(link if by == "link" else address)
    shows(page, "Dice")
    if by == "file":
        page.set_input_files("#pack-file", tmp_path / "sent.satchel")
    for _ in range(2):
        expect(page.get_by_role("dialog")).to_contain_text("Add this pack")
        page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("Add this pack")
    assert small_screen_faults(page) == []
    page.go_back()
    expect(page.locator("#pack-offer")).to_have_count(0)
    page.reload()
    expect(in_sheet(page, "Packs")).to_contain_text("Open its file")
    assert (page.locator("#pack-offer").count(), kept(page)) == (0, [])
