"""A cursor over dice that can be held."""

from satchel.apps.dice.spread import arrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.spread import Spot
    from satchel.rules.dice.expression import Die
    from satchel.ui.canvas import Canvas


def arrange_steadily(dice: "list[Die]", room: int) -> "tuple[list[Spot], int]":
    """Every die has room for a mark, so that none moves when it is held."""
    return arrange(dice, [die.family for die in dice], room)


def underline(canvas: "Canvas", spot: "Spot", size: int) -> None:
    _, x, y, width = spot
    canvas.fill(x, y + size + 1, width, 1 + (size > 17))
    if size <= 17:  # between two rows, a line alone could belong to either
        canvas.icon("less", x + width + 1, y + 6)
    canvas.describe(">", x - 1, y + size // 2 - 4)
