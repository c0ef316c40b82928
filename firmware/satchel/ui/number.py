"""Sets a number a digit at a time."""

from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import footer, header
from satchel.ui.screen import BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_PITCH = 19


class NumberScreen(Screen):
    def __init__(self, title: str, value: int, places: int, use: "Callable[[int], Go]") -> None:
        self.title = title
        self.digits = [value // 10**place % 10 for place in range(places - 1, -1, -1)]
        self.at = places - 1
        self.use = use

    def draw(self, canvas: "Canvas") -> None:
        header(canvas, self.title)
        x = (WIDTH - _PITCH * (len(self.digits) - 1)) // 2
        for place, digit in enumerate(self.digits):
            canvas.text(str(digit), x + place * _PITCH, 21, MIDDLE, font=canvas.huge)
        canvas.icon("up", x + self.at * _PITCH - 3, 15)
        canvas.icon("down", x + self.at * _PITCH - 3, 46)
        footer(canvas, "ui.ok")

    def press(self, button: int) -> "Go | None":
        if button == A:
            return self.use(int("".join([str(digit) for digit in self.digits])))
        if button == B:
            return BACK
        across, down = ARROWS[button]
        self.at = (self.at + across) % len(self.digits)
        self.digits[self.at] = (self.digits[self.at] - down) % 10
        return None
