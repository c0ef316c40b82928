"""People, their names and their results in Rolling Dungeons, Squire for Hire and Farkle."""

import json

import pytest

from satchel.apps.squire.model.catalogue import NAME_WIDTH, Catalogue
from satchel.page.requests import answer
from satchel.shell.seating import load_people
from satchel.store.people import RECORD, People, Person
from satchel.store.results import read_page
from satchel.ui.buttons import LEFT, RIGHT, UP, A, B
from satchel_tools.sim.routines.cards import (
    find_card,
    place_card,
    squire_press,
    start_game,
    start_keeper,
)
from satchel_tools.sim.routines.dungeon import dungeon_press
from satchel_tools.testing import AppTester
from support.looking import Looking

ANN, BO, CY = 32, 33, 34
NAMES = ("Ann", "Bo", "Cy")
WIDE = ("W" * 12, "가나다라마바사아자차카타", "M" * 12)
LANGUAGES = pytest.mark.parametrize("language", ["en", "ko"])


def table_of(seated, names=NAMES):
    people = People()
    people.known = [Person(ANN + at, 16 - at, name) for at, name in enumerate(names)]
    people.next_number, people.seated = ANN + len(names), seated
    people.order = list(range(ANN, ANN + seated))
    return people.encode()


def gadget(seated=2, names=NAMES, language="en"):
    guide = Looking(language=language)
    guide.gadget.kit.records.save(RECORD, table_of(seated, names))
    return guide


def mode(guide):
    return guide.gadget.navigator.mode


def last_table(guide):
    people = load_people(guide.gadget.kit)
    return people.order[: people.seated]


def results(guide):
    found = read_page(guide.gadget.kit.records, 0)
    return [(each.game, each.seats, each.scores(), each.places) for each in found if each.counts]


def dungeon(guide, *computers, players=0):
    guide.choose("home.dungeon")
    if players:
        guide.set("ui.players", players)
    for name in computers:
        guide.set(name, 1)
    guide.choose("ui.start")
    return guide


def to_the_end(guide, press=dungeon_press):
    while not mode(guide).is_finished() or getattr(mode(guide), "notices", None):
        press(guide)


def test_a_dungeon_seats_the_last_table_in_as_many_presses_as_guests_take():
    guide = dungeon(gadget(3))
    assert mode(guide).seated_players == [[ANN], [BO], [CY]]
    assert "Ann: Your turn" in guide.text()
    assert guide.presses == dungeon(Looking()).presses == 3


def test_a_computer_takes_no_person_and_does_not_shrink_the_last_table():
    guide = dungeon(gadget(3), "Bo")
    assert mode(guide).seated_players == [[ANN], [], [BO]]
    assert last_table(guide) == [ANN, BO, CY]


def test_added_computers_come_again_and_add_no_guest_to_the_last_table():
    guide = gadget(2)
    guide.choose("home.dungeon")
    guide.set("ui.players", 1)
    guide.set("ui.seat", 1, 3)
    guide.choose("ui.start")
    guide.option("ui.new_game")
    guide.keys(A, A)
    assert mode(guide).seated_players == [[ANN], [BO], []]
    assert last_table(guide) == [ANN, BO]


@LANGUAGES
def test_a_dungeons_result_names_its_winner_and_undo_takes_it_back(language):
    guide = gadget(3, WIDE, language)
    guide.choose("home.dungeon")
    guide.set("dungeon.gentle", 1)
    guide.choose("ui.start")
    to_the_end(guide)
    winner = mode(guide).game.winner
    ((game, seats, rooms, places),) = results(guide)
    assert WIDE[winner] in guide.text()
    assert (game, seats) == ("dungeon:" + mode(guide).pack_key, [[ANN], [BO], [CY]])
    assert (rooms[winner], places[winner], places.count(1)) == (7, 1, 1)
    guide.key(UP)
    assert {row.seat: row.place for row in guide.gadget.screen.rows} == dict(enumerate(places))
    guide.key(B)
    guide.option("ui.undo")
    assert results(guide) == []


def test_nobody_has_a_place_when_the_dungeon_wins():
    table = mode(dungeon(gadget(1)))
    table.game.sheets[0].out = True
    assert table.final_scores()[1] == [(0, None)]


def keeper(guide, *squires):
    guide.choose("home.squire", "squire.keeper")
    start_keeper(guide, guide.gadget.screen.players, "odd-jobs", *squires)
    return guide


def lay(guide, card):
    guide.key(A)
    find_card(guide, card)
    place_card(guide, 0, 0)


def ended(guide):
    """The first player alone has a card."""
    lay(keeper(guide), 0)
    guide.option("squire.end_game")
    return guide


@LANGUAGES
def test_ending_the_scorekeeper_shows_and_records_the_winner(language):
    guide = ended(gadget(2, WIDE, language))
    guide.power_cycle()
    assert guide.gadget.kit.say("ui.wins", WIDE[0]) in guide.text()
    ((game, seats, scores, places),) = results(guide)
    assert (game, seats, scores[1], places) == ("squire", [[ANN], [BO]], 0, [1, 2])


def test_undo_takes_the_scorekeepers_end_back_and_redo_brings_it_again():
    guide = ended(gadget())
    guide.keys(B, RIGHT)
    guide.option("ui.undo")
    assert (results(guide), mode(guide).cards_laid()) == ([], [0])
    guide.option("ui.redo")
    assert "Ann wins!" in guide.text()
    assert len(results(guide)) == 1


def test_a_further_card_takes_the_scorekeepers_end_back():
    guide = ended(gadget())
    guide.keys(B, RIGHT)
    guide.power_cycle()
    lay(guide, 1)
    assert results(guide) == []
    assert "Add card" in guide.text()


def test_after_the_scorekeepers_end_a_new_game_does_not_ask_and_the_result_stays():
    guide = ended(gadget())
    guide.option("ui.new_game")
    guide.key(A)
    assert (mode(guide).cards_laid(), len(results(guide))) == ([], 1)


def test_one_card_alone_is_short_of_the_solo_goal():
    guide = ended(gadget(1))
    assert "Short of" in guide.text()
    assert results(guide)[0][3] == [0]


@LANGUAGES
def test_a_squire_follows_its_person_to_another_seat(language):
    guide = keeper(gadget(2, WIDE, language), "odd-jobs.scholar")
    guide.option("ui.new_game")
    guide.choose("ui.players")
    guide.keys(RIGHT, B)
    guide.choose("ui.start")
    assert mode(guide).seated_players == [[BO], [ANN]]
    assert [card.ref for card in mode(guide).squire_cards] == ["", "odd-jobs.scholar"]


def test_somebody_leaves_the_scorekeepers_table_at_set_up():
    guide = gadget(3)
    guide.choose("home.squire", "squire.keeper", "ui.players", "Ann", "ui.done", "ui.start")
    assert mode(guide).seated_players == [[BO], [CY]]


def test_a_name_gives_way_to_the_widest_squire(monkeypatch):
    guide = gadget(2, WIDE)
    guide.choose("home.squire", "squire.keeper")
    widest = "M" * (NAME_WIDTH // guide.gadget.canvas.font.width("M"))
    monkeypatch.setattr(Catalogue, "squire_name", lambda *_: widest)
    guide.keys(UP, UP, LEFT, RIGHT)
    assert widest in guide.text()


def test_quick_count_opens_on_the_squire_that_a_person_had_in_the_scorekeeper():
    guide = keeper(gadget(), "odd-jobs.scholar")
    guide.option("ui.home")
    guide.choose("home.squire", "squire.count")
    assert "Ann's squire" in guide.text()
    guide.key(A)
    assert mode(guide).sitting.seat.squire_card.ref == "odd-jobs.scholar"


def counted(guide, *goods):
    """A sitting without squires, whose bags have so many good items."""
    guide.choose("home.squire", "squire.count")
    for at, count in enumerate(goods):
        guide.keys(*[RIGHT, A] * bool(at), A, *[UP] * count, A)
    return guide


@LANGUAGES
def test_a_sitting_takes_the_last_table_in_order_and_ties_share_a_place(language):
    guide = counted(gadget(3, WIDE, language), 2, 1, 2)
    assert results(guide) == [("squire", [[ANN], [BO], [CY]], [2, 1, 2], [1, 3, 1])]


def test_a_lone_bag_is_a_play_without_a_place_and_keeps_the_last_table():
    guide = counted(gadget(3), 2)
    assert results(guide) == [("squire", [[ANN]], [2], [0])]
    assert last_table(guide) == [ANN, BO, CY]


def test_correcting_a_bag_changes_the_result():
    guide = counted(gadget(), 2, 1)
    guide.key(LEFT)
    assert results(guide) == []
    guide.keys(UP, UP, A)
    assert results(guide) == [("squire", [[ANN], [BO]], [2, 3], [2, 1])]


def test_names_stay_with_their_bags_through_a_removal_and_its_undo():
    guide = counted(gadget(3), 3, 2, 1)
    guide.key(UP)
    guide.option("sitting.remove_person")
    guide.key(A)
    assert results(guide) == [("squire", [[ANN], [CY]], [3, 1], [1, 2])]
    guide.power_cycle()
    guide.option("ui.undo")
    assert results(guide) == [("squire", [[ANN], [BO], [CY]], [3, 2, 1], [1, 2, 3])]


@LANGUAGES
def test_giving_a_bag_to_somebody_who_has_one_swaps_the_two(language):
    guide = counted(gadget(2, WIDE, language), 2, 1)
    guide.option("sitting.whose")
    guide.choose(WIDE[0])
    assert results(guide) == [("squire", [[BO], [ANN]], [2, 1], [1, 2])]
    assert guide.gadget.kit.say("ui.wins", WIDE[1]) in guide.text()
    guide.option("ui.undo")
    assert results(guide)[0][1] == [[ANN], [BO]]


def test_the_touch_scorer_seats_names_and_records_people():
    guide = gadget()

    def ask(*request):
        return json.loads(answer(guide.gadget.kit, json.dumps(["scorer", *request])))

    ask("begin", "", "odd-jobs.scholar")
    ask("finish", 0)
    assert ask("next_player", "", True)["result"] == {"name": "Ann", "ref": "odd-jobs.scholar"}
    assert ask("next_player", "", False)["result"] == {"name": "Bo", "ref": ""}
    ask("add_player", 0, "")
    ask("finish", 1)
    assert ask("set_player", 1, 99) == {"refused": ["scorer.person_gone"]}
    seats = ask("set_player", 1, CY)["result"]["seats"]
    assert [(seat["name"], seat["avatar"]) for seat in seats] == [
        ("Ann", "avatar16"),
        ("Cy", "avatar14"),
    ]
    assert results(guide) == [("squire", [[ANN], [CY]], [0, 0], [1, 1])]


def stopped(guide, way=""):
    guide.choose("home.squire", "squire.game")
    start_game(guide, way or guide.gadget.screen.way)
    while len(mode(guide).game.piles[0]) == 0:
        squire_press(guide)
    guide.option("game.stop")
    guide.key(A)
    return guide


@LANGUAGES
def test_a_full_game_seats_the_first_two_and_undo_takes_its_result_back(language):
    guide = stopped(gadget(3, WIDE, language))
    assert results(guide)[0][1:3] == ([[ANN], [BO]], guide.gadget.screen.totals)
    guide.option("ui.undo")
    assert results(guide) == []


def test_a_game_against_the_computer_leaves_the_last_table_as_it_was():
    guide = stopped(gadget(3), "novice")
    assert (results(guide)[0][1], last_table(guide)) == ([[ANN], []], [ANN, BO, CY])


def test_a_solo_game_short_of_the_target_is_no_win():
    assert results(stopped(gadget(1)))[0][3] == [0]


def test_farkle_seats_the_last_table_and_reports_its_result(request):
    app = AppTester(request.config.rootpath / "docs/examples/farkle")
    app._guide.storage.records[RECORD] = gadget(3).storage.records[RECORD]
    app.restart()
    app.choose("Start")
    app.load_dice(1, 1, 1, 1, 1, 2)
    app.press("A A RIGHT A")
    assert app.lines[1] == "> 1 Ann 4000"


def test_a_full_games_title_is_shortened_before_the_movers_name():
    names = ["Maximilianna", "Maximilianne"]
    guide = gadget(2, names)
    guide.choose("home.squire", "squire.game", "ui.start")
    for name in names:
        title = guide.gadget.canvas.texts[0][2]
        assert title.startswith(name + ": P")
        assert title.endswith("…")
        guide.key(A)
