"""The screen of a sitting whose bag in hand is finished."""

from satchel.apps.squire.sitting import MOST_SEATS
from satchel.ui.menu import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.scorer.table import SittingTable
    from satchel.ui.screen import Go, Screen


def _next_player(table: "SittingTable") -> "Go":
    from satchel.apps.squire.scorer.setup import next_player

    return next_player(table)


def finished_screen(table: "SittingTable") -> "Screen":
    """The scores, once no count lacks a number."""
    sitting = table.sitting
    for at, seat in enumerate(sitting.seats):
        if seat.count and seat.scored:
            for tally in seat.count.missing(seat.hero.squire, sitting.library.kind):
                from satchel.apps.squire.scorer.numbers import Question

                sitting.at = at
                return Question(table, seat.count, tally)
    from satchel.apps.squire.scorer.scores import SittingScores, SoloScore

    onward = call(_next_player, table) if len(sitting.seats) < MOST_SEATS else None
    return SittingScores(table, onward) if len(sitting.seats) > 1 else SoloScore(table, onward)
