"""The workshop's editor: its forms, its map, its problems and its saving."""

import io
import json
import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from satchel.packs.kinds import KINDS
from satchel.page.forms import described
from satchel.rules.dungeon.plan import make_dungeon
from satchel_tools.packs import read_pack
from satchel_tools.packs.shared_file import read_shared
from support import ROOT
from support.web import downloaded, downloaded_saves, small_screen_faults, start_chess, stored
from support.workshop import (
    button,
    design,
    enter,
    field,
    is_ready,
    open_file,
    press,
    room,
    sent,
    tab,
)

pytestmark = pytest.mark.slow
ON_THE_MAP = ("at", "from", "guards", "shortcuts")


def value_at(page, path):
    value = design(page)["source"]
    for part in path:
        value = value.get(part) if isinstance(value, dict) else value and value[part]
    return value


def change(page, box, spec):
    """Uses the control of a key that holds no tables."""
    first = box.locator("input, textarea, select, button").first
    tag = first.evaluate("node => node.type")
    if tag == "select-one":
        first.select_option(index=2 if first.evaluate("node => node.selectedIndex") == 1 else 1)
    elif tag in ("text", "textarea"):
        first.fill("8" if first.input_value() == "7" else "7")
    else:
        first.click()
    if spec["type"] == "art" or spec.get("names") == "icon":
        press(page, "skull")
        page.keyboard.press("Escape")


def set_keys(page, table, path, names=None):
    """Gives how many it has set."""
    count = 0
    for key in table["keys"]:
        name, spec, own = key["name"], key["field"], [*path, key["name"]]
        if name in ON_THE_MAP or (names and name not in names):
            continue
        box = page.locator(f'[data-key="{".".join(map(str, own))}"]')
        if spec["type"] == "table":
            box.get_by_role("button").first.click()
            count += set_keys(page, spec, own)
        elif spec.get("each", {}).get("type") == "table":
            box.get_by_role("button", name="+").last.click()
            entries = value_at(page, own)
            place = list(entries)[-1] if isinstance(entries, dict) else len(entries) - 1
            count += set_keys(page, spec["each"], [*own, place])
        else:
            before = value_at(page, own)
            change(page, box, spec)
            assert value_at(page, own) != before, own
            count += 1
    return count


def leaves(table):
    inner = [
        key["field"].get("each", key["field"])
        for key in table["keys"]
        if key["name"] not in ON_THE_MAP
    ]
    return sum(leaves(each) if each["type"] == "table" else 1 for each in inner)


@pytest.mark.parametrize(
    ("kind", "begin"),
    [
        ("dungeon", ["New dungeon"]),
        ("tracker", ["New score sheet"]),
        ("deck", ["Copy a pack", "Odd Jobs"]),
    ],
)
def test_every_key_can_be_set(new_page, address, kind, begin):
    page = new_page(viewport={"width": 1100, "height": 800})
    enter(page, address, *begin)
    table, count = described(KINDS[kind].table), 0
    is_ready(page)
    # The map last, as a room needs an item to give.
    for each in reversed(page.locator(".tabs").first.get_by_role("button").all()):
        each.click()
        if each.text_content().startswith("Map"):
            room(page, "Room 2").click()
            (rooms,) = [key["field"]["each"] for key in table["keys"] if key["name"] == "rooms"]
            count += set_keys(page, rooms, ["rooms", 1])
        else:
            shown = page.locator(".making > [data-key]").evaluate_all(
                "all => all.map(n => n.dataset.key)"
            )
            count += set_keys(page, table, [], shown)
    assert count == leaves(table) - 1  # its kind


def paths(page):
    source = design(page)["source"]
    return [(r["id"], r.get("from")) for r in source["rooms"]], source.get("shortcuts")


def test_the_map_keeps_every_room_within_reach(new_page, address):
    page = new_page(viewport={"width": 1300, "height": 800}, has_touch=False)
    enter(
        page, address, "New dungeon", "New room in column 2, row 2", "New room in column 1, row 2"
    )
    press(page, "Path: Room 3 – Room 4")
    field(page, "HP that it costs until “Room 4” is cleared").fill("2")
    expect(button(page, "Remove the path")).to_have_count(0)

    room(page, "Room 4").click()
    press(page, "Join")
    room(page, "Entrance").click()
    press(page, "Path: Room 2 – Room 3")
    field(page, "It opens on clearing").select_option(label="Room 4")
    shortcut = {"between": ["room2", "room3"], "opened_by": "room4"}
    order = [("room1", None), ("room2", None), ("room4", "room1"), ("room3", None)]
    assert paths(page) == (order, [shortcut])
    assert design(page)["source"]["rooms"][2]["guards"] == {"room3": 2}
    is_ready(page)

    room(page, "Room 4").click()
    field(page, "Room id").fill("9")
    assert paths(page)[1] == [shortcut | {"opened_by": "9"}]
    press(page, "Remove")
    order = [("room1", None), ("room2", None), ("room3", None)]
    assert paths(page) == (order, None)

    room(page, "Room 3").click()
    press(page, "Start here", "Move", "Move to column 0, row 1")
    room(page, "Entrance").drag_to(button(page, "New room in column 1, row 2"))
    rooms = design(page)["source"]["rooms"]
    assert [(r["id"], r["at"]) for r in rooms] == [
        ("room3", [0, 0]),
        ("room2", [2, 0]),
        ("room1", [0, 1]),
    ]
    is_ready(page)


# Changes a map at random, and gives the source after each change.
REDRAW = """async (picks) => {
  const layout = await import('./workshop/dungeon/layout.js');
  let map = (await import('./workshop/designs.js')).newSource('dungeon');
  const pick = (list) => list[picks.pop() % list.length];
  return Array.from({ length: 300 }, () => {
    const [room, other, way] = [pick(map.rooms), pick(map.rooms), pick(layout.waysOf(map))];
    const at = [pick([-1, 0, 1, 2, 3]), pick([-1, 0, 1, 2])];
    const isFree = map.rooms.length < 9 && !map.rooms.some((each) => String(each.at) === String(at));
    const isLoop = !layout.isOnlyWay(map, way);
    map = pick([
      () => isFree && layout.withRoom(map, at, room),
      () => isFree && layout.withRoom(map, at),
      () => room !== other && layout.withPath(map, room.id, other.id),
      () => isLoop && layout.withoutPath(map, way),
      () => isLoop && layout.withOpener(map, way, room.id),
      () => layout.withStart(map, room),
      () => layout.withMoved(map, room, other.at),
      () => map.rooms.length > 2 && layout.withoutRoom(map, room),
    ])() || map;
    return map;
  });
}"""


def test_no_change_to_the_map_breaks_a_packs_structure(page, address):
    enter(page, address)
    expect(button(page, "New dungeon")).to_be_visible()
    maps = page.evaluate(REDRAW, random.Random(1).choices(range(5040), k=2000))
    assert any("opened_by" in way for each in maps for way in each.get("shortcuts", ()))
    for source in maps:
        rooms = [each | {"number": 6} for each in source["rooms"]]
        make_dungeon(source | {"rooms": rooms})
        assert len({tuple(each["at"]) for each in rooms}) == len(rooms)


def test_a_problem_shows_where_it_is_in_korean_on_a_small_phone(new_page, address):
    page = new_page(locale="ko", viewport={"width": 320, "height": 500})
    enter(page, address, "새 던전", "길: 입구 – 칸 2")
    field(page, "“칸 2” 칸을 처리할 때까지 받는 데미지").fill("9")
    expect(page.locator(".making .fault")).to_contain_text("살아서 갈 수 없는 칸: “칸 2”")
    expect(button(page, "칸 2, 6, 문제 있음")).to_be_visible()
    press(page, "되돌리기")
    room(page, "칸 2").click()
    press(page, "전투 전")
    field(page, "전투에서 받는 데미지").fill("백")
    room(page, "입구").click()
    tab(page, "보내기")
    expect(page.locator(".using")).to_contain_text("1부터 99까지의 정수여야 해요.")
    expect(field(page, "링크")).to_have_count(0)
    press(page, "고칠 곳 1 ›")
    expect(field(page, "전투에서 받는 데미지")).to_be_focused()
    expect(field(page, "전투에서 받는 데미지")).to_have_accessible_description(
        "1부터 99까지의 정수여야 해요."
    )
    field(page, "전투에서 받는 데미지").fill("1")
    is_ready(page)
    for name in ("지도", "아이템", "기본", "보내기"):
        tab(page, name)
        # The map scrolls sideways in its own box.
        assert [fault for fault in small_screen_faults(page) if "vacant" not in fault] == []


def test_an_example_that_the_formula_fails_says_so_as_one_types(page, address):
    enter(page, address, "New score sheet")
    tab(page, "Scores")
    press(page, "+ Input")
    field(page, "Its word in the formula").fill("sheep")
    field(page, "The formula for the score").fill("3 * shep")
    expect(page.locator('[data-key="score"] .fault')).to_contain_text("Did you mean “sheep”?")
    field(page, "The formula for the score").fill("3 * sheep")
    press(page, "+ Example")
    page.get_by_label("Input 1 (sheep)").fill("4")
    expect(page.locator(".fault")).to_have_text("The formula gives 12 when sheep = 4, not 0.")
    field(page, "The score must be").fill("12")
    assert read_pack(sent(page, "TOML file")).data["scoring"][0]["score"] == "3 a *"


def test_work_and_its_undo_survive_a_reload_and_show_in_a_second_tab(page, address):
    enter(page, address, "New dungeon", "New room in column 3, row 1")
    field(page, "Name of the room").press_sequentially(" deep")
    assert value_at(page, ["rooms", 2, "name"]) in (" deepRoom 3", "Room 3 deep")
    page.reload()
    press(page, "Undo")
    expect(page.locator(".room").last).to_have_accessible_name("Room 3, 8")

    enter(other := page.context.new_page(), address)
    other.locator(".design").click()
    press(other, "New room in column 1, row 2")
    expect(page.locator(".room")).to_have_count(4)
    press(page, "Undo", "Undo")
    expect(other.locator(".room")).to_have_count(2)
    page.keyboard.press("Control+y")
    expect(other.locator(".room")).to_have_count(3)
    page.go_back()
    expect(page.locator(".design")).to_contain_text("My Dungeon")


def test_a_picture_is_in_the_backup_and_in_no_pack(new_page, address):
    enter(page := new_page(), address, "New dungeon")
    room(page, "Room 2").click()
    Image.new("RGBA", (2000, 1000)).save(picture := io.BytesIO(), "PNG")
    for data in (b"no picture", picture.getvalue()):
        file = {"name": "a.png", "mimeType": "image/png", "buffer": data}
        page.locator(".making input[type=file]").set_input_files(file)
        expect(page.get_by_text("cannot read that file")).to_have_count(int(data == b"no picture"))
    shown = page.get_by_alt_text("The room's picture")
    expect(shown).to_have_js_property("naturalWidth", 480)
    field(page, "Room id").fill("den")
    field(page, "Icon").click()
    press(page, "Row 1, dot 2", "Close")
    kept = design(page)
    assert list(kept["pictures"]) == ["den"]
    assert kept["source"]["rooms"][1]["icon"] == ".#.....\n" + ".......\n" * 6
    assert "data:" not in json.dumps(read_shared(sent(page, ".satchel file")))

    page.goto(address + "?open=start")
    backup = downloaded_saves(page)
    enter(other := new_page(), address)
    other.on("dialog", lambda dialog: dialog.accept())
    expect(button(other, "New dungeon")).to_be_visible()
    other.set_input_files("#file", backup)
    expect(other.locator(".design")).to_contain_text("My Dungeon")
    assert design(other) == kept


def test_undo_brings_pictures_back_after_a_reload(page, address):
    enter(page, address, "New dungeon")
    room(page, "Room 2").click()
    shown, steps = page.get_by_alt_text("The room's picture"), [{}]
    for width in (20, 30):
        Image.new("RGB", (width, 10)).save(picture := io.BytesIO(), "PNG")
        file = {"name": "a.png", "mimeType": "image/png", "buffer": picture.getvalue()}
        page.locator(".making input[type=file]").set_input_files(file)
        expect(shown).to_have_js_property("naturalWidth", width)
        steps.append(design(page)["pictures"])
    field(page, "Room id").fill("den")
    assert list(design(page)["pictures"]) == ["den"]
    for pictures in reversed(steps):
        page.reload()
        press(page, "Undo")
        assert design(page)["pictures"] == pictures


def test_a_damaged_design_stops_nothing(page, address):
    enter(page, address, "New dungeon")
    is_ready(page)
    page.evaluate("""async () => {
      const own = (await import('./belongings.js')).belongingsOf('workshop');
      await own.put('a', 5);
      await own.put('b', { source: '{"kind": "dungeon", "name": "Ruin", "rooms": 3}' });
    }""")
    page.reload()
    press(page, "‹ Back")
    expect(page.locator(".designs")).to_contain_text("A damaged design")
    page.locator(".design", has_text="Ruin").click()
    expect(page.get_by_text("The map can be drawn once")).to_be_visible()
    press(page, "‹ Back")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Delete Ruin")
    expect(page.locator(".design")).to_have_count(2)


def test_a_game_in_another_tab_interrupts_no_typing_and_is_in_the_backup(page, address):
    enter(page, address, "New dungeon", "Room 2, 6")
    field(page, "Name of the room").fill("Cel")
    start_chess(other := page.context.new_page(), address)
    other.goto(address + "licences.txt")
    records = stored(other)
    page.bring_to_front()
    page.keyboard.type("lar")
    expect(room(page, "Cellar")).to_be_visible()
    press(page, "‹ Back")
    backup = downloaded(page, button(page, "Download now"))
    assert json.loads(backup.read_text("utf-8"))["records"]["tracker"] == records["tracker"].hex()


# Keeps the workers' requests back, from `hold()` until `release()`.
HOLD = """{
  const post = Worker.prototype.postMessage, held = [];
  window.hold = () => { Worker.prototype.postMessage = function (data) { held.push([this, data]); }; };
  window.release = () => {
    Worker.prototype.postMessage = post;
    for (const [worker, data] of held.splice(0)) worker.postMessage(data);
  };
}"""


def test_the_largest_dungeon_is_edited_while_the_compiler_is_busy(new_page, address):
    page = new_page(viewport={"width": 1300, "height": 800})
    page.add_init_script(HOLD)
    enter(page, address)
    open_file(page, (ROOT / "host_tests/support/dungeons/dungeon-largest.toml").read_bytes())
    tab(page, "Print")
    expect(button(page, "Save PDF")).to_be_enabled(timeout=240_000)
    page.evaluate("hold()")
    page.locator(".making .room").last.click()
    press(page, "Remove")
    expect(page.locator(".making .room")).to_have_count(15)
    tab(page, "Basics")
    page.locator('[data-key="name"] input').first.fill("Huge Hall")
    expect(page.get_by_role("heading", level=1).last).to_have_text("Huge Hall")
    expect(button(page, "Save PDF")).to_be_disabled()
    tab(page, "Send")
    expect(page.locator(".using")).to_contain_text("Checking…")
    expect(field(page, "Link")).to_have_count(0)
    press(page, "Undo", "Undo")
    page.locator('[data-key="name"] input').first.fill("Huge Hall")
    page.evaluate("release()")
    tab(page, "Print")
    expect(page.get_by_alt_text("Huge Hall").first).to_be_visible(timeout=240_000)
    with page.expect_download() as saved:
        press(page, "Save PDF")
    assert saved.value.suggested_filename == "huge-hall.pdf"


def test_the_whole_gadget_on_trial_shows_on_a_phone(page, address):
    enter(page, address, "New dungeon", "Try", "Play it")
    keys = page.frame_locator("iframe").locator("[data-button]")
    expect(page.locator(".try [role=status]").first).to_be_empty()
    boxes = [each.bounding_box() for each in keys.all()]
    assert (
        max(box["y"] + box["height"] for box in boxes)
        <= page.locator("#workshop footer").bounding_box()["y"]
    )
