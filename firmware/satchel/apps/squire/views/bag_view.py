"""A scrolling window onto a bag: an icon for each item, and an outline round each larger one."""

from satchel.rules.squire.bag import ROW, Item, bounds, cell_at, position
from satchel.ui.canvas import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from satchel.rules.squire.bag import Bag
    from satchel.rules.squire.cards import Face
    from satchel.ui.canvas import Canvas

_ICON = 6  # from an icon's first pixel to its last


def draw_item(
    canvas: "Canvas", item: "Item", icon: str, corner: int, x: int, y: int, size: int, lit: bool
) -> None:
    """The cell `corner` has its top left at x, y. Outlines lie on the lines between cells."""
    cells = item.cells
    row, column = divmod(cells[0] - corner + ROW // 2, ROW)
    left, top = x + (column - ROW // 2) * size, y + row * size
    extra, reach = len(cells) - 1, cells[-1] - cells[0]
    margin = (size - _ICON) // 2
    if not extra:
        if lit:
            canvas.fill(left + margin - 1, top + margin - 1, 9, 9)
    elif reach in (extra, extra * ROW) and cells[1] - cells[0] == reach // extra:
        across, down = (extra * size, 0) if reach == extra else (0, extra * size)
        canvas.fill(left, top, across + size + 1, down + size + 1)
        if not lit:
            canvas.fill(left + 1, top + 1, across + size - 1, down + size - 1, 0)
        left, top = left + across // 2, top + down // 2
    else:
        for ink in (1,) if lit else (1, 0):
            for cell in cells:
                column, row = position(cell - cells[0])
                _fill_cell(canvas, cells, cell, left + column * size, top + row * size, size, ink)
    canvas.icon(icon, left + margin, top + margin, int(not lit))


def _fill_cell(
    canvas: "Canvas", cells: "tuple[int, ...]", cell: int, x: int, y: int, size: int, ink: int
) -> None:
    if ink:
        canvas.fill(x, y, size + 1, size + 1)
        return
    right, below = cell + 1 in cells, cell + ROW in cells
    canvas.fill(x + 1, y + 1, size - 1 + right, size - 1, 0)
    if below:
        canvas.fill(x + 1, y + size, size - 1 + (right and cell + ROW + 1 in cells), 1, 0)


def draw_face(
    canvas: "Canvas", face: "Face", icons: dict[int, str], x: int, y: int, size: int
) -> None:
    width, height = face.width * size + 1, face.height * size + 1
    canvas.fill(x, y, width, height, 0)
    canvas.frame(x, y, width, height)
    margin = (size - _ICON) // 2
    for item in face.items:
        icon, cell = icons[item.kind.number], item.first
        if len(item.cells) > 1:
            draw_item(canvas, item, icon, 0, x, y, size, False)
        else:  # as most are; a sliding card is drawn at every press
            canvas.icon(icon, x + cell % ROW * size + margin, y + cell // ROW * size + margin)


class BagView:
    """It lies in the screen's top left corner, and is drawn first: it blanks all that is outside."""

    def __init__(self, icons: dict[int, str], columns: int, rows: int, size: int = 10) -> None:
        self.icons = icons
        self.columns = columns
        self.rows = rows
        self.size = size
        self.corner = 0  # the cell at the top left

    def resized(self, columns: int) -> "BagView":
        view = BagView(self.icons, columns, self.rows, self.size)
        view.corner = self.corner
        return view

    def pixel(self, cell: int) -> tuple[int, int]:
        x, y = position(cell - self.corner)
        return x * self.size, y * self.size

    def shows(self, cell: int) -> bool:
        cell -= self.corner
        return 0 <= cell < self.rows * ROW and cell % ROW < self.columns

    def centre(self, cells: "Iterable[int]") -> None:
        left, top, width, height = bounds(cells)
        self.corner = cell_at(left + (width - self.columns) // 2, top + (height - self.rows) // 2)

    def follow(self, cell: int, width: int = 1, height: int = 1, ahead: int = 0) -> bool:
        """Scroll to show a box, going `ahead` cells further sideways. Gives whether it moved."""
        x, y = position(cell - self.corner)
        across = x - ahead if x < 0 else 0
        if x + width > self.columns:
            across = x + width - self.columns + ahead
        down = min(y, max(0, y + height - self.rows))
        self.corner += cell_at(across, down)
        return bool(across or down)

    def draw(
        self, canvas: "Canvas", bag: "Bag", lit: "Iterable[Item]" = (), hidden: "Item | None" = None
    ) -> None:
        size, corner, find = self.size, self.corner, bag.cells.get
        drawn, marked = [hidden.first] if hidden else [], [item.first for item in lit]
        for y in range(self.rows):
            left = corner + y * ROW
            for cell in range(left, left + self.columns):
                item = find(cell)
                if item is None:
                    if cell in bag.cells:
                        x = cell - left
                        canvas.fill(x * size + size // 2, y * size + size // 2, 1, 1)
                elif item.first not in drawn:
                    drawn.append(item.first)
                    icon = self.icons[item.kind.number]
                    draw_item(canvas, item, icon, corner, 0, 0, size, item.first in marked)
        right, bottom = self.columns * size + 1, self.rows * size + 1
        canvas.fill(right, 0, WIDTH - right, HEIGHT, 0)
        canvas.fill(0, bottom, right, HEIGHT - bottom, 0)

    def light(self, canvas: "Canvas", item: Item) -> None:
        """Highlight as much of an item as is in the window."""
        cells = [cell for cell in item.cells if self.shows(cell)]
        if cells:
            icon = self.icons[item.kind.number]
            draw_item(canvas, Item(item.kind, cells), icon, self.corner, 0, 0, self.size, True)

    def draw_cursor(self, canvas: "Canvas", cell: int) -> None:
        x, y = self.pixel(cell)
        canvas.icon("cursor_gap", x, y, 0)
        canvas.icon("cursor", x, y)
