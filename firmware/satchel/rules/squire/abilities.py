"""A squire's abilities. Entering a bag needs these, and not yet `scoring`."""

from satchel.rules import RuleError
from satchel.rules.squire.bag import CLASSES, class_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from satchel.rules.squire.bag import Bag, Item, Kind

MOST_POINTS = 99  # of an ability, either way; also the largest `at_least`


def plain_value(is_junk: bool) -> int:
    """What an item scores without a squire."""
    return -1 if is_junk else 1


class Condition:
    """A kind scores `points` each while its items outnumber a class, or are `at_least` so many."""

    def __init__(
        self, kind: int, points: int, outnumber: "int | str | None", at_least: int
    ) -> None:
        self.kind = kind
        self.points = points
        self.outnumber = None if outnumber is None else class_number(outnumber)
        self.at_least = at_least

    def tally(self, items: "list[Item]") -> tuple[int, int]:
        """How many are of the kind, and how many others are of the class."""
        own = rivals = 0
        for item in items:
            if item.kind.number == self.kind:
                own += 1
            elif item.kind.group == self.outnumber:
                rivals += 1
        return own, rivals

    def holds(self, own: int, rivals: int) -> bool:
        return own >= self.at_least and own > rivals


class Squire:
    """Kinds are given by number. With no arguments, no ability applies."""

    def __init__(
        self,
        roomy: "int | str | None" = None,
        values: "dict[int, int] | None" = None,
        bonus: "tuple[int, int, int] | None" = None,
        conditions: "list[Condition] | None" = None,
    ) -> None:
        self.roomy = None if roomy is None else class_number(roomy)
        self.values = values or {}
        self.bonus = bonus  # kind, kind, points
        self.conditions = conditions or []
        if not all(isinstance(kind, int) for kind in self.kinds()):
            raise RuleError("Squire takes kinds by their numbers; make_squire takes their names")

    @staticmethod
    def from_pack(data: "list[Any]") -> "Squire":
        roomy, values, bonus, conditions = data
        return Squire(roomy, dict(values), bonus, [Condition(*each) for each in conditions])

    def usual_value(self, kind: "Kind") -> int:
        """What an item scores while no condition holds."""
        return self.values.get(kind.number, plain_value(kind.is_junk))

    def special_values(self, tallies: list[tuple[int, int]]) -> dict[int, int]:
        """By kind, the points of the conditions that hold, given the `tally` of each."""
        values = {}
        for each, (own, rivals) in zip(self.conditions, tallies):
            if each.holds(own, rivals):
                values[each.kind] = each.points
        return values

    def values_in(self, bag: "Bag") -> "Iterator[int]":
        """What each of the bag's items scores."""
        values = self.special_values([each.tally(bag.items) for each in self.conditions])
        for item in bag.items:
            number = item.kind.number
            if number not in values:
                values[number] = self.usual_value(item.kind)
            yield values[number]

    def partners(self) -> list[int]:
        """The two kinds of its bonus, if it has one."""
        return list(self.bonus[:2]) if self.bonus else []

    def bonus_for(self, first: "Kind", second: "Kind") -> int:
        if self.bonus is None:
            return 0
        one, other, points = self.bonus
        if first.number == one:
            return points if second.number == other else 0
        return points if first.number == other and second.number == one else 0

    def holdings(self, bag: "Bag") -> list[list[int]]:
        """For each class, its items and the cells that they count for in a story."""
        holdings = [[0, 0] for _ in CLASSES]
        for item in bag.items:
            held = holdings[item.kind.group]
            held[0] += 1
            held[1] += len(item.cells)
        if self.roomy is not None:
            holdings[self.roomy][1] += holdings[self.roomy][0]
        return holdings

    def kinds(self) -> list[int]:
        """Every kind that an ability names."""
        named = list(self.values)
        for condition in self.conditions:
            named.append(condition.kind)
        # Not `partners`: a board's call stack is at its deepest here, as My deck is read.
        return named + list(self.bonus[:2] if self.bonus else ())
