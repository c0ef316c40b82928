"""What can be done at one cell of a draft."""

from satchel.apps.squire.editor.cell_cursor import cell_name
from satchel.apps.squire.editor.screens import editor_screens
from satchel.rules.squire.bag import ROW, SIDES, bounds, position
from satchel.ui.buttons import LEFT, RIGHT
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import FOOT
from satchel.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.base import Editor
    from satchel.rules.squire.bag import Item
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_ON_ITEM = ("edit.replace", "edit.turn", "edit.shape", "edit.move", "ui.delete")
_ANYWHERE = ("edit.push", "edit.pull", "edit.lower", "edit.raise", "edit.insert")
_SHIFTS = (1, -1, ROW, -ROW)  # of the first four of those


class CellMenu(Menu):
    """LEFT and RIGHT move the rest of the row at once."""

    def __init__(self, editor: "Editor", cell: int) -> None:
        self.editor = editor
        item = self.item = editor.draft.bag.cells.get(cell)
        # An item that reaches down from above is no part of this row.
        self.cell = item.first if item and position(item.first)[1] == position(cell)[1] else cell
        self._names = (_ON_ITEM if item else ("edit.here",)) + _ANYWHERE
        rows = [Row(editor.library.kit.say(name)) for name in self._names]
        super().__init__(cell_name(editor, cell), rows)

    def accept(self, row: Row) -> "Go":
        editor, item, name = self.editor, self.item, self._names[self.at]
        if name in _ANYWHERE[:-1]:
            return self._shift(_SHIFTS[_ANYWHERE.index(name)])
        if item and name == "edit.turn":
            return editor.turn(item)
        if item and name in ("edit.shape", "edit.move"):
            edits = editor_screens.item_edits
            return (edits.Trace if name == "edit.shape" else edits.Carry)(editor, item)
        if name == "edit.insert":
            return _insert(editor, self.cell, self.title)
        if item:
            return (_delete if name == "ui.delete" else _replace)(editor, item)
        return _put_here(editor, self.cell)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.text(canvas.say("edit.shift"), WIDTH - 11, FOOT, END)
        canvas.icon("sideways", WIDTH - 9, FOOT)

    def press(self, button: int) -> "Go | None":
        if button in (LEFT, RIGHT):
            return None if self.editor.library.kit.held else self._shift(SIDES[button])
        return super().press(button)

    def _shift(self, by: int) -> "Go":
        item = self.item
        cell = item.first if item and by not in (-1, 1) else self.cell
        if not self.editor.draft.shift(cell, by):
            return self.editor.refusal(self.title)
        self.editor.shown(self.cell)
        return self.editor.changed()


def _put_here(editor: "Editor", cell: int) -> "Go":
    """A hole between items is filled on a detour. From anywhere else, typing goes on."""
    draft = editor.draft
    left, top, width, _ = bounds(draft.bag.cells)
    x, y = position(cell)
    is_inside = left <= x < left + width and top <= y
    if is_inside and cell < draft.cursor and any(i.first > cell for i in draft.bag.items):
        draft.start_detour(cell)
    else:
        draft.cursor, draft.detour = cell, None
    return editor.changed()


def _replace(editor: "Editor", item: "Item") -> "Go":
    if not editor_screens.rearranging.is_just_typed(editor.draft, item):
        editor.draft.start_detour(item.first)
    editor.draft.remove(item)
    editor.draft.cursor = item.first
    return editor.changed()


def _delete(editor: "Editor", item: "Item") -> "Go":
    if editor_screens.rearranging.is_just_typed(editor.draft, item):
        return _replace(editor, item)
    editor.draft.remove(item)
    return editor.changed()


def _insert(editor: "Editor", cell: int, title: str) -> "Go":
    find = editor.draft.bag.cells.get
    there = find(cell)
    while there is not None and there.first < cell:
        cell += 1
        there = find(cell)
    if not editor.draft.allows(cell):
        return editor.refusal(title)
    editor.draft.start_detour(cell, True)
    return editor.changed()
