"""Dice at the table: turns, advantage, favourites, history, drafts and old saves."""

import subprocess
import sys
from itertools import combinations, pairwise, permutations

import pytest

from satchel.apps.dice.log import Log
from satchel.apps.dice.screens.builder import Builder
from satchel.apps.dice.screens.favourites import Favourites, decode_favourites
from satchel.apps.dice.tray import Tray, pack_label
from satchel.rules.dice.notation import parse
from satchel.shell.verify import MemoryStorage, problems
from satchel.store.packing import join, numbers
from satchel.store.records import seal, unseal
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from support.dice import logged_rolls
from support.looking import Looking

# As version 1.0.0 stored 2d6!!kh1 with the faces 6, 5 and 2.
FORMAT_1 = {
    "dice": "010832643621216b68310301040003070603a8fc848d",
    "rolls": "010f010c030706030832643621216b6831e592c014",
    "favourites": "010832643621216b6831ad72f581",
}


def with_records(language="", **payloads):
    records = {name: seal(payload) for name, payload in payloads.items()}
    return Looking(language=language, storage=MemoryStorage(records), route="dice")


def laid(text):
    return with_records(dice=Tray(parse(text)).encode())


def with_favourites(*texts, language=""):
    guide = with_records(language, favourites=join(map(pack_label, texts)))
    guide.keys(RIGHT, RIGHT, A)
    return guide


def tray(guide):
    return guide.gadget.navigator.mode.tray


def logged(guide):
    return logged_rolls(Log.load(guide.gadget.kit.records))


def saved(guide):
    return decode_favourites(unseal(guide.storage.records["favourites"]))


def hold(guide, places):
    """By the shortest way round."""

    def moves(order):
        stops = [guide.gadget.screen.at, *order]
        return sum(min((a - b) % 5, (b - a) % 5) for a, b in pairwise(stops))

    for place in min(permutations(places), key=moves):
        guide.travel(place - guide.gadget.screen.at, LEFT, RIGHT, 5)
        guide.key(UP)


@pytest.mark.parametrize("three", list(combinations(range(5), 3)), ids=str)
def test_a_yacht_turn_takes_at_most_13_presses_and_freeing_the_dice_one(three):
    for fourth in set(range(5)) - set(three):
        guide = laid("5d6")
        guide.load_dice(*[1] * 5, 2, 2, 3)
        guide.key(A)
        hold(guide, three)
        guide.key(A)
        hold(guide, [fourth])
        guide.key(A)
        assert guide.presses <= 13
        assert tray(guide).roll.faces() == [
            1 if n in three else 3 - (n == fourth) for n in range(5)
        ]
        assert guide.text().startswith("5d6 Roll 3\n")
        guide.load_dice(*[6] * 5)
        guide.keys(DOWN, A)
        assert (tray(guide).roll.total, guide.text().split("\n")[0]) == (30, "5d6 Roll 1")


def test_a_turn_survives_a_power_cut_and_freeing_by_mistake():
    guide = laid("5d6")
    guide.keys(A, UP, A)
    faces = tray(guide).roll.faces()
    guide.power_cycle()
    assert tray(guide).held == [0]
    assert "Roll 2" in guide.text()
    guide.keys(DOWN, UP)
    assert (tray(guide).roll.faces(), tray(guide).held) == (faces, [0])
    assert "Roll 2" in guide.text()


def test_the_hint_says_what_up_does_to_the_chosen_die():
    guide = laid("5d6")
    guide.keys(A, UP)
    assert "↑ Free" in guide.text()
    guide.key(RIGHT)
    assert "↑ Hold" in guide.text()
    assert "↑ Free" not in guide.text()


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("2d20kh1", " Advantage"),
        ("2d20kl1-5", " Disadvantage"),
        ("d20+5", ""),
        ("2d20kh10", ""),
        ("2d20kl1+2d4+d6+15", ""),
    ],
)
def test_the_title_names_advantage_where_that_hides_none_of_the_roll(text, word):
    guide = laid(text)
    guide.key(A)
    assert guide.text().split("\n")[0] == text + word


def test_a_plain_roll_loads_only_the_tray():
    program = """
import sys
import satchel.apps.dice.mode, satchel.apps.dice.screens.roller
print(*sorted(name[18:] for name in sys.modules if name.startswith("satchel.apps.dice.")))
"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert said == "custom log mode screens screens.roller screens.spread tray\n"


def test_the_other_dice_are_reached_from_a_turn():
    guide = laid("5d6")
    guide.keys(A, DOWN, DOWN, A)
    assert tray(guide).text == "d20"


def test_holding_one_of_three_dice_gives_the_arrows_to_holding():
    guide = laid("3d8")
    guide.keys(A, A, A)
    guide.option("dice.hold")
    guide.keys(A, B, RIGHT, UP, A)
    assert (tray(guide).held, guide.text().split("\n")[0]) == ([0, 1], "3d8 Roll 2")


@pytest.mark.parametrize(("text", "dice"), [("5d6", 5), ("2d6+1", 2)])
def test_with_every_die_held_nothing_is_rolled_or_logged_and_a_frees_them(text, dice):
    guide = laid(text)
    guide.key(A)
    guide.option("dice.hold")
    guide.keys(*[A, RIGHT] * dice, B)
    assert "A Free all" in guide.text()
    before = logged(guide)
    guide.key(A)
    assert (logged(guide), tray(guide).roll.faces(), tray(guide).held) == (before, before[0][2], [])


def test_advantage_takes_at_most_12_presses_from_home():
    guide = Looking()
    guide.load_dice(4, 17)
    guide.keys(A, UP, UP, *[RIGHT] * 5, A)
    assert (tray(guide).text, tray(guide).roll.total, guide.presses) == ("2d20kh1+5", 22, 9)


@pytest.mark.parametrize("rest", ["", "+5", "+d4-1"])
@pytest.mark.parametrize(
    ("before", "arrow", "after"),
    [
        ("d20", UP, "2d20kh1"),
        ("d20", DOWN, "2d20kl1"),
        ("2d20kh1", UP, "d20"),
        ("2d20kh1", DOWN, "2d20kl1"),
        ("2d20kl1", DOWN, "d20"),
        ("2d20kl1", UP, "2d20kh1"),
    ],
)
def test_switching_advantage_and_rolling_takes_3_presses(before, arrow, after, rest):
    guide = laid(before + rest)
    guide.keys(arrow, arrow, A)
    assert logged(guide)[0][0] == after + rest


def test_the_modifier_is_remembered_over_a_damage_roll_and_a_power_cut():
    guide = laid("2d6")
    guide.keys(DOWN, DOWN, LEFT, LEFT, A, LEFT, A)
    guide.power_cycle()
    guide.keys(UP, UP, A)
    assert [text for text, _, _ in logged(guide)] == ["2d20kh1-2", "d8", "2d20kl1-2"]


@pytest.mark.parametrize(
    ("text", "faces", "lines"),
    [
        ("4d6dl1", [5, 1, 6, 2], ["4d6dl1 = 13", "5 (1) 6 2"]),
        ("2x2d6ro1", [1, 3, 2, 4, 4], ["2x2d6ro1 = 5, 8", "(1r) 3 2 / 4 4"]),
        ("2d6!!kh1", [6, 5, 2], ["2d6!!kh1 = 8", "6!+2 (5)"]),
        ("2d{-7,2000}", [1, 2], ["2d{-7,2000} = 1993", "-7 2000"]),
    ],
)
def test_history_marks_what_became_of_each_die(text, faces, lines):
    guide = laid(text)
    guide.load_dice(*faces)
    guide.key(A)
    shown = guide.text()
    guide.power_cycle()
    assert guide.text() == shown
    guide.option("dice.history")
    guide.key(A)
    assert guide.text().split("\n")[1:3] == lines


def test_a_double_tap_on_remove_deletes_nothing_and_removing_asks():
    guide = with_favourites("d4", "d8")
    guide.point_at("dice.remove")
    for _ in range(2):
        guide.tap(A)
        guide.wait(60)
    guide.settle()
    assert guide.text().startswith("Remove one")
    guide.keys(DOWN, A)
    assert (guide.text().split("\n")[:2], saved(guide)) == (
        ["Remove this one?", "d8"],
        ["d4", "d8"],
    )
    guide.keys(B, UP, A, A)
    assert (saved(guide), guide.on(Favourites).note) == (["d8"], "1/12")


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("in_build", [False, True])
def test_a_thirteenth_favourite_says_so_and_can_replace_one(in_build, language):
    twelve = [f"{count}d8" for count in range(2, 14)]
    guide = with_favourites(*twelve, language=language)
    guide.keys(*((B, UP, RIGHT, RIGHT, A, LEFT, A, A) if in_build else (UP, UP, A)))
    assert "12" in guide.text()
    assert guide.gadget.screen.confirm == "dice.replace"
    guide.keys(A, DOWN, A)
    assert saved(guide) == twelve
    guide.key(A)
    assert saved(guide) == ["2d8", "2d6", *twelve[2:]]


def test_long_favourites_are_told_apart_and_can_be_read_in_full():
    start, middle = "4d6dl1+2d8+3d10+d12+2d4+", "+d100+d100+d100+d100+d100+"
    texts = [start + "1", start + "2", *(f"d{n}{middle}{start}{m}" for n in (1, 2) for m in (3, 4))]
    texts += [f"{start}d{n}{middle}{m}" for n in (1, 2) for m in (3, 4)]
    guide = with_favourites(*texts)
    labels = [row.label for row in guide.on(Favourites).rows[: len(texts)]]
    assert (labels[:2], len(set(labels))) == (["4d6dl…2d4+1", "4d6dl…2d4+2"], len(texts))
    guide.keys(DOWN, DOWN, RIGHT)
    assert "".join(guide.text().split("\n")[1:-1]) == texts[2]
    guide.key(A)
    assert tray(guide).text == texts[2]


def test_a_restored_favourite_that_is_too_much_for_a_gadget_says_so():
    guide = with_favourites("50d20rr<20")
    guide.key(A)
    assert "too much" in guide.text()
    assert tray(guide).text == "2d6"


def test_the_odds_of_a_product_step_between_the_totals_that_can_come_up():
    guide = laid("d6*10")
    guide.load_dice(3)
    guide.key(A)
    guide.option("dice.odds")
    guide.key(RIGHT)
    assert "40 or more 50.0%" in guide.text()


def test_a_half_built_expression_survives_a_power_cut_until_it_is_rolled():
    guide = laid("2d6")
    guide.keys(UP, RIGHT, RIGHT, A, UP, RIGHT, UP)
    guide.power_cycle()
    assert guide.text().split("\n")[:2] == ["Sides", "3 > d8 +0 More"]
    guide.key(A)
    guide.power_cycle()
    assert not isinstance(guide.gadget.screen, Builder)
    assert tray(guide).text == "3d8"


def test_the_total_is_given_by_name():
    guide = laid("2d6")
    guide.load_dice(5, 3)
    guide.key(A)
    assert "Total 8" in guide.text().split("\n")


def test_a_double_explode_of_format_1_still_adds_dice_of_their_own():
    records = {name: bytes.fromhex(data) for name, data in FORMAT_1.items()}
    guide = Looking(storage=MemoryStorage(records), route="dice")
    assert (tray(guide).text, tray(guide).roll.total) == ("2d6!kh1", 6)
    guide.option("dice.history")
    guide.key(A)
    assert guide.text().split("\n")[1:3] == ["2d6!kh1 = 6", "6! (5) (2)"]
    guide.load_dice(6, 5, 3)
    guide.keys(B, B, B, RIGHT, RIGHT, A, A)
    assert (tray(guide).roll.faces(), tray(guide).roll.total) == ([6, 5, 3], 6)


def dice_record(text=b"2d6", state=(1, 4, 0), faces=(2, 3), rest=()):
    return join([text, numbers(state), numbers(faces), *map(bytes, rest)])


@pytest.mark.parametrize(
    ("name", "payload"),
    [
        ("dice", dice_record(text=b"2d")),
        ("dice", dice_record(text=b"50d20rr<20", state=(0, 4, 0))),
        ("dice", dice_record(faces=(2, 9))),
        ("dice", dice_record(state=(1, 1, 0))),
        ("dice", dice_record(state=(1, 10, 0))),
        ("dice", dice_record(state=(1, 4, 5))),
        ("dice", dice_record(state=(1, 4, 0, 2))),
        ("dice", dice_record(state=(1, 4, 0, 1, 1))),
        ("dice", dice_record(rest=[(1, 2, 3)])),
        ("dice", dice_record(rest=[(), (100, 0, 0, 0), (), ()])),
        ("dice", dice_record(rest=[(), (1, 0, 0, 0), b"@pack", ()])),
        ("dice", dice_record(rest=[(), (1, 0, 0, 0), (), (), (1, 0, 0), (), b"no tray"])),
        ("favourites", join([b"2d6", b"d0"])),
        ("favourites", join([b"%dd6" % count for count in range(13)])),
        ("rolls", join([join([b"\2", b"\2"])])),
        ("rolls", join([join([b"\2", b"\2", b"d6"]), join([b"\2", b"\3"])])),
        ("rolls", join([join([b"\2", b"\2", b"d6"]), join([b"\2", b"\2", b"\n"])])),
        ("bags", join([b"2d6", b"\0"])),
        ("bags", join([b"@pack 1"])),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_record_with_impossible_content_is_damaged(name, payload):
    port = Looking().port
    assert problems(port, {"dice": seal(dice_record())}) == {}
    assert problems(port, {name: seal(payload)}) == {name: "damaged"}


@pytest.mark.parametrize(("face", "side"), [(1, "Heads"), (2, "Tails")])
def test_a_coin_shows_its_side_and_no_number(face, side):
    guide = laid("d2")
    guide.load_dice(face)
    guide.key(A)
    assert guide.text().splitlines()[:-1] == ["Coin", side]
    guide.option("dice.odds")
    assert guide.text().splitlines()[1] == f"{side} 50.0%"
    guide.keys(B, B)
    guide.option("dice.history")
    assert guide.text().splitlines()[1] == f"> Coin {side}"
