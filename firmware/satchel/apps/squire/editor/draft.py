"""A bag, or one card, while it is keyed in: items are typed in reading order, and can be corrected."""

from satchel.apps.squire.editor.screens import editor_screens
from satchel.apps.squire.model.places import in_reach
from satchel.rules.squire.bag import ROW, Bag, Item, bounds, cell_at, position, turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from satchel.rules.squire.bag import Kind


def anchored(shape: "Iterable[int]") -> list[int]:
    """The shape with its first cell, in reading order, at 0."""
    cells = sorted(shape)
    return [cell - cells[0] for cell in cells]


def _turns(shape: "Iterable[int]") -> list[list[int]]:
    """The shape, then each different quarter turn of it."""
    turns = [anchored(shape)]
    while len(turns[0]) > 1:
        following = anchored([turned(cell) for cell in turns[-1]])
        if following in turns:
            break
        turns.append(following)
    return turns


class Draft:
    kept = 0  # how many items the owner has stored; back to 0 once any is changed or removed

    def __init__(
        self,
        items: "Iterable[Item]",
        cursor: int = 0,
        area: "list[int] | None" = None,
        detour: "tuple[int, bool] | None" = None,
    ) -> None:
        """A card has an `area`. Its cursor leaves that once the last cell is passed.

        On a `detour` the cursor is at a correction for one item. It holds the cell where typing stopped,
        and whether the item is inserted, so that the rest of the row makes way.
        """
        self.bag = Bag(items)
        self.cursor = cursor
        self.area = area
        self.detour = detour

    def allows(self, cell: int) -> bool:
        return cell in self.area if self.area else in_reach(cell)

    def _is_free(self, cells: "Iterable[int]") -> bool:
        return all(self.bag.cells.get(cell) is None and self.allows(cell) for cell in cells)

    def _inserts(self) -> bool:
        return bool(self.detour and self.detour[1])

    def can_stamp(self) -> bool:
        return self._inserts() or self._is_free((self.cursor,))

    def next_free(self, cell: int) -> int:
        if self.area:
            free = [other for other in self.area if other >= cell and self._is_free((other,))]
            return free[0] if free else self.area[-1] + ROW
        while self.bag.cells.get(cell) is not None:
            cell += 1
        return cell if self.allows(cell) else self.cursor

    def seek(self, cell: int) -> None:
        """Put the cursor on the first free cell from `cell` on."""
        self.cursor = self.next_free(cell)

    def left(self) -> int:
        """The column that a row starts in."""
        return 0 if self.area else bounds(self.bag.cells)[0]

    def start_detour(self, cell: int, inserts: bool = False) -> None:
        """Take the cursor to a correction. After one item it returns."""
        self.detour = (self.detour[0] if self.detour else self.cursor, inserts)
        self.cursor = cell

    def go_on(self, cell: int) -> None:
        """Type on from `cell`, or after a detour from where typing stopped."""
        if self.detour:
            self.cursor = cell = self.detour[0]
            self.detour = None
        self.seek(cell)

    def skip(self) -> bool:
        """Leave a cell empty, or insert an empty one. Gives whether there was room."""
        if self._inserts() and not self.shift(self.cursor, 1):
            return False
        self.go_on(self.cursor + 1)
        return True

    def new_row(self) -> None:
        self.go_on(cell_at(self.left(), position(self.cursor)[1] + 1))

    def stamp(self, kind: "Kind", usual: "Iterable[int]") -> bool:
        """Put an item at the cursor, in the shape of the last of its kind, turned if it must be.

        Gives whether there was room.
        """
        shapes = _turns(usual)
        earlier = [item.cells for item in self.bag.items if item.kind.number == kind.number]
        if earlier and anchored(earlier[-1]) not in shapes:
            shapes = _turns(earlier[-1])
        for shape in shapes:  # noqa: SIM110 - `any` would cost a board's call stack two more
            if self.put(Item(kind, [self.cursor + cell for cell in shape])):
                return True
        return False

    def put(self, item: Item) -> bool:
        """Add an item at the cursor if there is room for it, and type on."""
        if self._inserts():
            if not editor_screens.rearranging.reflow(self, self.cursor, 0, item.cells):
                return False
        elif not self._is_free(item.cells):
            return False
        self.bag.add(item)
        self.go_on(self.cursor)
        return True

    def remove(self, item: Item) -> None:
        self.kept = 0
        self.bag.lift(item.cells)

    def settle(self) -> None:
        """Step off an item that a correction has put under the cursor."""
        if not self._inserts() and self.bag.cells.get(self.cursor) is not None:
            self.go_on(self.cursor)

    def turn(self, item: Item) -> Item:
        """Give an item the next quarter turn that fits. If none does, it is returned as it is."""
        for shape in _turns(item.cells)[1:]:
            new = Item(item.kind, [item.first + cell for cell in shape])
            if editor_screens.rearranging.reshape(self, item, new):
                return new
        return item

    def shift(self, cell: int, by: int) -> bool:
        """Move the rest of a row sideways, or this row and all below it up or down."""
        return editor_screens.rearranging.shift(self, cell, by)
