"""The dice and bags of all packs. Those of the game that opened Dice come first."""

from satchel.apps.dice.pack_data import text_name
from satchel.apps.dice.screens import screens
from satchel.apps.dice.sets import locate, set_label, sets_of
from satchel.assets import id_of
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice


class SetList(Menu):
    long = True

    def __init__(self, mode: "Dice") -> None:
        self.mode = mode
        kit = mode.kit
        rows = self._rows(kit.argument) if kit.argument else []
        other = Row(kit.say("dice.other"), lambda: screens.picker.Picker(mode), "dots")
        game = id_of(kit.argument)
        others = [pack for pack in kit.packs("dice") if not game or id_of(pack) != game]
        rest = [row for pack in others for row in self._rows(pack)]
        super().__init__(kit.say("dice.sets"), rows + [other] + rest if rows else rest + [other])

    def _rows(self, pack: str) -> list[Row]:
        """A set that is named by its notation gets its pack's name too."""
        rows, kit = [], self.mode.kit
        for data in sets_of(kit, pack):
            label = set_label(pack, data["stamp"])
            key = locate(kit, label)[0] if pack == kit.argument else pack  # it may be an older one
            name = kit.pack_text(key, text_name(data["stamp"]))
            if name == data.get("roll"):
                name = "%s · %s" % (name, kit.pack_text(key, "name"))
            rows.append(
                Row(name, call(self.mode.choose, label), "pouch" if "tokens" in data else "dice")
            )
        return rows
