"""The list of the last rolls."""

from satchel.apps.dice.custom import custom_dice
from satchel.apps.dice.log import Log
from satchel.apps.dice.screens import screens
from satchel.apps.dice.screens.paged_menu import PagedMenu
from satchel.apps.dice.tray import COIN, COIN_SIDES, FROM_PACK
from satchel.rules.dice.notation import parse
from satchel.rules.dice.roll import with_faces
from satchel.rules.dice.wording import separate_dice, shown
from satchel.store.records import EXPENDABLE
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.log import Entry
    from satchel.apps.dice.mode import Dice
    from satchel.rules.dice.expression import Term
    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go

_MOST_DIGITS = 9


def _terms(kit: "Kit", label: str) -> "list[Term]":
    """Empty if they were a pack's, and that has gone."""
    if label[0] != FROM_PACK:
        return parse(label)
    sets = screens.sets
    pack, data = sets.find_set(kit, label)
    return sets.terms_of(pack, data) if data else []


def details(kit: "Kit", entry: "Entry") -> str:
    """What follows an entry's name: its totals, and its dice with those dropped in brackets."""
    terms = _terms(kit, entry.label)
    text = " = " + ", ".join([str(total) for total in entry.totals]) if entry.totals else ""
    if not (terms and entry.faces):
        return text
    roll = with_faces(terms, entry.faces)
    if entry.totals not in ([], roll.totals):
        raise ValueError
    if entry.label == COIN:
        return "\n" + kit.say("dice." + COIN_SIDES[roll.total - 1])
    words = [
        screens.custom_faces.face_word(kit.words, term, die.face)
        for die in roll.dice
        for term in custom_dice([die.term])
    ]
    return text + "\n" + (", ".join(words) or " / ".join([shown(d) for d in separate_dice(roll)]))


class History(PagedMenu):
    long = True
    confirm = "ui.open"

    def __init__(self, mode: "Dice") -> None:
        self.mode, kit = mode, mode.kit
        log = mode.log or Log.load(kit.records)  # which raises the reason that the mode has none
        self._entries = kit.records.guard(EXPENDABLE, log.entries)
        super().__init__(kit.say("dice.history"), len(self._entries), self._fill_row, self._show)
        self.note = str(len(self._entries))
        self.rows = self.rows or [Row(kit.say("dice.no_rolls"))]

    def _fill_row(self, row: Row, at: int) -> None:
        if self._entries:
            entry = self._entries[at]
            value = str(entry.totals[0]) if len(entry.totals) == 1 else "…"
            row.label = self.mode.name(entry.label)
            row.value = value if len(value) <= _MOST_DIGITS else "…"
            if entry.label == COIN:
                row.value = self.mode.kit.say("dice." + COIN_SIDES[entry.totals != [1]])

    def _show(self, at: int) -> "Go":
        mode, entry = self.mode, self._entries[at]
        text = mode.kit.records.guard(EXPENDABLE, lambda: details(mode.kit, entry))
        again = call(mode.choose, entry.label)
        return Dialog(self.title, mode.name(entry.label) + text, again, "dice.roll")
