"""What the editor's screens need from the owner of a draft, and the grid that they all draw."""

from satchel.apps.squire.views.describe_cards import describe_place, describe_view
from satchel.rules.squire.bag import cell_at
from satchel.ui.buttons import A
from satchel.ui.dialog import Dialog
from satchel.ui.sound import BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.draft import Draft
    from satchel.apps.squire.model.library import Library
    from satchel.apps.squire.views.bag_view import BagView
    from satchel.rules.squire.bag import Item, Kind
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part, Tap

LABEL_Y = 44
COLUMNS, ROWS = 8, 4  # of the grid beside the palette


class Editor:
    """It owns the draft, keeps each change and knows what comes after."""

    library: "Library"
    draft: "Draft"
    view: "BagView"
    badge = ""  # an icon for the footer's corner

    def kinds(self) -> "list[Kind]":
        return self.library.palette()

    if TYPE_CHECKING:  # what each editor gives

        def changed(self) -> "Go": ...
        def can_take_back(self) -> bool: ...
        def done(self) -> "Go | None": ...

        def take_back(self) -> "Go":
            """What B does."""

        def status(self) -> str:
            """A few digits for the corner."""

        def half_done(self, work: bytes) -> bytes:
            """What to keep over a power cut, given the `work` of a screen on the grid, if any."""

    def why_full(self) -> str:
        """Why no further item can be added, or nothing if one can."""
        return ""

    def shown(self, cell: int) -> None:
        """Keep a corrected cell in view, as far as the cursor allows."""
        if not self.draft.area:
            self.view.follow(cell)

    def refusal(self, title: str, text: str = "") -> Dialog:
        self.library.kit.sound.play(BAD)
        return Dialog(title, text or self.library.kit.say("edit.blocked"))

    def turn(self, item: "Item") -> "Go":
        if self.draft.turn(item) is not item:
            return self.changed()
        return self.refusal(self.library.kind_name(item.kind), self.library.kit.say("edit.no_turn"))


def draw_draft(
    canvas: "Canvas", draft: "Draft", view: "BagView", hidden: "Item | None" = None
) -> None:
    """The items on a grid, so that empty cells can be counted. A card has its outline too."""
    size = view.size
    if draft.area:
        x, y = view.pixel(0)
        canvas.icon("grid", x, y)
        canvas.icon("grid", x, y + size)
    else:
        for x in range(0, view.columns * size, 4 * size):
            for y in range(0, view.rows * size, 2 * size):
                canvas.icon("grid", x, y)
    view.draw(canvas, draft.bag, (), hidden)
    if draft.area:
        canvas.frame(x, y, 4 * size + 1, 3 * size + 1)


def touch_mark_grid(canvas: "Canvas", view: "BagView") -> None:
    """One target, whose `at` is -1. `touch_cell` tells which cell was tapped."""
    canvas.target(0, 0, view.columns * view.size, view.rows * view.size, A, -1)


def touch_cell(editor: Editor, view: "BagView", tap: "Tap") -> "int | None":
    """None if the draft cannot have an item there."""
    column, row = min(tap.x // view.size, view.columns - 1), min(tap.y // view.size, view.rows - 1)
    cell = view.corner + cell_at(column, row)
    return cell if editor.draft.allows(cell) else None


def describe_draft(editor: Editor, view: "BagView", cursor: int) -> "list[Part]":
    """What is in view comes last, as it changes least."""
    library, draft = editor.library, editor.draft
    within = draft.area or draft.bag.cells or [cursor]
    return [
        (
            (0, LABEL_Y + 1, 1, 1),
            library.kit.say("spoken.cursor", describe_place(library, cursor, within)),
        ),
        ((0, LABEL_Y + 2, 1, 1), describe_view(library, draft.bag, view, within)),
    ]
