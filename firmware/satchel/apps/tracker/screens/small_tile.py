"""A player's tile in a game of five or more."""

from satchel.apps.tracker.screens.fitting import draw_number
from satchel.ui.canvas import END, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.screens.board import Tiles
    from satchel.ui.canvas import Canvas


def draw_tile(
    tiles: "Tiles", canvas: "Canvas", seat: int, value: str, mark: str, has_turn: bool
) -> None:
    """A mark is by the avatar, far from the next player's."""
    x, y, width, height = tiles.place(seat)
    left, right, is_high = x + 13, x + width - 1, len(tiles.table.game.seats) <= 6
    tiles.draw_avatar(canvas, seat, x + 2, y + (9 if is_high else 2), has_turn)
    top = y + 1
    if mark == "skull" and is_high:  # over the avatar it would run into that and the cursor
        canvas.icon(mark, left, y + 2)
        top += 9
    elif mark and is_high:
        canvas.icon(mark, x + 3, y + 1)
    elif mark and canvas.small.width(value) <= right - left - 8:
        left += canvas.icon(mark, left - 1, y + 3)
    for page in tiles.other_pages[:is_high]:
        text = tiles.value(seat, page)
        edge = right - max(8, canvas.small.width(text))
        if left + canvas.bold.width(value) <= edge:
            canvas.icon(tiles.icon(page), right - 8, y + 2)
            canvas.text(text, right - 1, y + 11, END, font=canvas.small)
    draw_number(
        canvas, value, left, top, right - left - 1, y + height - 1 - top, START, mark == "skull"
    )
