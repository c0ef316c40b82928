"""Squires, and what a bag scores."""

from satchel.rules.squire.bag import CLASSES, Bag, Item, Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

PARTS = ("items", "pairs", "bonus", "junk")


class Condition:
    """A kind scores `points` each while its items outnumber a class, or are `at_least` so many."""

    def __init__(self, kind: int, points: int, outnumber: "int | None", at_least: int) -> None:
        self.kind = kind
        self.points = points
        self.outnumber = outnumber
        self.at_least = at_least

    def tally(self, items: list[Item]) -> tuple[int, int]:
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
        roomy: "int | None" = None,
        values: "dict[int, int] | None" = None,
        bonus: "tuple[int, int, int] | None" = None,
        conditions: "list[Condition] | None" = None,
    ) -> None:
        self.roomy = roomy
        self.values = values or {}
        self.bonus = bonus  # kind, kind, points
        self.conditions = conditions or []

    @staticmethod
    def from_pack(data: "list[Any]") -> "Squire":
        roomy, values, bonus, conditions = data
        return Squire(roomy, dict(values), bonus, [Condition(*each) for each in conditions])

    def usual_value(self, kind: Kind) -> int:
        """What an item scores while no condition holds."""
        return self.values.get(kind.number, -1 if kind.is_junk else 1)

    def values_in(self, bag: Bag) -> list[int]:
        """What each of the bag's items scores."""
        special = {c.kind: c.points for c in self.conditions if c.holds(*c.tally(bag.items))}
        return [special.get(item.kind.number, self.usual_value(item.kind)) for item in bag.items]

    def bonus_for(self, first: Kind, second: Kind) -> int:
        if self.bonus is None:
            return 0
        one, other, points = self.bonus
        if first.number == one:
            return points if second.number == other else 0
        return points if first.number == other and second.number == one else 0

    def holdings(self, bag: Bag) -> list[list[int]]:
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
        named = list(self.values) + [condition.kind for condition in self.conditions]
        return named + list(self.bonus[:2] if self.bonus else ())


def is_pair(first: Kind, second: Kind) -> bool:
    """Items of one kind pair where they share an edge. Junk never does."""
    return first is second and not first.is_junk


def counted(bag: Bag, squire: Squire) -> "Iterator[tuple[str, tuple[Item, ...], int]]":
    """All that the score is made of, as (part, items, points)."""
    for item, points in zip(bag.items, squire.values_in(bag)):
        yield "junk" if item.kind.is_junk else "items", (item,), points
    for first, second in bag.neighbours():
        if is_pair(first.kind, second.kind):
            yield "pairs", (first, second), 1
        points = squire.bonus_for(first.kind, second.kind)
        if points:
            yield "bonus", (first, second), points


def score(bag: Bag, squire: Squire) -> dict[str, int]:
    """The points of each of PARTS, and their `total`."""
    points = {"items": 0, "pairs": 0, "bonus": 0, "junk": 0}
    for part, _, value in counted(bag, squire):
        points[part] += value
    points["total"] = sum(points.values())
    return points


def winners(totals: list[int]) -> list[int]:
    """The seats with the highest score; equal scores share the win."""
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
