"""Numbers and words, in the largest form that fits their room."""

from satchel.ui.canvas import MIDDLE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.ui.canvas import Canvas
    from satchel.ui.font import Font

_KEYS_WIDTH = 31  # of the footer's two buttons, with the gaps between its parts
_SHORTEST_NAME = 16  # pixels for a letter and the ellipsis
GIANT_HEIGHT = 31
_GIANT_WIDTHS = {"1": 17, "-": 15, ":": 9}  # with the gap that follows
_GIANT_WIDTH, _GIANT_GAP = 25, 3


def footer_corner(canvas: "Canvas", a: str, b: str) -> int:
    """The pixels that a footer leaves free, given the keys of its texts."""
    return WIDTH - _KEYS_WIDTH - canvas.font.width((a and canvas.say(a)) + canvas.say(b))


def first_fitting(canvas: "Canvas", room: int, *texts: str) -> str:
    for text in texts:
        if canvas.font.width(text) <= room:
            return text
    return ""


def shortened(canvas: "Canvas", room: int, name: str, around: str = "{}") -> str:
    """A player's name, as much of it as fits, in place of the `{}` in a text."""
    if around == "{}" and room >= _SHORTEST_NAME:
        return canvas.shortened(name, room)
    left = room - canvas.font.width(around.replace("{}", ""))
    if left < _SHORTEST_NAME:
        return around.replace("{}", first_fitting(canvas, left, name)).strip()
    return canvas.shortened(name, room, around)


def draw_name(
    canvas: "Canvas", seat: int, name: str, x: int, y: int, room: int, ink: int = 1
) -> None:
    """After the seat's avatar. A team whose names do not fit shows its other avatars."""
    mates = canvas.words.mates(seat)
    if mates and canvas.font.width(name) > room:
        canvas.describe(name, x, y)
        for at, icon in enumerate(mates[: (room + 1) // 10]):
            canvas.icon(icon, x + 10 * at, y, ink)
    else:
        canvas.text(shortened(canvas, room, name), x, y, ink=ink)


def _largest_font(canvas: "Canvas", text: str, room: int, height: int) -> "Font":
    for font in (canvas.huge, canvas.bold):
        if font.height <= height and font.width(text) <= room:
            return font
    return canvas.small


def draw_number(
    canvas: "Canvas",
    text: str,
    x: int,
    y: int,
    room: int,
    height: int,
    align: int,
    is_dim: bool = False,
) -> None:
    """In the middle of `height`. Dim figures are striped if they are large, and else thin."""
    if height >= GIANT_HEIGHT and _giant_width(text) <= room:
        draw_giant(canvas, text, x, y + (height - GIANT_HEIGHT) // 2, align)
        width = _giant_width(text)
    else:
        font = _largest_font(canvas, text, room, height)
        if is_dim and font is canvas.bold:
            font = canvas.font
        width = canvas.text(text, x, y + (height - font.height) // 2, align, font=font)
        is_dim = is_dim and font is canvas.huge
    if is_dim:
        left = x - (width - 1) * align // 2 - (align == MIDDLE)
        for line in range(y | 1, y + height, 2):
            canvas.fill(left, line, width, 1, 0)


def _giant_width(text: str) -> int:
    return sum([_GIANT_WIDTHS.get(sign, _GIANT_WIDTH) for sign in text]) - _GIANT_GAP


def draw_giant(canvas: "Canvas", text: str, x: int, y: int, align: int) -> None:
    x -= _giant_width(text) * align // 2
    canvas.describe(text, x, y)
    for sign in text:
        canvas.icon("giant" + sign, x, y)
        x += _GIANT_WIDTHS.get(sign, _GIANT_WIDTH)
