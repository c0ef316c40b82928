"""What can be done at one cell of a draft."""

from satchel.apps.squire.editor.on_grid import cell_name
from satchel.rules.squire.bag import ROW, SIDES, position
from satchel.ui.buttons import LEFT, RIGHT
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import FOOT
from satchel.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.desk import Desk
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_ON_ITEM = ("edit.replace", "edit.turn", "edit.shape", "edit.move", "ui.delete")
_ANYWHERE = ("edit.push", "edit.pull", "edit.lower", "edit.raise", "edit.insert")
_SHIFTS = (1, -1, ROW, -ROW)  # of the first four of those


class CellMenu(Menu):
    """LEFT and RIGHT move the rest of the row at once."""

    def __init__(self, desk: "Desk", cell: int) -> None:
        self.desk = desk
        item = self.item = desk.draft.bag.cells.get(cell)
        # An item that reaches down from above is no part of this row.
        self.cell = item.first if item and position(item.first)[1] == position(cell)[1] else cell
        self._names = (_ON_ITEM if item else ("edit.here",)) + _ANYWHERE
        super().__init__(cell_name(desk, cell))

    def build(self) -> None:
        self.rows = [Row(self.desk.library.kit.say(name)) for name in self._names]

    def accept(self, row: Row) -> "Go":
        """The rows have no actions of their own, which would cost a small heap a kilobyte."""
        desk, item, name = self.desk, self.item, self._names[self.at]
        if name in _ANYWHERE[:-1]:
            return self._shift(_SHIFTS[_ANYWHERE.index(name)])
        self.rows = []  # to make room; they are built again when this menu is uncovered
        if item and name == "edit.turn":
            return desk.turn(item)
        if item and name in ("edit.shape", "edit.move"):
            from satchel.apps.squire.editor.rework import Carry, Trace

            return (Trace if name == "edit.shape" else Carry)(desk, item)
        from satchel.apps.squire.editor.cell_edits import delete, insert, put_here, replace

        if name == "edit.insert":
            return insert(desk, self.cell, self.title)
        if item:
            return (delete if name == "ui.delete" else replace)(desk, item)
        return put_here(desk, self.cell)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.text(canvas.say("edit.shift"), WIDTH - 11, FOOT, END)
        canvas.icon("sideways", WIDTH - 9, FOOT)

    def press(self, button: int) -> "Go | None":
        if button in (LEFT, RIGHT):
            return None if self.desk.library.kit.held else self._shift(SIDES[button])
        return super().press(button)

    def _shift(self, by: int) -> "Go":
        item = self.item
        cell = item.first if item and by not in (-1, 1) else self.cell
        if not self.desk.draft.shift(cell, by):
            return self.desk.refusal(self.title)
        self.desk.shown(self.cell)
        return self.desk.changed()
