"""The players side by side. A opens one player's score, and from there its check."""

from satchel.rules.squire.scoring import PARTS, score, winners
from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import avatar, footer, header, signed
from satchel.ui.screen import BACK, MOVED, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.library import Hero, Library
    from satchel.rules.squire.deck import Player
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_RIGHTS = (36, 53, 70, 91)
_ICONS = ("sword", "pair", "star", "skull")


class Results(Screen):
    leave = "ui.back"
    on_leave: "Go" = BACK

    def __init__(
        self, library: "Library", heroes: "list[Hero]", players: "list[Player]", title: str
    ) -> None:
        self.library = library
        self.heroes = heroes
        self.players = players
        self.title = title
        self.points = [score(player.bag, player.squire) for player in players]
        self.at = 0

    def _row_y(self, seat: int) -> int:
        """Four players leave no line for the columns' icons, which then take the title's place."""
        count = len(self.players)
        return 13 + 10 * seat if count == 4 else 22 + 10 * seat if count == 3 else 25 + 14 * seat

    def draw(self, canvas: "Canvas") -> None:
        crowded = len(self.players) == 4
        header(canvas, "" if crowded else self.title)
        for part, icon, right in zip(PARTS, _ICONS, _RIGHTS):
            canvas.icon(icon, right - 7, 2 if crowded else 13, int(not crowded))
            if canvas.describes:
                canvas.describe(canvas.say("part." + part), right, 2 if crowded else 13)
        totals = [points["total"] for points in self.points]
        leaders = winners(totals) if len(totals) > 1 else []
        for seat, points in enumerate(self.points):
            y = self._row_y(seat)
            canvas.icon(avatar(seat), 6, y)
            if canvas.describes:
                canvas.describe(canvas.say("ui.seat", seat + 1), 6, y)
            for part, right in zip(PARTS, _RIGHTS):
                text = signed(points[part]) if part == "junk" else str(points[part])
                canvas.text(text, right, y + 2, END, font=canvas.small)
            roomy = len(totals) < 3
            font = canvas.bold if roomy else None
            canvas.text(str(totals[seat]), WIDTH - 10, y - roomy, END, font=font)
            if seat in leaders:
                canvas.icon("crown", WIDTH - 7, y + 1)
        footer(canvas, "squire.check", self.leave)

    def draw_focus(self, canvas: "Canvas") -> None:
        canvas.icon("pointer", 0, self._row_y(self.at) + 1)
        canvas.describe(">", 0, self._row_y(self.at))

    def press(self, button: int) -> "Go | None":
        if button == B:
            return self.on_leave
        if button == A:
            from satchel.apps.squire.views.score_screen import ScoreScreen

            at = self.at
            return ScoreScreen(self.library, self.heroes[at], self.players[at].bag, self.points[at])
        self.at = (self.at + sum(ARROWS[button])) % len(self.players)
        return MOVED
