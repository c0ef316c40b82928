"""The totals of a repeated roll, such as `6x4d6dl1`."""

from satchel.ui.canvas import MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.ui.canvas import Canvas


def draw_totals(canvas: "Canvas", text: str, middle: int, width: int, rows: int) -> None:
    """As many as fit. History has them all."""
    lines = canvas.font.wrap(text, width)
    if len(lines) > rows:
        lines = lines[:rows]
        lines[-1] += "…"
    for row, line in enumerate(lines):
        canvas.text(line, middle, 13 + 5 * (rows - len(lines)) + 10 * row, MIDDLE)
