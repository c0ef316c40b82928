"""What a bag scores."""

from satchel.rules.squire.abilities import Squire
from satchel.rules.squire.bag import Bag, Item, Kind, is_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Literal, TypedDict

    from satchel.rules.squire.player import Player

    Part = Literal["items", "pairs", "bonus", "junk"]

    class Score(TypedDict):
        items: int
        pairs: int
        bonus: int
        junk: int
        total: int


PARTS: "tuple[Part, ...]" = ("items", "pairs", "bonus", "junk")
PAIR_POINTS = 1
SOLO_TARGET = 25  # of the printed game


def part_of(kind: Kind) -> "Part":
    return "junk" if kind.is_junk else "items"


def counted(bag: Bag, squire: Squire) -> "Iterator[tuple[Part, tuple[Item, ...], int]]":
    """All that the score is made of, as (part, items, points)."""
    for item, points in zip(bag.items, squire.values_in(bag)):
        yield part_of(item.kind), (item,), points
    partners = squire.partners()
    for first, second in bag.neighbours():
        if is_pair(first.kind, second.kind):
            yield "pairs", (first, second), PAIR_POINTS
        if first.kind.number in partners and (points := squire.bonus_for(first.kind, second.kind)):
            yield "bonus", (first, second), points


def add_up(entries: "Iterable[tuple[Part, object, int]]") -> "Score":
    """The score of some (part, what was counted, points)."""
    points: Score = {"items": 0, "pairs": 0, "bonus": 0, "junk": 0, "total": 0}
    for part, _, value in entries:
        points[part] += value
    points["total"] = sum([points[part] for part in PARTS])
    return points


def score(bag: Bag, squire: "Squire | None" = None) -> "Score":
    """The points of each of PARTS, and their `total`."""
    return add_up(counted(bag, squire or Squire()))


def score_of(player: "Player") -> "Score":
    """The player keeps it until the bag or the squire changes."""
    if not player.scored or player.scored[0] is not player.squire:
        player.scored = player.squire, score(player.bag, player.squire)
    return player.scored[1]


def winners(totals: list[int], solo_target: "int | None" = None) -> list[int]:
    """The seats with the highest score; equal scores share the win. One alone needs the target."""
    if solo_target is not None and len(totals) == 1 and totals[0] < solo_target:
        return []
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
