"""The end of a sitting of one: the score against the solo target."""

from satchel.apps.squire.model.sitting_scores import seat_points
from satchel.apps.squire.scorer.screens import screens
from satchel.apps.squire.views.score_screen import PARTS_RIGHT, ScoreScreen
from satchel.ui.buttons import LEFT, RIGHT, A
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import BAR, FOOT, LINE, draw_total, footer
from satchel.ui.screen import Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.scorer.flow import Scorer
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


class SoloScore(ScoreScreen):
    note = "squire.edit"
    leads_to_check = False  # the next player is as likely, and the heap has no room for both

    def __init__(self, table: "Scorer") -> None:
        sitting, bag = table.sitting, table.bag(table.sitting.seat)
        super().__init__(
            sitting.library, sitting.seat.squire_card, bag, seat_points(sitting, sitting.seat, bag)
        )
        self.table = table

    def draw(self, canvas: "Canvas") -> None:
        sitting, total = self.table.sitting, self.points["total"]
        left = WIDTH - 4 - canvas.font.width(canvas.say("sitting.next"))
        right = min(left - 7, PARTS_RIGHT)
        self.draw_parts(canvas, right, 3)
        draw_total(canvas, total, (right + 6 + WIDTH) // 2, 19)
        canvas.target(WIDTH // 2, 0, WIDTH // 2, BAR, LEFT)
        canvas.target(left, FOOT - 11, WIDTH - left, LINE, RIGHT)
        left += canvas.text(canvas.say("sitting.next"), left, FOOT - 11)
        canvas.icon("more", left + 1, FOOT - 9)
        canvas.describe("→", left + 1, FOOT - 11)
        footer(canvas, "squire.check" if self.bag.items or sitting.seat.count else "")
        target = sitting.library.solo_target()
        x = WIDTH - canvas.text(canvas.say("game.target", target), WIDTH, FOOT, END) - 7
        if total >= target:
            canvas.icon("crown", x, FOOT + 1)
            canvas.describe(canvas.say("sitting.reached"), WIDTH, FOOT)

    def press(self, button: int) -> "Go | None":
        if button == LEFT:
            return None if self.table.kit.held else self.table.reopen()
        if button == RIGHT:
            return None if self.table.kit.held else screens.setup.next_player(self.table)
        if button == A and (count := self.table.sitting.seat.count):
            return Only(screens.corrections.Corrections(self.table, count))
        return super().press(button)
