"""What can be done at one cell of a draft."""

from satchel.apps.squire.editor.on_grid import cell_name
from satchel.rules.squire.bag import ROW, SIDES, Item, bounds, position
from satchel.ui.buttons import LEFT, RIGHT
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import FOOT
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.desk import Desk
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_SHIFTS = (("push", 1), ("pull", -1), ("lower", ROW), ("raise", -ROW))


class CellMenu(Menu):
    """LEFT and RIGHT move the rest of the row at once."""

    def __init__(self, desk: "Desk", cell: int) -> None:
        self.desk = desk
        item = self.item = desk.draft.bag.cells.get(cell)
        # An item that reaches down from above is no part of this row.
        self.cell = item.first if item and position(item.first)[1] == position(cell)[1] else cell
        super().__init__(cell_name(desk, cell))

    def build(self) -> None:
        say, item = self.desk.library.kit.say, self.item
        rows = [Row(say("edit.here"), self._put_here)]
        if item:
            rows = [
                Row(say("edit.replace"), call(self._replace, item)),
                Row(say("edit.turn"), call(self.desk.turn, item)),
                Row(say("edit.shape"), call(self._rework, item, True)),
                Row(say("edit.move"), call(self._rework, item, False)),
                Row(say("ui.delete"), call(self._delete, item)),
            ]
        rows += [Row(say("edit." + name), call(self._shift, by)) for name, by in _SHIFTS]
        self.rows = rows + [Row(say("edit.insert"), self._insert)]

    def _rework(self, item: Item, traces: bool) -> "Go":
        self.rows = []  # to make room; they are built again when this menu is uncovered
        from satchel.apps.squire.editor.rework import Carry, Trace

        return (Trace if traces else Carry)(self.desk, item)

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
        item = self.item
        cell = item.first if item and by not in (-1, 1) else self.cell
        if not self.desk.draft.shift(cell, by):
            return self.desk.refusal(self.title)
        self.desk.shown(self.cell)
        return self.desk.changed()
