"""The computer's turn: it thinks in slices, and shows its move before it makes it."""

from satchel.apps.squire.game.screens import screens
from satchel.apps.squire.game.story_view import draw_story
from satchel.rules.squire.game import FREE_CARD, STORY
from satchel.ui.buttons import A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import FOOT, avatar, footer, header
from satchel.ui.screen import OPTIONS, STILL, Only, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.mode import GameTable
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


class Thinking(Screen):
    guarded = True

    def __init__(self, table: "GameTable") -> None:
        self.table = table
        self.wait = 0
        table.kit.later(self._begin)  # so that the story shows before the search is loaded

    def _begin(self) -> None:
        self.move = screens.computer.Move(self.table.game, self.table.rival)
        self._slices = self.move.slices()

    def play(self) -> "Go":
        self.move.play()
        return self.table.moved(True)

    def tick(self) -> "Go | None":
        for _ in self._slices:
            return STILL
        self.wait = None
        return None if self.table.game.stage in (STORY, FREE_CARD) else self.play()

    def draw(self, canvas: "Canvas") -> None:
        game = self.table.game
        if game.stage == STORY:
            draw_story(canvas, self.table, game.met())
        else:
            header(canvas, canvas.say("ui.computer"), icon=avatar(game.seat))
            key = "game.free" if game.stage == FREE_CARD else "ui.thinking"
            canvas.text(canvas.say(key), WIDTH // 2, 28, MIDDLE)
        if self.wait is None:
            footer(canvas, "game.it_places" if self.move.placement else "game.it_passes", "")
        canvas.icon("robot", WIDTH - 8, FOOT + 1)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return OPTIONS
        if button != A:
            return self.table.summary()
        if self.wait is not None:
            return STILL
        if not self.move.placement:
            return self.play()
        return Only(screens.shown.Shown(self.table, self.move.placement))
