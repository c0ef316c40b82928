"""Deleting from My deck changes nothing that is out of sight."""

import pytest

from satchel.apps.squire.keeper.mode import Keeper
from satchel.apps.squire.keeper.setup import lay_out
from satchel.apps.squire.model import deleting, teaching
from satchel.apps.squire.model.catalogue import SquireCard
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.sitting_scores import seat_points
from satchel.apps.squire.scorer.table import SittingTable
from satchel.page.painting import put_items
from satchel.rules.squire.abilities import Squire
from satchel.ui.buttons import A
from satchel_tools.sim.routines.cards import find_card
from satchel_tools.sim.routines.editor import use_palette
from satchel_tools.sim.stock_kit import stock_kit
from support.games import bag
from support.looking import Looking
from support.my_deck import said, stored_deck, visit

COIN = 9


@pytest.fixture
def library():
    """For squire 1, a coin scores 1."""
    library = Library(stock_kit())
    teaching.save_squire(library, Squire(values={COIN: 1}))
    return library


def correct_and_delete(library):
    teaching.save_squire(library, Squire(values={COIN: 5}), 1)
    deleting.delete_squire(library, 1)


def had_squire_1(library):
    table = SittingTable(library.kit)
    table.begin(library, library.current(SquireCard("1")))
    put_items(table.sitting.seat, bag("coin coin").items)
    table.commit()
    table.sitting.seat.squire_card = SquireCard()
    table.commit()


@pytest.mark.parametrize("later_deletions", [0, 13])
def test_undo_brings_a_deleted_squire_back_to_a_bag_as_it_was_last(library, later_deletions):
    had_squire_1(library)
    correct_and_delete(library)
    for _ in range(later_deletions):
        deleting.delete_squire(library, teaching.save_squire(library, Squire(0)))
    table = SittingTable(library.kit).resume()
    table.undo()
    assert seat_points(table.sitting, table.sitting.seat)["total"] == 5 + 5 + 1
    assert Library(library.kit).own.squires == {}


def test_redo_brings_a_deleted_squire_back_to_the_scorekeeper_as_it_was_last(library):
    keeper = Keeper(library.kit)
    keeper.replace(lambda: lay_out(keeper, library, [SquireCard()]))
    keeper.squire_cards[0] = library.current(SquireCard("1"))
    keeper.commit()
    keeper.undo()
    keeper.save()
    correct_and_delete(library)
    keeper = Keeper(library.kit).resume()
    keeper.redo()
    assert keeper.squire_cards[0].squire.values == {COIN: 5}


def test_a_deleted_squire_that_no_undo_can_reach_takes_no_room(library):
    deleting.delete_squire(library, 1)
    assert Library(library.kit).own.deleted_squires == {}


def test_a_kind_that_only_a_deleted_squire_names_can_be_deleted(library):
    had_squire_1(library)
    teaching.save_kind(library, 0, 0)
    teaching.save_squire(library, Squire(values={96: 2}), 1)
    deleting.delete_squire(library, 1)
    deleting.delete_kind(library, 0)
    assert Library(library.kit).own.kinds[0].deleted


def half_taught(library, mode, kind):
    teaching.save_kind(library, 0, 0)
    guide = Looking(storage=library.kit.port.storage)
    visit(guide, mode)
    guide.keys(*[A] * (2 if mode == "keeper" else 1))
    find_card(guide, -1)
    use_palette(guide, kind)
    guide.option("ui.home")
    return guide


@pytest.mark.parametrize("mode", ["keeper", "deck"])
def test_a_kind_on_a_half_taught_card_is_not_deleted(library, mode):
    half_taught(library, mode, "item-1")
    with pytest.raises(teaching.Refused, match="kind_on_draft"):
        deleting.delete_kind(library, 0)


def test_the_gadget_says_which_card_keeps_a_kind(library):
    guide = half_taught(library, "keeper", "item-1")
    visit(guide, "deck", "squire.kinds", "Item 1", "ui.delete")
    assert "have not finished" in said(guide)
    guide.key(A)
    assert not stored_deck(guide).kinds[0].deleted


def test_a_half_taught_card_without_the_kind_does_not_keep_it(library):
    guide = half_taught(library, "keeper", "coin")
    deleting.delete_kind(library, 0)
    assert stored_deck(guide).kinds[0].deleted
