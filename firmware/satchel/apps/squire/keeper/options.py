"""The scorekeeper's rows in the menu that holding B opens."""

from satchel.apps.squire.visiting import new_kind_row
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.keeper.table import KeeperTable
    from satchel.ui.menu import Action
    from satchel.ui.screen import Go


def keeper_options(
    keeper: "KeeperTable", compare: "Action", look: "Action", again: list[Row]
) -> list[Row]:
    """`again` are the rows that start a new game."""
    say = keeper.kit.say
    rows = [
        Row(say("squire.compare"), compare, "flag"),
        Row(say("squire.look"), look, "eye"),
        Row(say("squire.change_squire"), call(_change_squire, keeper), "helmet"),
        new_kind_row(keeper.kit),
    ] + again
    if any(player.misfits for player in keeper.players):
        rows.append(Row(say("squire.misfits"), call(_misfits, keeper), "warning"))
    return rows


def _change_squire(keeper: "KeeperTable") -> "Go":
    from satchel.apps.squire.keeper.squires import squires_for_player

    return squires_for_player(keeper)


def _misfits(keeper: "KeeperTable") -> "Go":
    from satchel.apps.squire.misfits import misfit_text

    say = keeper.kit.say
    pages = [
        misfit_text(keeper.library, seat, misfit)
        for seat, player in enumerate(keeper.players)
        for misfit in player.misfits
    ]
    pages.append(say("squire.misfits_advice"))
    return Dialog(say("squire.misfits"), "\n\n".join(pages), icon="warning")
