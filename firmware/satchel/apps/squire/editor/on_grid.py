"""What the screens that mend a draft share. Each is a module, as a small heap holds few at once."""

from satchel.apps.squire.editor.desk import draw_draft
from satchel.rules.squire.bag import Item
from satchel.ui.canvas import WIDTH
from satchel.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.desk import Desk
    from satchel.rules.squire.bag import Bag
    from satchel.ui.canvas import Canvas

MEND, TRACE, CARRY = 1, 2, 3  # the first number of a screen's half-finished work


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


def cell_name(desk: "Desk", cell: int) -> str:
    item, library = desk.draft.bag.cells.get(cell), desk.library
    return library.kind_name(item.kind) if item else library.kit.say("edit.empty")
