"""How much the tracker and Dice do before a picture. Each count stands for time on a board."""

import pytest

from satchel.apps.tracker.screens.asking import Asking
from satchel.apps.tracker.screens.board import Board
from satchel.apps.tracker.screens.offers import Offers
from satchel.apps.tracker.screens.pad import Scores
from satchel.shell.kit import Kit
from satchel.ui.buttons import DOWN, LEFT, RIGHT, A, B
from satchel.ui.font import Font
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.tracker import open_set_up, score_round, start_tracker


@pytest.fixture
def calls(monkeypatch):
    """Gives a list that gets the arguments of each call of a method from now on."""

    def watch(owner, name):
        made, method = [], getattr(owner, name)

        def noted(self, *values):
            made.append(values)
            return method(self, *values)

        monkeypatch.setattr(owner, name, noted)
        return made

    return watch


def started(pack, players=0):
    guide = Guide(0)
    open_set_up(guide, pack, players)
    start_tracker(guide)
    return guide


def test_a_form_reads_its_pack_once(calls):
    read = calls(Kit, "pack")
    open_set_up(Guide(0), "yacht")
    assert read == [("yacht", None)]


def test_dice_reads_a_games_pack_once_for_its_next_turn(calls):
    guide = started("yacht")
    guide.keys(B, A, B, A)
    read = calls(Kit, "pack")
    guide.keys(B)
    assert read == [("yacht",)]


def test_stepping_an_input_draws_only_the_focus(calls):
    guide = started("bidding", 6)
    guide.keys(A)
    drawn = calls(Asking, "draw")
    guide.keys(RIGHT, RIGHT, LEFT)
    assert (guide.on(Asking).value, drawn) == (2, [])


@pytest.mark.parametrize(("score", "measured", "columns"), [(-999, 0, 5), (2000, 4, 4)])
def test_the_pad_measures_only_a_column_that_can_be_wide(score, measured, columns, calls):
    guide = started("score-pad", 9)
    score_round(guide, [1] * 8 + [score])
    boxes = calls(Scores, "box")
    guide.keys(DOWN)
    assert len([seat for seat, _ in boxes if seat == 8]) == measured
    assert len({seat for seat, _ in boxes} - {8}) == columns


def test_a_finished_game_is_not_saved_again_as_the_next_replaces_it(calls):
    guide = started("life-duel")
    guide.option("tracker.end")
    guide.keys(A)
    written = calls(type(guide.port.storage), "write")
    start_tracker(guide)
    assert [name for name, _ in written].count("tracker") == 1


def test_a_typed_letter_renders_no_key_again(calls):
    guide = Guide(0)
    guide.choose("home.people", "ui.new_person")
    guide.gadget.canvas.cached = guide.port.surface.cached  # as in a crowded heap
    guide.keys(A, A)
    rendered = calls(Font, "render")
    guide.keys(A)
    assert rendered == [("Aaa_",)]


def test_a_roll_is_offered_without_the_board_which_b_then_shows(calls):
    guide = started("yacht")
    made = calls(Board, "__init__")
    guide.keys(B, A, B)
    assert (len(guide.on(Offers).offers), made) == (12, [])
    guide.keys(B)
    assert guide.gadget.navigator.stack == [guide.on(Board)]


def test_dice_reads_the_packs_for_its_list_only_once(calls):
    guide = Guide(0)
    guide.choose("home.dice")
    read = calls(Kit, "pack")
    for _ in range(2):
        guide.option("dice.sets")
        guide.keys(B, B)
    assert read == [("yacht",), ("party",), ("table-dice",)]
