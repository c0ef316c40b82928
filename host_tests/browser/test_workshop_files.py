"""Packs on their way into the workshop and out of it."""

import base64
import io
import re
import tomllib
import unicodedata

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from satchel_tools.packs import read_pack, stock_packs
from satchel_tools.sharing.compiled import compiled
from satchel_tools.sharing.link import link
from support import EXAMPLES
from support.command import satchel
from support.sources import FILES
from support.web import downloaded, in_sheet
from support.workshop import button, design, enter, field, is_ready, open_file, press, sent, tab

pytestmark = pytest.mark.slow
EVERY_KEY = (EXAMPLES / "every-key.toml").read_text("utf-8")
# JavaScript would sort these keys, and their order is in the stamps.
NUMBERED = EVERY_KEY.replace("items.lid", "items.9").replace('"lid"', '"9"')
NUMBERED = NUMBERED.replace("items.ruler", "items.2").replace('"ruler"', '"2"')
BAG = 'kind = "tracker"\nid = "b"\nName = "B"\n[[bags]]\nname = "B"\ntokens = [10, "x", 2, 10]\n'
# Takes files through the workshop's own functions.
THROUGH = """async (files) => {
  const names = ['opening', 'toml', 'designs', '../pack-file'];
  const all = Object.assign({}, ...(await Promise.all(names.map((name) => import(`./workshop/${name}.js`)))));
  const results = [];
  for (const bytes of files) {
    const source = all.sourceOfFile(new Blob([Uint8Array.from(bytes)]));
    results.push(await source.then((each) => all.toToml(all.withIds(each)), all.refusalText));
  }
  return results;
}"""


@pytest.fixture
def through(page, address):
    enter(page, address)
    expect(button(page, "New dungeon")).to_be_visible()
    return lambda files: page.evaluate(THROUGH, [list(data) for data in files])


def test_every_pack_comes_back_as_toml_that_compiles_to_the_same(through, write):
    texts = [path.read_text("utf-8") for path in FILES if "largest" not in path.name]
    texts += [NUMBERED, BAG]
    for before, after in zip(texts, through(text.encode() for text in texts), strict=True):
        assert (
            read_pack(write("b.toml", after)).shared()
            == read_pack(write("a.toml", before)).shared()
        )


def test_a_file_gives_the_same_however_it_was_saved(through):
    clean, *others = through(
        [
            EVERY_KEY.encode(),
            EVERY_KEY.replace("\n", "\r\n").encode("utf-8-sig"),
            EVERY_KEY.replace("\n", "\r").encode("utf-16"),
            EVERY_KEY.encode("utf-16-be"),
            unicodedata.normalize("NFD", EVERY_KEY).replace(" = ", "\xa0=\u200b ").encode()
            + b"\x1a",
            EVERY_KEY.replace("hp = 6", 'HP = "6"').encode(),
        ]
    )
    assert tomllib.loads(clean)["name"]["ko"] == "장난감 가게"
    assert others == [clean] * 5


def test_a_bad_file_is_refused_with_its_cause(through):
    cases = {
        EVERY_KEY.encode("cp949"): "Save a pack as UTF-8",
        EVERY_KEY.replace(
            '"dungeon"', "“dungeon”"
        ).encode(): "line 2: “kind = “dungeon”” Use straight",
        b"a = " + b"[" * 20_000 + b"]" * 20_000: "too long or too deep",
        b"a = " + b"[" * 500 + b"]" * 500: "too long or too deep",
        b"#" * 300_000: "over the size limit",
        b"": "at kind. A pack starts with",
    }
    for said, words in zip(through(cases), cases.values(), strict=True):
        assert words in said


def test_the_order_of_numbered_keys_survives_edits_and_a_reload(page, address, write):
    enter(page, address)
    open_file(page, NUMBERED.encode())
    tab(page, "Items")
    press(page, "Drum Lid")
    field(page, "Name of the item, English").fill("Lid")
    assert design(page)["source"]["items"]["9"]["name"]["en"] == "Lid"
    page.reload()
    stamp = read_pack(write("a.toml", NUMBERED)).data["stamp"]
    assert read_pack(sent(page, "TOML file")).data["stamp"] == stamp
    assert read_pack(sent(page, ".satchel file")).data["stamp"] == stamp


@pytest.mark.parametrize("name", ["goblins-lair", "odd-jobs", "bidding", "table-dice"])
def test_a_copy_of_a_pack_that_came_by_its_link_has_its_stamp(page, address, name):
    (pack,) = [each for each in stock_packs() if each.id == name]
    page.goto(link(address + "?open=workshop", compiled(pack)))
    with page.expect_navigation():
        press(page, "Replace")
    for kept_or_built_in in (0, 1):
        press(page, "Copy a pack")
        page.locator("dialog").get_by_text(pack.texts("en")["name"], exact=True).nth(
            kept_or_built_in
        ).click()
        copy = read_pack(sent(page, "TOML file"))
        assert (copy.data["stamp"], copy.summary()) == (pack.data["stamp"], pack.summary())
        assert copy.id != pack.id
        assert copy.texts("en")["name"].endswith(f" ({kept_or_built_in + 2})")
        press(page, "‹ Back")


def test_open_a_pack_takes_toml_and_keeps_its_source(page, address):
    page.goto(address)
    expect(page.locator("#loading")).to_be_hidden()
    file = {"name": "a.toml", "mimeType": "text/plain", "buffer": EVERY_KEY.encode("utf-16")}
    page.set_input_files("#pack-file", file)
    with page.expect_navigation():
        press(page, "Add it")
    kept = downloaded(page, in_sheet(page, "Packs").get_by_role("button", name="Save as a file"))
    assert read_pack(kept).source == tomllib.loads(EVERY_KEY)


def scanned(picture):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    return code.text


def test_the_qr_code_scans_as_the_link(new_page, address):
    enter(page := new_page(device_scale_factor=2), address, "Copy a pack", "Goblin's Lair", "Send")
    link = field(page, "Link").input_value()
    assert scanned(page.get_by_alt_text("QR code").screenshot()) == link
    assert scanned(downloaded(page, page.get_by_text("Save the code")).read_bytes()) == link

    code_of = "async (text) => (await import('./workshop/qr-code.js')).qrCode(text)"
    longest = (link * 9)[:2953]
    assert scanned(base64.b64decode(page.evaluate(code_of, longest).split(",")[1])) == longest
    assert page.evaluate(code_of, longest + "a") is None


def test_a_file_with_slips_opens_and_is_repaired_at_its_fields(page, address, write):
    slips = EVERY_KEY.replace("hp = 6", "HP = 6.0\ncolour = 1").replace("hits", "hist")
    enter(page, address)
    open_file(page, slips.encode())
    press(page, "To fix: 3 ›")
    expect(field(page, "colour = 1")).to_have_accessible_description(re.compile("no such key"))
    press(page, "Remove colour")
    expect(field(page, "Players start with this much HP")).to_have_value("6.0")
    field(page, "Players start with this much HP").fill("6")
    press(page, "To fix: 1 ›")
    expect(page.get_by_label("hist = ")).to_be_focused()
    page.get_by_label("hist = ").select_option("hits")
    assert (
        read_pack(sent(page, "TOML file")).shared()
        == read_pack(write("a.toml", EVERY_KEY)).shared()
    )


ROOMS = """kind = "dungeon"\nid = "d"\nname = "D"\nhp = 3
rooms = [{id = "a", name = "A", at = [0, 0]}, {id = "b", name = "B", number = 6, %s}]
"""


def test_a_map_that_cannot_be_drawn_is_repaired_in_a_list(page, address):
    enter(page, address)
    open_file(page, (ROOMS % 'from = "nowhere"').encode())
    press(page, "To fix: 1 ›")
    expect(field(page, "Its column and row")).to_be_focused()
    page.keyboard.type("1, 0")
    expect(page.locator('[data-key="rooms.1.from"] .fault')).to_contain_text("nowhere")
    field(page, "It is joined to").select_option(label="A")
    press(page, "Show the map")
    expect(button(page, "Path: A – B")).to_be_visible()
    is_ready(page)


def test_a_value_of_any_wrong_shape_is_shown_with_its_problem(page, address):
    in_room = ["icon = 3", "guards = 1", "guards = {c = 1}", "before = 2", "choose = {a = 1}"]
    in_pack = ["shortcuts = [1]", 'shortcuts = [{between = ["a", "c"]}]', "items = 2", "hero = [1]"]
    texts = [ROOMS % f"at = [1, 0], {each}" for each in in_room]
    texts += [ROOMS % "at = [1, 0]" + each for each in in_pack]
    texts += [ROOMS % 'at = "x"', ROOMS % "at = [0, 0]", 'kind = "dungeon"', 'kind = "deck"']
    tracker = ["dice = [{faces = 1}]", "bags = [{name = 'B', tokens = 1}]", "examples = [2]"]
    texts += [f'kind = "tracker"\nid = "t"\nname = "T"\n{each}' for each in tracker]
    enter(page, address)
    for text in texts:
        open_file(page, text.encode())
        button(page, "To fix", exact=False).click()
        expect(page.locator(".making .fault").first, text).to_be_visible()
        press(page, "‹ Back")


FIRST_PROBLEMS = """async (texts) => {
  const names = ['opening', 'compiler', 'designs'];
  const all = Object.assign({}, ...(await Promise.all(names.map((name) => import(`./workshop/${name}.js`)))));
  const results = [];
  for (const file of texts.map((text) => new Blob([text]))) {
    const { problems } = await all.check(all.withIds(await all.sourceOfFile(file)));
    results.push([problems[0]?.key ?? null, await all.packFromToml(file).then(() => true, () => false)]);
  }
  return results;
}"""


def test_the_page_and_check_agree_on_each_type_of_value(page, address, write):
    values = ["1.5", "6.0", "1e1", "nan", "2026-01-02", "07:30:00", "9" * 400, "2", "true", '"2"']
    places = ["author = %s", "author.en = %s", "target = %s", "turns = %s", "names = %s"]
    places += [
        "rows = %s",
        "rows = [%s]",
        "rows.name = %s",
        "counters = [{id = 'c', name = 'C', step = %s}]",
    ]
    places += ["bags = [{name = 'B', tokens = [1, %s]}]", "timer.clock = %s"]
    head = 'kind = "tracker"\nid = "t"\nname = "T"\npad = true\n'
    texts = [head + place % value for place in places for value in values]
    enter(page, address)
    expect(button(page, "New dungeon")).to_be_visible()
    for text, found in zip(texts, page.evaluate(FIRST_PROBLEMS, texts), strict=True):
        checked = satchel("check", write("a.toml", text))
        key = checked.err.split(": ")[1] if checked.code else None
        assert found == [key, key is None], text


def test_a_fraction_for_a_name_stays_a_problem_until_it_is_typed_anew(page, address):
    enter(page, address)
    open_file(page, b'kind = "tracker"\nid = "t"\nname = 1.50\npad = true')
    expect(button(page, "To fix: 1 ›")).to_be_visible()
    page.reload()
    press(page, "To fix: 1 ›")
    expect(field(page, "Name")).to_have_value("1.50")
    field(page, "Name").fill("1.5")
    assert read_pack(sent(page, "TOML file")).source["name"] == "1.5"
