"""Sharing a pack: the file, the link, and the check that a stranger's pack must pass."""

import base64
import json
import zlib
from random import Random

import pytest
import segno
from PIL import Image

from satchel.gadget import Gadget
from satchel.packs.pictures import icon_asset
from satchel.packs.received import CheckedPack
from satchel_tools.content import fonts
from satchel_tools.packs import STOCK, load_pack
from satchel_tools.packs.shared_file import MAGIC, read_shared
from satchel_tools.sharing.compiled import compiled
from satchel_tools.sim.stock_kit import stock_kit
from support import EXAMPLES
from support.command import as_json, output, refusal
from support.dungeon_packs import random_pack
from support.sharing import EVERY_KEY, FUZZED, as_file, on_the_page, pack_trial, shared

SITE = "https://example.org/satchel/"
TWO_CARDS = EXAMPLES / "two-cards.toml"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def rare(write):
    """A deck whose name has letters that no built-in text has."""
    text = TWO_CARDS.read_text().replace(
        '"Two cards"', '{ en = "Sjön", ko = "똠뷁 팩" }\nauthor = "쀍"'
    )
    return write("rare.toml", text)


def kit_with(files):
    return stock_kit(packs=files)


@pytest.mark.parametrize("name", [*STOCK, EVERY_KEY, TWO_CARDS], ids=lambda name: str(name)[-15:])
def test_a_kept_pack_gives_the_gadget_all_that_was_compiled(name):
    pack = load_pack(str(name))
    kit = kit_with(on_the_page(shared(name)))
    key = kit.newest(pack.lists()[0], pack.id)
    assert json.dumps(kit.pack(key)).replace(key, pack.id) == json.dumps(pack.data)
    for code in ("en", "ko"):
        for text_name, text in pack.texts(code).items():
            assert kit.assets.read(f"{code}/pack-{key}.{text_name}").decode() == text
    for icon_name, picture in pack.icons.items():
        assert kit.assets.read(icon_name.replace(pack.id, key, 1)) == icon_asset(picture)


def test_the_pages_check_passes_whatever_check_passes():
    for seed in range(15):
        pack = random_pack(Random(seed))
        whole = {"kind": "dungeon", "id": pack.id, "data": json.loads(json.dumps(pack.data))}
        whole["icons"] = {name: icon_asset(art).hex() for name, art in pack.icons.items()}
        assert on_the_page(whole | {"texts": {"en": pack.texts("en")}}).names(), seed


def test_the_file_brings_the_glyphs_that_the_build_lacks(rare, tmp_path):
    output("share", rare, "-o", "rare.satchel")
    document = read_shared(tmp_path / "rare.satchel")
    assert sorted(document["glyphs"]) == sorted("ö똠뷁팩쀍")
    document["texts"]["en"]["author"], document["glyphs"]["漢"] = "漢", "ff0001ff"
    font = Gadget(kit_with(on_the_page(document)).port, False).canvas.font
    text = "Sjön 똠뷁 팩, 주사위"
    assert font.render(text) == fonts.whole_font().render(text)
    assert font.render("漢") == (b"\xff\x00\x01\xff", 2)  # as a later font might have


def test_commands_take_the_file_for_the_pack():
    output("share", TWO_CARDS)
    score = ["score", EXAMPLES / "review-26.bag", "--squire", "magpie", "--pack"]
    assert as_json(*score, "two-cards.satchel")["junk"] == -7
    output("share", EVERY_KEY, "-o", "sent")
    assert compiled(load_pack("sent")) == compiled(load_pack(str(EVERY_KEY)))
    assert "good" in output("check", "sent")


@pytest.mark.parametrize("name", [EVERY_KEY, TWO_CARDS, "yacht"])
def test_a_pack_that_came_as_a_link_is_checked_without_its_source(name, tmp_path):
    file = as_file(tmp_path / "link.satchel", pack := shared(name))
    assert output("check", file).split(": ", 1)[1] == output("check", name).split(": ", 1)[1]
    pack["data"]["extra"] = 1
    assert "cannot open this pack" in refusal("check", as_file(file, pack))


def test_a_pack_that_came_as_a_link_is_balanced_as_its_source_is(tmp_path):
    file = as_file(tmp_path / "link.satchel", shared(EVERY_KEY))
    assert as_json("balance", file, "--games", 5) == as_json("balance", EVERY_KEY, "--games", 5)


def test_the_link_and_its_qr_code_carry_the_pack(tmp_path):
    link = output("share", "goblins-lair", "--url", SITE + "#old").split()[-1]
    site, code = link.split("#pack=")
    carried = json.loads(zlib.decompress(base64.urlsafe_b64decode(code + "==")))
    assert (site, carried["data"]) == (SITE, shared("goblins-lair")["data"])
    modules = [[not dark for dark in row] for row in segno.make_qr(link, error="L").matrix_iter()]
    picture = Image.open(tmp_path / "goblins-lair.qr.png").resize((len(modules),) * 2, 0)
    assert [bool(byte) for byte in picture.convert("L").tobytes()] == sum(modules, [])  # noqa: RUF017


def test_a_pack_too_large_for_a_code_or_a_link_says_so(tmp_path):
    output("share", "yacht", "--url", SITE, "-o", "odd-jobs.satchel")  # its code must not stay
    said = output("share", "odd-jobs", "--url", SITE + "x" * 500)
    assert "too large for a QR code" in said
    assert "#pack=" in said
    said = output("share", "odd-jobs", "--url", SITE + "x" * 6000)
    assert "too large for a link" in said
    assert "#pack=" not in said
    assert [path.name for path in tmp_path.iterdir()] == ["odd-jobs.satchel"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--url", "example.org"], "not the address of a site"),
        (["--url", "http://[oops"], "not the address of a site"),
        (["--qr", "a.png"], "--qr needs --url"),
    ],
)
def test_bad_options_write_nothing(arguments, words, tmp_path):
    assert words in refusal("share", "yacht", *arguments)
    assert list(tmp_path.iterdir()) == []


def test_the_host_refuses_a_bad_file(tmp_path, write):
    output("share", "goblins-lair", "-o", "good.satchel")
    good, whole = read_shared(tmp_path / "good.satchel"), (tmp_path / "good.satchel").read_bytes()
    for content, words in (
        (whole[:-3], "not a whole .satchel file"),
        (b"kind = 'deck'", "not a whole .satchel file"),
        (MAGIC + zlib.compress(b"[" * 100_000), "not a whole .satchel file"),
        (MAGIC + zlib.compress(b" " * 20_000_000), "unpacks to over the limit of 1024 KB"),
    ):
        assert words in refusal("check", write("bad.satchel", content))
    for change, words in (
        ({"version": 2}, "a newer Satchel"),
        ({"data": good["data"] | {"stamp": 1}}, "differ from its source"),
        ({"source": good["source"] | {"rooms": []}}, "rooms"),
    ):
        assert words in refusal(
            "sim", "--keys", "A", "--pack", as_file(tmp_path / "b", good | change)
        )


def named(text, code="en"):
    return lambda pack: pack["texts"][code].update(name=text)


def icon(data):
    return lambda pack: pack["icons"].update(dict.fromkeys(pack["icons"], data))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (named("A name far too wide for the display to show"), "name will not fit"),
        (named("주사위" * 9, "ko"), "name will not fit"),
        (named(" "), "name is empty"),
        (named("a\nb"), "no U.000A"),
        (named("뷁"), "no U.BDC1"),
        (named(5), "a text is wrong"),
        (lambda pack: pack["texts"]["en"].update(text="a " * 301), "too long"),
        (lambda pack: pack["glyphs"].update(뷁="ff" * 400) or named("뷁")(pack), "no U.BDC1"),
        (icon("ffff" + "00" * 7), "an icon is wrong"),
        (lambda pack: pack.update(kind="program"), "does not know its kind"),
        (lambda pack: pack.update(id="another"), "its id is wrong"),
        (lambda pack: pack["data"].update(stamp=1.0), "stamp: this must be a whole number"),
        (lambda pack: pack["data"]["rooms"].extend(pack["data"]["rooms"] * 40), "rooms"),
        (lambda pack: pack.update(texts=[]), "not those of a pack"),
        (lambda pack: pack.update(shared(EVERY_KEY, "Up/..")), "its id is wrong"),
    ],
)
def test_the_pages_check_names_what_is_wrong(change, words):
    change(pack := shared(EVERY_KEY))
    with pytest.raises(ValueError, match=words):
        CheckedPack(stock_kit(), pack)


def test_a_pack_can_replace_no_text_icon_or_route_of_the_gadgets():
    pack = shared(EVERY_KEY)
    pack["icons"] |= {"route/dice": "00", "heart": "0707" + "00" * 7}
    pack["texts"]["en"]["x\nen/ui.ok"] = "Gotcha"
    ours, stock = (kit_with(files).assets for files in (on_the_page(pack), None))
    for name in ("route/dice", "heart", "en/ui.ok"):
        assert ours.read(name) == stock.read(name)


@pytest.mark.parametrize("pack_id", FUZZED)
def test_a_mutated_pack_is_refused_or_plays(pack_id):
    assert {pack_trial(pack_id, seed) for seed in range(25)} == {(True, ""), (False, "")}
