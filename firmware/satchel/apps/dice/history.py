"""The list of the last rolls."""

from satchel.rules.dice.notation import parse
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.log import Log
    from satchel.apps.dice.mode import Dice
    from satchel.ui.screen import Go

_MOST_DIGITS = 9


class History(Menu):
    long = True
    confirm = "ui.open"

    def __init__(self, mode: "Dice", log: "Log") -> None:
        self.mode = mode
        rows = []
        for text, total, faces in log.rolls():
            value = str(total) if len(str(total)) <= _MOST_DIGITS else "…"
            rows.append(Row(mode.name(text), call(self._show, text, total, faces), value=value))
        super().__init__(mode.kit.say("dice.history"), rows or [Row(mode.kit.say("dice.no_rolls"))])
        self.note = str(len(rows))

    def _show(self, text: str, total: int, faces: list[int]) -> "Go":
        shown = "%s = %d\n%s" % (self.mode.name(text), total, " ".join([str(f) for f in faces]))
        return Dialog(self.title, shown, lambda: self.mode.roll(parse(text)), "dice.roll")
