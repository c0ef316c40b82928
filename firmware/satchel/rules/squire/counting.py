"""Scoring by counting: the player tells items and pairs by eye, and no grid is entered.

Kinds that the squire values differently are not clicked. Their numbers are asked at the end,
unless they score nothing.
"""

from satchel.rules.squire.abilities import plain_value
from satchel.rules.squire.scoring import PAIR_POINTS, add_up, part_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.rules.squire.abilities import Condition, Squire
    from satchel.rules.squire.bag import Kind
    from satchel.rules.squire.scoring import Part, Score

    Tally = tuple[int, int, int]  # what is counted: one of the six below, and its two arguments
    KindOf = Callable[[int], Kind]

GOOD, JUNK, PAIRS = (0, 0, 0), (1, 0, 0), (2, 0, 0)
BESIDE = 3  # two kinds: their bonus pairs
OF_KIND = 4  # a kind: its items
OF_CLASS = 5  # a kind and a class: the class's items of other kinds
MOST_COUNT = 999


def bonus_tally(squire: "Squire") -> "Tally | None":
    if not squire.bonus or not squire.bonus[2]:
        return None
    return BESIDE, min(squire.bonus[:2]), max(squire.bonus[:2])


def _valued(squire: "Squire") -> set[int]:
    return set(squire.values) | {each.kind for each in squire.conditions}


def _has_condition(squire: "Squire", kind: int) -> bool:
    return any(each.kind == kind for each in squire.conditions)


class Counts:
    """`apart` are the kinds that were not clicked.

    It is kept with the numbers, so that a count stays right when the squire is changed later:
    `tallies` then asks for whatever the new squire needs.
    """

    def __init__(self, apart: list[int], numbers: "dict[Tally, int]") -> None:
        self.apart = apart
        self.numbers = numbers
        self.outdated: set[Tally] = set()  # given before the bag last changed

    @staticmethod
    def start(squire: "Squire", kind_of: "KindOf") -> "Counts":
        apart = [
            kind
            for kind in sorted(_valued(squire))
            if _has_condition(squire, kind)
            or squire.values[kind] != plain_value(kind_of(kind).is_junk)
        ]
        bonus = bonus_tally(squire)
        numbers = {GOOD: 0, JUNK: 0, PAIRS: 0}
        if bonus:
            numbers[bonus] = 0
        return Counts(apart, numbers)

    def of(self, tally: "Tally") -> int:
        return self.numbers.get(tally, 0)

    def _unusual(self, squire: "Squire", kind_of: "KindOf") -> "list[tuple[Kind, int]]":
        """The kinds that may score other than their clicks did, with the points of a click."""
        unusual = []
        for number in sorted(_valued(squire) | set(self.apart)):
            kind = kind_of(number)
            clicked = 0 if number in self.apart else plain_value(kind.is_junk)
            if squire.usual_value(kind) != clicked or _has_condition(squire, number):
                unusual.append((kind, clicked))
        return unusual

    def tallies(self, squire: "Squire", kind_of: "KindOf") -> "list[Tally]":
        """All that the score depends on. A class is counted only if its kind is many enough."""
        bonus = bonus_tally(squire)
        tallies = [GOOD, JUNK, PAIRS] + ([bonus] if bonus else [])
        for kind, _ in self._unusual(squire, kind_of):
            own = (OF_KIND, kind.number, 0)
            tallies.append(own)
            for each in squire.conditions:
                if each.kind == kind.number and each.outnumber is not None:
                    rivals = (OF_CLASS, each.kind, each.outnumber)
                    if each.holds(self.of(own), 0) and rivals not in tallies:
                        tallies.append(rivals)
        return tallies

    def missing(self, squire: "Squire", kind_of: "KindOf") -> "list[Tally]":
        """The numbers that have yet to be asked, or to be asked again."""
        tallies = self.tallies(squire, kind_of)
        return [tally for tally in tallies if tally not in self.numbers or tally in self.outdated]

    def answer(self, tally: "Tally", number: int) -> None:
        self.numbers[tally] = number
        self.outdated.discard(tally)

    def _tally(self, condition: "Condition") -> tuple[int, int]:
        kind, group = condition.kind, condition.outnumber
        return self.of((OF_KIND, kind, 0)), 0 if group is None else self.of((OF_CLASS, kind, group))

    def score(self, squire: "Squire", kind_of: "KindOf") -> "Score":
        """A missing number counts as 0."""
        entries: list[tuple[Part, object, int]] = [
            ("items", GOOD, self.of(GOOD) * plain_value(False)),
            ("junk", JUNK, self.of(JUNK) * plain_value(True)),
            ("pairs", PAIRS, self.of(PAIRS) * PAIR_POINTS),
        ]
        bonus = bonus_tally(squire)
        if bonus:
            points = squire.bonus_for(kind_of(bonus[1]), kind_of(bonus[2]))
            entries.append(("bonus", bonus, self.of(bonus) * points))
        special = squire.special_values([self._tally(each) for each in squire.conditions])
        for kind, clicked in self._unusual(squire, kind_of):
            points = special.get(kind.number, squire.usual_value(kind)) - clicked
            entries.append((part_of(kind), kind, self.of((OF_KIND, kind.number, 0)) * points))
        return add_up(entries)

    def kinds(self) -> list[int]:
        """Every kind that is named."""
        named = self.apart + [kind for what, kind, _ in self.numbers if what >= BESIDE]
        return named + [kind for what, _, kind in self.numbers if what == BESIDE]
