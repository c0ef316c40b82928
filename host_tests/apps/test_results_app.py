"""The Results app, by its buttons."""

from unittest import mock

import pytest

from satchel.store.people import RECORD, People
from satchel.store.records import Records
from satchel.ui.buttons import DOWN, UP, A, B
from satchel_tools.sim.routines.tracker import open_set_up, score_round, start_tracker
from support import interpreter
from support.apps.results import finish_a_tie
from support.interpreter import start_trace
from support.looking import Looking
from support.results import ANN, BO, CY, DEE, at_the_limits, evening, played, recorded, with_people


def opened(storage, language=""):
    guide = Looking(storage=storage, language=language)
    guide.choose("home.results")
    return guide


def listed(guide):
    rows = guide.gadget.screen.rows
    rows = [rows[at] for at in range(len(rows))]
    return [f"{getattr(row, 'place', '') or ''} {row.label} {row.value}".strip() for row in rows]


def latest_game(storage):
    guide = opened(storage)
    guide.choose("results.recent")
    guide.key(A)
    return guide


def test_who_has_won_most_is_at_most_four_presses_from_home():
    guide = opened(evening())
    assert guide.presses <= 4
    assert guide.gadget.canvas.lines()[1:5] == ["> 1 Ann 2/2", "1 Bo 2/4", "3 Cy 1/2", "4 Dee 0/3"]


def test_with_no_results_it_says_so_and_a_leads_home():
    guide = opened(None)
    assert "No game" in guide.text()
    guide.key(A)
    assert guide.gadget.navigator.route == "home"


def test_a_person_shows_their_games_and_then_those_plays():
    guide = opened(evening())
    guide.choose("Bo")
    assert listed(guide)[:4] == [
        "Goblin's Lair 1/1",
        "Squire for Hire 1/1",
        "Rummy 0/1",
        "Yacht 0/1",
    ]
    guide.choose("Rummy")
    assert listed(guide) == ["Rummy Ann & Cy"]


def test_a_game_shows_who_has_won_it_most():
    guide = opened(evening())
    guide.choose("results.by_game", "Rummy")
    assert listed(guide)[:4] == ["1 Ann 1/1", "1 Cy 1/1", "3 Bo 0/1", "3 Dee 0/1"]


def test_recent_games_are_listed_with_their_winners_the_latest_first():
    guide = opened(evening())
    guide.choose("results.recent")
    assert listed(guide) == [
        "Squire for Hire Tie",
        "Rummy Ann & Cy",
        "Goblin's Lair Bo",
        "Yacht Ann",
    ]
    guide.keys(DOWN, DOWN, A)
    assert listed(guide) == ["1 Bo 12", "2 Player 3 7", "Dee", "Change the winner", "Delete"]


def test_guests_have_no_wins_but_their_games_show():
    guide = opened(played([("tracker:yacht", [], [3, 9])]))
    assert listed(guide) == ["Recent games", "By game", "Add people"]
    guide.key(A)
    assert listed(guide) == ["Yacht Player 2"]


def test_a_game_whose_pack_or_app_is_gone_goes_by_its_id():
    guide = opened(played([("dungeon:lost-cave", [], [1]), ("farkle", [], [1])]))
    guide.choose("results.by_game")
    assert listed(guide)[:2] == ["lost-cave 1", "farkle 1"]


def test_nobody_is_first_before_anybody_has_won():
    guide = opened(played([("squire", [ANN, []], [1, 2])], with_people()))
    assert listed(guide)[0] == "Ann 0/1"


def test_a_removed_person_keeps_their_name_and_wins():
    records = Records(storage := evening())
    people = records.load(RECORD, People.decode)
    people.find(ANN).avatar = 0
    records.save(RECORD, people.encode())
    assert listed(opened(storage))[0] == "1 Ann 2/2"


def test_a_tie_of_three_is_settled_one_place_at_a_time_and_can_be_unsettled():
    guide = latest_game(played([("squire", [ANN, BO, CY, DEE], [7, 7, 7, 1])], with_people()))
    guide.choose("results.settle")
    assert listed(guide) == ["1 Ann 7", "1 Bo 7", "1 Cy 7"]
    guide.choose("Cy")
    assert listed(guide)[:4] == ["1 Cy 7", "2 Ann 7", "2 Bo 7", "4 Dee 1"]
    guide.choose("results.settle", "Bo")
    assert listed(guide)[:4] == ["1 Cy 7", "2 Bo 7", "3 Ann 7", "4 Dee 1"]
    guide.choose("results.unsettle")
    assert recorded(guide.storage)[0][3] == [1, 1, 1, 4]


def test_a_wrong_winner_can_be_changed_and_changed_back():
    guide = latest_game(played([("squire", [ANN, BO, CY, DEE], [9, 7, 7, None])], with_people()))
    guide.choose("results.change_winner", "Dee")
    assert recorded(guide.storage)[0][3] == [2, 3, 3, 1]
    guide.choose("results.change_winner", "Cy")
    assert recorded(guide.storage)[0][3] == [3, 4, 1, 2]
    guide.choose("results.unsettle")
    assert recorded(guide.storage)[0][3] == [1, 2, 2, 0]


def test_a_settled_tie_changes_the_wins_at_once_and_after_a_restart():
    guide = latest_game(evening())
    guide.choose("results.settle", "Computer")
    guide.keys(B, B)
    assert listed(guide)[:3] == ["1 Ann 2/2", "2 Cy 1/2", "2 Bo 1/4"]
    guide.power_cycle()
    assert listed(guide)[:3] == ["1 Ann 2/2", "2 Cy 1/2", "2 Bo 1/4"]


def test_a_game_is_deleted_only_after_asking_and_not_by_a_double_press():
    guide = latest_game(evening())
    guide.point_at("ui.delete")
    guide.tap(A)
    guide.key(A)
    assert "for good?" in " ".join(guide.text().split())
    guide.key(B)
    assert len(recorded(guide.storage)) == 4
    guide.keys(A, A)
    assert listed(guide) == ["Rummy Ann & Cy", "Goblin's Lair Bo", "Yacht Ann"]


def test_deleting_the_only_game_leaves_a_way_out_of_every_list():
    guide = opened(played([("squire", [ANN, BO], [2, 1])], with_people()))
    guide.keys(A, A, A, UP, A, A)
    assert listed(guide) == ["None is kept"]
    guide.keys(A, B, B)
    assert guide.gadget.navigator.route == "home"


def test_a_tie_stays_as_it_was_when_storage_is_full():
    guide = latest_game(evening())
    with mock.patch.object(guide.storage, "write", side_effect=OSError(28)):
        guide.choose("results.settle", "Computer")
    assert "Storage is full" in guide.text()
    guide.keys(A, A)
    assert listed(guide)[:2] == ["1 Bo 21", "1 Computer 21"]


def test_a_damaged_page_is_deleted_only_on_request_and_the_others_open():
    storage = played([("squire", [ANN, BO], [2, 1])], evening())
    storage.records["results-0"] = b"damaged"
    guide = opened(storage)
    assert "Four games' results" in guide.text()
    guide.keys(A, DOWN, A, A)
    assert listed(guide)[:2] == ["1 Ann 1/1", "2 Bo 0/1"]


def test_wins_count_the_games_that_are_no_longer_kept():
    guide = opened(played([("squire", [ANN, BO], [2, 1])] * 209, with_people()))
    assert listed(guide)[:2] == ["1 Ann 209/209", "2 Bo 0/209"]


def look_through(guide):
    guide.choose("home.results")
    guide.keys(*[DOWN] * 15, A, A, A, B, B, B)
    guide.choose("results.recent")
    guide.keys(*[DOWN] * 24, *[UP] * 30, A, *[DOWN] * 9, A, DOWN, A, UP, B, B)
    guide.choose("results.by_game")
    guide.keys(UP, UP, A)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_text_is_clipped_at_the_limits(language):
    look_through(guide := Looking(storage=at_the_limits(), language=language))
    assert guide.seen >= {"Winners", "WinsByGame", "Recent", "FinishedGame", "Settling"}


def test_200_games_of_nine_open_and_scroll_on_micropython_within_the_heap(tmp_path):
    storage = at_the_limits(260)
    interpreter.prepare(tmp_path)
    (tmp_path / "saves").mkdir(exist_ok=True)
    for name, data in storage.records.items():
        (tmp_path / "saves" / name).write_bytes(data)
    guide = Looking(storage=storage)
    start_trace(guide)
    look_through(guide)
    looks = interpreter.repeat(tmp_path, guide, 0)
    interpreter.assert_same_frames(guide, looks)
    assert max(heap for _, _, heap in looks) <= 140 * 1024


def test_a_game_in_the_tracker_is_recorded_and_undo_takes_it_out():
    finish_a_tie(guide := Looking())
    assert recorded(guide.storage) == [("tracker:score-pad", [[1], [2]], [5, 5], [1, 1])]
    guide.choose("home.tracker")
    guide.power_cycle()
    guide.option("ui.undo")
    assert recorded(guide.storage) == []


def test_a_result_without_room_says_so_and_is_added_when_its_game_opens():
    guide = Looking()
    write = guide.storage.write

    def no_results(name, data):
        if name.startswith("results"):
            raise OSError(28)
        write(name, data)

    open_set_up(guide, "score-pad", 2)
    start_tracker(guide)
    score_round(guide, [5, 3])
    with mock.patch.object(guide.storage, "write", no_results):
        guide.option("tracker.end")
    assert "The game is saved" in guide.text()
    guide.power_cycle()
    assert [scores for _, _, scores, _ in recorded(guide.storage)] == [[5, 3]]
