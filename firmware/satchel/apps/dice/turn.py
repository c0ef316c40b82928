"""The tray for games that roll again: LEFT and RIGHT choose a die, UP holds it, DOWN frees all."""

from satchel.apps.dice import spread
from satchel.apps.dice.cursor import arrange_steadily, underline
from satchel.apps.dice.roller import Roller
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A
from satchel.ui.screen import MOVED, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.protocol import DiceMode
    from satchel.apps.dice.spread import Spot
    from satchel.rules.dice.expression import Die
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_HINTS = spread.RESULT_LEFT + 3


def _hint(canvas: "Canvas", arrow: str, key: str, y: int) -> None:
    canvas.icon(arrow, _HINTS, y + 3)
    canvas.describe("↑" if arrow == "up" else "↓", _HINTS, y)
    canvas.text(canvas.say(key), _HINTS + 7, y)


class Turn(Roller):
    repeats = False
    result_rows = 2

    def __init__(self, mode: "DiceMode", tumbles: bool = False) -> None:
        super().__init__(mode, tumbles)
        self.guarded = bool(mode.tray.most_rolls)  # a double press must not use up a roll
        self.at = 0

    def _roll(self) -> "Go":
        """The cursor stays where it is for the rest of the turn."""
        tray = self.mode.tray
        is_new_turn = tray.freed or tray.is_spent()
        go = self.mode.roll()
        for screen in go.screens if isinstance(go, Only) else ():
            if isinstance(screen, Turn) and not is_new_turn:
                screen.at = self.at
        return go

    def arrange(self, dice: "list[Die]") -> "tuple[list[Spot], int]":
        self.spots, self.size = arrange_steadily(dice, spread.RESULT_LEFT)
        self.at = min(self.at, len(self.spots) - 1)
        return self.spots, self.size

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        _hint(canvas, "down", "dice.down_picks" if self.mode.tray.freed else "dice.free", 44)

    def draw_focus(self, canvas: "Canvas") -> None:
        is_held = self.spots[self.at][0].family in self.mode.tray.held
        _hint(canvas, "up", "dice.up_frees" if is_held else "dice.up_holds", 34)
        if not self.frame:
            underline(canvas, self.spots[self.at], self.size)

    def press(self, button: int) -> "Go | None":
        mode = self.mode
        if button in (LEFT, RIGHT):
            self.at = (self.at + (1 if button == RIGHT else -1)) % len(self.spots)
            return MOVED
        if button == UP:
            mode.tray.toggle(self.spots[self.at][0].family)
            mode.kit.later(mode.save)
            return None
        if button == DOWN and not mode.tray.freed:
            return mode.free()
        # With every die held, A frees them. Hurrying on from the last roll must not.
        if button == A and self.frame and mode.tray.is_spent():
            return None
        return self._roll() if button == A else super().press(button)
