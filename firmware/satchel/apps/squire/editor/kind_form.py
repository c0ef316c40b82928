"""Teaches a kind of item that Satchel lacks: an icon and a class."""

from satchel.apps.squire.my_deck import SPARE_ICONS, OwnKind
from satchel.rules.squire.bag import CLASSES
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.library import Library
    from satchel.ui.screen import Go


def teach_kind(library: "Library", index: "int | None", then: "Go") -> "Go":
    """Correct a taught kind, or without an index add one."""
    kinds = library.own.kinds
    taken = [kind.icon for at, kind in enumerate(kinds) if at != index and not kind.deleted]
    icons = [icon for icon in range(SPARE_ICONS) if icon not in taken]
    if not icons:
        return Dialog(library.kit.say("squire.deck"), library.kit.say("squire.deck_full"))
    return KindForm(library, len(kinds) if index is None else index, icons, then)


class KindForm(Menu):
    confirm = "ui.save"

    def __init__(self, library: "Library", index: int, icons: list[int], then: "Go") -> None:
        self.library = library
        self.index = index
        self.icons = icons
        self.then = then
        known = library.own.kinds[index : index + 1]
        self.kind = OwnKind(known[0].group, known[0].icon) if known else OwnKind(0, icons[0])
        super().__init__(library.kit.say("squire.own_kind", index + 1))

    def build(self) -> None:
        say, kind = self.library.kit.say, self.kind
        place = "%d/%d" % (self.icons.index(kind.icon) + 1, len(self.icons))
        self.rows = [
            Row(say("form.icon"), None, "spare%d" % kind.icon, place, self._next_icon),
            Row(say("form.class"), None, "", self.library.class_name(kind.group), self._next_class),
        ]

    def _next_icon(self, by: int) -> None:
        self.kind.icon = self.icons[(self.icons.index(self.kind.icon) + by) % len(self.icons)]

    def _next_class(self, by: int) -> None:
        self.kind.group = (self.kind.group + by) % len(CLASSES)

    def accept(self, row: Row) -> "Go":
        self.library.own.kinds[self.index : self.index + 1] = [self.kind]
        self.library.save_own()
        return self.then
