"""A sitting on the gadget stays right, and loses nothing, when its bags are reopened."""

import pytest

from satchel.apps.squire.model.catalogue import SquireCard
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.sitting_scores import seat_points
from satchel.apps.squire.scorer.clicker import Clicker
from satchel.apps.squire.scorer.question import Question
from satchel.apps.squire.scorer.solo_score import SoloScore
from satchel.apps.squire.scorer.standings import SittingScores
from satchel.apps.squire.scorer.table import SittingTable
from satchel.page.painting import put_items
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.sim.player import LONG_MS
from satchel_tools.sim.routines.editor import type_items, use_palette
from satchel_tools.sim.routines.tracker import key_number, strike
from satchel_tools.sim.stock_kit import stock_kit
from support.games import bag
from support.looking import Looking
from support.my_deck import said
from support.sittings import counting


def change_squire(guide, name):
    guide.option("squire.change_squire")
    guide.choose(name)


def total(guide):
    return guide.on(SoloScore).points["total"]


def saved_totals(guide):
    sitting = SittingTable(stock_kit(guide.storage)).resume().sitting
    return [seat_points(sitting, seat)["total"] for seat in sitting.seats]


@pytest.fixture
def gravedigger():
    """5 good items, and 2 skulls that score 2 each while they outnumber the 1 potion."""
    guide = counting("Gravedigger", *[UP] * 5, A)
    key_number(guide, 2)
    key_number(guide, 1)
    assert total(guide) == 9
    return guide


def test_a_reopened_count_asks_its_numbers_again_filled_in(gravedigger):
    gravedigger.keys(LEFT, UP, A)
    assert "Skull 2" in said(gravedigger)
    gravedigger.key(A)
    gravedigger.power_cycle()
    assert "Potion: all 1" in said(gravedigger)
    key_number(gravedigger, 2)
    assert total(gravedigger) == 6 - 2


def test_a_number_that_is_lowered_to_0_stays_so_over_a_restart(gravedigger):
    gravedigger.keys(LEFT, A)
    strike(gravedigger, "0")
    gravedigger.power_cycle()
    assert "Skull 0" in said(gravedigger)


def test_correcting_the_number_of_items_asks_the_other_numbers_again(gravedigger):
    gravedigger.keys(A, RIGHT, B, A)
    assert "Potion: all 1" in said(gravedigger)
    key_number(gravedigger, 2)
    assert total(gravedigger) == 6 - 2


def test_correcting_the_pairs_asks_nothing(gravedigger):
    gravedigger.keys(A, DOWN, DOWN, RIGHT, B)
    assert total(gravedigger) == 10


def test_a_number_for_an_earlier_squire_is_asked_again_after_an_edit(gravedigger):
    change_squire(gravedigger, "Scholar")
    while isinstance(gravedigger.gadget.screen, Question):
        gravedigger.key(A)
    gravedigger.keys(LEFT, UP, A)
    while isinstance(gravedigger.gadget.screen, Question):
        gravedigger.key(A)
    change_squire(gravedigger, "Gravedigger")
    questions = []
    while isinstance(gravedigger.gadget.screen, Question):
        questions.append(said(gravedigger))
        gravedigger.key(A)
    assert "Potion: all 1" in questions[-1]


def test_bonus_pairs_that_were_clicked_for_only_a_part_of_the_bag_are_asked_by_name():
    guide = counting("squire.nobody", UP, UP)
    change_squire(guide, "Scholar")
    guide.keys(UP, LEFT, A)
    assert guide.on(Question).count.of(guide.on(Question).tally) == 1
    assert "Scroll" in guide.text()
    assert "Crystal ball" in guide.text()


def keyed_in(rows):
    guide = Looking(route="bag")
    guide.choose("squire.nobody")
    type_items(guide, bag(rows).items)
    use_palette(guide, "done")
    return guide


def presses_b_until_it_leaves(guide):
    route = guide.gadget.navigator.route
    for _ in range(6):
        guide.key(B)
        if guide.gadget.navigator.route != route:
            return
    pytest.fail("B does not leave")


@pytest.mark.parametrize("keys", [[], [A], [A, A], [UP], [LEFT], [LEFT, RIGHT, A]], ids=str)
def test_b_again_and_again_leaves_a_finished_bag_whole(keys):
    guide = keyed_in("coin coin ring")
    guide.keys(*keys)
    presses_b_until_it_leaves(guide)
    guide.choose("squire.bag", "ui.continue")
    assert total(guide) == 4


@pytest.mark.parametrize("keys", [[], [A], [LEFT], [LEFT, UP], [LEFT, A, A]], ids=str)
def test_b_again_and_again_leaves_a_finished_count_whole(gravedigger, keys):
    gravedigger.keys(*keys)
    presses_b_until_it_leaves(gravedigger)
    assert saved_totals(gravedigger) == [9]


def test_b_from_the_first_question_takes_back_no_click():
    guide = counting("Gravedigger", UP, UP, A)
    presses_b_until_it_leaves(guide)
    assert saved_totals(guide) == [2]


def test_b_keeps_a_reopened_bags_items_after_a_change_of_squire():
    guide = keyed_in("coin ring")
    guide.key(LEFT)
    change_squire(guide, "Scholar")
    guide.power_cycle()
    presses_b_until_it_leaves(guide)
    assert saved_totals(guide) == [2]


def painted(*bags, finished=(), at=0, language="en"):
    """As the touch scorer can leave a sitting: any bag unfinished, and any in hand."""
    kit = stock_kit()
    table = SittingTable(kit)
    table.begin(Library(kit), SquireCard())
    for _ in bags[1:]:
        table.sitting.add_seat(SquireCard())
    table.commit()
    for index, (seat, rows) in enumerate(zip(table.sitting.seats, bags, strict=True)):
        put_items(seat, bag(rows).items)
        seat.scored, table.sitting.at = index in finished, index
        table.commit()
    table.sitting.at = at
    table.commit(follows=True)
    return Looking(storage=kit.port.storage, route="bag", language=language)


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_nobody_wins_while_a_bag_is_unfinished(players, language):
    guide = painted("coin coin", *["ring"] * (players - 1), finished=[0], language=language)
    assert guide.on(SittingScores).winners == []
    assert guide.gadget.kit.say("sitting.unfinished") in guide.text()


def test_a_on_an_unfinished_bag_goes_on_with_it_and_then_there_is_a_winner():
    guide = painted("coin coin", "ring", finished=[0])
    guide.keys(DOWN, A)
    use_palette(guide, "done")
    assert guide.text().startswith("Player 1 wins!")


def test_b_does_not_finish_an_empty_bag():
    guide = painted(".", "ring", finished=[1])
    guide.key(B)
    assert guide.gadget.navigator.route == "squire"
    assert not SittingTable(stock_kit(guide.storage)).resume().sitting.seats[0].scored


def test_b_in_one_bag_never_changes_another():
    guide = painted("coin", "ring")
    guide.key(B)
    assert saved_totals(guide) == [0, 1]


def test_b_that_takes_back_a_player_does_not_go_on_into_an_unfinished_bag():
    guide = painted("coin", ".", at=1)
    presses_b_until_it_leaves(guide)
    assert saved_totals(guide) == [1]


def test_undo_shows_the_bag_that_it_changes():
    guide = painted("coin coin", "ring", at=1)
    guide.option("ui.undo")
    assert "×0" in guide.text()


def test_removing_a_player_who_has_a_bag_asks_first():
    guide = counting("squire.nobody", UP, A, RIGHT, A, A, UP, UP)
    guide.key(B, LONG_MS)
    guide.choose("Remove player 2")
    assert saved_totals(guide) == [1, 2]
    guide.key(A)
    assert saved_totals(guide) == [1]


def test_a_held_left_reopens_a_count_and_clicks_nothing():
    guide = counting("Scholar", UP, A)
    guide.key(LEFT, 2000)
    guide.on(Clicker)
    assert saved_totals(guide) == [1]


def test_the_footer_of_a_reopened_bag_says_what_b_does():
    guide = keyed_in("coin ring")
    guide.key(LEFT)
    assert guide.text().endswith("B Back")
    guide.keys(RIGHT, A)
    assert guide.text().endswith("B Undo")
    guide.key(B)
    assert guide.text().endswith("B Back")
    guide.key(B)
    assert total(guide) == 2


@pytest.mark.parametrize("strays", [[DOWN, B], [DOWN, UP, B, RIGHT, B, B]], ids=str)
def test_b_returns_to_the_table_after_stray_clicks_are_taken_back(strays):
    guide = counting("squire.nobody", UP, A, RIGHT, A, A, UP, UP, A, LEFT, *strays, B)
    assert guide.on(SittingScores).winners == [1]
    assert saved_totals(guide) == [1, 2]


def test_a_stray_click_that_is_taken_back_asks_no_number_again(gravedigger):
    gravedigger.keys(LEFT, DOWN, B, B)
    assert total(gravedigger) == 9
