"""The list that a squire is chosen from."""

from satchel.apps.squire.editor.open_form import SQUIRE, AskingMenu
from satchel.apps.squire.model.catalogue import SquireCard
from satchel.apps.squire.views.screens import view_screens
from satchel.ui.buttons import RIGHT
from satchel.ui.canvas import WIDTH
from satchel.ui.menu import Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.model.library import Library
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Tap, Touched


class SquireMenu(AskingMenu):
    """RIGHT shows a squire's abilities, and there A corrects a taught one.

    `use` gets the squire that was chosen, or that the form has saved.
    """

    tag = "1"  # of the player who chooses; a name goes into the title

    def __init__(
        self,
        library: "Library",
        use: "Callable[[SquireCard], Go | None]",
        chosen: "SquireCard | None" = None,
        which: bytes = b"",
    ) -> None:
        self.which = which
        self.library = library
        self.use = use
        # Not in `build`: the heap has no room for a large deck's list twice, and only another
        # mode can change it.
        self.squire_cards = library.squire_cards()
        say, number = library.kit.say, chosen.number() if chosen else 0
        rows = [
            Row(library.squire_name(squire_card), call(self.use, squire_card))
            for squire_card in self.squire_cards
        ]
        rows.append(Row(say("squire.new_squire"), call(self.ask, SQUIRE, 0)))
        if number in library.record.deck.squires:
            rows.append(Row(say("squire.correct_mine"), call(self.ask, SQUIRE, number)))
        super().__init__(say("squire.which_squire"), rows)

    def draw(self, canvas: "Canvas") -> None:
        if not self.tag.isdigit():
            self.title = canvas.shortened(self.tag, WIDTH - 4, canvas.say("squire.squire_of"))
        super().draw(canvas)

    def draw_focus(self, canvas: "Canvas") -> None:
        super().draw_focus(canvas)
        if 0 < self.at < len(self.squire_cards):
            canvas.icon("info", 110, self.focus_y() + 1)
            canvas.icon("more", 119, self.focus_y() + 2)

    def press(self, button: int) -> "Go | None":
        if button != RIGHT or self.at >= len(self.squire_cards):
            return super().press(button)
        squire_card = self.squire_cards[self.at]
        dialog = view_screens.abilities.about(self.library, squire_card)
        if squire_card.number():
            dialog.action, dialog.confirm = (
                call(self.ask, SQUIRE, squire_card.number()),
                "squire.correct",
            )
        return dialog

    def replied(self, value: object) -> "Go | None":
        return self.use(self.library.current(SquireCard(str(value))))

    def touch_tap(self, tap: "Tap") -> "Touched":
        """The end of a squire's row tells of its abilities."""
        pressed = super().touch_tap(tap)
        return [RIGHT] if tap.at and tap.at < len(self.squire_cards) and tap.x >= 108 else pressed
