"""Mending a draft: a free cursor, a menu for the cell under it, and tracing or moving an item."""

from satchel.apps.squire.editor.typewriter import LABEL_Y
from satchel.rules.squire.bag import ROW, SIDES, Bag, Item
from satchel.ui.buttons import A, B
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import footer
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, MOVED, Screen
from satchel.ui.sound import BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.typewriter import Desk
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_SHIFTS = (("push", 1), ("pull", -1), ("lower", ROW), ("raise", -ROW))


class OnGrid(Screen):
    """The arrows move on the grid itself, which takes the palette's room too."""

    def __init__(self, desk: "Desk", cell: int) -> None:
        self.desk = desk
        self.cell = cell
        self.view = desk.view.resized(WIDTH // desk.view.size)
        self.view.follow(cell)

    def draw_grid(self, canvas: "Canvas", bag: Bag) -> None:
        self.view.draw(canvas, bag)
        if self.desk.draft.area:
            x, y = self.view.pixel(0)
            canvas.frame(x, y, 41, 31)


class Mend(OnGrid):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk, desk.draft.cursor if desk.draft.allows(desk.draft.cursor) else 0)

    def draw(self, canvas: "Canvas") -> None:
        self.draw_grid(canvas, self.desk.draft.bag)
        footer(canvas, "ui.choose", arrows="arrows")

    def _name(self) -> str:
        item, library = self.desk.draft.bag.cells.get(self.cell), self.desk.library
        return library.kind_name(item.kind) if item else library.kit.say("edit.empty")

    def draw_focus(self, canvas: "Canvas") -> None:
        self.view.draw_cursor(canvas, self.cell)
        canvas.text(self._name(), 1, LABEL_Y)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if button == A:
            return self._menu()
        if self.desk.draft.allows(self.cell + SIDES[button]):
            self.cell += SIDES[button]
        return None if self.view.follow(self.cell) else MOVED

    def _menu(self) -> Menu:
        desk, say = self.desk, self.desk.library.kit.say
        item = desk.draft.bag.cells.get(self.cell)
        rows = [Row(say("edit.replace" if item else "edit.here"), call(self._retype, item))]
        if item:
            rows += [
                Row(say("edit.turn"), call(self._turn, item)),
                Row(say("edit.shape"), call(Trace, desk, item)),
                Row(say("edit.move"), call(Carry, desk, item)),
                Row(say("ui.delete"), call(self._retype, item)),
            ]
        rows += [Row(say("edit." + name), call(self._shift, item, by)) for name, by in _SHIFTS]
        return Menu(self._name(), rows)

    def _retype(self, item: "Item | None") -> "Go":
        if item:
            self.desk.draft.remove(item)
        self.desk.draft.cursor = item.first if item else self.cell
        return self.desk.changed()

    def _turn(self, item: Item) -> "Go":
        self.desk.draft.turn(item)
        self.desk.draft.seek(self.desk.draft.cursor)
        return self.desk.changed()

    def _shift(self, item: "Item | None", by: int) -> "Go":
        draft, cell = self.desk.draft, item.first if item else self.cell
        if not draft.shift(cell, by):
            return Dialog(self._name(), self.desk.library.kit.say("edit.blocked"))
        draft.seek(cell if by > 0 else draft.cursor)  # into the gap just made
        return self.desk.changed()


class Rework(OnGrid):
    """Works on a copy of one item, which A puts in its place."""

    hint = ""

    def __init__(self, desk: "Desk", item: Item) -> None:
        super().__init__(desk, item.first)
        self.old = self.new = item
        self.others = Bag([other for other in desk.draft.bag.items if other is not item])

    def draw(self, canvas: "Canvas") -> None:
        self.draw_grid(canvas, self.others)
        self.view.light(canvas, self.new)
        self.view.draw_cursor(canvas, self.cell)
        canvas.text(canvas.say(self.hint), 1, LABEL_Y)
        footer(canvas, "ui.done", arrows="arrows")

    def step(self, by: int) -> None:
        raise NotImplementedError

    def press(self, button: int) -> "Go | None":
        draft = self.desk.draft
        if button == B:
            return BACK
        if button != A:
            self.step(SIDES[button])
            self.view.follow(self.cell)
            return None
        was_last = self.old is draft.bag.items[-1]
        if not draft.exchange([self.old], [self.new]):
            self.desk.library.kit.sound.play(BAD)
            return Dialog(
                self.desk.library.kind_name(self.old.kind),
                self.desk.library.kit.say("edit.blocked"),
            )
        draft.seek(self.old.first if was_last else draft.cursor)
        return self.desk.changed()


class Trace(Rework):
    """Any shape: the item starts as one cell, and takes in each cell that is walked on."""

    hint = "edit.trace"

    def __init__(self, desk: "Desk", item: Item) -> None:
        super().__init__(desk, item)
        self.new = Item(item.kind, item.cells[:1])

    def step(self, by: int) -> None:
        cell = self.cell + by
        if self.desk.draft.allows(cell) and cell not in self.others.cells:
            self.cell = cell
            self.new = Item(self.new.kind, set(self.new.cells) | {cell})


class Carry(Rework):
    hint = "edit.carry"

    def step(self, by: int) -> None:
        if all(self.desk.draft.allows(cell + by) for cell in self.new.cells):
            self.cell, self.new = self.cell + by, self.new.moved(by)
