"""A full game's rows in the menu that holding B opens."""

from satchel.apps.squire.game.screens import screens
from satchel.rules.squire.game import CHOOSING, OVER
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.mode import GameTable
    from satchel.ui.screen import Go, Screen


def options(table: "GameTable") -> list[Row]:
    say = table.kit.say

    def stop() -> "Go":
        table.game.stop()
        return table.moved()

    rows = [Row(say("game.bags"), table.summary, "eye")]
    if table.game.stage not in (CHOOSING, OVER):
        ask = call(Dialog, say("game.stop"), say("game.sure"), stop)
        rows.append(Row(say("game.stop"), ask, "flag"))
    return rows


def summary(table: "GameTable") -> "Screen":
    game = table.game
    screen = screens.summary.Summary(table.library, table.squire_cards(), game.players, game.seat)
    if len(game.players) == 1:
        screen.goal = table.kit.say("game.target", game.deck.solo_target)
    return screen
