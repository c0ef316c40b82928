"""The pad's arithmetic, by its buttons: bids, a roll's offers, and sums."""

import pytest

from satchel.apps.tracker.inputs import check_inputs, given
from satchel.apps.tracker.screens.asking import Asking
from satchel.apps.tracker.screens.entry import Entry
from satchel.apps.tracker.screens.hand import Hand
from satchel.apps.tracker.screens.keying import Keying
from satchel.apps.tracker.screens.offers import Offers
from satchel.apps.tracker.screens.pad import Scores
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.keypad import CLEAR, OK
from satchel_tools.packs import read_pack
from satchel_tools.sim.routines.tracker import (
    give_inputs,
    key_number,
    point_at_box,
    score_round,
    strike,
    tracker_table,
)
from support.tracking import game, started

HEAD = 'kind = "tracker"\nid = "mine"\nname = "Mine"\n'


def own(write, text, players=2, **steps):
    return started("mine", players, packs=[read_pack(write("mine.toml", HEAD + text))], **steps)


def inputs(guide, row=0):
    return given(game(guide), row)


def after_a_hand(language="en"):
    guide = started("bidding", language=language)
    give_inputs(guide, [2, 0, 1, 3])
    give_inputs(guide, [2, 0, 3, 1])
    return guide


def test_a_round_of_bids_and_tricks_for_four_takes_at_most_26_presses():
    guide, costs = started("bidding"), []
    for bids, tricks in ([3] * 4, [3] * 4), ([0] * 4, [3] * 4), ([2, 0, 1, 3], [2, 0, 3, 1]):
        before = guide.presses
        give_inputs(guide, bids)
        give_inputs(guide, tricks)
        costs.append(guide.presses - before)
    assert costs == [26, 22, 18]
    assert game(guide).pad.columns == [[50, -30, 40], [50, -30, 20], [50, -30, -20], [50, -30, -20]]


def test_the_bids_are_shown_during_the_hand_and_over_a_restart():
    guide = started("bidding")
    give_inputs(guide, [2, 0, 1, 3])
    guide.power_cycle()
    guide.on(Hand)
    lines = guide.text().splitlines()
    assert (lines[0], lines[1], lines[3]) == ("Bid Total 6", "> 1 2 2 0", "3 1 4 3")


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("players", [2, 6, 9])
def test_the_widest_bids_fit_any_table(players, language):
    guide = started("bidding", players, language=language)
    for _ in range(2):
        give_inputs(guide, [20] * players)
        give_inputs(guide, [10] * (players - 1))
        guide.key(B)
        give_inputs(guide, [20])
    assert game(guide).pad.totals == [-200] * (players - 1) + [440]


def test_bidding_starts_with_the_marked_player():
    guide = started("bidding")
    guide.key(LEFT)
    give_inputs(guide, [3, 0, 1, 2])
    assert inputs(guide) == [[0, None], [1, None], [2, None], [3, None]]


def test_undo_takes_back_one_entry():
    guide = after_a_hand()
    guide.option("ui.undo")
    assert inputs(guide)[2:] == [[1, 3], [3, None]]
    assert game(guide).pad.columns == [[40], [20], [-20], []]
    for _ in range(4):
        guide.option("ui.undo")
    assert inputs(guide) == [[2, None], [0, None], [1, None], [None, None]]


def test_a_bid_is_corrected_during_the_hand():
    guide = started("bidding")
    give_inputs(guide, [2, 0, 1, 3])
    guide.keys(A, UP, LEFT, A, B)
    assert guide.text().splitlines()[0] == "Bid Total 5"
    assert inputs(guide)[3] == [2, None]


def test_after_a_corrected_bid_the_tricks_begin_with_the_first_player():
    guide = started("bidding")
    give_inputs(guide, [2, 0, 1, 3])
    guide.keys(A, UP, UP, UP, RIGHT, A, RIGHT, A)
    assert inputs(guide) == [[2, 2], [1, None], [1, None], [3, None]]


def test_a_correction_stays_when_the_cursor_moves_on():
    guide = started("bidding")
    give_inputs(guide, [2, 0, 1, 3])
    guide.keys(A, UP, LEFT, UP, RIGHT, A)
    assert inputs(guide) == [[2, None], [0, None], [2, None], [2, None]]


def test_the_score_follows_an_input_that_is_corrected_rounds_later():
    guide = after_a_hand()
    give_inputs(guide, [1, 1, 1, 1])
    guide.key(DOWN)
    point_at_box(guide, 2, 0)
    guide.keys(A, RIGHT, RIGHT, A)
    assert "3 > 3 3 +50" in guide.text()
    guide.keys(B, B)
    guide.power_cycle()
    assert game(guide).pad.totals == [40, 20, 50, -20]
    assert inputs(guide, 1) == [[1, None]] * 4


def test_a_half_chosen_bid_survives_a_restart():
    guide = started("bidding")
    guide.keys(A, A, RIGHT, RIGHT)
    guide.wait(3000)
    guide.power_cycle()
    guide.key(A)
    assert inputs(guide)[:3] == [[1, None], [3, None], [None, None]]


def test_a_double_press_gives_one_bid():
    guide = started("bidding")
    guide.key(A)
    guide.tap(A)
    guide.wait(80)
    guide.key(A)
    assert inputs(guide)[:2] == [[1, None], [None, None]]


def test_bids_stay_when_a_player_joins():
    guide = started("bidding", 2)
    give_inputs(guide, [2, 0])
    guide.option("ui.players")
    guide.choose("Player 3")
    give_inputs(guide, [3])
    assert inputs(guide) == [[2, None], [0, None], [3, None]]


def test_with_turns_a_player_gives_all_inputs():
    guide = started("bidding", turns=1)
    give_inputs(guide, [2, 2])
    assert (game(guide).pad.totals, game(guide).turn) == ([40, 0, 0, 0], 1)


@pytest.mark.parametrize(
    ("seat", "field"), [(0, b"\x16"), (4, b"\1"), (0, b"\0\0\0\0\1")], ids=["21", "seat", "round"]
)
def test_a_save_with_inputs_that_nobody_can_have_given_is_damaged(seat, field):
    played = game(started("bidding"))
    played.inputs[seat] = field
    with pytest.raises(ValueError):  # noqa: PT011
        check_inputs(played)


def at_the_penalties():
    guide = started("categories", 2)
    guide.key(A)
    point_at_box(guide, 0, 4)
    guide.keys(A, A)
    return guide


def test_a_wide_input_is_keyed_and_leads_to_the_next_players():
    guide = at_the_penalties()
    for key in "12+3":
        strike(guide, key)
    guide.power_cycle()
    guide.on(Keying)
    strike(guide, OK)
    key_number(guide, 4)
    assert game(guide).pad.totals == [-15, -4]


def test_a_row_with_inputs_that_was_filled_by_mistake_is_emptied():
    guide = at_the_penalties()
    key_number(guide, 4)
    guide.keys(B, UP, A)
    strike(guide, CLEAR)
    assert (game(guide).pad.filled, inputs(guide, 4)) == ([0, 0], [[None], [None]])


def test_a_box_that_is_emptied_after_the_end_leads_back_to_the_pad():
    guide = at_the_penalties()
    key_number(guide, 4)
    guide.option("tracker.end")
    guide.keys(A, B, DOWN)
    point_at_box(guide, 0, 4)
    guide.keys(A, A)
    strike(guide, CLEAR)
    guide.on(Scores)
    assert game(guide).pad.totals == [0, 0]


@pytest.mark.parametrize(
    ("formula", "why"),
    [("100 / (a - 7)", "Divides by zero"), ("if(a = 7, 10000, b)", "Score out of range")],
)
def test_what_check_could_not_try_is_refused_at_the_table(write, formula, why):
    keys = 'inputs = [{id="a", name="A", max=9999}, {id="b", name="B", max=9}]\n'
    guide = own(write, keys + f'score = "{formula}"', 1)
    guide.keys(A, A)
    key_number(guide, 7)
    guide.keys(A, A)
    assert guide.text().splitlines()[0] == why
    assert (inputs(guide), guide.on(Asking).column) == ([[7, None]], 1)


def rolled(*faces, guide=None):
    guide = guide or started("yacht")
    guide.key(B)
    guide.load_dice(*faces)
    guide.key(A)
    return guide


def test_the_best_row_is_taken_two_presses_after_a_roll():
    guide = rolled(2, 3, 4, 5, 6)
    guide.keys(B, A)
    assert (game(guide).pad.score(0, 10), game(guide).turn) == (30, 1)


def test_the_pad_shows_the_dice_and_what_each_open_row_would_score():
    guide = rolled(5, 3, 5, 3, 3)
    guide.key(B)
    assert list(guide.on(Offers).offers.values()) == [0, 0, 9, 0, 10, 0, 19, 0, 19, 0, 0, 0]
    assert guide.text().startswith("[3] [3] [3] [5] [5]")
    assert "Full house > +19" in guide.text()


def test_a_filled_row_is_not_offered_again():
    guide = rolled(6, 6, 6, 6, 6, guide=started("yacht", 1))
    guide.keys(B, A)
    rolled(6, 6, 6, 6, 6, guide=guide).keys(B, A)
    assert [game(guide).pad.score(0, row) for row in (8, 11)] == [30, 50]


def test_a_roll_stays_with_its_turn_over_a_restart_and_undo():
    guide = rolled(1, 2, 3, 4, 4)
    guide.keys(B, B)
    guide.power_cycle()
    guide.keys(A, A, A)
    assert guide.on(Offers).offers == {}  # the next player has not rolled
    guide.key(B)
    guide.option("ui.undo")
    guide.keys(A, UP, UP, UP)
    guide.wait(3000)
    guide.power_cycle()
    guide.key(A)
    assert (game(guide).pad.score(0, 6), game(guide).pad.filled) == (14, [1, 0])


def test_a_round_is_scored_from_the_dice(write):
    guide = own(write, 'score = "highest * round - lowest"\n[[dice]]\nroll = "2d8"')
    for faces in (8, 1), (2, 2), (3, 7):
        rolled(*faces, guide=guide).keys(B, A)
    assert game(guide).pad.columns == [[7, 11], [0]]


def test_with_real_dice_an_impossible_score_is_refused():
    guide = started("yacht")
    guide.key(A)
    point_at_box(guide, 0, 8)
    guide.key(A)
    key_number(guide, 2)
    assert guide.text().splitlines()[0] == "No roll scores that"
    key_number(guide, 3)
    assert game(guide).pad.totals == [23, 0]


def test_a_save_that_holds_an_impossible_score_opens():
    guide = started("yacht")
    tracker_table(guide).write(0, 8, 2)
    guide.key(LEFT)
    guide.power_cycle()
    assert game(guide).pad.totals == [2, 0]


def keyed(keys, guide=None):
    guide = guide or started("score-pad", 2)
    guide.key(A)
    for key in keys:
        strike(guide, key)
    return guide


@pytest.mark.parametrize(
    ("keys", "score"),
    [("12+30+5", 47), ("7+-10", -3), ("7+10-", -3), ("-4+1", -3), ("5++", 5), ("+3", 3)],
)
def test_a_score_is_keyed_as_a_sum(keys, score):
    guide = keyed(keys)
    guide.power_cycle()
    strike(guide, OK)
    assert game(guide).pad.totals == [score, 0]


def test_a_score_is_added_to():
    guide = started("score-pad", 2)
    score_round(guide, [40])
    guide.keys(B, LEFT)
    keyed("+2", guide)
    assert "40+2" in guide.text()
    strike(guide, OK)
    assert game(guide).pad.totals == [42, 0]


def test_a_sum_past_its_limits_is_refused_and_kept():
    guide = keyed("9999+" * 20)
    assert guide.text().splitlines()[0] == "Sum too long"
    strike(guide, OK)
    assert guide.text().splitlines()[0] == "-9999 to 9999"
    assert guide.on(Entry).value() == "199980"


@pytest.mark.parametrize("keys", [[A, A], [UP, RIGHT] * 5], ids=["third roll", "all held"])
def test_a_goes_on_to_scoring_when_a_yacht_turn_has_no_roll_left(keys):
    guide = started("yacht")
    guide.keys(B, A, *keys)
    faces = guide.gadget.navigator.mode.tray.roll.faces()
    assert "A Done" in guide.text()
    guide.keys(A)
    assert guide.gadget.screen.faces == faces
