"""How much Squire's modes do before a picture. Times are in the benchmark."""

import pytest

from satchel.apps.squire.game.mode import GameTable
from satchel.apps.squire.game.rival import Thinking
from satchel.apps.squire.game.story import StoryScreen
from satchel.apps.squire.model import item_codec, players
from satchel.apps.squire.model.catalogue import Catalogue
from satchel.apps.squire.views import check_steps
from satchel.apps.squire.views.check import Check
from satchel.rules.squire import computer, player, scoring
from satchel.shell.kit import Kit
from satchel.ui.buttons import DOWN, RIGHT, A, B
from satchel.ui.canvas import Canvas
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.cards import (
    find_card,
    squire_press,
    squire_table,
    start_game,
    start_keeper,
)
from satchel_tools.sim.routines.editor import type_items, use_palette
from support.games import bag

PICTURE = "picture"


@pytest.fixture
def noting(monkeypatch):
    """From its call on, it lists the calls of a function, and the pictures between them."""

    def note(owner, name):
        events, function, present = [], getattr(owner, name), Canvas.present
        monkeypatch.setattr(owner, name, lambda *a: events.append(name) or function(*a))
        monkeypatch.setattr(Canvas, "present", lambda *a: present(*a) or events.append(PICTURE))
        return events

    return note


def test_a_resumed_game_shows_before_the_rivals_bag_is_made(noting):
    guide = Guide(1)
    guide.choose("home.squire", "squire.game")
    start_game(guide, "expert")
    seats = squire_table(guide).game.players
    while len(seats[1].laid) < 3 or not isinstance(guide.gadget.screen, StoryScreen):
        squire_press(guide)
    events = noting(player, "lay_beneath")
    guide.power_cycle()
    assert events.index(PICTURE) == len(seats[0].laid)
    assert events.count("lay_beneath") == len(seats[0].laid + seats[1].laid)


def test_the_scorekeeper_resumes_with_only_the_bag_that_it_shows(noting):
    guide = Guide()
    guide.choose("home.squire", "squire.keeper")
    start_keeper(guide, 3, "odd-jobs")
    for card in range(3):
        guide.key(A)
        find_card(guide, card)
        guide.keys(A, RIGHT)
    events = noting(player, "lay_beneath")
    guide.power_cycle()
    assert events[:4] == ["lay_beneath", PICTURE, "lay_beneath", "lay_beneath"]


def test_the_computers_story_shows_before_it_begins_to_think(noting):
    guide = Guide(1)
    guide.choose("home.squire", "squire.game")
    start_game(guide, "expert")
    while not isinstance(guide.gadget.screen, Thinking):
        squire_press(guide)
    events = noting(computer, "Move")
    guide.power_cycle()
    assert events[:2] == [PICTURE, "Move"]


def test_undo_and_redo_in_a_keyed_in_bag_unpack_only_the_item_that_changes(noting):
    guide = Guide()
    guide.choose("home.squire", "squire.bag")
    guide.keys(DOWN, A)
    type_items(guide, bag("coin ring skull / potion coin helmet").items)
    before, events = guide.port.surface.pages(), noting(item_codec, "Item")
    guide.option("ui.undo")
    assert "×5" in guide.text()
    assert events.count("Item") == 0
    guide.option("ui.redo")
    assert (events.count("Item"), guide.port.surface.pages()) == (1, before)


def test_undoing_a_turn_unpacks_only_the_turned_item(noting):
    guide = Guide()
    guide.choose("home.squire", "squire.bag")
    guide.keys(DOWN, A)
    type_items(guide, bag("coin ring skull coin / potion coin ring dagger <").items)
    before = guide.port.surface.pages()
    use_palette(guide, "turn")
    assert guide.port.surface.pages() != before
    events = noting(item_codec, "Item")
    guide.option("ui.undo")
    assert (events.count("Item"), guide.port.surface.pages()) == (1, before)


def test_a_sitting_of_guests_needs_no_code_for_people(noting):
    guide, events = Guide(), noting(players, "load_people")
    guide.choose("home.squire", "squire.count", "squire.nobody")
    guide.keys(RIGHT, A, RIGHT, A, A)
    assert len(guide.gadget.navigator.mode.sitting.seats) == 2
    assert "load_people" not in events


@pytest.mark.parametrize(("row", "most"), [("squire.game", 1), ("squire.keeper", 3)])
def test_a_set_up_reads_the_list_of_packs_seldom(noting, row, most):
    guide = Guide()
    guide.choose("home.squire")
    events = noting(Kit, "packs")
    guide.choose(row)
    guide.keys(DOWN, RIGHT)
    guide.choose("ui.start")
    assert events.count("packs") == most


def test_a_check_is_worked_out_while_its_score_is_read(noting):
    guide = Guide()
    guide.choose("home.squire", "squire.keeper")
    start_keeper(guide, 1, "odd-jobs")
    guide.keys(A, A, A, DOWN)
    events = noting(check_steps, "step_codes")
    guide.key(A)
    assert events == [PICTURE, "step_codes"]
    guide.keys(A, A)
    assert (guide.on(Check).at, events.count("step_codes")) == (1, 1)
    guide.keys(B, A)
    assert guide.on(Check).at == 0


def test_the_scorekeepers_set_up_names_only_the_squires_that_it_shows(noting):
    guide, events = Guide(), noting(Catalogue, "squire_name")
    guide.choose("home.squire", "squire.keeper")
    assert events.count("squire_name") == guide.gadget.screen.players


def test_a_first_games_deck_is_opened_while_its_set_up_is_read(noting):
    guide = Guide()
    guide.choose("home.squire")
    guide.point_at("squire.game")
    events = noting(GameTable, "open_deck")
    guide.keys(A)
    guide.choose("ui.start")
    assert events == [PICTURE, "open_deck", PICTURE]


def test_the_scorekeeper_scores_a_bag_again_only_when_it_has_changed(noting):
    guide = Guide()
    guide.choose("home.squire", "squire.keeper")
    start_keeper(guide, 2, "odd-jobs")
    guide.keys(A, A, A, RIGHT)
    events = noting(scoring, "score")
    guide.keys(RIGHT, DOWN, B)
    assert events.count("score") == 0
    guide.option("ui.undo")
    assert events.count("score") == 1
    guide.key(DOWN)
    assert guide.gadget.screen.totals == [0, 0]


def test_a_list_of_squires_is_not_made_again_beside_itself(noting):
    guide = Guide()
    guide.choose("home.squire", "squire.bag")
    guide.key(DOWN)
    before, events = guide.port.surface.pages(), noting(Kit, "pack")
    guide.key(RIGHT)
    assert guide.port.surface.pages() != before
    guide.key(B)
    assert (events.count("pack"), guide.port.surface.pages()) == (0, before)
