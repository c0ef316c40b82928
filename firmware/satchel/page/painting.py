"""What a stroke, or a change to one item, does to the bag in hand."""

from satchel.apps.squire.model.item_codec import pack_item
from satchel.apps.squire.model.places import MOST_ITEMS, REACH
from satchel.apps.squire.model.sitting import add_checked
from satchel.apps.squire.model.teaching import Refused
from satchel.rules import RuleError
from satchel.rules.squire.bag import Bag, Item, cell_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.sitting import Seat, Sitting

    Point = list[int]  # x, y


def put_items(seat: "Seat", items: list[Item]) -> None:
    """Replace a seat's items or its count. Raises RuleError, and changes nothing, if unfit."""
    bag = Bag()
    for item in items:
        add_checked(bag, item)
    seat.packed = b"".join([pack_item(item) for item in bag.items])
    seat.count = seat.detour = None
    seat.cursor = max(bag.cells) if bag.cells else 0  # the editor goes on from there


def put(sitting: "Sitting", items: list[Item]) -> None:
    """As `put_items` for the seat in hand, but raises Refused."""
    try:
        put_items(sitting.seat, items)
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
    put(sitting, kept + [Item(sitting.library.kind(kind), cells)])


def erase(sitting: "Sitting", point: "Point") -> None:
    bag = sitting.bag(sitting.seat)
    there = bag.cells.get(cell_at(*point))
    put(sitting, [item for item in bag.items if item is not there])


def reshape(sitting: "Sitting", old: "Point", points: "list[Point]") -> None:
    """Give the item on the cell `old` other cells, which no other item may have."""
    bag, cells = sitting.bag(sitting.seat), {cell_at(*point) for point in points}
    (there,) = bag.under([cell_at(*old)])
    for item in bag.under(cells):
        if item is not there:
            raise Refused("scorer.in_the_way", sitting.library.kind_name(item.kind))
    put(sitting, [Item(item.kind, cells) if item is there else item for item in bag.items])
