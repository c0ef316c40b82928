"""Every die of the roll, to look through and to hold while the rest are rolled again."""

from satchel.apps.dice import spread
from satchel.apps.dice.cursor import arrange_steadily, underline
from satchel.ui.buttons import DOWN, RIGHT, A, B
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import footer, header
from satchel.ui.screen import MOVED, RESTART, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.protocol import DiceMode
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


class Hold(Screen):
    def __init__(self, mode: "DiceMode") -> None:
        self.mode = mode
        self.dice = mode.tray.roll.dice if mode.tray.roll else []
        self.at = 0
        self._turn_page()

    def _turn_page(self) -> None:
        """Find the page with the cursor."""
        self.start = 0
        while True:
            self.spots, self.size = arrange_steadily(self.dice[self.start :], WIDTH)
            if self.at < self.start + len(self.spots):
                return
            self.start += len(self.spots)

    def draw(self, canvas: "Canvas") -> None:
        shown = "%d-%d/%d" % (self.start + 1, self.start + len(self.spots), len(self.dice))
        header(canvas, canvas.say("dice.hold"), shown if len(self.spots) < len(self.dice) else "")
        spread.draw(canvas, self.spots, self.size, self.mode.tray.held, 0)
        footer(canvas, "dice.toggle", "ui.done")

    def draw_focus(self, canvas: "Canvas") -> None:
        underline(canvas, self.spots[self.at - self.start], self.size)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return RESTART
        if button == A:
            self.mode.tray.toggle(self.dice[self.at].family)
            self.mode.kit.later(self.mode.save)
            return None
        self.at = (self.at + (1 if button in (RIGHT, DOWN) else -1)) % len(self.dice)
        if 0 <= self.at - self.start < len(self.spots):
            return MOVED
        self._turn_page()
        return None
