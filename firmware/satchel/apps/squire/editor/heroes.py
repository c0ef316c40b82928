"""The list that a squire is chosen from."""

from satchel.apps.squire.catalogue import Hero
from satchel.apps.squire.visiting import SQUIRE, visit_form
from satchel.ui.buttons import RIGHT
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.library import Library
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


class HeroMenu(Menu):
    """RIGHT shows a squire's abilities, and there A corrects a taught one.

    `use` gets the squire that was chosen. The form is another mode: when the `errand` comes back,
    make this list anew and call `after_form`.
    """

    def __init__(
        self,
        library: "Library",
        use: "Callable[[Hero], Go | None]",
        chosen: "Hero | None" = None,
        errand: str = "",
    ) -> None:
        self.errand = errand
        self.library = library
        self.use = use
        self.chosen = chosen.number() if chosen else 0
        super().__init__(library.kit.say("squire.which_squire"))

    def build(self) -> None:
        library = self.library
        self.heroes = library.heroes()
        self.rows = [Row(library.hero_name(hero), call(self.use, hero)) for hero in self.heroes]
        self.rows.append(Row(library.kit.say("squire.new_squire"), call(self._teach, 0)))
        if self.chosen in library.record.deck.squires:
            correct = library.kit.say("squire.correct_mine")
            self.rows.append(Row(correct, call(self._teach, self.chosen)))

    def draw_focus(self, canvas: "Canvas") -> None:
        super().draw_focus(canvas)
        if 0 < self.at < len(self.heroes):
            canvas.icon("info", 110, self.focus_y() + 1)
            canvas.icon("more", 119, self.focus_y() + 2)

    def press(self, button: int) -> "Go | None":
        if button != RIGHT or self.at >= len(self.heroes):
            return super().press(button)
        from satchel.apps.squire.views.abilities import about

        hero = self.heroes[self.at]
        dialog = about(self.library, hero)
        if hero.number():
            dialog.action, dialog.confirm = call(self._teach, hero.number()), "squire.correct"
        return dialog

    def _teach(self, number: int) -> "Go":
        return visit_form(SQUIRE, number, self.errand)

    def after_form(self, number: int) -> "Go | None":
        """Use the squire that was saved. If none was, show this list again."""
        if number:
            return self.use(self.library.current(Hero(str(number))))
        self.at = len(self.heroes)
        return self
