"""The list of set-ups."""

from satchel.apps.tracker.save import SETUPS
from satchel.apps.tracker.screens import screens
from satchel.ui.buttons import B
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, RESTART

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.screen import Go


class SetUps(Menu):
    """It opens on a game in progress, and otherwise on the first set-up. B goes to `back`."""

    long = True

    def __init__(self, table: "Tracker", back: "Go" = BACK) -> None:
        self._table, self._back = table, back
        super().__init__(table.kit.say("home.tracker"), at=int(table.begun and table.is_finished()))

    def build(self) -> None:
        table, kit = self._table, self._table.kit
        names = screens.saved.Saved(kit).names if kit.records.load(SETUPS, len) else []
        rows = [Row(name, call(self._open, "=" + name), "star") for name in names]
        for key in kit.packs("tracker"):
            rows.append(Row(kit.pack_text(key, "name"), call(self._open, key)))
        if table.has_others:
            rows.insert(
                0, Row(kit.say("tracker.games"), lambda: screens.games.Games(table), "redo")
            )
        elif table.begun:
            label = kit.say("tracker.last_game" if table.is_finished() else "ui.continue")
            rows.insert(0, Row(label, lambda: RESTART, "redo"))
        self.rows = rows

    def _open(self, name: str) -> "Go":
        return screens.opening.named(self._table, name)

    def press(self, button: int) -> "Go | None":
        go = self._back if button == B else super().press(button)
        if getattr(go, "form_name", ""):
            self.rows = []  # the form needs their room
        return go
