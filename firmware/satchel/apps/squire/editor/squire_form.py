"""Sets the abilities printed on one of the owner's squire cards."""

from satchel.apps.squire.my_deck import MOST_SQUIRES
from satchel.rules.squire.bag import CLASSES, JUNK
from satchel.rules.squire.scoring import Condition, Squire
from satchel.ui.chrome import signed
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.library import Library
    from satchel.ui.screen import Go

_NONE = -1
_POINTS = list(range(-9, 10))
_VALUES = 3


def teach_squire(library: "Library", number: int, then: "Callable[[int], Go | None]") -> "Go":
    """Correct a taught squire, or with number 0 add one."""
    if not number and len(library.own.squires) >= MOST_SQUIRES:
        return Dialog(library.kit.say("squire.deck"), library.kit.say("squire.deck_full"))
    return SquireForm(library, number, then)


class SquireForm(Menu):
    confirm = "ui.save"

    def __init__(self, library: "Library", number: int, then: "Callable[[int], Go | None]") -> None:
        self.library = library
        self.number = number
        self.then = then
        squire = library.own.squires[number] if number else Squire()
        self.roomy = [_NONE if squire.roomy is None else squire.roomy]
        self.values = [[kind, points] for kind, points in sorted(squire.values.items())]
        self.values += [[_NONE, 0] for _ in range(_VALUES - len(self.values))]
        self.bonus = list(squire.bonus or (_NONE, 0, 2))
        self.special = [_NONE, 2, 0, 1]
        for each in squire.conditions:
            rival = _NONE if each.outnumber is None else each.outnumber
            self.special = [each.kind, each.points, rival, each.at_least]
        title = library.kit.say("squire.own_squire", number or library.own.last_squire + 1)
        super().__init__(title)

    def _row(self, key: str, slots: list[int], at: int, ladder: list[int], value: str) -> Row:
        def change(by: int) -> None:
            place = ladder.index(slots[at]) if slots[at] in ladder else 0
            slots[at] = ladder[(place + by) % len(ladder)]

        return Row(self.library.kit.say("form." + key), value=value, change=change)

    def _kind(self, key: str, slots: list[int], at: int) -> Row:
        library = self.library
        ladder = ([] if at else [_NONE]) + library.teachable()
        name = "-" if slots[at] == _NONE else library.kind_name(library.kind(slots[at]))
        return self._row(key, slots, at, ladder, name)

    def _class(self, key: str, slots: list[int], at: int, classes: int) -> Row:
        name = "-" if slots[at] == _NONE else self.library.class_name(slots[at])
        return self._row(key, slots, at, list(range(_NONE, classes)), name)

    def _points(self, slots: list[int], at: int) -> Row:
        return self._row("points", slots, at, _POINTS, signed(slots[at]))

    def build(self) -> None:
        rows = self.rows = [self._class("roomy", self.roomy, 0, JUNK)]
        for index, value in enumerate(self.values):
            if value[0] != _NONE:
                rows += [self._kind("value", value, 0), self._points(value, 1)]
            elif all(other[0] != _NONE for other in self.values[:index]):
                rows.append(self._kind("value", value, 0))
        rows.append(self._kind("bonus", self.bonus, 0))
        if self.bonus[0] != _NONE:
            rows += [self._kind("beside", self.bonus, 1), self._points(self.bonus, 2)]
        special = self.special
        rows.append(self._kind("special", special, 0))
        if special[0] != _NONE:
            rows += [self._points(special, 1), self._class("outnumber", special, 2, len(CLASSES))]
            rows.append(self._row("at_least", special, 3, list(range(1, 21)), str(special[3])))

    def accept(self, row: Row) -> "Go | None":
        squire = Squire(None if self.roomy[0] == _NONE else self.roomy[0])
        squire.values = {kind: points for kind, points in self.values if kind != _NONE}
        if self.bonus[0] != _NONE:
            squire.bonus = (self.bonus[0], self.bonus[1], self.bonus[2])
        kind, points, rival, at_least = self.special
        if kind != _NONE:
            squire.conditions = [
                Condition(kind, points, None if rival == _NONE else rival, at_least)
            ]
        number = self.library.own.put_squire(squire, self.number)
        self.library.save_own()
        self.number = number
        return self.then(number)
