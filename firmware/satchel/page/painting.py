"""What a stroke, or a change to one item, does to the bag in hand."""

from satchel.apps.squire.limits import MOST_ITEMS, REACH
from satchel.apps.squire.seating import put_items
from satchel.apps.squire.teaching import Refused
from satchel.rules import RuleError
from satchel.rules.squire.bag import Item, cell_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.sitting import Sitting

    Point = list[int]  # x, y


def _put(sitting: "Sitting", items: list[Item]) -> None:
    try:
        put_items(sitting, sitting.seat, items)
    except RuleError:
        if len(items) > MOST_ITEMS:
            raise Refused("scorer.too_many", MOST_ITEMS)
        raise Refused("scorer.too_far", REACH)


def paint(sitting: "Sitting", kind: int, points: "list[Point]") -> None:
    """As a card does, the new item replaces those that it covers wholly, and may cut none.

    A stroke that starts on an item of its own kind adds to it, so that any shape can be drawn.
    """
    bag, cells = sitting.bag(sitting.seat), {cell_at(*point) for point in points}
    start = bag.cells.get(cell_at(*points[0]))
    if start and start.kind.number == kind:
        cells.update(start.cells)
    covered = bag.under(cells)
    for item in covered:
        if not cells.issuperset(item.cells):
            raise Refused("scorer.in_the_way", sitting.library.kind_name(item.kind))
    kept = [item for item in bag.items if item not in covered]
    _put(sitting, kept + [Item(sitting.library.kind(kind), cells)])


def erase(sitting: "Sitting", point: "Point") -> None:
    bag = sitting.bag(sitting.seat)
    there = bag.cells.get(cell_at(*point))
    _put(sitting, [item for item in bag.items if item is not there])


def reshape(sitting: "Sitting", old: "Point", points: "list[Point]") -> None:
    """Give the item on the cell `old` other cells, which no other item may have."""
    bag, cells = sitting.bag(sitting.seat), {cell_at(*point) for point in points}
    (there,) = bag.under([cell_at(*old)])
    for item in bag.under(cells):
        if item is not there:
            raise Refused("scorer.in_the_way", sitting.library.kind_name(item.kind))
    _put(sitting, [Item(item.kind, cells) if item is there else item for item in bag.items])
