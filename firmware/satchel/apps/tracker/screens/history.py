"""The last changes to the counters. They are read from the undo steps, and take no room of their own."""

from satchel.apps.tracker.save import COUNTS, TURN
from satchel.store.packing import read_numbers, unfold
from satchel.ui.chrome import avatar, signed
from satchel.ui.menu import Menu, Row
from satchel.ui.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.screen import Go

_MOST_LINES = 40


def _round_in(state: list[bytes]) -> int:
    """0 in a game with a pad, where the round and the turn follow from the scores."""
    return read_numbers(state[TURN])[3]


def _change(table: "Tracker", at: int, before: int, after: int) -> Row:
    """`at` counts through the first seat's counters, then the second's, and so on."""
    seat, counter = divmod(at, len(table.game.setup.counters))
    name = table.kit.say(table.preset.key("counter", counter))
    if (opponent := counter - table.game.setup.versus) >= 0:
        name += " ←" + table.preset.short_name(opponent)
    return Row("%s %s" % (signed(after - before), name), None, avatar(seat), "→%d" % after)


def _rows(table: "Tracker") -> list[Row]:
    """The latest first."""
    later, rows = table.journal.state, []
    for state in table.journal.earlier():
        if state[TURN] != later[TURN] and _round_in(state) != _round_in(later):
            rows.append(Row(table.kit.say("tracker.round", _round_in(later) + 1), None, "flag"))
        counts = read_numbers(later[COUNTS])
        for at, before in enumerate(read_numbers(state[COUNTS])):
            if counts[at] != before:
                rows.append(_change(table, at, unfold(before), unfold(counts[at])))
        if len(rows) >= _MOST_LINES:
            break
        later = state
    return rows


class History(Menu):
    confirm = "ui.ok"
    long = True

    def __init__(self, table: "Tracker") -> None:
        say, rows = table.kit.say, table.kit.records.guard(table.record, lambda: _rows(table))
        super().__init__(say("tracker.history"), rows or [Row(say("tracker.no_changes"))])

    def accept(self, row: Row) -> "Go":
        return BACK
