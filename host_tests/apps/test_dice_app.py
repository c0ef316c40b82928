import pytest

from satchel.apps.dice.log import Log
from satchel.apps.dice.screens.builder import Builder
from satchel.apps.dice.screens.charts import percent
from satchel.apps.dice.tray import Tray
from satchel.rules.dice.notation import parse
from satchel.shell.verify import MemoryStorage
from satchel.store.records import Records, unseal
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.content.bundle import stock_bundle
from satchel_tools.sim.player import Player
from satchel_tools.sim.port import HostPort
from support.dice import logged_rolls
from support.looking import Looking
from support.monkey import go_home

EXTENDED = [
    "3d6ro1rr2!!mi3ma9kh2+dFmi2",
    "2d{-999999,0,999999}+d{1,2,3,4,5,7}",
    "(d20+5)>=15",
    "d6*1000000000000-d4/2",
    "30xd1000",
]


@pytest.fixture
def dice():
    guide = Looking()
    guide.key(A)
    return guide


def tray(guide):
    return guide.gadget.navigator.mode.tray


def lay(guide, text):
    guide.gadget.navigator.follow(guide.gadget.navigator.mode.roll(parse(text)))
    guide.key(A)


def test_a_new_gadget_rolls_2d6_on_a_a_and_shows_it_after_a_power_cut(dice):
    dice.load_dice(5, 3)
    dice.key(A)
    assert dice.text().split("\n")[:2] == ["2d6", "[5] [3] 8"]
    picture = dice.port.surface.pages()
    dice.power_cycle()
    assert dice.port.surface.pages() == picture


def test_a_roll_is_saved_before_it_shows_and_every_roll_tumbles(dice):
    for _ in range(2):
        dice.load_dice(6, 6)
        dice.tap(A, 0)
        assert "12" not in dice.text()
        assert Tray.decode(unseal(dice.storage.records["dice"])).roll.total == 12
        dice.settle()
        assert "12" in dice.text()


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("UP LEFT", "d2"),
        ("UP", "d4"),
        ("UP RIGHT", "d6"),
        ("LEFT", "d8"),
        ("RIGHT", "d10"),
        ("DOWN LEFT", "d12"),
        ("DOWN", "d20"),
        ("DOWN RIGHT", "d100"),
    ],
)
def test_each_usual_die_is_rolled_within_four_presses_of_home(dice, keys, text):
    dice.press(f"{keys} A")
    assert tray(dice).text == text
    assert tray(dice).roll
    assert dice.presses <= 4


def test_each_boot_has_its_own_sequence():
    def rolls():
        player = Player(HostPort(stock_bundle(), MemoryStorage()))
        player.press("A DOWN RIGHT A*10")
        return logged_rolls(Log.load(player.gadget.kit.records))

    assert rolls() != rolls()


def test_presses_close_together_roll_anew_and_d100_stays_in_range(dice):
    dice.keys(DOWN, RIGHT, A)
    totals = []
    for _ in range(700):
        dice.tap(A, 25)
        dice.wait(25)
        totals.append(tray(dice).roll.total)
    assert (min(totals), max(totals), sum(tray(dice).counts[100])) == (1, 100, 701)
    assert sum(map(int.__eq__, totals, totals[1:])) < 20


def add(guide, key):
    builder = guide.on(Builder)
    count = len(builder.fields.listed())
    guide.travel(count - builder.at, LEFT, RIGHT, count + 1)
    guide.key(A)
    guide.choose(key)


def test_the_whole_notation_can_be_built_and_kept(dice):
    dice.keys(UP, RIGHT, RIGHT, A, UP, UP)
    for step in ("dice.explode", "dice.kh"):
        add(dice, step)
    dice.keys(UP, UP)
    for step in ("dice.dl", "dice.target"):
        add(dice, step)
    dice.key(DOWN)
    add(dice, "dice.add_dice")
    dice.keys(UP, RIGHT, RIGHT, *[DOWN] * 4)
    add(dice, "dice.add_dice")
    add(dice, "dice.any_sides")
    dice.keys(DOWN, A, DOWN, RIGHT, A, UP, LEFT, A, A)
    add(dice, "dice.any_number")
    dice.keys(UP, LEFT, A, DOWN, RIGHT, A, A)
    add(dice, "dice.keep_it")
    dice.power_cycle()
    dice.keys(RIGHT, RIGHT, A, A)
    assert tray(dice).text == "4d6!kh3dl1>=5-dF+d901+10"


def test_a_negative_modifier_is_not_lost(dice):
    dice.load_dice(1, 1)
    dice.keys(UP, RIGHT, RIGHT, A, RIGHT, RIGHT, DOWN, DOWN, DOWN, A)
    dice.power_cycle()
    assert dice.text().split("\n")[:2] == ["2d6-3", "[1] [1] -1"]


def test_the_builder_refuses_what_the_notation_does(dice):
    dice.keys(UP, RIGHT, RIGHT, A)
    add(dice, "dice.any_sides")
    dice.key(A)
    assert "1 to 1000" in dice.text().split("\n")[0]
    dice.keys(UP, LEFT, A, A)
    add(dice, "dice.explode")
    assert "limit" in dice.text()


def test_a_half_keyed_number_survives_a_restart(dice):
    dice.keys(UP, RIGHT, RIGHT, A)
    add(dice, "dice.any_sides")
    dice.keys(UP, RIGHT, A)
    dice.power_cycle()
    dice.keys(DOWN, RIGHT, A, A, A)
    assert tray(dice).text == "2d30"


def test_a_negative_number_can_be_keyed(dice):
    dice.keys(UP, RIGHT, RIGHT, A)
    add(dice, "dice.any_number")
    dice.keys(LEFT, LEFT, DOWN, A, UP, A, UP, A, A, A)
    assert tray(dice).text == "2d6-22"


def test_twelve_favourites_are_kept_and_can_be_removed(dice):
    for count in range(2, 15):
        lay(dice, f"{count}d8")
        dice.keys(RIGHT, RIGHT, A)
        if count <= 13:
            dice.choose(f"+ Save {count}d8")
        dice.key(B)
    dice.keys(RIGHT, RIGHT, A)
    dice.choose("dice.remove", "3d8")
    dice.key(A)
    assert dice.gadget.screen.saved == [f"{count}d8" for count in range(2, 14) if count != 3]


def test_dropped_and_exploded_dice_are_shown_as_such(dice):
    lay(dice, "2d6!dl1")
    dice.load_dice(6, 1, 4)
    dice.key(A)
    assert dice.text().split("\n")[1:-1] == ["[6] [1] [4] 10", "exploded dropped", "Total 10"]


def test_dice_in_the_air_do_not_give_an_explosion_away(dice):
    lay(dice, "2d6!")
    pictures = []
    for faces in ((1, 2), (6, 6, 3, 4)):
        dice.load_dice(*faces)
        dice.tap(A, 0)
        pictures.append(dice.port.surface.pages())
        dice.settle()
    assert pictures[0] == pictures[1]


def test_held_dice_stay_across_rolls_and_power_cuts(dice):
    lay(dice, "5d100")
    before = tray(dice).roll.faces()
    dice.option("dice.hold")
    dice.keys(A, RIGHT, RIGHT, A, B)
    dice.power_cycle()
    dice.keys(A, A)
    after = tray(dice).roll.faces()
    assert [at for at in range(5) if after[at] == before[at]] == [0, 2]


@pytest.mark.parametrize(
    "text", ["100d1000", "100d6!", "0d6", "9" * 190, "3dF-2d%-50d2", *EXTENDED]
)
def test_extreme_rolls_fit_every_screen(dice, text):
    lay(dice, text)
    for key in ("dice.hold", "dice.odds", "dice.history", "dice.fairness", "ui.who_first"):
        if key == "dice.hold" and not tray(dice).roll.dice:
            continue
        dice.option(key)
        dice.keys(LEFT, A, B)
        go_home(dice)
        dice.key(A)
    dice.gadget.navigator.follow(Builder(dice.gadget.navigator.mode))
    dice.keys(UP, DOWN, LEFT, A, B, B)
    dice.power_cycle()
    assert tray(dice).text == text


def test_the_last_fifty_rolls_are_kept(dice):
    totals = []
    for roll in range(60):
        dice.keys(*((UP, A) if roll == 30 else (A,)))
        totals.append((tray(dice).text, tray(dice).roll.total, tray(dice).roll.faces()))
    assert logged_rolls(Log.load(dice.gadget.kit.records)) == totals[:9:-1]


def test_odds_mark_the_roll_or_say_at_once_that_it_is_too_much(dice):
    dice.load_dice(5, 3)
    dice.key(A)
    dice.option("dice.odds")
    assert "8 or more 41.7%" in dice.text()
    lay(dice, "100d100")
    dice.key(B, 600)
    dice.point_at("dice.odds")
    dice.tap(A, 0)
    assert "too long" in " ".join(dice.text().split())


def test_a_percentage_is_never_rounded_to_certain_or_impossible():
    assert [percent(ways, 100_000) for ways in (1, 50_000, 99_999, 100_000)] == [
        "<0.1%",
        "50.0%",
        ">99.9%",
        "100%",
    ]


def test_fairness_gives_counts_and_a_verdict(dice):
    dice.load_dice(*[6] * 40)
    dice.keys(*[A] * 20)
    dice.option("dice.fairness")
    dice.key(LEFT)
    assert dice.text().split("\n")[:2] == ["d6 Looks uneven", "6: 40× expected 6.7"]


def test_a_stuck_source_is_reported_and_not_rolled_from(dice):
    dice.port.source = bytes
    dice.key(A)
    assert "No fair dice" in dice.text()
    assert "dice" not in dice.storage.records


def test_who_goes_first_reaches_every_seat_and_survives_a_power_cut(dice):
    dice.option("ui.who_first")
    dice.keys(LEFT, LEFT, LEFT)
    drawn = set()
    for _ in range(80):
        dice.key(A)
        drawn.add(tray(dice).first)
    shown = dice.text()
    dice.power_cycle()
    assert (drawn, dice.text()) == (set(range(1, 10)), shown)


def test_where_storage_is_short_the_history_keeps_its_newest_rolls(dice):
    dice.keys(*[A] * 12)
    whole = dice.storage.records["rolls"]

    class Small(MemoryStorage):
        def write(self, name, data):
            if len(data) >= len(whole):
                raise OSError(28)
            super().write(name, data)

    log, records = Log.load(dice.gadget.kit.records), Records(Small())
    rolls = logged_rolls(log)
    log.save(records)
    assert (len(rolls), logged_rolls(Log.load(records))) == (12, rolls[:6])
