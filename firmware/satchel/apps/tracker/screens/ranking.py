"""The standings of the open game."""

from satchel.apps.tracker.clock import minutes
from satchel.ui.standings import Standing, Standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker


def standings(table: "Tracker") -> Standings:
    game, say, rows = table.game, table.kit.say, []
    timer = game.setup.timer
    for seat in game.seats:
        value = say("tracker.out") if game.is_out(seat) else ""
        if game.setup.has_totals():
            counter, number = game.result(seat)
            if counter is not None and game.won_by(seat) is not None:
                value = say(table.preset.key("counter", counter))
            value = "%s %d" % (value, number)
        elif timer and timer.chess:
            value = value or minutes(table.time_of(seat))
        rows.append(Standing(seat, table.preset.name(seat), game.rank(seat), value.strip()))
        rows[-1].mates = table.kit.words.mates(seat)
    return Standings(say("tracker.standings"), rows, 0 < len(game.winners()) < len(game.seats))
