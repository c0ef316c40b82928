"""Sessions of Dice."""

from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.sim.guide import Guide


def dice(guide: Guide) -> None:
    guide.choose("home.dice")
    guide.keys(*[A] * 12, DOWN, A, A, A, UP, LEFT, A, A, DOWN, RIGHT, A)
    guide.keys(UP, RIGHT, RIGHT, A, UP, UP, RIGHT, RIGHT, UP, A, A, A)
    for screen in ("dice.odds", "dice.history", "dice.fairness"):
        guide.option(screen)
        guide.keys(DOWN, DOWN, UP, B, B)
