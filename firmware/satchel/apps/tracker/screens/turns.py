"""A game with nothing to count: whose turn it is, and the time or the round in large figures."""

from satchel.apps.tracker.clock import minutes
from satchel.apps.tracker.screens.fitting import draw_giant, draw_name, shortened
from satchel.apps.tracker.screens.play import PlayScreen
from satchel.ui.buttons import A
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import FOOT, avatar, header
from satchel.ui.screen import MOVED, STILL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part, Tap, Touched

_SEAT_PITCH = 14


class TurnScreen(PlayScreen):
    repeats = False

    def next_verb(self) -> str:
        return "ui.next"

    def next(self) -> "Go":
        return self.table.end_turn()

    def arrow(self, button: int) -> "Go | None":
        """Any arrow pauses."""
        if not self.table.clock.is_running():
            return MOVED
        self.table.end_run()
        self.table.run_clock(False)
        return None

    def draw(self, canvas: "Canvas") -> None:
        game = self.table.game
        timer = game.setup.timer
        if timer and timer.chess and len(game.seats) == 2:
            for seat in game.seats:
                self._draw_clock(canvas, seat, 27 * seat)
                canvas.target(0, 27 * seat, WIDTH, 26, A, seat)
        else:
            self._draw_turn(canvas)
            canvas.target(0, 0, WIDTH, FOOT - 1, A)
        self.draw_footer(canvas, game.is_over())

    def _delay(self) -> str:
        """The seconds until the clock starts to fall."""
        table = self.table
        left = table.clock.left() - table.time_of(table.game.turn) if table.game.times else 0
        return "+%d" % ((left + 999) // 1000) if left else ""

    def _draw_turn(self, canvas: "Canvas") -> None:
        table, game = self.table, self.table.game
        paused = canvas.say("tracker.paused") if table.clock.is_paused() else self._delay()
        name = shortened(
            canvas, WIDTH - 15 - canvas.font.width(paused), table.preset.name(game.turn)
        )
        header(canvas, name, paused, avatar(game.turn))
        text = minutes(table.time_of(game.turn)) if game.times else str(game.round + 1)
        draw_giant(canvas, text, WIDTH // 2, 12, MIDDLE)
        x = (WIDTH - _SEAT_PITCH * len(game.seats)) // 2 + 4
        for seat in game.round_order():
            if seat == game.turn:
                canvas.icon("pointer", x - 4, 45)
            is_out = game.is_out(seat)
            canvas.icon("skull" if is_out else avatar(seat), x + is_out, 44 + is_out)
            x += _SEAT_PITCH

    def _draw_clock(self, canvas: "Canvas", seat: int, y: int) -> None:
        table = self.table
        ink, name = int(seat != table.game.turn), table.preset.name(seat)
        if not ink:
            canvas.tile(0, y, WIDTH, 26)
            canvas.describe("*", 0, y + 2)
            if table.clock.is_paused():
                canvas.icon("pause", 15, y + 4, ink)
                canvas.describe(canvas.say("tracker.paused"), 15, y + 2)
            else:
                canvas.text(self._delay(), 15, y + 4, ink=ink, font=canvas.small)
        canvas.icon(avatar(seat), 3, y + 3, ink)
        whole, seconds = minutes(table.time_of(seat)).split(":")
        x = WIDTH - 34
        canvas.text(seconds, x, y + 2, ink=ink, font=canvas.huge)
        canvas.describe(":", x - 6, y + 2)
        for top in (7, 16):  # the font has no colon
            canvas.fill(x - 6, y + top, 4, 4, ink)
        x -= 8 + canvas.text(whole, x - 7, y + 2, END, ink, canvas.huge)
        draw_name(canvas, seat, name, 3, y + 14, x - 3, ink)

    def touch_tap(self, tap: "Tap") -> "Touched":
        """A player ends only their own turn. Either starts a clock that is paused."""
        table = self.table
        is_own = tap.at in (None, table.game.turn) or not table.clock.is_running()
        return [tap.button] if is_own else STILL

    def touch_drag(self, arrow: int, start: "Tap") -> "Touched":
        """A hurried hand slides on a chess clock, and must not pause it."""
        return [arrow] if start.at is None else self.touch_tap(start)

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        table, game, say = self.table, self.table.game, canvas.say
        timer, lines = game.setup.timer, []
        for seat in game.round_order() if timer and timer.chess else [game.turn]:
            words = [say("tracker.time") + " " + minutes(table.time_of(seat))] if game.times else []
            if seat == game.turn:
                words.append(say("spoken.turn"))
                words.append(say("tracker.paused") if table.clock.is_paused() else self._delay())
            words.append(say("tracker.out") * game.is_out(seat))
            lines.append("%s: %s" % (table.preset.name(seat), ", ".join(filter(None, words))))
        return [((0, 0, WIDTH, FOOT), "\n".join(lines))]
