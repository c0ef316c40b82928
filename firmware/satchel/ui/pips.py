"""A six-sided die with pips, at any odd size from 11 pixels."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.ui.canvas import Canvas

# For each face, its pips' places on a 3 x 3 grid.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))

TUMBLE_FRAMES = 4
TUMBLE_MS = 60


def draw_die(canvas: "Canvas", face: int, x: int, y: int, size: int, lit: bool = True) -> None:
    """Face 0 is blank. A die that is not `lit` is an outline."""
    canvas.tile(x, y, size, size)
    if not lit:
        canvas.fill(x + 1, y + 1, size - 2, size - 2, 0)
    if not face:
        return
    pip = 5 if size >= 29 else 3 if size >= 15 else 1
    pitch = (size - pip) // 2 - (size + 3) // 8 - (size < 13)
    first = (size - pip) // 2 - pitch
    for place in _PIPS[face - 1]:
        paint = canvas.tile if pip > 3 else canvas.fill
        paint(x + first + place % 3 * pitch, y + first + place // 3 * pitch, pip, pip, int(not lit))
    canvas.describe("[%d]" % face, x, y)


def tumbling(frame: int, die: int, sides: int) -> tuple[int, int]:
    """The face and the hop in pixels of a die in the air. They tell nothing of the result."""
    return (frame * (sides - 1) + die * (frame + 2)) % sides + 1, (frame + die) % 2 * 3 - 1
