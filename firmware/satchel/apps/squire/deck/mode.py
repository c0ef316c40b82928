"""My deck: teach, correct and delete the owner's cards, squires and kinds of item."""

from satchel.apps.squire.library import Library
from satchel.apps.squire.my_deck import FIRST_KIND
from satchel.shell.mode import Mode
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import RESTART, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.ui.menu import Action
    from satchel.ui.screen import Go, Screen


class MyDeckMode(Mode):
    rules = "help.deck"

    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self.library = Library(kit)
        self._row = 0

    def screen(self) -> "Screen":
        say, own = self.kit.say, self.library.own
        kinds = len([kind for kind in own.kinds if not kind.deleted])
        rows = [
            Row(say("squire.cards"), self._cards, "deck", str(len(own.cards))),
            Row(say("squire.squires"), self._squires, "helmet", str(len(own.squires))),
            Row(say("squire.kinds"), self._kinds, "unknown", str(kinds)),
        ]
        return Menu(say("squire.deck"), rows, self._row)

    def _manage(self, title: str, correct: "Action", delete: "Action", blocked: str = "") -> Menu:
        """`blocked` is the key of the reason why it cannot be deleted."""
        say = self.kit.say

        def deleted() -> "Go":
            delete()
            self.library.save_own()
            return RESTART

        def ask() -> "Go":
            if blocked:
                return Dialog(title, say(blocked))
            return Dialog(title, say("squire.sure"), deleted, "ui.delete", "ui.keep")

        return Menu(title, [Row(say("squire.correct"), correct), Row(say("ui.delete"), ask)])

    def _cards(self) -> "Screen":
        from satchel.apps.squire.views.finder import Finder

        self._row, own = 0, self.library.own
        return Finder(self.library, sorted(own.cards), own.face_data, self._card, True)

    def _card(self, card: int) -> "Go":
        from satchel.apps.squire.editor.teach_card import teach_card
        from satchel.apps.squire.keeper_record import cards_in_use

        if card < 0:
            return teach_card(self.library, 0, self._back_to_cards)

        def delete() -> None:
            del self.library.own.cards[card]

        correct = call(teach_card, self.library, card, self._back_to_cards)
        blocked = "squire.card_in_use" if card in cards_in_use(self.kit.records) else ""
        return self._manage(self.kit.say("squire.card", card), correct, delete, blocked)

    def _back_to_cards(self, card: int) -> "Go":
        """After a new card the cursor waits on New, as a deck is taught card after card."""
        from satchel.apps.squire.views.finder import Finder

        finder = self._cards()
        assert isinstance(finder, Finder)
        if card:
            finder.at = finder.entries.index(card) + (card == finder.cards[-1])
        return Only(self.screen(), finder)

    def _squires(self) -> "Screen":
        from satchel.apps.squire.editor.squire_form import teach_squire

        self._row, say, library = 1, self.kit.say, self.library

        def manage(number: int) -> Menu:
            def delete() -> None:
                del library.own.squires[number]

            correct = call(teach_squire, library, number, lambda _: RESTART)
            return self._manage(say("squire.own_squire", number), correct, delete)

        rows = [
            Row(say("squire.own_squire", n), call(manage, n)) for n in sorted(library.own.squires)
        ]
        rows.append(
            Row(say("squire.new_squire"), call(teach_squire, library, 0, lambda _: RESTART))
        )
        return Menu(say("squire.squires"), rows)

    def _kinds(self) -> "Screen":
        from satchel.apps.squire.editor.kind_form import teach_kind

        self._row, say, library = 2, self.kit.say, self.library

        def manage(index: int) -> Menu:
            def delete() -> None:
                library.own.kinds[index].deleted = 1

            correct = call(teach_kind, library, index, RESTART)
            blocked = "squire.kind_in_use" if library.own.needs_kind(FIRST_KIND + index) else ""
            return self._manage(say("squire.own_kind", index + 1), correct, delete, blocked)

        rows = [
            Row(say("squire.own_kind", index + 1), call(manage, index), "spare%d" % kind.icon)
            for index, kind in enumerate(library.own.kinds)
            if not kind.deleted
        ]
        rows.append(Row(say("squire.new_kind"), call(teach_kind, library, None, RESTART), "plus"))
        return Menu(say("squire.kinds"), rows)


def start(kit: "Kit") -> Mode:
    return MyDeckMode(kit)
