"""A full game's rows in the menu that holding B opens."""

from satchel.rules.squire.game import CHOOSING, OVER
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.table import GameTable
    from satchel.ui.screen import Go


def game_options(table: "GameTable") -> list[Row]:
    say = table.kit.say

    def stop() -> "Go":
        table.game.stop()
        return table.moved()

    rows = [Row(say("game.bags"), table.summary, "eye")]
    if table.game.stage not in (CHOOSING, OVER):
        rows.append(
            Row(say("game.stop"), call(Dialog, say("game.stop"), say("game.sure"), stop), "flag")
        )
    return rows
