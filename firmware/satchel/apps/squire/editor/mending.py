"""Mending a draft: a free cursor, a menu for the cell under it, and tracing or moving an item."""

from satchel.apps.squire.codec import expect, pack_cell, pack_item, unpack_cell, unpack_items
from satchel.apps.squire.editor.desk import LABEL_Y, draw_draft
from satchel.rules.squire.bag import ROW, SIDES, Item, bounds, cell_at, is_connected, position
from satchel.store.packing import Reader, numbers
from satchel.ui.buttons import LEFT, RIGHT, A, B
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import FOOT, footer
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, MOVED, Screen, Swap
from satchel.ui.sound import BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.desk import Desk
    from satchel.rules.squire.bag import Bag, Kind
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_SHIFTS = (("push", 1), ("pull", -1), ("lower", ROW), ("raise", -ROW))
_MEND, _TRACE, _CARRY = 1, 2, 3  # the first number of a screen's half-finished work


class OnGrid(Screen):
    """The arrows move on the grid itself, which takes the palette's room too."""

    old: "Item | None" = None  # an item that is being changed, and not drawn

    def __init__(self, desk: "Desk", cell: int) -> None:
        self.desk = desk
        self.cell = cell
        self.view = desk.view.resized(WIDTH // desk.view.size)
        self.view.follow(cell)

    def draw_grid(self, canvas: "Canvas", bag: "Bag | None" = None) -> None:
        draw_draft(canvas, self.desk.draft, self.view, self.old)


class Mend(OnGrid):
    def __init__(self, desk: "Desk", cell: "int | None" = None) -> None:
        cell = desk.draft.cursor if cell is None else cell
        super().__init__(desk, cell if desk.draft.allows(cell) else 0)

    @staticmethod
    def above(desk: "Desk") -> "Mend":
        """In the middle of the row above the cursor, from where any earlier slip is nearest."""
        draft = desk.draft
        left, top, width, _ = bounds(draft.area or draft.bag.cells)
        row = max(top, position(draft.cursor)[1] - 1)
        screen = Mend(desk, cell_at(left + width // 2, row))
        screen.repeats = False  # until the arrow that led here is let go
        return screen

    def draft(self) -> bytes:
        return self.desk.half_done(numbers([_MEND] + pack_cell(self.cell)))

    def draw(self, canvas: "Canvas") -> None:
        self.draw_grid(canvas)
        footer(canvas, "ui.choose", arrows="arrows")

    def draw_focus(self, canvas: "Canvas") -> None:
        self.view.draw_cursor(canvas, self.cell)
        canvas.text(_name(self.desk, self.cell), 1, LABEL_Y)

    def press(self, button: int) -> "Go | None":
        self.repeats = True
        if button == B:
            return BACK
        if button == A:
            return CellMenu(self.desk, self.cell)
        if self.desk.draft.allows(self.cell + SIDES[button]):
            self.cell += SIDES[button]
        return None if self.view.follow(self.cell) else MOVED


def _name(desk: "Desk", cell: int) -> str:
    item, library = desk.draft.bag.cells.get(cell), desk.library
    return library.kind_name(item.kind) if item else library.kit.say("edit.empty")


class CellMenu(Menu):
    """What can be done at one cell. LEFT and RIGHT move the rest of the row at once."""

    def __init__(self, desk: "Desk", cell: int) -> None:
        say, item = desk.library.kit.say, desk.draft.bag.cells.get(cell)
        self.desk = desk
        # An item that reaches down from above is no part of this row.
        self.cell = item.first if item and position(item.first)[1] == position(cell)[1] else cell
        rows = [Row(say("edit.here"), self._put_here)]
        if item:
            rows = [
                Row(say("edit.replace"), call(self._replace, item)),
                Row(say("edit.turn"), call(desk.turn, item)),
                Row(say("edit.shape"), call(Trace, desk, item)),
                Row(say("edit.move"), call(Carry, desk, item)),
                Row(say("ui.delete"), call(self._delete, item)),
            ]
        rows += [Row(say("edit." + name), call(self._shift, by)) for name, by in _SHIFTS]
        rows.append(Row(say("edit.insert"), self._insert))
        super().__init__(_name(desk, cell), rows)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.text(canvas.say("edit.shift"), WIDTH - 11, FOOT, END)
        canvas.icon("sideways", WIDTH - 9, FOOT)

    def press(self, button: int) -> "Go | None":
        if button in (LEFT, RIGHT):
            return None if self.desk.library.kit.held else self._shift(SIDES[button])
        return super().press(button)

    def _put_here(self) -> "Go":
        """A hole between items is filled on a detour. From anywhere else, typing goes on."""
        draft, cell = self.desk.draft, self.cell
        left, top, width, _ = bounds(draft.bag.cells)
        x, y = position(cell)
        is_inside = left <= x < left + width and top <= y
        if is_inside and cell < draft.cursor and any(i.first > cell for i in draft.bag.items):
            draft.visit(cell)
        else:
            draft.cursor, draft.detour = cell, None
        return self.desk.changed()

    def _replace(self, item: Item) -> "Go":
        if not self.desk.draft.is_just_typed(item):
            self.desk.draft.visit(item.first)
        self.desk.draft.remove(item)
        self.desk.draft.cursor = item.first
        return self.desk.changed()

    def _delete(self, item: Item) -> "Go":
        if self.desk.draft.is_just_typed(item):
            return self._replace(item)
        self.desk.draft.remove(item)
        return self.desk.changed()

    def _insert(self) -> "Go":
        cell, find = self.cell, self.desk.draft.bag.cells.get
        there = find(cell)
        while there is not None and there.first < cell:
            cell += 1
            there = find(cell)
        if not self.desk.draft.allows(cell):
            return self.desk.refusal(self.title)
        self.desk.draft.visit(cell, True)
        return self.desk.changed()

    def _shift(self, by: int) -> "Go":
        item = self.desk.draft.bag.cells.get(self.cell)
        cell = item.first if item and by not in (-1, 1) else self.cell
        if not self.desk.draft.shift(cell, by):
            return self.desk.refusal(self.title)
        self.desk.shown(self.cell)
        return self.desk.changed()


class Rework(OnGrid):
    """Works on a copy of one item, which A puts in its place."""

    hint = ""
    tag = 0

    def __init__(self, desk: "Desk", item: Item) -> None:
        """An `item` that is not in the bag yet is added to it."""
        super().__init__(desk, item.first)
        self.start, self.new = item.first, item
        self.old = item if desk.draft.bag.cells.get(item.first) is item else None

    def draft(self) -> bytes:
        head = [self.tag] + pack_cell(self.cell) + pack_cell(self.start) + [self.old is None]
        return self.desk.half_done(numbers(head) + pack_item(self.new))

    def draw(self, canvas: "Canvas") -> None:
        self.draw_grid(canvas)
        self.view.light(canvas, self.new)
        self.view.draw_cursor(canvas, self.cell)
        canvas.text(canvas.say(self.hint), 1, LABEL_Y)
        footer(canvas, "ui.done", arrows="arrows")

    def step(self, by: int) -> None:
        raise NotImplementedError

    def apply(self) -> bool:
        """Change the draft, if there is room."""
        raise NotImplementedError

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if button != A:
            self.step(SIDES[button])
            self.view.follow(self.cell)
            return None
        if self.apply():
            return self.desk.changed()
        return self.desk.refusal(self.desk.library.kind_name(self.new.kind))


class Trace(Rework):
    """Any shape: the item starts as one cell, and takes in each cell that is walked on."""

    hint = "edit.trace"
    tag = _TRACE

    def __init__(self, desk: "Desk", item: Item) -> None:
        super().__init__(desk, item)
        self.new = Item(item.kind, item.cells[:1])

    def step(self, by: int) -> None:
        cell = self.cell + by
        there = self.desk.draft.bag.cells.get(cell)
        if self.desk.draft.allows(cell) and (there is None or there is self.old):
            self.cell = cell
            self.new = Item(self.new.kind, set(self.new.cells) | {cell})

    def apply(self) -> bool:
        draft = self.desk.draft
        if not (draft.reshape(self.old, self.new) if self.old else draft.put(self.new)):
            return False
        self.desk.library.keep_shape(self.new.kind, self.new.cells)
        return True


class Carry(Rework):
    hint = "edit.carry"
    tag = _CARRY

    def step(self, by: int) -> None:
        if all(self.desk.draft.allows(cell + by) for cell in self.new.cells):
            self.cell, self.new = self.cell + by, self.new.moved(by)

    def apply(self) -> bool:
        if not (self.old and self.desk.draft.exchange([self.old], [self.new])):
            return False
        self.desk.draft.settle()
        self.desk.shown(self.cell)
        return True


class NoRoom(Dialog):
    """An item does not fit at the cursor. RIGHT draws it in another shape."""

    def __init__(self, desk: "Desk", kind: "Kind") -> None:
        library = desk.library
        super().__init__(library.kind_name(kind), library.kit.say("edit.no_room"))
        self.desk = desk
        self.kind = kind
        library.kit.sound.play(BAD)

    def press(self, button: int) -> "Go | None":
        if button == RIGHT:
            return Swap(Trace(self.desk, Item(self.kind, (self.desk.draft.cursor,))))
        return super().press(button)


def resume(desk: "Desk", work: bytes) -> "list[Screen]":
    """The screens to open over the typewriter, for what one of them gave `Desk.half_done`."""
    reader, draft = Reader(work), desk.draft
    tag, cell = reader.number(), unpack_cell(reader.number(), reader.number())
    expect(draft.allows(cell) and _MEND <= tag <= _CARRY)
    if tag == _MEND:
        return [Mend(desk, cell)]
    start, is_new = unpack_cell(reader.number(), reader.number()), reader.number()
    (new,) = unpack_items(reader.rest(), desk.library.item_kind)
    old = Item(new.kind, (start,)) if is_new else draft.bag.cells.get(start)
    if old is None or old.kind != new.kind or cell not in new.cells:
        raise ValueError("a mend of an item that is not there")
    expect(is_connected(new.cells) and all(draft.allows(each) for each in new.cells))
    screen = (Trace if tag == _TRACE else Carry)(desk, old)
    screen.cell, screen.new = cell, new
    screen.view.follow(cell)
    return [screen]
