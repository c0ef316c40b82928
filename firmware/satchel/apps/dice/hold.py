"""Every die of the roll, to look through and to hold while the rest are rolled again."""

from satchel.apps.dice import spread
from satchel.ui.buttons import DOWN, RIGHT, A, B
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import footer, header
from satchel.ui.screen import MOVED, RESTART, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


class Hold(Screen):
    def __init__(self, mode: "Dice") -> None:
        self.mode = mode
        self.dice = mode.tray.roll.dice if mode.tray.roll else []
        self.at = 0
        self._turn_page()

    def _turn_page(self) -> None:
        """Find the page with the cursor. Every die has room for a mark, so none moves when held."""
        everything = list(range(len(self.dice)))
        self.start = 0
        while True:
            self.spots, self.size = spread.arrange(self.dice[self.start :], everything, WIDTH)
            if self.at < self.start + len(self.spots):
                return
            self.start += len(self.spots)

    def draw(self, canvas: "Canvas") -> None:
        shown = "%d-%d/%d" % (self.start + 1, self.start + len(self.spots), len(self.dice))
        header(canvas, canvas.say("dice.hold"), shown if len(self.spots) < len(self.dice) else "")
        spread.draw(canvas, self.spots, self.size, self.mode.tray.held, 0)
        footer(canvas, "dice.toggle", "ui.done")

    def draw_focus(self, canvas: "Canvas") -> None:
        _, x, y, width = self.spots[self.at - self.start]
        canvas.fill(x, y + self.size + 1, width, 1 + (self.size > 17))
        canvas.describe(">", x - 1, y + self.size // 2 - 4)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return RESTART
        if button == A:
            held, family = self.mode.tray.held, self.dice[self.at].family
            if family in held:
                held.remove(family)
            else:
                held.append(family)
            self.mode.kit.later(self.mode.save)
            return None
        self.at = (self.at + (1 if button in (RIGHT, DOWN) else -1)) % len(self.dice)
        if 0 <= self.at - self.start < len(self.spots):
            return MOVED
        self._turn_page()
        return None
