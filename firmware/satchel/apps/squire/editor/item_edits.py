"""Drawing an item's shape, and moving it."""

from satchel.apps.squire.editor.base import LABEL_Y
from satchel.apps.squire.editor.cell_cursor import CARRY, TRACE, OnGrid
from satchel.apps.squire.editor.draft import anchored
from satchel.apps.squire.editor.rearranging import exchange, reshape
from satchel.apps.squire.model.catalogue import FIRST_KIND, FIRST_PACK_KIND
from satchel.apps.squire.model.item_codec import each_item, pack_item
from satchel.apps.squire.model.my_deck import MOST_SHAPE_CELLS, MOST_SHAPES, OwnShape
from satchel.apps.squire.model.places import expect, pack_cell, unpack_cell
from satchel.assets import id_of
from satchel.rules.squire.bag import SIDES, Item, is_connected
from satchel.store.packing import Reader, numbers
from satchel.ui.buttons import RIGHT, A, B
from satchel.ui.chrome import footer
from satchel.ui.dialog import Dialog
from satchel.ui.screen import BACK, STILL, Swap
from satchel.ui.sound import BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from satchel.apps.squire.editor.base import Editor
    from satchel.apps.squire.model.library import Library
    from satchel.rules.squire.bag import Kind
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Tap, Touched


class ItemEdit(OnGrid):
    """Works on a copy of one item, which A puts in its place."""

    hint: str
    tag: int

    def __init__(self, editor: "Editor", item: Item) -> None:
        """An `item` that is not in the bag yet is added to it."""
        super().__init__(editor, item.first)
        self.start, self.new = item.first, item
        self.old = item if editor.draft.bag.cells.get(item.first) is item else None

    def draft(self) -> bytes:
        head = [self.tag] + pack_cell(self.cell) + pack_cell(self.start) + [self.old is None]
        return self.editor.half_done(numbers(head) + pack_item(self.new))

    def draw(self, canvas: "Canvas") -> None:
        self.draw_grid(canvas)
        self.view.light(canvas, self.new)
        self.view.draw_cursor(canvas, self.cell)
        canvas.text(canvas.say(self.hint), 1, LABEL_Y)
        footer(canvas, "ui.done", arrows="arrows")

    if TYPE_CHECKING:  # what each edit gives

        def step(self, by: int) -> None: ...

        def apply(self) -> bool:
            """Change the draft, if there is room."""

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if button != A:
            self.step(SIDES[button])
            self.view.follow(self.cell)
            return None
        if self.apply():
            return self.editor.changed()
        return self.editor.refusal(self.editor.library.kind_name(self.new.kind))

    def touch_tap(self, tap: "Tap") -> "Touched":
        """Dragging does what the arrows do, and the sign in the corner nothing."""
        return [tap.button] if tap.button in (A, B) else STILL


class Trace(ItemEdit):
    """Any shape: the item starts as one cell, and takes in each cell that is walked on."""

    hint = "edit.trace"
    tag = TRACE

    def __init__(self, editor: "Editor", item: Item) -> None:
        super().__init__(editor, item)
        self.new = Item(item.kind, item.cells[:1])

    def step(self, by: int) -> None:
        cell = self.cell + by
        there = self.editor.draft.bag.cells.get(cell)
        if self.editor.draft.allows(cell) and (there is None or there is self.old):
            self.cell = cell
            self.new = Item(self.new.kind, set(self.new.cells) | {cell})

    def apply(self) -> bool:
        draft = self.editor.draft
        if not (reshape(draft, self.old, self.new) if self.old else draft.put(self.new)):
            return False
        keep_shape(self.editor.library, self.new.kind, self.new.cells)
        return True


class Carry(ItemEdit):
    hint = "edit.carry"
    tag = CARRY

    def step(self, by: int) -> None:
        if all(self.editor.draft.allows(cell + by) for cell in self.new.cells):
            self.cell, self.new = self.cell + by, self.new.moved(by)

    def apply(self) -> bool:
        if not (self.old and exchange(self.editor.draft, [self.old], [self.new])):
            return False
        self.editor.draft.settle()
        self.editor.shown(self.cell)
        return True


class NoRoom(Dialog):
    """An item does not fit at the cursor. RIGHT draws it in another shape."""

    def __init__(self, editor: "Editor", kind: "Kind") -> None:
        library = editor.library
        super().__init__(library.kind_name(kind), library.kit.say("edit.no_room"))
        self.editor = editor
        self.kind = kind
        library.kit.sound.play(BAD)

    def press(self, button: int) -> "Go | None":
        if button == RIGHT:
            return Swap(Trace(self.editor, Item(self.kind, (self.editor.draft.cursor,))))
        return super().press(button)


def resume_edit(editor: "Editor", tag: int, cell: int, reader: Reader) -> ItemEdit:
    """`reader` stands after the tag and the cell of what `ItemEdit.draft` gave."""
    draft = editor.draft
    start, is_new = unpack_cell(reader.number(), reader.number()), reader.number()
    (new,) = each_item(reader.rest(), editor.library.item_kind)
    old = Item(new.kind, (start,)) if is_new else draft.bag.cells.get(start)
    if old is None or old.kind != new.kind or cell not in new.cells:
        raise ValueError("an edit of an item that is not there")
    expect(is_connected(new.cells) and all(draft.allows(each) for each in new.cells))
    screen = (Trace if tag == TRACE else Carry)(editor, old)
    screen.cell, screen.new = cell, new
    screen.view.follow(cell)
    return screen


def keep_shape(library: "Library", kind: "Kind", cells: "Iterable[int]") -> None:
    """Make a drawn shape the kind's usual one. It is saved after the next frame."""
    shape = anchored(cells)
    if shape == library.shapes.get(kind.number, [0]):
        return
    library.shapes[kind.number] = shape
    pack_id = id_of(library.pack_id) if FIRST_PACK_KIND <= kind.number < FIRST_KIND else ""

    def save() -> None:
        deck = library.edit()
        others = [s for s in deck.shapes if (s.pack_id, s.kind) != (pack_id, kind.number)]
        deck.shapes = others[1 - MOST_SHAPES :] + [OwnShape(pack_id, kind.number, shape)]
        library.save_own()

    if len(shape) <= MOST_SHAPE_CELLS and not library.record.damage:
        library.kit.later(save)
