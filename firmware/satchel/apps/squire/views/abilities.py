"""A squire's abilities in words, and the list that one is chosen from."""

from satchel.apps.squire.library import Hero
from satchel.ui.buttons import RIGHT
from satchel.ui.chrome import signed
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.library import Library
    from satchel.rules.squire.scoring import Squire
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


def abilities(library: "Library", squire: "Squire") -> list[str]:
    say = library.kit.say

    def name(kind: int) -> str:
        return library.kind_name(library.kind(kind))

    lines = []
    if squire.roomy is not None:
        lines.append(say("squire.is_roomy", library.class_name(squire.roomy)))
    for kind, points in sorted(squire.values.items()):
        lines.append("%s: %s" % (name(kind), signed(points)))
    if squire.bonus:
        first, second, points = squire.bonus
        lines.append(say("squire.next_to", name(first), name(second), signed(points)))
    for each in squire.conditions:
        tests = [say("squire.if_least", each.at_least)] if each.at_least > 1 else []
        if each.outnumber is not None:
            tests.append(say("squire.if_more", library.class_name(each.outnumber)))
        lines.append(", ".join(["%s: %s" % (name(each.kind), signed(each.points))] + tests))
    return lines or [say("squire.no_abilities")]


def about(library: "Library", hero: Hero) -> Dialog:
    return Dialog(library.hero_name(hero), "\n".join(abilities(library, hero.squire)))


class HeroMenu(Menu):
    """RIGHT shows a squire's abilities."""

    def __init__(self, library: "Library", use: "Callable[[Hero], Go | None]") -> None:
        self.library = library
        self.use = use
        self.heroes = library.heroes()
        rows = [Row(library.hero_name(hero), call(use, hero)) for hero in self.heroes]
        rows.append(Row(library.kit.say("squire.new_squire"), self._teach))
        super().__init__(library.kit.say("squire.which_squire"), rows)

    def draw_focus(self, canvas: "Canvas") -> None:
        super().draw_focus(canvas)
        if 0 < self.at < len(self.heroes):
            canvas.icon("info", 110, self.focus_y() + 1)
            canvas.icon("more", 119, self.focus_y() + 2)

    def press(self, button: int) -> "Go | None":
        if button == RIGHT and self.at < len(self.heroes):
            return about(self.library, self.heroes[self.at])
        return super().press(button)

    def _teach(self) -> "Go":
        from satchel.apps.squire.editor.squire_form import teach_squire

        own = self.library.own
        return teach_squire(self.library, 0, lambda n: self.use(Hero(str(n), own.squires[n])))
