"""Saved expressions. The `favourites` record."""

from satchel.rules.dice.notation import parse
from satchel.store.packing import join, split
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice
    from satchel.ui.screen import Go

RECORD = "favourites"
MOST = 12


def _decode(data: bytes) -> list[str]:
    return [part.decode() for part in split(data)]


class Favourites(Menu):
    long = True

    def __init__(self, mode: "Dice", candidate: str) -> None:
        self.mode = mode
        self.candidate = candidate
        self.saved = mode.kit.records.load(RECORD, _decode) or []
        super().__init__(mode.kit.say("dice.favourites"))

    def build(self) -> None:
        say = self.mode.kit.say
        self.note = "%d/%d" % (len(self.saved), MOST)
        self.rows = [Row(self.mode.name(text), call(self._roll, text)) for text in self.saved]
        if self.candidate not in self.saved and len(self.saved) < MOST:
            self.rows.append(Row(say("dice.save", self.mode.name(self.candidate)), self.add))
        if self.saved:
            self.rows.append(Row(say("dice.remove"), self._which))

    def add(self) -> None:
        if self.candidate not in self.saved and len(self.saved) < MOST:
            self._store(self.saved + [self.candidate])
            self.at = len(self.saved) - 1
            self.build()

    def _roll(self, text: str) -> "Go":
        return self.mode.roll(parse(text))

    def _which(self) -> "Go":
        rows = [Row(self.mode.name(text), call(self._remove, text)) for text in self.saved]
        menu = Menu(self.mode.kit.say("dice.remove"), rows)
        menu.long, menu.confirm = True, "ui.delete"
        return menu

    def _remove(self, text: str) -> "Go":
        self._store([other for other in self.saved if other != text])
        return BACK

    def _store(self, saved: list[str]) -> None:
        self.mode.kit.records.save(RECORD, join([text.encode() for text in saved]))
        self.saved = saved
