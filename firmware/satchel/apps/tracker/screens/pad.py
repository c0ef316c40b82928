"""The whole score pad as a table."""

from satchel.apps.tracker.save import SHEET_DRAFT
from satchel.apps.tracker.screen_limits import ROW_NAME
from satchel.apps.tracker.screens import open_box, whole_pad
from satchel.apps.tracker.screens.fitting import first_fitting, footer_corner, shortened
from satchel.rules.tracker.setup import within
from satchel.store.packing import Reader, numbers
from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import FOOT, LINE, LINES, TOP, avatar, footer, header
from satchel.ui.screen import BACK, MOVED, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part, Tap, Touched

_BONUS, _TOTAL = -1, -2  # lines that are no rows of the pad
_ROUND_LABEL = 14
_NARROWEST_COLUMN = 22


class Scores(Screen):
    guarded = True
    touch_pitch = (_NARROWEST_COLUMN, LINE)

    def __init__(self, table: "Tracker") -> None:
        game = table.game
        if not game.pad:
            raise ValueError
        self.table, self.pad = table, game.pad
        self._named = bool(game.setup.categories)
        self.left = ROW_NAME if self._named else _ROUND_LABEL  # of the columns
        self.seat, table.seat = table.seat, game.turn  # B returns to the player who is due
        self.line = self._top = self._first_seat = 0
        self.uncovered()
        free = [row for row in self.lines if row >= 0 and game.pad.score(self.seat, row) is None]
        self.line = self.lines.index(free[0] if free else game.pad.rows() - 1)
        self.scroll()

    def uncovered(self) -> None:
        bonus = self.table.game.setup.bonus
        self.lines = list(range(self.pad.rows())) + [_TOTAL]
        if bonus:
            self.lines.insert(max(bonus.rows) + 1, _BONUS)
        self.line = min(self.line, len(self.lines) - 1)
        self.scroll()

    def scroll(self) -> None:
        """Keep the line after the cursor in sight too: after the last round, it is the totals."""
        last = min(self.line + 1, len(self.lines) - 1)
        self._top = max(0, last - LINES + 1, min(self._top, self.line, len(self.lines) - LINES))

    def box(self, seat: int, row: int) -> str:
        if row == _TOTAL:
            return str(self.pad.totals[seat])
        if row == _BONUS and (bonus := self.table.game.setup.bonus):
            have = self.pad.towards_bonus(seat)
            return (
                "%+d" % bonus.points if have >= bonus.at_least else "%d/%d" % (have, bonus.at_least)
            )
        column = self.pad.columns[seat]  # not `pad.score`, which would check the seat for each box
        return str(column[row]) if row < len(column) and column[row] is not None else ""

    def _label(self, canvas: "Canvas", row: int) -> str:
        if not self._named:
            return "=" if row == _TOTAL else str(row + 1)
        if row < 0:
            return canvas.say("tracker.total" if row == _TOTAL else "tracker.bonus")
        return canvas.say(self.table.preset.key("row", row))

    def may_be_wide(self, seat: int) -> bool:
        """A column needs no measuring while it has only numbers of up to three figures."""
        scores = list(filter(None, self.pad.columns[seat])) + [self.pad.totals[seat]]
        return _BONUS in self.lines[self._top : self._top + LINES] or max(map(abs, scores)) > 999

    def _lay_out(self, canvas: "Canvas") -> "range":
        """Columns are as wide as their numbers need. Gives the seats that are in sight."""
        seats, seat = self.table.game.seats, self.seat
        lines = self.lines[self._top : self._top + LINES] + [_TOTAL]
        texts = [self.box(each, row) for each in seats if self.may_be_wide(each) for row in lines]
        widest = max([0] + [canvas.small.width(text) for text in texts])
        count = min(len(seats), (WIDTH - self.left) // max(_NARROWEST_COLUMN, widest + 3))
        self._pitch = (WIDTH - self.left) // count
        self._first_seat = max(seat - count + 1, min(self._first_seat, seat, len(seats) - count))
        self._count = count
        return range(self._first_seat, self._first_seat + count)

    def _right(self, seat: int) -> int:
        return self.left + (seat - self._first_seat + 1) * self._pitch - 3

    def draw(self, canvas: "Canvas") -> None:
        table, seats = self.table, self._lay_out(canvas)
        columns = [(seat, self._right(seat)) for seat in seats]
        header(canvas, "")
        has_more = seats[-1] < len(table.game.seats) - 1
        for seat, right in columns:
            x = min(right, WIDTH - 6 if has_more else WIDTH) - 8
            canvas.icon(avatar(seat), x, 1, 0)
            canvas.describe(table.preset.short_name(seat), x, 1)
        if has_more:  # before an avatar it would look like a cursor
            canvas.icon("more", WIDTH - 4, 3, 0)
        if seats[0]:
            canvas.icon("less", self.left - 4, 3, 0)
        y = TOP
        for row in self.lines[self._top : self._top + LINES]:
            canvas.text(self._label(canvas, row), 0, y)
            if row == _TOTAL:
                canvas.fill(self.left, y - 1, WIDTH - self.left, 1)
            for seat, right in columns:
                if not canvas.text(self.box(seat, row), right, y + 1, END, font=canvas.small):
                    canvas.fill(right - 2, y + 4, 1, 1)
                    canvas.describe(".", right - 2, y)
            y += LINE
        verb = self.verb()
        footer(canvas, verb)
        self.corner = footer_corner(canvas, verb, "ui.back")  # the room for a name

    def draw_focus(self, canvas: "Canvas") -> None:
        seat, y = self.seat, TOP + (self.line - self._top) * LINE
        text, right = self.box(seat, self.lines[self.line]), self._right(seat)
        width = max(_NARROWEST_COLUMN - 3, canvas.small.width(text) + 2)
        canvas.tile(right + 2 - width, y, width, LINE - 1)
        canvas.describe(">", right + 2 - width, y)
        canvas.text(text, right, y + 1, END, 0, canvas.small)
        self.draw_name(canvas)

    def draw_name(self, canvas: "Canvas") -> None:
        preset, seat = self.table.preset, self.seat
        if self._named:
            canvas.text(shortened(canvas, self.left - 7, preset.name(seat)), 2, 1, ink=0)
        else:
            name = first_fitting(canvas, self.corner, preset.name(seat))
            if not canvas.text(name, WIDTH - 1, FOOT, END):
                canvas.icon(avatar(seat), WIDTH - 9, FOOT)

    def verb(self) -> str:
        seat, row = self.seat, self.lines[self.line]
        if not self.table.game.may_write(seat, row):
            return ""
        return "tracker.score" if self.pad.score(seat, row) is None else "ui.change"

    def press(self, button: int) -> "Go | None":
        table = self.table
        table.end_run()
        if button == B:
            return BACK
        verb, top = self.verb(), self._top
        if button == A:
            table.flush()
            return open_box(table, self.seat, self.lines[self.line], self) if verb else MOVED
        across, down = ARROWS[button]
        self.seat = (self.seat + across) % len(table.game.seats)
        self.line = (self.line + down) % len(self.lines)
        self.scroll()
        in_sight = 0 <= self.seat - self._first_seat < self._count and top == self._top
        return MOVED if in_sight and verb == self.verb() else None

    def draft(self) -> bytes:
        return SHEET_DRAFT + numbers((self.seat, self.line, self._first_seat, self._top))

    def resume(self, reader: Reader) -> None:
        seats, lines = len(self.table.game.seats), len(self.lines)
        self.seat, self.line, self._first_seat, self._top = [
            within("the cursor", reader.number(), 0, count - 1)
            for count in (seats, lines, seats, lines)
        ]

    def touch_mark(self, canvas: "Canvas") -> None:
        """A box's `at` counts along the lines. A line's name stands for the cursor's player."""
        players = len(self.table.game.seats)
        for line in range(self._top, min(self._top + LINES, len(self.lines))):
            y = TOP + (line - self._top) * LINE
            canvas.target(0, y, self.left, LINE, A, line * players + self.seat)
            for seat in range(self._first_seat, self._first_seat + self._count):
                x = self._right(seat) + 3 - self._pitch
                canvas.target(x, y, self._pitch, LINE, A, line * players + seat)

    def touch_point(self, at: int) -> None:
        self.line, self.seat = divmod(at, len(self.table.game.seats))

    def touch_drag(self, arrow: int, start: "Tap") -> "Touched":
        """The table follows the finger, and the cursor stays in sight."""
        across, down = ARROWS[arrow]
        players = len(self.table.game.seats)
        first = self._first_seat = max(0, min(self._first_seat - across, players - self._count))
        top = self._top = max(0, min(self._top - down, len(self.lines) - LINES))
        self.seat = max(first, min(self.seat, first + self._count - 1))
        self.line = max(top, min(self.line, top + LINES - 1))
        return []

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """Each box with its player's name."""
        preset, say, lines = self.table.preset, canvas.say, []
        seats = range(self._first_seat, self._first_seat + self._count)
        for row in self.lines[self._top : self._top + LINES]:
            label = say("tracker.total") if row == _TOTAL else self._label(canvas, row)
            boxes = []
            for seat in seats:
                boxes.append(preset.name(seat) + " " + (self.box(seat, row) or say("spoken.empty")))
                if (seat, row) == (self.seat, self.lines[self.line]):
                    boxes[-1] += " (%s)" % say("spoken.chosen")
            label = say("tracker.round", label) if not self._named and row >= 0 else label
            lines.append("%s: %s" % (label, ", ".join(boxes)))
        return [((self.left, 0, WIDTH, TOP), ""), ((0, TOP, WIDTH, LINES * LINE), "\n".join(lines))]


def from_draft(table: "Tracker", draft: bytes) -> "list[Screen]":
    """The whole pad, a box's keypad, or the one over the other."""
    sheet = None
    if draft.startswith(SHEET_DRAFT):
        sheet, reader = whole_pad(table), Reader(draft[len(SHEET_DRAFT) :])
        sheet.resume(reader)
        draft = reader.rest()
        if not draft:
            return [sheet]
    reader = Reader(draft)
    row, seat = reader.number() - 1, reader.number()
    stack: list[Screen] = [sheet] if sheet else []
    return stack + open_box(table, seat, row, sheet).reopened(seat, reader.rest().decode())
