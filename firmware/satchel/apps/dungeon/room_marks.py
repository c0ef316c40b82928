"""Draws a room's own icon, its other numbers and a boss's hits. Loaded for packs that have any."""

from satchel.ui.canvas import END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dungeon.dungeon import Room
    from satchel.ui.canvas import Canvas


def draw_inside(canvas: "Canvas", room: "Room", icon: str, x: int, y: int, ink: int) -> int:
    """What fits beside the room's first number. Gives the middle of the space left for that."""
    if room.also:
        if len(room.also) == 1 and max(room.numbers()) < 10:  # 3 and 11 would read as 311
            canvas.text(str(room.also[0]), x + 15, y + 2, END, ink, canvas.small)
            return x + 4
        canvas.icon("and_more", x + 13, y + 3, ink)
        return x + 7
    if icon and room.number < 10:
        canvas.icon(icon, x + (2 if room.number else 5), y + 2, ink)
        return x + 12
    return x + 8


def draw_hits(canvas: "Canvas", left: int, most: int, x: int, y: int) -> None:
    """A pip under the room for each hit left. Up to four stay clear of a path from below."""
    for pip in range(left):
        if most <= 4:
            canvas.fill(x + (0, 3, 15, 12)[pip], y, 2, 2)
        else:
            canvas.fill(x + 2 * pip, y, 1, 2)
    canvas.describe("×%d" % left, x + 12, y - 9)
