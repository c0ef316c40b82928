"""Who goes first?"""

from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import avatar, footer, header
from satchel.ui.pips import TUMBLE_FRAMES, TUMBLE_MS
from satchel.ui.screen import RESTART, Screen
from satchel.ui.sound import RATTLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_PITCH = 14


class WhoFirst(Screen):
    def __init__(self, mode: "Dice") -> None:
        self.mode = mode
        self.frame = 0

    def tick(self) -> None:
        self.frame -= 1
        self.wait = TUMBLE_MS if self.frame else None

    def draw(self, canvas: "Canvas") -> None:
        tray = self.mode.tray
        header(canvas, canvas.say("dice.first"))
        chosen = self.frame % tray.players if self.frame else tray.first - 1
        left = (WIDTH - _PITCH * tray.players) // 2 + 2
        for seat in range(tray.players):
            x = left + seat * _PITCH
            if seat == chosen:
                canvas.tile(x - 2, 14, 13, 23)
            canvas.icon(avatar(seat), x, 16, int(seat != chosen))
            canvas.text(str(seat + 1), x + 4, 28, MIDDLE, int(seat != chosen), canvas.small)
        if not self.frame:
            key, number = (
                ("dice.starts", tray.first) if tray.first else ("dice.among", tray.players)
            )
            canvas.text(canvas.say(key, number), WIDTH // 2, 41, MIDDLE)
        footer(canvas, "dice.draw", arrows="sideways")

    def press(self, button: int) -> "Go | None":
        tray, kit = self.mode.tray, self.mode.kit
        if tray.first or button == A:
            kit.later(self.mode.save)
        tray.first = 0
        self.frame, self.wait = 0, None
        if button == B:
            return RESTART
        if button == A:
            tray.first = kit.chance.below(tray.players) + 1
            kit.sound.play(RATTLE)
            self.frame, self.wait = TUMBLE_FRAMES, TUMBLE_MS
        else:
            across, down = ARROWS[button]
            tray.players = (tray.players - 2 + across - down) % 8 + 2
        return None
