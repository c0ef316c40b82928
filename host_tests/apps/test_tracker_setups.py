"""Counters for each opponent, clocks with odds, and set-ups that are made and saved on the gadget."""

import pytest

from satchel.apps.tracker.save import SETUPS
from satchel.apps.tracker.screens.board import Board
from satchel.apps.tracker.screens.editor import Part, Parts
from satchel.apps.tracker.screens.naming import Naming
from satchel.apps.tracker.screens.setup_form import SetUpForm
from satchel.rules import RuleError
from satchel.rules.tracker import Counter, Game, Setup, Timer
from satchel.shell.verify import problems
from satchel.store.packing import join, split
from satchel.store.people import RECORD, People, Person
from satchel.store.records import seal, unseal
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.keypad import Keypad
from satchel.ui.menu import Menu
from satchel_tools.packs import read_pack
from satchel_tools.sim.routines.setups import remove, save_as
from satchel_tools.sim.routines.tracker import (
    key_number,
    open_set_up,
    start_tracker,
    tracker_table,
)
from support.apps.game_night import with_people
from support.command import output, refusal
from support.looking import Looking
from support.tracking import game, started

HEAD = 'kind = "tracker"\nid = "mine"\nname = "Mine"\n'
COUNTER = '[[counters]]\nname = "C%d"\n'


def labels(guide):
    return [row.label for row in guide.on(Menu).rows]


def editing(pack_id, players=0, language="en"):
    guide = Looking(0, language)
    open_set_up(guide, pack_id, players)
    guide.choose("tracker.parts")
    return guide


def begin(guide):
    while not isinstance(guide.gadget.screen, SetUpForm):
        guide.key(B)
    start_tracker(guide)


def test_an_arrow_held_for_three_seconds_takes_fourteen_life():
    guide = started("life-duel")
    guide.key(DOWN, 3050)
    assert game(guide).counts[0][0] == 6


def test_a_held_arrow_stops_where_the_player_is_out_and_can_heal_from_there():
    guide = started("life-duel", 3)
    guide.key(DOWN, 6000)
    assert game(guide).counts[0][0] == 0
    guide.key(UP, 1050)  # the press and seven repeats, of which three count
    assert game(guide).counts[0][0] == 4


def test_a_held_arrow_is_quick_on_a_large_counter(write):
    pack = read_pack(write("p.toml", HEAD + COUNTER % 1 + "start = 8000"))
    guide = started("mine", packs=[pack])
    guide.key(DOWN, 3350)  # the press and 30 repeats: 15 ones, 10 fives, 6 tens
    assert game(guide).counts[0] == [7875]


@pytest.mark.parametrize("players", [1, 2, 3, 4, 5, 6, 7, 9])
def test_life_and_poison_are_seen_together(players):
    guide = started("life-duel", players)
    guide.keys(DOWN, DOWN, DOWN, A, *[UP] * 8)
    guide.wait(3000)
    assert {"17", "8"} <= set(guide.text().split())


def test_the_footer_says_how_to_reach_the_menu():
    assert "Hold B Menu" in started("yacht").text()


def test_a_point_for_the_next_player_takes_two_presses():
    guide = started("first-to", 3)
    guide.keys(A, UP, A, UP, A, UP, A, UP)
    assert game(guide).counts == [[1], [2], [1]]


def test_first_to_three_ends_at_three_and_is_played_to_three_again():
    guide = started("first-to", wins_at=-7)
    guide.keys(UP, UP)
    guide.power_cycle()
    assert not game(guide).is_over()
    guide.key(UP)
    assert game(guide).winners() == [0]
    guide.keys(A, A)
    assert "Wins at 3" in guide.text()


def test_commander_damage_takes_life_and_only_one_opponents_counts():
    guide = started("commander")
    guide.keys(A, A, *[UP] * 12, A, *[UP] * 20)  # from the second player, then the third
    assert game(guide).counts[0][:6] == [8, 0, 0, 12, 20, 0]
    assert not game(guide).is_out(0)
    guide.key(UP)
    assert game(guide).is_out(0)
    assert "Damage Player 3" in guide.text()
    guide.power_cycle()
    guide.option("ui.undo")
    assert game(guide).counts[0][:6] == [28, 0, 0, 12, 0, 0]
    guide.option("tracker.history")
    assert "+12 Damage ←2" in guide.text()


def test_nobody_takes_damage_from_their_own_commander():
    guide = started("commander")
    guide.keys(A, A, RIGHT, UP)
    assert "Attacker" in guide.text()
    assert not tracker_table(guide).can_undo()
    with pytest.raises(RuleError, match="its own opponent"):
        game(guide).change(1, 1, 3)


def test_damage_that_is_not_there_gives_no_life_back():
    duel = Game(Setup(2, [Counter(40), Counter(low=0, per_opponent=True, takes_from=0)]))
    duel.change(0, 3, 2)
    assert (duel.change(0, -5, 2), duel.total(0)) == (-3, 40)


@pytest.mark.parametrize(("spent", "left"), [(3000, 60_000), (8000, 57_000), (65_000, 0)])
def test_a_clock_falls_only_after_its_delay(spent, left):
    chess = Game(Setup(2, timer=Timer(60, True, delay=5)))
    chess.end_turn(spent)
    assert chess.times == [left, 60_000]


def test_a_packs_delay_and_times_survive_the_switch(write):
    pack = read_pack(write("p.toml", HEAD + "timer = { clock = [360, 180, 60], delay = 5 }"))
    guide = started("mine", packs=[pack])
    guide.key(A)
    guide.wait(2000)
    assert "6:00" in guide.text()
    assert "+3" in guide.text()
    guide.key(A)
    guide.power_cycle()
    assert game(guide).times == [360_000, 180_000, 60_000]
    guide.key(A)
    guide.wait(15_000)
    assert "2:50" in guide.text()


def test_the_form_gives_a_delay_and_a_seat_its_own_time_again_and_again():
    guide = Looking()
    open_set_up(guide, "chess-clock")
    guide.set("tracker.time", 2)
    guide.set("tracker.delay", 4)
    guide.set("Player 2", -2)
    start_tracker(guide)
    guide.option("tracker.end")
    guide.keys(A, A)
    guide.power_cycle()
    assert (game(guide).times, game(guide).time_for(0)) == ([600_000, 300_000], 604_000)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("".join(COUNTER % n for n in range(13)), "at most 12 entries"),
        (COUNTER % 1 + "per_opponent = true\n" + COUNTER % 2, "only the last of several"),
        (COUNTER % 1 + COUNTER % 2 + 'takes_from = "life"', "no earlier counter has the id"),
        ("timer = { turn = 30, delay = 5 }", "timer.delay: only a clock has a delay"),
        ("timer = { clock = [60, 0] }", "from 1 to 10800"),
    ],
    ids=lambda value: value[-20:],
)
def test_check_refuses(text, words, write):
    assert words in refusal("check", write("p.toml", HEAD + text))


def test_twelve_counters_can_be_played(write):
    path = write("p.toml", HEAD + "".join(COUNTER % n for n in range(12)))
    assert "12 counters" in output("check", path)
    guide = started("mine", 4, packs=[read_pack(path)])
    guide.keys(*[A] * 11, UP)
    assert game(guide).counts[0] == [0] * 11 + [1]


def test_a_counter_of_ones_own_puts_a_player_out():
    guide = editing("life-duel")
    guide.choose("tracker.add_counter")
    guide.key(A)
    guide.choose("tracker.rename")
    guide.write("Luck")
    guide.set("tracker.start", 2)
    guide.set("tracker.end_by", 1)
    begin(guide)
    guide.power_cycle()
    guide.keys(A, A, DOWN, DOWN)
    assert "Luck" in guide.text()
    assert game(guide).winners() == [1]


def test_each_seat_has_its_own_start():
    guide = editing("life-duel", 3)
    guide.choose("Life", "Player 2")
    key_number(guide, 30)
    guide.keys(B, B)
    guide.set("Life", 5)
    start_tracker(guide)
    guide.option("tracker.reset")
    guide.key(A)
    assert game(guide).counts == [[25, 0], [30, 0], [25, 0]]


def test_damage_still_takes_life_when_poison_has_made_way_for_another_counter():
    guide = editing("commander", 2)
    remove(guide, "Poison")
    guide.choose("tracker.add_counter")
    assert labels(guide)[1:4] == ["Life", "Count 3", "Damage"]
    begin(guide)
    guide.keys(A, A, UP)
    assert game(guide).counts[0][:4] == [39, 0, 0, 1]


def test_the_bonus_follows_the_rows_that_are_left():
    guide = editing("yacht")
    remove(guide, "Ones")
    guide.choose("tracker.add_row")
    begin(guide)
    guide.power_cycle()
    guide.key(A)
    assert "Twos" in guide.text()
    assert (game(guide).setup.bonus.rows, game(guide).pad.rows()) == ([0, 1, 2, 3, 4], 12)


def test_rows_take_the_place_of_a_target():
    guide = editing("hearts", 1)
    guide.choose("tracker.add_row", "tracker.add_row")
    begin(guide)
    for score in (150, 7):
        guide.keys(A, *[A] * isinstance(guide.gadget.screen, Board))
        key_number(guide, score)
    assert (game(guide).total(0), game(guide).is_over()) == (157, True)


def test_changes_are_remembered_and_can_all_be_undone():
    guide = editing("life-duel")
    remove(guide, "Life")
    remove(guide, "Poison")
    guide.choose("tracker.add_row")
    guide.key(B)
    guide.set("tracker.winner", 1)
    guide.keys(B, A)
    assert guide.on(SetUpForm).values.lowest_wins
    guide.choose("tracker.parts", "tracker.as_pack")
    guide.key(A)
    assert labels(guide) == ["Done", "Life", "Poison", "Add a counter", "Add a row"]


def test_remembered_changes_are_dropped_if_the_pack_has_lost_their_counter(write):
    text = HEAD + COUNTER % 1 + COUNTER % 2
    guide = Looking(packs=[read_pack(write("p.toml", text))])
    open_set_up(guide, "mine")
    guide.choose("tracker.parts")
    remove(guide, "C1")
    guide.keys(B, B)
    later = Looking(storage=guide.storage, packs=[read_pack(write("q.toml", HEAD + COUNTER % 1))])
    later.choose("Mine", "ui.start")
    assert game(later).counts == [[0], [0]]


def test_a_game_with_nothing_to_track_is_refused():
    guide = editing("first-to")
    remove(guide, "Points")
    guide.key(B)
    guide.choose("ui.start")
    assert "nothing to" in guide.text()


def test_a_counter_that_starts_at_its_end_is_refused():
    guide = editing("first-to")
    guide.choose("tracker.add_counter", "Count 2")
    guide.set("tracker.end_by", 1)
    guide.keys(B, B)
    guide.choose("tracker.save_as")
    assert "A counter starts" in guide.text()


def test_a_thirteenth_counter_is_refused():
    guide = editing("commander", language="ko")
    guide.choose(*["tracker.add_counter"] * 10)
    assert "12개" in guide.text()
    begin(guide)
    guide.power_cycle()
    assert len(tracker_table(guide).pages()) == 11 + 4


def test_a_name_that_would_not_fit_is_refused():
    guide = editing("first-to")
    guide.choose("tracker.add_counter", "Count 2", "tracker.rename")
    guide.write("Mana and gold")
    assert "Too long" in guide.text()


@pytest.mark.parametrize(
    ("keys", "screen"),
    [("", Parts), ("A", Part), ("A DOWN A A A LEFT*4", Naming), ("A DOWN*2 A UP A", Keypad)],
)
def test_the_editor_survives_the_switch(keys, screen):
    guide = editing("life-duel")
    guide.choose("tracker.add_counter")
    guide.press(keys)
    guide.wait(3000)
    before = guide.text()
    guide.power_cycle()
    guide.on(screen)
    assert guide.text() == before


def with_saved(*names):
    guide = Looking()
    open_set_up(guide, "first-to")
    for name in names:
        guide.set("tracker.wins_at", -1)
        save_as(guide, name)
    return guide


def test_the_same_six_people_start_a_saved_set_up_in_five_presses_from_home():
    guide = with_saved("Tag")
    start_tracker(guide)  # and so there is a game under way, which the list opens on
    guide.option("ui.home")
    people = People()
    people.known = [Person(32 + n, n + 1, "ABCDEF"[n]) for n in range(6)]
    people.next_number, people.order, people.seated = 38, [37, 32, 33, 34, 35, 36], 6
    guide.storage.records[RECORD] = seal(people.encode())
    guide.power_cycle()
    guide.keys(RIGHT, A, DOWN, A, A)
    table = tracker_table(guide)
    assert [table.preset.name(seat) for seat in game(guide).seats] == list("FABCDE")
    assert game(guide).setup.counters[0].win_at == 9


def test_saving_a_form_leaves_its_players_and_teams_as_they_were_chosen():
    guide = with_people(Looking(), 6)
    open_set_up(guide, "first-to", 4)
    guide.set("tracker.teams", 1)
    save_as(guide, "Tag")
    start_tracker(guide)
    assert tracker_table(guide).seated_players == [[32, 34], [33, 35]]


def test_saving_leaves_the_built_in_set_up_as_it_was():
    guide = with_saved("Tag")
    guide.key(B)
    guide.choose("First to N points")
    assert "Wins at 10" in guide.text()


def test_a_default_name_needs_no_typing():
    guide = with_saved()
    guide.choose("tracker.save_as")
    guide.keys(A, B)
    assert labels(guide)[0] == "Set-up 1"


def test_the_set_up_that_was_played_last_comes_first():
    guide = with_saved("A", "B", "C")
    guide.key(B)
    guide.choose("A")
    start_tracker(guide)
    guide.option("ui.new_game")
    assert labels(guide)[1:5] == ["A", "C", "B", "Life duel"]


def test_deleting_a_set_up_harms_neither_its_game_nor_its_result():
    guide = with_saved("Tag")
    start_tracker(guide)
    guide.option("ui.new_game")
    guide.choose("Tag", "ui.delete")
    guide.key(A)
    assert "Tag" not in labels(guide)
    guide.power_cycle()
    guide.keys(*[UP] * 9)
    assert tracker_table(guide).final_scores()[0] == "tracker:=Tag"
    guide.keys(A, A)
    assert "Wins at 9" in guide.text()


def test_another_set_ups_name_is_replaced_only_if_asked():
    guide = with_saved("A", "B", "A")
    assert "Replace it?" in guide.text()
    guide.key(A)
    assert "Wins at 7" in guide.text()
    guide.key(B)
    assert labels(guide)[:3] == ["A", "B", "Life duel"]


def test_a_ninth_set_up_is_refused():
    assert "room for 8" in with_saved(*"ABCDEFGHI").text()


def test_a_set_up_whose_pack_has_gone_says_so_and_can_be_deleted(write):
    guide = Looking(packs=[read_pack(write("p.toml", HEAD + COUNTER % 1))])
    open_set_up(guide, "mine")
    save_as(guide, "A")
    guide.key(B)
    later = Looking(storage=guide.storage)
    later.choose("A")
    assert "The pack mine" in later.text()
    later.keys(A, A)
    assert SETUPS not in guide.storage.records


def test_a_restore_refuses_a_set_up_with_a_counter_that_its_pack_lacks():
    guide = with_saved("A")
    records = guide.storage.records
    assert not problems(guide.port, records)
    parts = split(split(unseal(records[SETUPS]))[0])
    parts[3] = join([join([join([b"", b"\1"])]), b""])
    records[SETUPS] = seal(join([join(parts)]))
    assert problems(guide.port, records) == {SETUPS: "damaged"}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("players", [1, 2, 4, 6, 9])
def test_the_longest_names_fit_a_game_of_commander(language, players):
    guide = started("commander", players, language=language)
    guide.gadget.kit.words.tags = ["W" * 12, "가나다라마바사아자차카타", "Jo"] * 3
    guide.keys(A, A, *[UP] * 21, LEFT, UP, A, A)
    assert game(guide).counts[0][0] == (19 if players > 1 else 62)


def test_a_set_up_that_storage_refuses_leads_back_to_its_form_with_the_changes(monkeypatch):
    def refuse(name, data):
        raise OSError(28)

    guide = Looking(0, "en")
    open_set_up(guide, "life-duel", 3)
    guide.choose("tracker.save_as")
    with monkeypatch.context() as patch:
        patch.setattr(guide.port.storage, "write", refuse)
        guide.key(A)
    assert guide.gadget.kit.say("trouble.full_title") in guide.text()
    guide.keys(A, A)  # its two pages
    form = guide.on(SetUpForm)
    assert (form.title, form.values.players) == ("Life duel", 3)
    assert not guide.port.storage.read(SETUPS)
