"""Keys in one of the owner's cards, held sideways, with the same typewriter as a bag."""

from satchel.apps.squire.editor.draft import Draft
from satchel.apps.squire.editor.typewriter import Desk, Typewriter
from satchel.apps.squire.my_deck import MOST_CARDS
from satchel.apps.squire.views.bag_view import BagView
from satchel.rules.squire.bag import cell_at
from satchel.rules.squire.cards import Face
from satchel.ui.dialog import Dialog
from satchel.ui.screen import Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.library import Library
    from satchel.rules.squire.bag import Item, Kind
    from satchel.ui.screen import Go


def teach_card(library: "Library", card: int, then: "Callable[[int], Go]") -> "Go":
    """Correct a card, or with card 0 add one. `then` gets its number, or 0 if none was saved."""
    if not card and len(library.own.cards) >= MOST_CARDS:
        return Dialog(library.kit.say("squire.deck"), library.kit.say("squire.deck_full"))
    return Only(Typewriter(CardDesk(library, card, then)))


class CardDesk(Desk):
    def __init__(self, library: "Library", card: int, then: "Callable[[int], Go]") -> None:
        self.library = library
        self.card = card
        self.then = then
        face = Face.unpack(library.own.face_data(card), library.kinds) if card else Face(4, [])
        self.draft = Draft(face.items, 0, face.area)
        self.draft.seek(face.area[-1] + 1 if card else 0)
        self.view = BagView(library.icons, 8, 4)
        self.view.corner = cell_at(-2, 0)
        self._states: list[tuple[list[Item], int]] = [(list(face.items), self.draft.cursor)]

    def kinds(self) -> "list[Kind]":
        return [self.library.kinds[number] for number in self.library.teachable()]

    def changed(self) -> "Go":
        self._states = self._states[-30:] + [(list(self.draft.bag.items), self.draft.cursor)]
        return Only(Typewriter(self))

    def can_take_back(self) -> bool:
        return len(self._states) > 1

    def take_back(self) -> "Go":
        if not self.can_take_back():
            return self.then(0)
        self._states.pop()
        items, cursor = self._states[-1]
        self.draft = Draft(items, cursor, self.draft.area)
        return Only(Typewriter(self))

    def done(self) -> "Go":
        library = self.library
        if not self.draft.bag.items:
            return Dialog(library.kit.say("squire.deck"), library.kit.say("squire.blank_card"))
        card = library.own.put_card(Face(4, self.draft.bag.items).pack(), self.card)
        library.save_own()
        return self.then(card)

    def status(self) -> str:
        return "#%d" % (self.card or self.library.own.last_card + 1)
