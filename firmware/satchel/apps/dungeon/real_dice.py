"""Keying in dice that were rolled on the table, two at a time."""

from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import avatar, footer, header
from satchel.ui.pips import draw_die
from satchel.ui.screen import BACK, MOVED, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.state import DungeonState
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_SIZE, _TOP = 29, 18


class RealDice(Screen):
    """LEFT and RIGHT turn the first die, UP and DOWN the second; both wrap."""

    guarded = True

    def __init__(self, table: "DungeonState", count: int, known: "tuple[int, ...]" = ()) -> None:
        self.table = table
        self.count = count
        self.known = known
        self.faces = [2, 5][: count - len(known)]  # three apart, so one is near every face
        self.lefts = [26, 73] if len(self.faces) == 2 else [(WIDTH - _SIZE) // 2]

    def draw(self, canvas: "Canvas") -> None:
        title = canvas.say("dungeon.third_die" if self.known else "dungeon.key_in")
        header(canvas, title, icon=avatar(self.table.game.roller))
        canvas.icon("less", self.lefts[0] - 6, _TOP + 12)
        canvas.icon("more", self.lefts[0] + _SIZE + 3, _TOP + 12)
        if len(self.faces) == 2:
            canvas.icon("up", self.lefts[1] + 12, _TOP - 5)
            canvas.icon("down", self.lefts[1] + 12, _TOP + _SIZE + 2)
        footer(canvas, "ui.ok")

    def draw_focus(self, canvas: "Canvas") -> None:
        for face, left in zip(self.faces, self.lefts):
            draw_die(canvas, face, left, _TOP, _SIZE)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if button == A:
            dice = self.known + tuple(self.faces)
            if len(dice) < self.count:
                return RealDice(self.table, self.count, dice)
            self.table.rolled(dice)
            return self.table.announce()
        across, down = ARROWS[button]
        die = -1 if down else 0
        self.faces[die] = (self.faces[die] - 1 + across - down) % 6 + 1
        return MOVED
