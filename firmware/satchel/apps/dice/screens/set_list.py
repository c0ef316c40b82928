"""The dice and bags of all packs. Those of the game that opened Dice come first."""

from satchel.apps.dice.pack_data import text_name
from satchel.apps.dice.screens import screens
from satchel.apps.dice.sets import locate, set_label, sets_of
from satchel.assets import id_of
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice
    from satchel.apps.dice.pack_data import Listed
    from satchel.shell.kit import Kit


def _listed(kit: "Kit", pack: str) -> "list[Listed]":
    """A set that is named by its notation gets its pack's name too."""
    listed = []
    for data in sets_of(kit, pack):
        label = set_label(pack, data["stamp"])
        key = locate(kit, label)[0] if pack == kit.argument else pack  # it may be an older one
        name = kit.pack_text(key, text_name(data["stamp"]))
        if name == data.get("roll"):
            name = "%s · %s" % (name, kit.pack_text(key, "name"))
        listed.append((label, name, "pouch" if "tokens" in data else "dice"))
    return listed


class SetList(Menu):
    long = True

    def __init__(self, mode: "Dice") -> None:
        kit, game = mode.kit, id_of(mode.kit.argument)
        if not mode.listed_sets:
            own = _listed(kit, kit.argument) if game else []
            others = [pack for pack in kit.packs("dice") if id_of(pack) != game]
            mode.listed_sets = own, [each for pack in others for each in _listed(kit, pack)]
        own, rest = mode.listed_sets
        rows = [Row(name, call(mode.choose, label), icon) for label, name, icon in own + rest]
        other = Row(kit.say("dice.other"), lambda: screens.picker.Picker(mode), "dots")
        rows.insert(len(own) or len(rows), other)
        super().__init__(kit.say("dice.sets"), rows)
