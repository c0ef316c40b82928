"""A turn that is missed."""

from satchel.apps.dungeon.watch import READ_MS, Watched
from satchel.ui.chrome import footer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.ui.canvas import Canvas


class Missed(Watched):
    wait = READ_MS

    def heading(self) -> str:
        return "dungeon.sheet_of"

    def draw_dice(self, canvas: "Canvas") -> None:
        self.draw_hp(canvas)
        self.draw_line(canvas, canvas.say("dungeon.misses"), "clock")
        footer(canvas, "ui.next", "")
