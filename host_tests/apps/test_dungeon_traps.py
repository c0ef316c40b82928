"""Slips, late presses, power cuts and changed packs, as a new player meets them."""

from random import Random

import pytest

from satchel.apps.dungeon import saving, solo_records
from satchel.apps.dungeon.screens.real_dice import RealDice
from satchel.apps.dungeon.screens.setup import SetupForm
from satchel.apps.dungeon.screens.turn import OfferScreen, Rewards, RollScreen
from satchel.apps.dungeon.screens.watch import Aftermath
from satchel.shell.drafts import PREFIX
from satchel.store.packing import join, numbers
from satchel.store.records import seal
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.sim.routines.dungeon import dungeon_table, start_dungeon, step_dungeon
from support.dungeon_packs import every_key, set_up, small
from support.looking import Looking

FAR = "far number = 12"


def begun(players, *rules, **options):
    guide = Looking()
    start_dungeon(guide, players, *rules, **options)
    return guide


def game(guide):
    return dungeon_table(guide).game


def said(guide):
    return " ".join(guide.text().split())


def watched(guide, button=A):
    """All that is shown from a press until the gadget waits again."""
    texts = []
    guide.tap(button)
    while guide.gadget.screen.wait is not None:
        texts.append(said(guide))
        guide.wait(50)
    guide.settle()
    return " | ".join(dict.fromkeys([*texts, said(guide)]))


def read_on(guide):
    """A dialog's pages."""
    dialog, pages = guide.gadget.screen, []
    while guide.gadget.screen is dialog:
        pages.append(" ".join(guide.text().split("\n")[1:-1]))
        guide.key(A)
    return " ".join(pages)


def test_an_a_meant_to_skip_the_result_does_not_roll_for_the_next_player():
    guide = begun(2)
    guide.throw(3, 3)
    guide.tap(A)
    while isinstance(guide.gadget.screen, Aftermath):
        guide.wait(10)
    guide.wait(150)
    guide.key(A)
    assert (guide.on(RollScreen).seat, game(guide).rolls) == (1, 1)


@pytest.mark.parametrize("pause", [60, 140, 250])
def test_steady_tapping_gets_through(pause):
    guide = begun(2)
    for _ in range(40):
        guide.tap(A)
        guide.wait(pause)
    assert game(guide).rolls >= 2


PIT = ("pit guards = {start = 2}", "a number = 6, from = 'start'", "b number = 4")


@pytest.mark.parametrize(("rules", "fate"), [((), "stranded"), (("gentle",), "wake at the start")])
def test_a_pass_before_a_fatal_step_is_warned_of_and_not_hinted(rules, fate):
    guide = set_up(small(*PIT, hp=2), 2, "advanced", *rules)
    guide.throw(3, 3)
    guide.option("ui.hint")
    assert guide.text().split("\n")[-2] == "A"
    guide.keys(B, B, B)
    assert game(guide).passed == 0
    warning = read_on(guide)
    assert "you must step on" in warning
    assert fate in warning
    assert game(guide).passed == 1


def test_a_harmless_pass_asks_nothing():
    guide = set_up(small(*PIT, hp=5), 2, "advanced")
    guide.throw(3, 3)
    guide.key(B)
    assert guide.on(OfferScreen).seat == 1


def test_the_potion_that_a_step_drinks_is_shown_even_to_one_who_skips_the_walk():
    pack = small("a number = 6, guards = {start = 2}", hp=2, hero={"items": ["potion"]})
    guide = set_up(pack, 2, "advanced")
    guide.throw(1, 1)
    guide.tap(A)
    guide.wait(400)
    assert "one step on" in said(guide)
    shown = watched(guide)
    assert "1: Had to use" in shown
    assert "Potion" in shown


def test_a_warp_is_shown_after_the_room_that_it_came_from():
    guide = begun(2, dungeon=1)
    guide.throw(4, 5)
    cleared, carried = watched(guide).split(" | ")[-3:-1]
    assert "Cleared!" in cleared
    assert "@ x" in cleared
    assert "Carried to" in carried
    assert "Flooded Cellar" in carried
    assert "@ 5" in carried


def test_the_preview_counts_healing_and_a_raised_shield():
    room = "a number = 6, before = {hurt = 3}, after = {heal = 1}"
    guide = set_up(small(room, FAR, hero={"items": ["shield"]}))
    guide.throw(3, 3)
    assert "5→3" in said(guide)
    guide.keys(RIGHT, A)
    assert said(guide).startswith("1: Your turn ♥ 5 ")
    guide.key(A)
    assert game(guide).sheets[0].hp == 5


def test_an_offer_that_needs_a_potion_names_its_room_and_keeps_it_after_the_drink():
    rooms = ("near number = 4", "deep number = 6, before = {hurt = 2}")
    guide = set_up(small(*rooms, hp=2, hero={"items": ["potion"]}))
    guide.throw(3, 4)
    guide.key(RIGHT)
    assert "Deep A Drink first" in said(guide)
    guide.key(A)
    assert "Deep A Clear" in said(guide)


@pytest.mark.parametrize("item", ["dagger", "coin"])
def test_the_default_a_spends_no_item(item):
    guide = set_up(small("a number = 6", FAR, hero={"items": [item]}), 1)
    guide.throw(2, 3)
    assert "A Pass" in said(guide)
    guide.key(A)
    assert [held.id for held in game(guide).sheets[0].items] == [item]


def test_a_reroll_tumbles_and_is_the_same_after_undo():
    guide = set_up(small("a number = 6", FAR, hero={"items": ["coin"]}), 1)
    guide.throw(1, 1)
    guide.keys(RIGHT, A)
    dice = game(guide).dice
    assert dice != (1, 1)
    guide.option("ui.undo")
    assert game(guide).dice == (1, 1)
    guide.keys(RIGHT, A)
    assert (game(guide).dice, game(guide).sheets[0].items) == (dice, [])


def test_a_missed_turn_is_shown_when_it_is_earned_and_when_it_is_missed():
    guide = set_up(small("a number = 6, after = {skip = true}", FAR))
    guide.throw(3, 3)
    assert "Turns to miss: 1" in watched(guide)
    guide.power_cycle()
    guide.throw(1, 1)
    assert "Player 1 ♥ 5 @ x 12 Misses this turn" in watched(guide)
    guide.key(A)
    assert guide.on(RollScreen).seat == 1


def at_a_rule():
    guide = set_up(small("a number = 6, rule = 'Shout boo.'", FAR))
    guide.throw(3, 3)
    return guide


def at_a_missed_turn():
    guide = set_up(small("a number = 6, after = {skip = true}", FAR))
    guide.throw(3, 3)
    guide.key(A)
    guide.throw(1, 1)
    return guide


def at_a_fatal_step(*rules):
    guide = set_up(small(*PIT, hp=2), 2, "advanced", *rules)
    guide.throw(1, 1)
    return guide


def at_a_free_chance():
    guide = set_up(small("a number = 6", FAR), 3)
    for _ in range(2):
        guide.throw(3, 3)
        guide.key(A)
    guide.throw(1, 1)
    guide.key(A)
    guide.load_dice(3, 3, 1)
    return guide


@pytest.mark.parametrize(
    ("ready", "notice", "then"),
    [
        (at_a_rule, "Shout boo", "2: Your turn"),
        (at_a_missed_turn, "Misses this turn", "2: Your turn"),
        (at_a_fatal_step, "Stranded!", "2: Your turn"),
        (lambda: at_a_fatal_step("gentle"), "Wakes at the start", "2: Your turn"),
        (at_a_free_chance, "It goes to Player 3", "3: Free chance"),
    ],
)
def test_a_notice_stays_until_a_through_restarts_undo_and_redo(ready, notice, then):
    guide = ready()
    guide.tap(A)
    guide.power_cycle()  # during the walk or the tumble
    assert notice in said(guide)
    guide.option("ui.undo")
    assert notice not in said(guide)
    guide.option("ui.redo")
    guide.keys(B, B)
    guide.wait(10_000)
    assert notice in said(guide)
    guide.key(A)
    guide.power_cycle()
    assert said(guide).startswith(then)


def test_a_computers_missed_turn_goes_by_without_a_press():
    guide = set_up(small("a number = 6, after = {skip = true}", FAR), computers=[2])
    game(guide).sheets[1].skips = 1
    guide.throw(1, 1)
    assert "Player 2 ♥ 5 @ 6 12 Misses this turn |" in watched(guide)
    assert guide.on(RollScreen).seat == 0


def test_a_plain_result_leaves_by_itself_and_so_offers_no_key():
    guide = begun(2)
    guide.throw(3, 3)
    assert "Cleared! | 2: Your turn" in watched(guide)


def test_the_choice_under_the_cursor_survives_a_power_cut():
    guide = begun(2)
    guide.key(RIGHT)
    guide.power_cycle()
    assert "Warrior: 3 dice" in said(guide)


def test_a_rooms_own_rule_waits_to_be_read_and_the_author_is_shown_at_set_up():
    guide = Looking(packs=[every_key()])
    guide.choose("home.dungeon")
    step_dungeon(guide, -1)
    assert "by Satchel" in said(guide)
    guide.choose("ui.start")
    guide.throw(3, 3)
    guide.keys(RIGHT, A)
    assert "Shout boo" in said(guide)
    guide.key(A)
    assert guide.on(RollScreen).seat == 1


def test_the_shamans_rule_says_who_pays_and_whose_ruling_the_pass_is():
    guide = begun(2)
    guide.keys(DOWN, LEFT, A)
    assert said(guide).startswith("Goblin Shaman")
    rule = read_on(guide)
    assert "walks and pays first" in rule
    assert "pass instead is our ruling" in rule


def test_a_on_a_row_of_the_set_up_changes_it():
    guide = Looking()
    guide.choose("home.dungeon", "dungeon.gentle", "dungeon.real_dice", "Player 2")
    setup = guide.on(SetupForm).setup
    assert setup.gentle is True
    assert setup.real_dice is True
    assert setup.computers == [1]
    assert "A Change" in said(guide)


def test_the_set_up_opens_on_start_and_keeps_what_was_set_over_b():
    guide = Looking()
    guide.choose("home.dungeon")
    guide.set("ui.players", 1)
    guide.choose("dungeon.gentle")
    guide.key(B)
    guide.choose("home.dungeon")
    assert "> Start Players 3 Goblin's Lair Gentle On" in said(guide)


def test_a_seat_that_is_taken_away_comes_back_as_a_person():
    guide = Looking()
    guide.choose("home.dungeon", "Player 2")
    guide.set("ui.players", -1)
    guide.set("ui.players", 1)
    guide.choose("ui.start")
    assert dungeon_table(guide).setup.computers == []


def test_standings_share_places_and_put_those_who_are_out_last():
    guide = begun(4)
    sheets = game(guide).sheets
    sheets[0].cleared, sheets[0].out = 0b110, True
    sheets[1].hp = 4
    guide.key(UP)
    assert guide.text().splitlines()[1:5] == [
        "> 1 Player 3 ♥5  0/7",
        "1 Player 4 ♥5  0/7",
        "3 Player 2 ♥4  0/7",
        "4 Player 1 Out  2/7",
    ]


def test_a_stray_a_enters_no_real_dice():
    guide = begun(2, "real_dice")
    guide.key(A)
    for _ in range(2):
        guide.tap(A)
        guide.wait(100)
    guide.settle()
    assert game(guide).dice == ()
    assert said(guide).startswith("Is it really 2 + 5?")
    guide.key(A)
    assert game(guide).dice == (2, 5)


@pytest.mark.parametrize("way_out", [lambda guide: guide.key(B), Looking.power_cycle])
def test_dice_that_were_asked_about_and_not_confirmed_are_asked_about_again(way_out):
    guide = begun(2, "real_dice")
    guide.keys(RIGHT, A, RIGHT, A, A)
    assert said(guide).startswith("Is it really 2?")
    way_out(guide)
    guide.settle()
    assert said(guide).startswith("And the third die?")
    guide.key(A)
    assert game(guide).dice == ()
    assert said(guide).startswith("Is it really 2?")


def test_two_numbers_share_a_room_only_where_they_cannot_run_together():
    guide = set_up(small("near number = [5, 9]", "next number = [3, 11]"))
    assert {"5", "9", "3", "11"} & set(guide.text().split()[4:]) == {"5", "9", "3"}


def test_half_keyed_dice_survive_a_power_cut_down_to_the_third():
    guide = begun(2, "real_dice")
    guide.keys(RIGHT, A, RIGHT, UP)
    guide.power_cycle()
    assert guide.on(RealDice).faces == [3, 6]
    guide.key(A)
    guide.power_cycle()
    guide.keys(LEFT, A)
    guide.power_cycle()
    assert game(guide).dice == (3, 6, 1)
    assert PREFIX + "dungeon" not in guide.storage.records


def test_a_half_keyed_reroll_survives_a_power_cut():
    guide = set_up(small(FAR, hero={"items": ["coin"]}), 1, "real_dice")
    guide.keys(A, LEFT, A, RIGHT, A, RIGHT)
    guide.power_cycle()
    guide.key(A)
    assert (game(guide).dice, game(guide).sheets[0].items, game(guide).rolls) == ((3, 5), [], 1)


def test_an_open_reward_choice_survives_a_power_cut():
    guide = begun(2)
    guide.throw(3, 4)
    guide.keys(RIGHT, A, DOWN)
    guide.power_cycle()
    guide.on(Rewards)
    guide.key(A)
    assert [item.id for item in game(guide).sheets[0].items] == ["dagger"]


def test_a_half_made_set_up_survives_a_power_cut():
    guide = Looking()
    guide.choose("home.dungeon")
    guide.set("ui.players", 1)
    step_dungeon(guide, 1)
    shown = guide.text()
    guide.power_cycle()
    assert guide.text() == shown


def test_no_draft_breaks_the_game():
    guide, random = begun(2, "real_dice"), Random(1)
    for keys in ((), (A, RIGHT, DOWN, DOWN, DOWN, A)):  # before a roll, and with a 5 open
        guide.keys(*keys)
        stamp = numbers([dungeon_table(guide).stamp()])
        for _ in range(120):
            draft = bytes(random.choices(range(4), k=random.randint(1, 6)))
            guide.storage.records[PREFIX + "dungeon"] = seal(stamp + draft)
            guide.power_cycle()
        guide.storage.records.pop(PREFIX + "dungeon", None)
        guide.power_cycle()
    assert guide.seen >= {"RollScreen", "OfferScreen"}
    assert "crash" not in guide.storage.records


ONE_ROOM = small("a number = 6")


def win(guide, rolls):
    for _ in range(rolls - 1):
        guide.throw(1, 1)
        guide.key(A)
    guide.throw(3, 3)
    guide.key(A)
    return said(guide)


def record(guide):
    """As the set-up screen gives it. It stays on that screen."""
    if not isinstance(guide.gadget.screen, SetupForm):
        guide.option("ui.new_game")
    guide.choose("dungeon.about")
    return read_on(guide)


def test_a_solo_win_is_a_record_a_tie_or_neither():
    guide, endings = set_up(ONE_ROOM, 1), []
    for rolls in (2, 2, 3, 1):
        endings.append(win(guide, rolls).split("wins! ")[1].removesuffix(" A Again B Menu"))
        guide.keys(A, A)
    assert endings == [
        "2 rolls A record!",
        "2 rolls Ties the record",
        "3 rolls Record: 2",
        "1 roll A record!",
    ]
    assert record(guide).endswith("rules: 1 roll.")


def test_a_slower_win_leaves_the_record_as_it_was():
    guide = set_up(ONE_ROOM, 1)
    for rolls in (2, 3):
        win(guide, rolls)
        guide.keys(A, A)
    assert record(guide).endswith("rules: 2 rolls.")


def test_a_draft_for_another_state_of_the_game_is_not_resumed():
    guide = begun(2, "real_dice")
    guide.keys(A, UP)
    guide.wait(4000)
    guide.power_cycle()
    guide.on(RealDice)
    other = begun(3, "real_dice")
    other.storage.records[PREFIX + "dungeon"] = guide.storage.records[PREFIX + "dungeon"]
    other.power_cycle()
    other.on(RollScreen)


def test_an_undone_win_leaves_no_record():
    guide = set_up(ONE_ROOM, 1)
    win(guide, 1)
    guide.power_cycle()
    guide.option("ui.undo")
    assert record(guide).startswith("No solo win")


def test_a_win_counts_though_the_last_walk_was_left():
    guide = set_up(ONE_ROOM, 1)
    guide.throw(3, 3)
    guide.tap(A)
    guide.on(Aftermath)
    guide.key(B, 700)
    guide.choose("ui.new_game", "ui.start")
    assert record(guide).endswith("1 roll.")


def test_a_changed_dungeon_offers_a_new_game_and_has_no_record():
    old = set_up(ONE_ROOM, 1)
    win(old, 1)
    saved, changed = old.storage.records["dungeon"], small("a number = 6", hp=4)
    guide = Looking(storage=old.storage, packs=[changed])
    assert "needs another version" in said(guide)
    read_on(guide)  # the form still has what was set for the old game
    assert record(guide).startswith("No solo win")
    assert guide.storage.records["dungeon"] == saved
    guide.choose("ui.start")  # the old game was over, so nothing is asked
    assert win(guide, 3).count("A record!") == 1


def test_a_released_record_counts_until_its_dungeon_changes():
    guide = Looking(packs=[ONE_ROOM])
    guide.storage.records["records"] = seal(join([join([b"test"]) + numbers([0, 2])]))
    set_up(ONE_ROOM, 1, guide=guide)
    assert "Record: 2" in win(guide, 3)
    setup, records = saving.Setup("test"), guide.gadget.kit.records
    assert solo_records.best(records, setup) is None  # of another stamp
