"""A player's tile in a game of three or four."""

from satchel.apps.tracker.screens.fitting import draw_name, draw_number, first_fitting
from satchel.ui.canvas import END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.screens.board import Tiles
    from satchel.ui.canvas import Canvas


def draw_tile(
    tiles: "Tiles", canvas: "Canvas", seat: int, value: str, mark: str, has_turn: bool
) -> None:
    """Huge figures if the rest fits beside them; otherwise bold ones under the name."""
    x, y, width, _ = tiles.place(seat)
    left, right, change = x + 13, x + width - 4, tiles.change(seat)
    label = tiles.time(seat) or tiles.table.preset.short_name(seat)
    tiles.draw_avatar(canvas, seat, x + 2, y + 2, has_turn)
    if mark:
        left += canvas.icon(mark, left - 1, y + 3)
    edge = right - canvas.huge.width(value) + 1
    needed = left - 1
    for page in tiles.other_pages[:1]:
        needed += 8 + canvas.small.width(tiles.value(seat, page))
    if max(needed, x + 2 + canvas.font.width(label), x + 2 + canvas.font.width(change)) <= edge:
        draw_number(canvas, value, right, y + 2, width, 22, END, mark == "skull")
        canvas.text(change or label, x + 2, y + 15)
        tiles.draw_others(canvas, seat, left - 1, y + 7, edge)
    else:
        draw_number(canvas, value, right, y + 13, width, 11, END, mark == "skull")
        if change:
            canvas.text(first_fitting(canvas, right + 3 - left, change), left, y + 2)
        else:
            draw_name(canvas, seat, label, left, y + 2, right + 2 - left)
        tiles.draw_others(canvas, seat, x + 2, y + 16, right - canvas.bold.width(value))
