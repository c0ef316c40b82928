"""The keypad for one box of the pad."""

from satchel.apps.tracker.screens.fitting import first_fitting
from satchel.apps.tracker.screens.sum_keypad import PLUS, SumKeypad
from satchel.rules import RuleError
from satchel.store.packing import numbers
from satchel.ui.chrome import TOP, avatar, signed
from satchel.ui.keypad import KEYS_LEFT
from satchel.ui.screen import BACK, RESTART, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part, Screen


class Entry(SumKeypad):
    def __init__(self, table: "Tracker", seat: int, row: int, sheet: "Screen | None") -> None:
        """It lies over `sheet`, if any. Raises ValueError for a box that cannot be written in."""
        pad, say = table.game.pad, table.kit.say
        if not (pad and table.game.may_write(seat, row)):
            raise ValueError
        self._table, self._pad, self._seat, self._row = table, pad, seat, row
        self._sheet, self.icon = sheet, avatar(seat)
        was, box, clear = pad.score(seat, row), pad.category(row), None
        if table.game.setup.categories:
            title = say(table.preset.key("row", row))
            clear = None if was is None else lambda: self._write(None)
        else:
            title, self.note = table.preset.name(seat), say("tracker.round", row + 1)
        super().__init__(title, was, box.low, box.high, self._write, box.scores, clear)

    def draw(self, canvas: "Canvas") -> None:
        """Over the number: the score it replaces, what the last one did, or else the total."""
        super().draw(canvas)
        if PLUS in self.typed:
            return
        table = self._table
        was = self._pad.score(self._seat, self._row)
        if was is not None:
            texts = [canvas.say("tracker.replaces", was), canvas.say("tracker.was", was)]
            canvas.text(first_fitting(canvas, KEYS_LEFT - 1, *texts), 0, TOP)
            return
        seat = table.changed_seat if table.changed_by else self._seat
        total = table.game.total(seat)
        texts = [canvas.say("tracker.total_of", total), str(total)]
        if table.changed_by:
            texts = ["%s=%d" % (signed(table.changed_by), total), "=%d" % total]
        canvas.icon(avatar(seat), 0, TOP)
        canvas.text(first_fitting(canvas, KEYS_LEFT - 11, *texts), 11, TOP)

    def _write(self, score: "int | None") -> "Go | None":
        table, seat, row = self._table, self._seat, self._row
        game, was = table.game, self._pad.score(seat, row)
        if score == was:
            table.seat = game.turn
            return BACK
        try:
            if score is not None:
                self._pad.category(row).check_new(score)
        except RuleError:
            self.refuse("tracker.impossible")
            return None
        try:
            table.write(seat, row, score)
        except RuleError:
            self.refuse("tracker.too_large")
            return None
        if was is not None:
            table.seat, table.remark = game.turn, "tracker.replaced"
            return BACK
        if not (game.setup.has_turns() or game.is_over()):
            for step in game.seats:
                other = (seat + step) % len(game.seats)
                if self._pad.score(other, row) is None and game.may_write(other, row):
                    table.seat = other
                    return Swap(Entry(table, other, row, self._sheet))
        table.seat = game.turn
        return RESTART

    def draft(self) -> bytes:
        under = self._sheet.draft() if self._sheet else b""
        return under + numbers((self._row + 1, self._seat)) + self.typed.encode()

    def reopened(self, _: int, rest: str) -> "list[Screen]":
        """From the end of a draft."""
        self.resume(rest)
        return [self]

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """The total has its player's name in place of the avatar."""
        table, parts = self._table, super().describe_parts(canvas)
        if PLUS not in self.typed and self._pad.score(self._seat, self._row) is None:
            seat = table.changed_seat if table.changed_by else self._seat
            total = canvas.say("spoken.total", table.game.total(seat))
            total += " (%s)" % signed(table.changed_by) if table.changed_by else ""
            parts[0] = (parts[0][0], "%s: %s" % (table.preset.name(seat), total))
        return parts
