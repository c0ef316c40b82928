"""Items on a grid that has no edge.

A cell is one number, so that a step is an addition: 1 to the right, ROW down.
"""

from satchel.rules import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from satchel.rules.squire import many_cells

CLASSES = ("weapon", "armour", "magic", "valuable", "potion", "junk")
JUNK = 5

ROW = 1024
SIDES = (-ROW, ROW, -1, 1)
_ONWARD = (1, ROW)
_HALF = ROW // 2
_MOST_IN_ONE_DICT = 160  # cells, which take 1.3 KB in one piece on a board


def cell_at(x: int, y: int) -> int:
    if not -_HALF <= x < _HALF:
        raise RuleError("a column is from %d to %d" % (-_HALF, _HALF - 1))
    return y * ROW + x


def position(cell: int) -> tuple[int, int]:
    y = (cell + _HALF) // ROW
    return cell - y * ROW, y


def bounds(cells: "Iterable[int]") -> tuple[int, int, int, int]:
    """Left, top, width and height of the box round some cells."""
    left, right = ROW, -1
    for cell in cells:  # with no list of the columns, for which a small heap may have no room
        column = (cell + _HALF) % ROW
        if column < left:
            left = column
        if column > right:
            right = column
    if right < 0:
        return 0, 0, 0, 0
    top = position(min(cells))[1]
    return left - _HALF, top, right - left + 1, position(max(cells))[1] - top + 1


def turned(cell: int) -> int:
    """A quarter turn clockwise about cell 0."""
    x, y = position(cell)
    return cell_at(-y, x)


def class_number(group: "int | str") -> int:
    """A class's place in CLASSES, from that or from its name."""
    if isinstance(group, int) and 0 <= group < len(CLASSES):
        return int(group)
    if group in CLASSES:
        return CLASSES.index(group)
    raise RuleError("%r is no class; there are %s" % (group, ", ".join(CLASSES)))


def is_connected(cells: "tuple[int, ...]") -> bool:
    """Whether sorted cells are all different, and joined by their edges."""
    if len(cells) == 2:
        return cells[1] - cells[0] in _ONWARD
    left, reached = set(cells[1:]) - {cells[0]}, [cells[0]]
    for cell in reached:
        for side in SIDES:
            if cell + side in left:
                left.remove(cell + side)
                reached.append(cell + side)
    return len(reached) == len(cells)


class Kind:
    """Kinds with the same number are the same kind."""

    def __init__(self, number: int, name: str, group: "int | str") -> None:
        self.number = number  # stable: saves hold it
        self.id = name
        self.set_class(group)

    def set_class(self, group: "int | str") -> None:
        self.group = class_number(group)
        self.is_junk = self.group == JUNK

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Kind) and other.number == self.number

    def __hash__(self) -> int:
        return self.number


def is_pair(first: Kind, second: Kind) -> bool:
    """Items of one kind pair where they share an edge. Junk never does."""
    return first.number == second.number and not first.is_junk


class Item:
    def __init__(self, kind: Kind, cells: "Iterable[int]") -> None:
        self.kind = kind
        own = tuple(cells)
        if not own:
            raise RuleError("an item covers at least one cell")
        self.cells = own = tuple(sorted(own)) if len(own) > 1 else own  # in reading order
        self.first = own[0]

    def moved(self, by: int) -> "Item":
        if len(self.cells) == 1:
            return Item(self.kind, (self.first + by,))
        return Item(self.kind, [cell + by for cell in self.cells])


class Bag:
    def __init__(self, items: "Iterable[Item]" = ()) -> None:
        self.items: list[Item] = []
        # None: part of the bag, but empty
        self.cells: dict[int, Item | None] | many_cells.ManyCells = {}
        for item in items:
            self.add(item)

    def add(self, item: Item) -> None:
        cells = item.cells
        if len(cells) > 1 and not is_connected(cells):
            raise RuleError("an item's cells must be joined by their edges")
        for cell in cells:
            if self.cells.get(cell) is not None:
                raise RuleError("two items lie on the cell %d,%d" % position(cell))
        self.items.extend((item,))  # `append` would double a large bag's list, in one piece
        self.cover(cells, item)

    def cover(self, cells: "Sequence[int]", item: "Item | None") -> None:
        """Say what lies on some cells. `self.cells` may be another object afterwards."""
        known = self.cells
        if isinstance(known, dict) and len(known) + len(cells) > _MOST_IN_ONE_DICT:
            from satchel.rules.squire.many_cells import ManyCells

            self.cells = ManyCells()
            for cell, there in known.items():
                self.cells[cell] = there
        for cell in cells:
            self.cells[cell] = item

    # A dict that grows needs a kilobyte in one piece, which a small heap has when a game starts
    # and may lack by its end. It keeps its room when keys are taken out, though not on `clear`.

    def reserve(self, cells: int) -> None:
        far = list(range(ROW * ROW, ROW * ROW + min(cells, _MOST_IN_ONE_DICT) - len(self.cells)))
        for cell in far:
            self.cells[cell] = None
        self._take_out(far)

    def empty(self) -> None:
        self.items = []
        if not isinstance(self.cells, dict):
            self.cells = {}
        self._take_out(list(self.cells))

    def _take_out(self, cells: "Sequence[int]") -> None:
        for cell in reversed(cells):  # from the front, it would leave marks that slow every miss
            del self.cells[cell]

    def remove(self, *items: Item) -> None:
        """Their cells stay part of the bag."""
        firsts, own = [item.first for item in items], self.items
        for item in items:
            there = self.cells.get(item.first)
            if there is None or there.cells != item.cells:
                raise RuleError("this item is not in the bag")
            for cell in item.cells:
                self.cells[cell] = None
        for at in range(len(own) - 1, -1, -1):
            if own[at].first in firsts:
                del own[at]

    def lift(self, cells: "Sequence[int]") -> None:
        """Take some cells out of the bag, with the items on them."""
        self.remove(*self.under(cells))
        self._take_out(cells)

    # These two run for every cell. MicroPython looks for special methods whenever it compares an
    # object or takes its truth, so they test against None and tell items by their first cell.

    def under(self, area: "Iterable[int]", at: int = 0) -> list[Item]:
        """The items with a cell in `area`, moved to `at`."""
        items, met = [], []
        find = self.cells.get
        for cell in area:
            item = find(at + cell)
            if item is not None and item.first not in met:
                met.append(item.first)
                items.append(item)
        return items

    def neighbours(self) -> "Iterator[tuple[Item, Item]]":
        """Each two items that share an edge, once."""
        find = self.cells.get
        for item in self.items:
            first = item.first
            met = [first]
            for cell in item.cells:
                # What lies beside an item's first cell, above or to the left, began earlier.
                for side in _ONWARD if cell == first else SIDES:
                    other = find(cell + side)
                    if other is not None and other.first > first and other.first not in met:
                        met.append(other.first)
                        yield item, other

    def of_class(self, group: "int | str") -> list[Item]:
        number = class_number(group)
        return [item for item in self.items if item.kind.group == number]
