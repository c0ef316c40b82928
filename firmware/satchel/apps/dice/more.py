"""The rows of More, which holding B shows too."""

from satchel.ui.buttons import UP
from satchel.ui.menu import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.protocol import DiceMode


def more_rows(mode: "DiceMode") -> list[Row]:
    say, tray = mode.kit.say, mode.tray
    rows = [Row(say("dice.hold"), mode.hold, "lock")] if tray.roll and tray.roll.dice else []
    if not tray.is_bag:
        rows.append(Row(say("dice.odds"), mode.odds, "chart"))
    rows += [
        Row(say("dice.history"), mode.past_rolls, "clock"),
        Row(say("dice.fairness"), mode.fairness, "scales"),
        Row(say("dice.first"), mode.who_first, "flag"),
        Row(say("dice.advantage"), lambda: mode.advantage(UP), "star"),
        Row(say("dice.sets"), mode.sets, "pouch"),
    ]
    return rows + ([Row(say("dice.free"), mode.free, "undo")] if tray.held else [])
