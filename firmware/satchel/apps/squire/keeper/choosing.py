"""Choosing the card that a player has laid."""

from satchel.apps.squire.keeper.screens import screens
from satchel.apps.squire.views.finder import Finder
from satchel.ui.dialog import Dialog
from satchel.ui.screen import Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.keeper.mode import Keeper
    from satchel.ui.screen import Go, Screen


def find_card(keeper: "Keeper", entries: "list[int] | None", card: int) -> "Screen":
    library, left, say = keeper.library, keeper.cards_left(), keeper.kit.say
    if not left and library.pack:
        return Dialog(say("squire.keeper"), say("squire.no_cards_left"))

    def chosen(card: int) -> "Go":
        if card < 0:
            return screens.card_editor.teach_card(library, 0, keeper.taught, keeper)
        return Only(keeper.placing(card, finder.entries))

    finder = Finder(library, left, chosen)
    if entries:
        finder.entries, finder.at = entries, entries.index(card)
    return finder
