"""A bag, or one card, while it is keyed in: items are typed in reading order, and can be mended."""

from satchel.rules.squire.bag import ROW, Bag, Item, bounds, cell_at, position, turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from satchel.rules.squire.bag import Kind

MOST_ITEMS = 250
_REACH = 64  # cells from the first one, in any direction


def _anchored(shape: "Iterable[int]") -> list[int]:
    """The shape with its first cell, in reading order, at 0."""
    cells = sorted(shape)
    return [cell - cells[0] for cell in cells]


def _turns(shape: "Iterable[int]") -> list[list[int]]:
    """The shape, then each different quarter turn of it."""
    turns = [_anchored(shape)]
    while len(turns[0]) > 1:
        following = _anchored([turned(cell) for cell in turns[-1]])
        if following in turns:
            break
        turns.append(following)
    return turns


class Draft:
    def __init__(
        self, items: "Iterable[Item]", cursor: int = 0, area: "list[int] | None" = None
    ) -> None:
        """A card has an `area`. Its cursor leaves that once the last cell is passed."""
        self.bag = Bag(items)
        self.cursor = cursor
        self.area = area

    def allows(self, cell: int) -> bool:
        if self.area:
            return cell in self.area
        x, y = position(cell)
        return -_REACH <= x < _REACH and -_REACH <= y < _REACH

    def _is_free(self, cells: "Iterable[int]") -> bool:
        return all(not self.bag.cells.get(cell) and self.allows(cell) for cell in cells)

    def can_stamp(self) -> bool:
        return self._is_free((self.cursor,)) and len(self.bag.items) < MOST_ITEMS

    def seek(self, cell: int) -> None:
        """Put the cursor on the first free cell from `cell` on."""
        if self.area:
            free = [other for other in self.area if other >= cell and self._is_free((other,))]
            self.cursor = free[0] if free else self.area[-1] + ROW
            return
        while self.bag.cells.get(cell):
            cell += 1
        self.cursor = cell if self.allows(cell) else self.cursor

    def skip(self) -> None:
        self.seek(self.cursor + 1)

    def new_row(self) -> None:
        left = 0 if self.area else bounds([c for item in self.bag.items for c in item.cells])[0]
        self.seek(cell_at(left, position(self.cursor)[1] + 1))

    def stamp(self, kind: "Kind", usual: "Iterable[int]") -> None:
        """Put an item at the cursor: in the shape of the last of its kind, turned if it must be."""
        shapes = _turns(usual)
        earlier = [item.cells for item in self.bag.items if item.kind is kind]
        if earlier and _anchored(earlier[-1]) not in shapes:
            shapes = _turns(earlier[-1])
        self._put(kind, self.cursor, shapes + [[0]])
        self.seek(self.cursor)

    def _put(self, kind: "Kind", at: int, shapes: list[list[int]]) -> Item:
        shape = next(each for each in shapes if self._is_free([at + cell for cell in each]))
        item = Item(kind, [at + cell for cell in shape])
        self.bag.add(item)
        return item

    def remove(self, item: Item) -> None:
        self.bag.items.remove(item)
        for cell in item.cells:
            del self.bag.cells[cell]

    def turn(self, item: Item) -> Item:
        """Give an item the next quarter turn that fits."""
        self.remove(item)
        shapes = _turns(item.cells)
        return self._put(item.kind, item.first, shapes[1:] + shapes[:1])

    def exchange(self, old: list[Item], new: list[Item]) -> bool:
        """Put some items in the place of others, if all of them fit."""
        for item in new:
            for cell in item.cells:
                there = self.bag.cells.get(cell)
                if not self.allows(cell) or (there and there not in old):
                    return False
        order = list(self.bag.items)
        for before, after in zip(old, new):
            order[order.index(before)] = after
        self.bag = Bag(order)
        return True

    def shift(self, cell: int, by: int) -> bool:
        """Move the rest of a row sideways, or this row and all below it up or down."""
        start = cell_at(-_REACH, position(cell)[1])
        first, last = (cell, start + ROW) if by in (-1, 1) else (start, cell_at(0, _REACH + 1))
        old = [item for item in self.bag.items if first <= item.first < last]
        return bool(old) and self.exchange(old, [item.moved(by) for item in old])
