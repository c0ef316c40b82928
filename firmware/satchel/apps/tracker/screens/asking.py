"""Asks for the inputs of one row of the pad: a line for each player, and a column for each input."""

from satchel.apps.tracker.inputs import asked, give, given
from satchel.apps.tracker.screens import play_screen, screens
from satchel.apps.tracker.screens.fitting import draw_name, first_fitting, footer_corner, shortened
from satchel.rules import RuleError
from satchel.rules.tracker.setup import within
from satchel.store.packing import numbers
from satchel.ui.buttons import ARROWS, DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import FOOT, LINE, LINES, TOP, avatar, footer, header, scrollbar, signed
from satchel.ui.screen import BACK, MOVED, RESTART, STILL, Only, Screen
from satchel.ui.sound import BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.canvas import Canvas
    from satchel.ui.keypad import Keypad
    from satchel.ui.screen import Go, Part, Tap, Touched

_COLUMN, _SCORE_LEFT = 22, 99
_MOST_STEPS = 20  # an input with a wider range is keyed
_FIRST_OFFER = 1  # from where 0 to 3 are at most two steps away
KEYING = "="  # in a draft, before what has been keyed


def _draw_value(canvas: "Canvas", value: "int | None", x: int, y: int, ink: int) -> None:
    if value is None:
        canvas.fill(x + _COLUMN // 2, y + 4, 1, 1, ink)
        canvas.describe(".", x + _COLUMN // 2, y)
    else:
        canvas.text(str(value), x + _COLUMN // 2, y + 1, MIDDLE, ink, canvas.small)


class Asking(Screen):
    """In rounds without turns, each input goes round the table. Otherwise a player gives them all."""

    guarded = True

    def __init__(self, table: "Tracker", seat: int, row: int, sheet: "Screen | None") -> None:
        game = table.game
        if not (game.pad and game.may_write(seat, row)):
            raise ValueError
        self.table, self.row, self.sheet, self._pad = table, row, sheet, game.pad
        self.inputs = asked(game, row)
        self._goes_round = not (game.setup.categories or game.setup.has_turns())
        self._refusal = ""
        self._given = given(game, row)
        self.seat, self.column = seat, 0
        due = self._due() if game.pad.score(seat, row) is None else []
        self._point_at(*due[0] if due else (seat, 0))

    def _cells(self, unscored: bool = False) -> list[tuple[int, int]]:
        """The seat and the column of each that can be written, in the order of asking."""
        game, columns = self.table.game, range(len(self.inputs))
        seats = [(self.seat + step) % len(game.seats) for step in game.seats]
        if unscored:
            seats = [seat for seat in seats if self._pad.score(seat, self.row) is None]
        seats = [seat for seat in seats if game.may_write(seat, self.row)]
        if self._goes_round:
            return [(seat, column) for column in columns for seat in seats]
        return [(seat, column) for seat in seats for column in columns]

    def _due(self) -> list[tuple[int, int]]:
        return [cell for cell in self._cells(True) if self._given[cell[0]][cell[1]] is None]

    def _point_at(self, seat: int, column: int) -> None:
        each = self.inputs[column]
        self.seat, self.column, self.low, self.high = seat, column, each["low"], each["high"]
        self.is_keyed = self.high - self.low > _MOST_STEPS or self.low < -9 or self.high > 99
        self.value = self.was = self._given[seat][column]
        if self.was is None and not self.is_keyed:
            self.value = max(self.low, min(self.high, _FIRST_OFFER))

    def can_empty(self) -> bool:
        """A named row may have been filled by mistake."""
        return self.was is not None and bool(self.table.game.setup.categories)

    def name(self) -> str:
        table = self.table
        return table.kit.say(table.preset.key("input", self.inputs[self.column]["name"]))

    def _verb(self) -> str:
        return "ui.choose" if self.is_keyed else "ui.delete" if self.value is None else "ui.ok"

    def draw(self, canvas: "Canvas") -> None:
        table, say, page, name = self.table, canvas.say, self.seat // LINES, self.name()
        if self._refusal:
            header(canvas, say(self._refusal), icon="warning")
        else:
            row = say("tracker.round", self.row + 1)
            if table.game.setup.categories:
                row = say(table.preset.key("row", self.row))
            room = WIDTH - 8 - canvas.font.width(name)
            header(canvas, name, "" if row == name else shortened(canvas, room, row))
        for seat in table.game.seats[page * LINES : page * LINES + LINES]:
            self._draw_line(canvas, seat, TOP + seat % LINES * LINE)
        scrollbar(canvas, page, (len(self._given) - 1) // LINES + 1)
        verb = self._verb()
        footer(canvas, verb)
        total = sum([values[self.column] or 0 for values in self._given])
        texts = [say("tracker.total_of", total), "=%d" % total]
        room = footer_corner(canvas, verb, "ui.back")
        canvas.text(first_fitting(canvas, room, *texts), WIDTH - 1, FOOT, END)

    def _draw_line(self, canvas: "Canvas", seat: int, y: int) -> None:
        x = _SCORE_LEFT - _COLUMN * len(self.inputs)
        canvas.icon(avatar(seat), 0, y)
        draw_name(canvas, seat, self.table.preset.short_name(seat), 11, y, x - 12)
        for column, value in enumerate(self._given[seat]):
            if (seat, column) != (self.seat, self.column):
                _draw_value(canvas, value, x, y, 1)
            canvas.target(x, y, _COLUMN // 2, LINE, LEFT, seat * len(self.inputs) + column)
            canvas.target(
                x + _COLUMN // 2, y, _COLUMN // 2, LINE, RIGHT, seat * len(self.inputs) + column
            )
            x += _COLUMN
        score = self._pad.score(seat, self.row)
        if score is not None:
            canvas.text(signed(score), WIDTH - 4, y + 1, END, font=canvas.small)

    def draw_focus(self, canvas: "Canvas") -> None:
        x = _SCORE_LEFT - _COLUMN * (len(self.inputs) - self.column)
        y = TOP + self.seat % LINES * LINE
        canvas.tile(x, y, _COLUMN, LINE - 1)
        canvas.describe(">", x, y)
        if not self.is_keyed:
            canvas.icon("less", x + 1, y + 2, 0)
            canvas.icon("more", x + _COLUMN - 4, y + 2, 0)
        _draw_value(canvas, self.value, x, y, 0)

    def press(self, button: int) -> "Go | None":
        refusal, self._refusal = self._refusal, ""
        if button == B:
            self.table.seat = self.table.game.turn
            return BACK
        if button == A:
            return screens.keying.Keying(self) if self.is_keyed else self.use(self.value)
        across, down = ARROWS[button]
        if down:
            cells = sorted(self._cells(), key=lambda c: (c[1], c[0]) if self._goes_round else c)
            cell = cells[(cells.index((self.seat, self.column)) + down) % len(cells)]
            if self.was is not None and self.value not in (None, self.was):
                return self.use(self.value, None, cell)  # a correction is not left behind
            self._point_at(*cell)
            return None
        verb = self._verb()
        if not self.is_keyed:
            value = min(self.high, (self.low - 1 if self.value is None else self.value) + across)
            self.value = value if value >= self.low else None if self.can_empty() else self.low
        return MOVED if verb == self._verb() and not refusal else None

    def use(
        self,
        value: "int | None",
        keypad: "Keypad | None" = None,
        then: "tuple[int, int] | None" = None,
    ) -> "Go | None":
        """None empties the box. The cursor goes on to the cell `then`, or to the next that is due."""
        table, game, seat, column = self.table, self.table.game, self.seat, self.column
        is_new = self.was is None and self._pad.score(seat, self.row) is None
        values: list[int | None] = [None if value is None else each for each in self._given[seat]]
        values[column] = value
        if value != self.was:
            try:
                give(table, seat, self.row, values)
            except (ArithmeticError, RuleError) as error:
                is_zero = isinstance(error, ZeroDivisionError)
                (keypad or self).refuse("tracker.by_zero" if is_zero else "tracker.out_of_range")
                return None
        elif not self._due():
            return Only(*self._under())
        self._given[seat] = values
        due = self._due()
        table.seat = game.turn
        if is_new:
            if self._goes_round:
                due = [cell for cell in due if cell[1] <= column]  # the hand is played in between
            elif game.setup.has_turns():
                due = [cell for cell in due if cell[0] == seat]
            if not due:
                return RESTART
        elif self._goes_round:  # on from where the round began, and not from the correction
            due.sort(key=lambda cell: (cell[1], (cell[0] - game.turn) % len(game.seats)))
        if not game.may_write(seat, self.row):  # it was emptied after the game's end
            return Only(*self._under())
        after = Asking(table, seat, self.row, self.sheet)
        after._point_at(*then or (due[0] if due else (seat, column)))
        keying = [screens.keying.Keying(after)] if keypad and is_new and after.is_keyed else []
        return Only(*self._under() + [after] + keying)

    def _under(self) -> "list[Screen]":
        if self.sheet:
            self.sheet.uncovered()
        return [play_screen(self.table)] + ([self.sheet] if self.sheet else [])

    def refuse(self, why: str) -> None:
        self._refusal, self.tune = why, BAD

    def draft(self, keyed: str = "") -> bytes:
        under = self.sheet.draft() if self.sheet else b""
        rest = "%d%s" % (self.column, keyed or ("" if self.value is None else self.value))
        return under + numbers((self.row + 1, self.seat)) + rest.encode()

    def reopened(self, seat: int, rest: str) -> "list[Screen]":
        """From the end of a draft."""
        self._point_at(seat, within("the input", int(rest[:1]), 0, len(self.inputs) - 1))
        if rest[1:2] == KEYING:
            keying = screens.keying.Keying(self)
            keying.resume(rest[2:])
            return [self, keying]
        if rest[1:]:
            self.value = within("the value", int(rest[1:]), self.low, self.high)
        elif self.can_empty() and not self.is_keyed:
            self.value = None
        return [self]

    def touch_tap(self, tap: "Tap") -> "Touched":
        """The first tap chooses a cell. Then its halves step it, as its arrows show."""
        if tap.at is None:
            return [tap.button]
        cell = divmod(tap.at, len(self.inputs))
        if cell not in self._cells():
            return STILL
        is_new = cell != (self.seat, self.column)
        if is_new:
            self._point_at(*cell)
        return [A] if self.is_keyed else [] if is_new else [tap.button]

    def touch_drag(self, arrow: int, start: "Tap") -> "Touched":
        """The players follow the finger by pages."""
        if arrow not in (UP, DOWN):
            return [arrow]
        page = self.seat // LINES - ARROWS[arrow][1]
        seats = [seat for seat, _ in self._cells() if seat // LINES == page]
        if not seats:
            return STILL
        self._point_at(min(seats), self.column)
        return []

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """Each input after its name."""
        preset, say, lines = self.table.preset, canvas.say, []
        for seat in self.table.game.seats[self.seat // LINES * LINES :][:LINES]:
            words = []
            for column, value in enumerate(self._given[seat]):
                is_chosen = (seat, column) == (self.seat, self.column)
                value = self.value if is_chosen else value
                name = say(preset.key("input", self.inputs[column]["name"]))
                words.append("%s %s" % (name, say("spoken.empty") if value is None else value))
                words[-1] += " (%s)" % say("spoken.chosen") if is_chosen else ""
            score = self._pad.score(seat, self.row)
            words += [] if score is None else [say("tracker.score") + " " + signed(score)]
            lines.append("%s: %s" % (preset.name(seat), ", ".join(words)))
        return [((0, TOP, WIDTH, LINES * LINE), "\n".join(lines))]
