"""The board of a game whose rounds have inputs. During a hand it shows the bids, and not the totals."""

from satchel.apps.tracker.inputs import asked, given
from satchel.apps.tracker.screens.board import Board
from satchel.apps.tracker.screens.fitting import draw_name, draw_number, first_fitting, shortened
from satchel.apps.tracker.table import PAD
from satchel.ui.canvas import END, START, WIDTH
from satchel.ui.chrome import BAR, FOOT, avatar, header, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.port import Rect
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Part


_VERB_ROOM = 36  # pixels for an input's name in the footer


class Hand(Board):
    _names_fit = False

    def __init__(self, table: "Tracker") -> None:
        super().__init__(table)
        self.uncovered()

    def uncovered(self) -> None:
        self._given = given(self.table.game, self.table.game.round)

    def _key(self, column: int) -> str:
        return self.table.preset.key("input", asked(self.table.game, 0)[column]["name"])

    def next_verb(self) -> str:
        """The input that is due, such as Bid."""
        verb, game = super().next_verb(), self.table.game
        seats = [seat for seat in game.seats if not (game.has_scored(seat) or seat in game.outs)]
        due = [self._given[seat].index(None) for seat in seats if None in self._given[seat]]
        is_named = due and self._names_fit and self.table.page == PAD and verb == "tracker.score"
        return self._key(min(due)) if is_named else verb

    def _shows_bids(self) -> bool:
        table = self.table
        has_bids = any(values[0] is not None for values in self._given)
        return has_bids and table.page == PAD and not table.is_finished()

    def _cell(self, seat: int) -> "Rect":
        across = 2 if len(self._given) <= 4 else 3
        width, height = WIDTH // across, (FOOT - BAR - 1) // (2 if len(self._given) <= 6 else 3)
        return seat % across * width, BAR + seat // across * height, width, height

    def draw(self, canvas: "Canvas") -> None:
        names = [canvas.say(self._key(column)) for column in range(len(self._given[0]))]
        self._names_fit = max(map(canvas.font.width, names)) <= _VERB_ROOM
        if not self._shows_bids():
            super().draw(canvas)
            return
        table, seat = self.table, self.table.changed_seat
        if table.changed_by:
            change = "%s=%d" % (signed(table.changed_by), table.game.total(seat))
            name = shortened(
                canvas, WIDTH - 18 - canvas.font.width(change), table.preset.name(seat)
            )
            header(canvas, name, change, avatar(seat))
        else:
            name = names[0]
            total = sum([values[0] or 0 for values in self._given])
            texts = [canvas.say("tracker.total_of", total), "=%d" % total]
            header(canvas, name, first_fitting(canvas, WIDTH - 8 - canvas.font.width(name), *texts))
        for seat in table.game.seats:
            self._draw_cell(canvas, seat)
        self.draw_footer(canvas, False)

    def _draw_cell(self, canvas: "Canvas", seat: int) -> None:
        """The first input is large. Under the avatar is the total, or else the later inputs."""
        (x, y, width, height), table = self._cell(seat), self.table
        bid, *later = self._given[seat]
        right, is_tall = x + width - 5, height > 14
        for dot in range(y + 1, y + height, 2) if x else ():
            canvas.fill(x - 1, dot, 1, 1)
        canvas.icon(avatar(seat), x + 2, y + 2)
        rest = "".join(["/%d" % value for value in later if value is not None])
        text = "-" if bid is None else str(bid)
        if not rest and len(text) <= 2:
            at, align = (right, END) if is_tall else (x + 14, START)
            draw_number(canvas, text, at, y + 1, 24, height - 2, align)
        else:
            fits = canvas.small.width(text + rest) <= width - 17
            canvas.text(text + rest if fits else text, right, y + 3, END, font=canvas.small)
        if width > WIDTH // 3:
            if not rest:
                room = right - x - 14 - canvas.bold.width(text)
                draw_name(canvas, seat, table.preset.short_name(seat), x + 12, y + 2, room)
        else:
            canvas.describe(table.preset.short_name(seat), x + 12, y + 2)
        total = str(table.game.total(seat))
        if is_tall and canvas.small.width(total) <= width - 12 - 10 * len(text):
            canvas.text(total, x + 2, y + 12, font=canvas.small)

    def draw_focus(self, canvas: "Canvas") -> None:
        if not self._shows_bids():
            super().draw_focus(canvas)
            return
        self.wait = self.table.next_tick()
        x, y, width, height = self._cell(self.table.seat)
        canvas.frame(x, y, width, height)
        canvas.describe(">", x, y + 2)

    def touch_place(self, seat: int) -> "Rect":
        return self._cell(seat) if self._shows_bids() else super().touch_place(seat)

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        if not self._shows_bids():
            return super().describe_parts(canvas)
        table, say, lines = self.table, canvas.say, []
        for seat, values in enumerate(self._given):
            words = [
                "%s %s" % (say(self._key(column)), value)
                for column, value in enumerate(values)
                if value is not None
            ]
            words += [say("spoken.total", table.game.total(seat))] + self._describe_marks(
                canvas, seat
            )
            lines.append("%s: %s" % (table.preset.name(seat), ", ".join(words)))
        return [((0, BAR, WIDTH, FOOT - BAR), "\n".join(lines))]
