"""Nothing taught is lost, and no score changes unseen."""

from unittest import mock

import pytest

from satchel.apps.squire.editor.item_edits import keep_shape
from satchel.apps.squire.editor.placing import Placing
from satchel.apps.squire.editor.typewriter import Typewriter
from satchel.apps.squire.model import deleting, teaching
from satchel.apps.squire.model.catalogue import FIRST_KIND, SquireCard
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.my_deck import BUILT_IN_KINDS, MOST_SHAPES, SPARE_ICONS
from satchel.apps.squire.scorer.table import SittingTable
from satchel.page.painting import put_items
from satchel.rules.squire.abilities import Condition, Squire
from satchel.rules.squire.bag import JUNK, ROW, Item, cell_at
from satchel.rules.squire.cards import Face
from satchel.shell.verify import MemoryStorage
from satchel.store.records import Full, Unreadable
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.packs.built_in import gadget_stock
from satchel_tools.sim.routines.cards import (
    enter_scholar,
    fill_blanks,
    find_card,
    start_keeper,
    teach_card,
)
from satchel_tools.sim.routines.editor import use_palette
from satchel_tools.sim.stock_kit import stock_kit
from support.games import face, layout
from support.looking import Looking
from support.my_deck import CELLAR, FERRY, add, mode_of, said, stored_deck, visit

COIN = 9


@pytest.fixture
def library():
    """Cards 1 and 2, and squire 1, for whom coins score 2."""
    library = Library(stock_kit())
    for each in (FERRY, CELLAR):
        teaching.save_card(library, each)
    teaching.save_squire(library, Squire(values={COIN: 2}))
    return library


def in_keeper(library, language="en"):
    """Player 1 has the taught squire and card 1: 7 items less the skull, a pair, 2 more for coins."""
    guide = Looking(language=language, storage=library.kit.port.storage)
    guide.choose("home.squire", "squire.keeper")
    start_keeper(guide, 2, "", "1")
    add(guide, 1)
    assert said(guide).count(" 8 ") == 1
    return guide


@pytest.fixture
def guide(library):
    return in_keeper(library)


def bag_of(library, squire_card, *items):
    table = SittingTable(library.kit)
    table.begin(library, squire_card)
    put_items(table.sitting.seat, items)
    table.commit()
    return table


def laid(guide):
    return [[card for card, _, _ in player.laid] for player in mode_of(guide).players]


def test_a_squire_entered_in_a_set_up_that_is_left_survives_the_next_card(guide):
    visit(guide, "keeper", "ui.new_game", "squire.new_squire")
    enter_scholar(guide)
    guide.keys(B, A)
    teach_card(guide, face("coin . . . / . . . . / . . . ."))
    assert (sorted(stored_deck(guide).squires), sorted(stored_deck(guide).cards)) == (
        [1, 2],
        [1, 2, 3],
    )
    guide.key(B)
    guide.option("squire.change_squire")
    assert "My squire 2" in guide.text()


def test_two_unrelated_libraries_cannot_erase_each_other(library):
    other = Library(stock_kit(library.kit.port.storage))
    assert teaching.save_squire(other, Squire(0)) == 2
    assert teaching.save_kind(library, JUNK, 0) == 0
    assert teaching.save_squire(library, Squire(1)) == 3
    deck = Library(library.kit).own
    assert (sorted(deck.squires), len(deck.kinds)) == ([1, 2, 3], 1)


def test_libraries_of_one_mode_see_each_others_kinds(library):
    other = library.for_pack("odd-jobs")
    teaching.save_kind(other, JUNK, 4)
    assert library.palette()[-1].is_junk
    assert library.icons[FIRST_KIND] == "spare4"


def test_a_damaged_deck_is_never_overwritten():
    storage = MemoryStorage({"deck": b"damaged"})
    library = Library(stock_kit(storage))
    keep_shape(library, library.kinds[COIN], [0, 1])
    library.kit.do_chores()
    with pytest.raises(Unreadable):
        teaching.save_squire(library, Squire(0))
    assert storage.records == {"deck": b"damaged"}


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_correction_shows_the_scores_that_change_and_a_squire_in_use_stays(library, language):
    bag_of(library, library.current(SquireCard("1")), Item(library.kinds[COIN], [0]))
    guide = in_keeper(library, language)
    name = guide.gadget.kit.say("squire.own_squire", 1)
    visit(guide, "deck", "squire.squires", name, "squire.correct")
    guide.keys(DOWN, DOWN, A, A)
    fill_blanks(guide, COIN, 5)
    guide.choose("ui.save")
    assert "8 → 14" in guide.text()
    guide.key(A)
    assert "2 → 5" in guide.text()
    assert stored_deck(guide).squires[1].values == {COIN: 2}
    guide.key(A)
    guide.choose("squire.squires", name, "ui.delete")
    guide.key(A)
    assert stored_deck(guide).squires[1].values == {COIN: 5}
    visit(guide, "keeper", "ui.continue")
    assert " 14 " in said(guide)


def test_a_squire_in_a_saved_bag_cannot_be_deleted(library):
    table = bag_of(library, library.current(SquireCard("1")))
    with pytest.raises(teaching.Refused, match="squire_in_use"):
        deleting.delete_squire(library, 1)
    table.sitting.seat.squire_card = SquireCard()
    table.commit()
    deleting.delete_squire(library, 1)
    assert Library(library.kit).own.squires == {}


def test_a_squire_corrected_in_the_scorekeeper_changes_for_all_who_have_it(guide):
    guide.key(RIGHT)
    guide.option("squire.change_squire")
    guide.choose("My squire 1")
    guide.option("squire.change_squire")
    guide.choose("squire.correct_mine")
    guide.keys(DOWN, DOWN, A, A)
    fill_blanks(guide, COIN, 3)
    guide.choose("ui.save")
    guide.keys(A, LEFT)
    assert " 10 " in said(guide)


def lengthen_the_ring(guide):
    """Card 2 lies on card 1's last two columns. The ring gets a second cell, under card 2."""
    add(guide, 2, 0, cell_at(2, 0))
    visit(guide, "deck", "squire.cards")
    find_card(guide, 1)
    guide.choose("squire.correct")
    guide.keys(DOWN, DOWN, RIGHT, A)
    guide.choose("edit.shape")
    guide.keys(RIGHT, A)
    use_palette(guide, "done")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_correction_says_what_no_longer_fits_before_it_is_saved(library, language):
    guide = in_keeper(library, language)
    say = guide.gadget.kit.say
    lengthen_the_ring(guide)
    warning = say("place.violation_half", say("ui.seat", 1), 2, say("kind.ring"))
    assert warning in said(guide)
    assert stored_deck(guide).face_data(1) == FERRY.pack()
    guide.keys(A, A)
    assert stored_deck(guide).face_data(1) != FERRY.pack()
    visit(guide, "keeper", "ui.continue")
    assert say("squire.violation") in guide.text()
    guide.option("squire.violations")
    assert warning in said(guide)
    guide.keys(B, B)
    guide.option("ui.undo")
    guide.keys(RIGHT, LEFT)
    assert say("squire.violation") not in guide.text()


def test_a_correction_that_is_not_confirmed_changes_nothing(guide):
    lengthen_the_ring(guide)
    guide.key(B)
    guide.option("squire.drop_card")
    guide.key(A)
    assert mode_of(guide).library.own.face_data(1) == FERRY.pack()
    assert stored_deck(guide).face_data(1) == FERRY.pack()


def test_making_a_kind_junk_shows_the_score_that_changes(library):
    teaching.save_kind(library, 0, 0)
    bag_of(library, SquireCard(), *[Item(library.kinds[FIRST_KIND], [x]) for x in (0, 1)])
    guide = Looking(storage=library.kit.port.storage)
    visit(guide, "deck", "squire.kinds", "Item 1", "squire.correct")
    guide.set("form.class", -1)
    guide.choose("ui.save")
    assert "Score a bag Player 1: 3 → -2" in said(guide)


def test_a_deleted_kinds_icon_is_not_given_out_while_a_bag_holds_it(library):
    teaching.save_kind(library, 0, 0)
    table = bag_of(library, SquireCard(), Item(library.kinds[FIRST_KIND], [0]))
    deleting.delete_kind(library, 0)
    assert teaching.free_icons(library) == list(range(1, SPARE_ICONS))
    with pytest.raises(teaching.Refused, match="icon_taken"):
        teaching.save_kind(library, 0, 0)
    assert library.icons[FIRST_KIND] == "spare0"
    put_items(table.sitting.seat, [])
    table.commit()
    teaching.save_kind(library, 0, 0)
    assert (library.icons[FIRST_KIND], library.icons[FIRST_KIND + 1]) == ("unknown", "spare0")


def test_undo_and_redo_show_the_player_and_the_card(guide):
    guide.key(RIGHT)
    add(guide, 2)
    guide.key(LEFT)
    guide.option("ui.undo")
    assert said(guide).startswith("No squire 2/2")
    assert "Undo: Card 2" in guide.text()
    guide.key(LEFT)
    guide.option("ui.redo")
    assert said(guide).startswith("No squire 2/2")
    assert "Redo: Card 2" in guide.text()
    guide.option("ui.undo")
    guide.power_cycle()
    add(guide, 2)
    assert laid(guide) == [[1], [2]]


def test_a_restart_keeps_the_player_shown_and_turning_is_no_step(guide):
    guide.key(RIGHT)
    guide.power_cycle()
    assert said(guide).startswith("No squire 2/2")
    guide.option("ui.undo")
    assert (laid(guide), mode_of(guide).seat) == ([[], []], 0)


def test_redo_of_a_deleted_card_says_so(guide):
    guide.option("ui.undo")
    visit(guide, "deck", "squire.cards")
    find_card(guide, 1)
    guide.choose("ui.delete")
    guide.key(A)
    visit(guide, "keeper", "ui.continue")
    guide.option("ui.redo")
    assert "Card 1 has been deleted" in said(guide)
    assert not mode_of(guide).journal.past


def begin_a_card(guide, mode):
    if mode == "deck":
        visit(guide, "deck", "squire.cards")
    else:
        guide.key(A)
    find_card(guide, -1)
    for slot in ("sword", "skip", "coin"):
        use_palette(guide, slot)


def on_desk(guide):
    return [item.kind.id for item in guide.on(Typewriter).editor.draft.bag.items]


@pytest.mark.parametrize("mode", ["keeper", "deck"])
def test_the_menus_undo_takes_back_an_item_of_the_card_being_taught(guide, mode):
    begin_a_card(guide, mode)
    saved = guide.storage.records["keeper"]
    guide.option("ui.undo")
    assert on_desk(guide) == ["sword"]
    assert guide.storage.records["keeper"] == saved


@pytest.mark.parametrize("mode", ["keeper", "deck"])
def test_a_new_kind_is_taught_in_the_middle_of_a_card(guide, mode):
    begin_a_card(guide, mode)
    guide.option("squire.new_kind")
    guide.key(A)
    use_palette(guide, "item-1")
    use_palette(guide, "done")
    assert layout(_face(guide, 3).items) == [
        ("coin", [ROW]),
        ("item-1", [ROW + 1]),
        ("sword", [0, 1, 2]),
    ]


def _face(guide, card):
    return Face.unpack(stored_deck(guide).face_data(card), mode_of(guide).library.kinds)


@pytest.mark.parametrize("mode", ["keeper", "deck"])
def test_a_half_taught_card_survives_power_off_and_a_visit_elsewhere(guide, mode):
    begin_a_card(guide, mode)
    picture = guide.port.surface.pages()
    guide.power_cycle()
    assert guide.port.surface.pages() == picture
    visit(guide, "game")
    visit(guide, mode)
    assert guide.port.surface.pages() == picture
    guide.key(B)
    assert on_desk(guide) == ["sword"]
    use_palette(guide, "done")
    guide.power_cycle()
    assert sorted(stored_deck(guide).cards) == [1, 2, 3]
    assert not isinstance(guide.gadget.screen, Typewriter)


def test_a_placement_survives_power_off(guide):
    guide.keys(A, A, RIGHT, A, RIGHT, RIGHT, UP)
    picture, at = guide.text(), guide.on(Placing).placement.at
    guide.power_cycle()
    assert (guide.text(), guide.on(Placing).placement.at) == (picture, at)
    guide.keys(B, LEFT, A, DOWN, A)
    guide.power_cycle()
    assert mode_of(guide).players[0].laid[1] == (2, 0, cell_at(2, 0))
    assert "Add card" in guide.text()


def test_a_drawn_shape_is_kept_for_later_cards(library):
    guide = Looking(storage=library.kit.port.storage)
    visit(guide, "deck", "squire.cards")
    teach_card(guide, face("ring < . . / ^ . . . / . . . ."))
    guide.power_cycle()
    guide.choose("squire.cards")
    find_card(guide, -1)
    use_palette(guide, "ring")
    assert guide.on(Typewriter).editor.draft.bag.items[0].cells == (0, 1, ROW)


def test_a_packs_kind_keeps_its_shape_only_with_that_pack(library):
    pie = library.kind(40)
    library.pack_id = "pies"
    keep_shape(library, pie, [5, 5 + ROW])
    library.kit.do_chores()
    again = Library(library.kit)
    assert 40 not in again.shapes
    again.pack_id = "pies"
    again.learn()
    assert again.shapes[40] == [0, ROW]


def test_every_kind_that_my_deck_can_name_has_room_for_a_shape():
    assert len(gadget_stock().kinds) == BUILT_IN_KINDS
    assert BUILT_IN_KINDS + SPARE_ICONS <= MOST_SHAPES


@pytest.mark.parametrize(
    ("squire", "reason"),
    [
        (Squire(), "no_ability_yet"),
        (Squire(values={COIN: 100}), "impossible"),
        (Squire(values={40: 1}), "impossible"),
        (Squire(values={-1: 1}), "impossible"),
        (Squire(values=dict.fromkeys(range(4), 2)), "impossible"),
        (Squire(conditions=[Condition(COIN, 2, None, 0)]), "impossible"),
        (Squire(values={COIN: 1}, conditions=[Condition(COIN, 2, None, 1)]), "two_values"),
    ],
)
def test_an_unfit_squire_is_refused(library, squire, reason):
    with pytest.raises(teaching.Refused, match=reason) as refusal:
        teaching.save_squire(library, squire)
    assert library.kit.say(refusal.value.args[0])
    assert list(Library(library.kit).own.squires) == [1]


def test_a_shape_that_is_being_drawn_on_a_card_survives_power_off(guide):
    begin_a_card(guide, "deck")
    use_palette(guide, "shape")
    guide.key(DOWN)
    guide.power_cycle()
    guide.keys(RIGHT, A)
    assert guide.on(Typewriter).editor.draft.bag.items[-1].cells == (ROW, 2 * ROW, 2 * ROW + 1)


def test_a_deleted_kinds_shape_goes_with_it(library):
    index = teaching.save_kind(library, JUNK, 0)
    for kind in (FIRST_KIND + index, COIN):
        keep_shape(library, library.kinds[kind], [0, 1])
        library.kit.do_chores()
    assert len(Library(library.kit).own.shapes) == 2
    deleting.delete_kind(library, index)
    assert [shape.kind for shape in Library(library.kit).own.shapes] == [COIN]


def test_a_card_that_could_not_be_saved_is_not_offered(library):
    full = mock.patch.object(library.kit.port.storage, "write", side_effect=OSError(28))
    with full, pytest.raises(Full):
        teaching.save_card(library, face("coin . . . / . . . . / . . . ."))
    assert sorted(library.own.cards) == [1, 2]
