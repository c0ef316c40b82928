"""The tray on the screen: A rolls, and any arrow opens the picker."""

from satchel.apps.dice import spread
from satchel.apps.dice.picker import Picker
from satchel.apps.dice.tray import COIN
from satchel.rules.dice.roll import Roll
from satchel.ui.buttons import A, B
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import footer, header
from satchel.ui.pips import TUMBLE_FRAMES, TUMBLE_MS
from satchel.ui.screen import BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_TOTAL = 50  # pixels for it


class Roller(Screen):
    def __init__(self, mode: "Dice", tumbles: bool = False) -> None:
        self.mode = mode
        self.frame = TUMBLE_FRAMES if tumbles else 0
        self.wait = TUMBLE_MS if tumbles else None

    def tick(self) -> None:
        self.frame -= 1
        self.wait = TUMBLE_MS if self.frame else None

    def draw(self, canvas: "Canvas") -> None:
        tray = self.mode.tray
        roll = tray.roll or Roll(tray.terms, lambda die: die.term.faces()[0])
        # In the air, nothing may give the result away: no marks, and no added dice.
        hidden = bool(self.frame) or not tray.roll
        dice = [die for die in roll.dice if not (hidden and die.depth)]
        spots, size = spread.arrange(dice, tray.held, WIDTH - _TOTAL, not hidden or bool(tray.held))
        more = "+%d" % (len(dice) - len(spots)) if len(dice) > len(spots) else ""
        header(canvas, canvas.font.shorten(self.mode.name(tray.text), 96 if more else 124), more)
        spread.draw(canvas, spots, size, tray.held, self.frame, not tray.roll)
        middle = WIDTH - _TOTAL // 2
        if not hidden:
            self._draw_total(canvas, roll.total, middle)
        elif not self.frame:
            canvas.text("?", middle, 21, MIDDLE, font=canvas.huge)
        footer(canvas, "dice.roll_rest" if tray.held else "dice.roll", arrows="arrows")

    def _draw_total(self, canvas: "Canvas", total: int, middle: int) -> None:
        text = str(total)
        if self.mode.tray.text == COIN:
            canvas.text(text, middle, 16, MIDDLE, font=canvas.huge)
            canvas.text(
                canvas.say("dice.heads" if total == 1 else "dice.tails"), middle, 41, MIDDLE
            )
        elif canvas.huge.width(text) <= _TOTAL:
            canvas.text(text, middle, 21, MIDDLE, font=canvas.huge)
        elif canvas.bold.width(text) <= _TOTAL:
            canvas.text(text, middle, 27, MIDDLE, font=canvas.bold)
        else:
            canvas.text(canvas.font.shorten(text, _TOTAL), WIDTH - 1, 28, END)

    def press(self, button: int) -> "Go | None":
        if button == A:
            return self.mode.roll()
        return BACK if button == B else Picker(self.mode, button)
