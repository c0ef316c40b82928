"""Finds a pack's dice and bags, and puts them in the tray."""

from satchel.apps.dice.custom import CustomDice
from satchel.apps.dice.pack_data import text_name
from satchel.apps.dice.tray import FROM_PACK, USUAL
from satchel.assets import id_of
from satchel.rules.dice.expression import written
from satchel.rules.dice.notation import parse
from satchel.rules.dice.roll import with_faces
from satchel.store.records import NeedsPack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.pack_data import SetData
    from satchel.apps.dice.tray import Tray
    from satchel.rules.dice.expression import Term
    from satchel.shell.kit import Kit


def set_label(pack: str, stamp: int) -> str:
    """Without the pack's version, so that a favourite or a bag in use outlasts an update."""
    return "%s%s %d" % (FROM_PACK, id_of(pack), stamp)


def locate(kit: "Kit", label: str) -> tuple[str, int]:
    """The key of the pack that has a set, empty if none has; and the set's stamp.

    That is the version of the game that has opened Dice, or else the latest with such a set.
    """
    pack, stamp = label[1:].split(" ")
    for key in [kit.argument] * (id_of(kit.argument) == pack != kit.argument) + kit.versions(pack):
        try:
            kit.pack_text(key, text_name(int(stamp)))
            return key, int(stamp)
        except KeyError:
            pass
    return "", int(stamp)


def set_name(kit: "Kit", label: str) -> str:
    """Empty if the set is not on this gadget."""
    key, stamp = locate(kit, label)
    return key and kit.pack_text(key, text_name(stamp))


def sets_of(kit: "Kit", pack: str) -> "list[SetData]":
    """Empty if the pack is missing."""
    for key in (pack, kit.versions(pack)[0]):  # Satchel 1.1 named a visitor's pack by its id
        try:
            sets: list[SetData] = kit.pack(key).get("dice", [])
            return sets
        except NeedsPack:
            pass
    return []


def find_set(kit: "Kit", label: str) -> "tuple[str, SetData]":
    """With the key of its pack. Both are empty if the set is not on this gadget."""
    pack, stamp = locate(kit, label)
    for data in sets_of(kit, pack):
        if data["stamp"] == stamp:
            return pack, data
    return "", {}


def terms_of(pack: str, data: "SetData") -> "list[Term]":
    if not data.get("custom"):
        return parse(data.get("roll", USUAL))
    return [CustomDice(pack, faces) for faces in data["custom"]]


def _apply(tray: "Tray", label: str, data: "SetData") -> None:
    tray.source, tray.is_bag, tray.most_rolls = label, "tokens" in data, data.get("rolls", 0)
    tray.in_turns = tray.in_turns or bool(tray.most_rolls)


def put_in_tray(kit: "Kit", tray: "Tray", label: str) -> bool:
    """Gives whether the set is still on the gadget."""
    pack, data = find_set(kit, label)
    if data:
        tray.set(terms_of(pack, data))
        _apply(tray, label, data)
    return bool(data)


def resume_set(kit: "Kit", tray: "Tray") -> None:
    """Give a decoded tray what only its pack knows. If that has changed, take the usual dice."""
    pack, data = find_set(kit, tray.source)
    terms = terms_of(pack, data) if data else []
    if data and written(terms) == tray.text:
        tray.terms = terms
        tray.roll = tray.roll and with_faces(terms, tray.roll.faces())
        _apply(tray, tray.source, data)
    else:
        tray.set(parse(USUAL))
        tray.chosen_for = ""


def put_first_in_tray(kit: "Kit", tray: "Tray", pack: str) -> None:
    """A pack's first set, unless one of its sets is there already."""
    labels = [set_label(pack, data["stamp"]) for data in sets_of(kit, pack)]
    if labels and tray.source not in labels:
        put_in_tray(kit, tray, labels[0])
    tray.chosen_for = pack
