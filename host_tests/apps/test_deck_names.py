"""Names for the owner's squires and kinds of item."""

import tomllib
from random import Random

import pytest

from satchel.apps.squire.model import deleting, teaching
from satchel.apps.squire.model.catalogue import FIRST_KIND
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.my_deck import MyDeck
from satchel.page import own
from satchel.rules.squire.abilities import Condition, Squire
from satchel.ui.buttons import A, B
from satchel_tools.packs import read_pack
from satchel_tools.packs.export import taught_pack
from satchel_tools.sim.finger import Finger
from satchel_tools.sim.stock_kit import stock_kit
from support.looking import Looking
from support.my_deck import mash, stored_deck, visit

FORM = {"roomy": [[0]], "value": [], "bonus": [], "condition": []}


def taught(language="en"):
    """A gadget with one kind, and one squire that values it."""
    guide = Looking(1, language)
    library = Library(stock_kit(guide.storage))
    teaching.save_kind(library, 0, 0)
    squire = Squire(None)
    squire.values[FIRST_KIND] = 3
    squire.bonus = (FIRST_KIND, FIRST_KIND, 2)
    squire.conditions.append(Condition(FIRST_KIND, 2, 0, 2))
    teaching.save_squire(library, squire)
    return guide


def start_naming(guide, listed):
    visit(guide, "deck", listed)
    guide.key(A)
    guide.choose("people.rename")


@pytest.mark.parametrize(
    ("language", "kind", "squire"), [("en", "Fish", "Tom"), ("ko", "생선", "민수")]
)
def test_a_name_keyed_on_the_gadget_shows_wherever_the_number_did(language, kind, squire):
    guide = taught(language)
    for listed, name in (("squire.kinds", kind), ("squire.squires", squire)):
        start_naming(guide, listed)
        guide.write(name, confirms=False)
        guide.power_cycle()
        guide.key(A)
        assert guide.text().splitlines()[1] == "> " + name
    guide.keys(A, A)  # its form
    assert guide.text().startswith(squire)
    assert kind in guide.text()
    visit(guide, "bag", squire)
    assert stored_deck(guide).names == {FIRST_KIND: kind, "1": squire}


def test_a_name_that_is_too_wide_is_refused_and_b_leaves_the_old_one():
    guide = taught()
    start_naming(guide, "squire.kinds")
    Finger(guide).write("W" * 14, confirms=True)
    assert guide.text().startswith("Too long to show")
    guide.keys(*[B] * 15)
    assert guide.text().startswith("Item 1")
    assert stored_deck(guide).names == {}


def test_a_correction_keeps_the_name_and_a_deleted_squire_takes_its_own_along():
    library = Library(stock_kit())
    teaching.save_kind(library, 0, 0, None, "Fish")
    teaching.save_squire(library, Squire(0), 0, "Tom")
    teaching.save_kind(library, 1, 2, 0)
    teaching.save_squire(library, Squire(1), 1)
    assert library.edit().names == {FIRST_KIND: "Fish", "1": "Tom"}
    deleting.delete_squire(library, 1)
    assert library.edit().names == {FIRST_KIND: "Fish"}


def test_a_deck_without_names_has_the_bytes_that_it_had():
    """So a draft that 1.1 stamped with them still opens."""
    deck = MyDeck.decode(data := b"\x02\x00\x00\x00\x00\x04\x03\x01\x02\x00")
    assert ([(kind.group, kind.icon) for kind in deck.kinds], deck.names) == ([(1, 2)], {})
    assert deck.encode() == data


@pytest.mark.parametrize(
    ("name", "refused"),
    [
        ("W" * 14, ["ui.too_wide"]),
        ("i" * 17, ["ui.most_letters", 16]),
        ("🐟", ["people.no_glyph", "🐟 (U+1F41F)"]),
    ],
)
def test_the_page_refuses_a_name_that_the_gadget_cannot_show(name, refused):
    kit = stock_kit()
    assert own.save_kind(kit, 0, 0, 0, name) == {"refused": refused}
    assert Library(kit).own.kinds == []


def test_the_page_tidies_a_name_and_an_empty_one_takes_it_away():
    kit = stock_kit()
    own.save_squire(kit, 0, FORM, "  Sir \n {0}  ")
    assert own.squire_form(kit, 1)["result"]["name"] == "Sir {0}"
    own.save_squire(kit, 1, FORM, " ")
    assert own.squire_form(kit, 1)["result"]["name"] == "My squire 1"


def test_an_exported_pack_has_the_names(write):
    guide = taught()
    own.save_kind(stock_kit(guide.storage), FIRST_KIND, 0, 0, "생선")
    text = taught_pack(guide.storage, "mine")
    assert tomllib.loads(text)["kinds"]["item-1"]["name"] == "생선"
    assert read_pack(write("mine.toml", text)).texts("en")["kind-item-1"] == "생선"


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_widest_names_are_clipped_nowhere(language, long):
    guide = taught(language)
    kit = stock_kit(guide.storage)
    for save, values in (
        (own.save_kind, (FIRST_KIND, 0, 0)),
        (own.save_squire, (1, own.squire_form(kit, 1)["result"]["form"])),
    ):
        assert any("result" in save(kit, *values, "W" * count) for count in range(16, 0, -1))
    for mode in ("deck", "bag", "count", "keeper"):
        for seed in range(12 if long else 2):
            visit(guide, mode)
            mash(guide, Random(seed), 120)
    assert any(name.startswith("WWWW") for name in stored_deck(guide).names.values())
