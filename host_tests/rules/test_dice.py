import operator
import random
from fractions import Fraction
from itertools import permutations, product
from unittest import mock

import d20
import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.chance import Chance, StuckSource
from satchel.rules import RuleError
from satchel.rules.dice.expression import written
from satchel.rules.dice.fairness import FAIR, TOO_FEW, UNEVEN, verdict
from satchel.rules.dice.notation import parse
from satchel.rules.dice.odds import Odds
from satchel.rules.dice.roll import Roll, again, with_faces


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6", [5, 3], 8),
        ("0d6", [], 0),
        ("d6-3", [1], -2),
        ("-d4+10-2d6", [4, 1, 2], 3),
        ("d%", [100], 100),
        ("4dF", [-1, -1, 0, 1], -1),
        ("4d6dl", [1, 6, 6, 5], 17),
        ("3d6kh2dl1", [4, 2, 2], 4),
        ("3d6kl1", [2, 2, 5], 2),
        ("2d6kh9", [2, 3], 5),
        ("2d6dh9", [2, 3], 0),
        ("2d6!", [6, 6, 6, 1, 2], 21),
        ("2d6!+d4", [6, 1, 3, 4], 14),
        ("2d6!kh1", [6, 2, 4], 6),
        ("2d6kl1!", [6, 2], 2),
        ("2d6kh1!", [6, 6, 3], 9),
        ("5d10>=8", [8, 7, 10, 1, 9], 3),
        ("3d6dh1>=5", [6, 5, 1], 1),
        ("2dF>=-1", [-1, 0], 2),
        (" 2 D 6 KH + 1", [1, 2], 3),
        ("２ㅇ６−１", [3, 3], 5),
    ],
)
def test_totals(text, faces, total):
    assert with_faces(parse(text), faces).total == total


@pytest.mark.parametrize(
    "text",
    [
        "",
        "d",
        "2d",
        "d0",
        "d1001",
        "d1!",
        "101d6",
        "60d6+41d4",
        "2d6+",
        "2d6>=",
        "2d6>=3!",
        "3kh",
        "d6x",
        "1.5",
        "d²",
        "1+" * 100 + "1",
    ],
)
def test_bad_notation_is_refused(text):
    with pytest.raises(RuleError):
        parse(text)


@pytest.mark.parametrize(
    ("faces", "cause"),
    [([6], "too few"), ([1, 2], "too many"), ([7], "cannot show"), ([0], "cannot show")],
)
def test_given_faces_must_fit(faces, cause):
    with pytest.raises(RuleError, match=cause):
        with_faces(parse("d6!"), faces)


@given(st.text("0123456789dDkhlF%!+->= ㅇ", max_size=14))
def test_any_text_is_refused_or_survives_writing(text):
    try:
        terms = parse(text)
    except RuleError:
        return
    assert written(parse(written(terms))) == written(terms)


def test_held_dice_never_change():
    dice = random.Random(1)
    roll = with_faces(parse("d6!+3d6"), [6, 2, 1, 5, 3])
    others = set()
    for _ in range(50):
        roll = again(roll, [0, 2], lambda die: dice.randint(1, 6))
        assert [roll.faces()[at] for at in (0, 1, 3)] == [6, 2, 5]
        others.add(roll.faces()[2])
    assert len(others) == 6


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("3d8+2-d4", "3d8+2-d4"),
        ("4d6dl1", "4d6pl1"),
        ("5d10kh3dh1", "5d10kh3ph1"),
        ("2d20kl1", "2d20kl1"),
        ("3d4!", "3d4e4"),
        ("4d4!kh3", "4d4e4kh3"),
    ],
)
def test_rolls_agree_with_d20(ours, theirs):
    for seed in range(100):
        dice = random.Random(seed)
        total = Roll(parse(ours), lambda die, dice=dice: dice.randrange(die.term.sides) + 1).total
        with mock.patch("random.randrange", random.Random(seed).randrange):
            assert total == d20.roll(theirs).total


def chances(text, depth=2):
    odds = Odds(parse(text), depth)
    list(odds.slices())
    assert len(odds.weights) <= odds.span
    return {
        total: Fraction(ways, sum(odds.weights.values()))
        for total, ways in odds.weights.items()
        if ways
    }


d = icepool.d


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2d6", 2 @ d(6)),
        ("3d8-2d4+5", 3 @ d(8) - 2 @ d(4) + 5),
        ("4dF", 4 @ (d(3) - 2)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("2d20kl1", d(20).lowest(2, 1)),
        ("7d10dh2dl2", d(10).middle(7, 3)),
        ("40d12kh3", d(12).highest(40, 3)),
        ("3d6!", 3 @ d(6).explode(depth=2)),
        ("d10-d4!", d(10) - d(4).explode(depth=2)),
        ("6d10>=7", 6 @ d(10).map(lambda face: int(face >= 7))),
        ("5d6kh3>=5", d(6).pool(5).highest(3).keep_outcomes([5, 6]).size()),
        ("2d4!kh2", d(4).explode_to_pool(2, depth=2).highest(2).sum()),
        ("3d4!kl2", d(4).explode_to_pool(3, depth=2).lowest(2).sum()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_odds_agree_with_icepool(text, die):
    assert chances(text) == {
        total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways
    }


@given(
    st.integers(0, 3),
    st.lists(st.sampled_from(["!", "kh2", "kl1", "dh1", "dl1", "kh0"]), max_size=3),
    st.sampled_from(["", ">=2"]),
)
def test_odds_are_those_of_every_roll(count, steps, target):
    """Each die gets a face for itself and for one explosion, which the roll may not repeat."""
    terms = parse(f"{count}d3{''.join(steps)}{target}".replace("!!!", "!").replace("!!", "!"))
    totals = {}

    class Spent(int):
        def __eq__(self, other):  # so that it is not taken for a highest face
            return False

        __hash__ = int.__hash__

    for faces in product((1, 2, 3), repeat=2 * count):
        cast = (int, Spent)
        roll = Roll(
            terms, lambda die, f=faces, cast=cast: cast[die.depth](f[2 * die.family + die.depth])
        )
        totals[roll.total] = operator.add(totals.get(roll.total, 0), Fraction(1, 9**count))
    assert chances(written(terms), 1) == totals


def test_fairness_verdicts():
    assert verdict([4, 5, 5, 5, 5, 5]) == TOO_FEW
    assert verdict([22, 17, 25, 18, 20, 18]) == FAIR
    # Chi-squared is 19.2 and 21.7; with 5 degrees of freedom, 1 in 1,000 passes 20.5.
    assert verdict([36, 84, 60, 60, 60, 60]) == FAIR
    assert verdict([34, 85, 61, 60, 60, 60]) == UNEVEN


def test_rejection_sampling_is_exactly_even():
    """Every 16-bit value once: a plain remainder would favour the low faces."""
    values = list(range(65536))
    random.Random(0).shuffle(values)
    stream = iter(b"".join(value.to_bytes(2, "big") for value in values))
    chance = Chance(lambda count: bytes(next(stream) for _ in range(count)))
    counts = [0] * 100
    for _ in range(65500):
        counts[chance.below(100)] += 1
    assert counts == [655] * 100


def test_each_order_of_a_shuffle_comes_from_just_one_run_of_draws():
    orders = []
    for draws in product(range(4), range(3), range(2)):
        chance, left = Chance(bytes), list(draws)
        chance.below = lambda count, left=left: left.pop(0) % count
        orders.append(tuple(chance.order(4)))
    assert sorted(orders) == list(permutations(range(4)))


@pytest.mark.parametrize("pattern", [b"\0", b"\xff", b"\x12\x34\x56", bytes(range(32))])
def test_a_stuck_source_is_detected(pattern):
    chance = Chance(lambda count: (pattern * count)[:count])
    with pytest.raises(StuckSource):
        [chance.below(6) for _ in range(17)]
