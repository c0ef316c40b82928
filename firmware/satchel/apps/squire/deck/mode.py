"""My deck: teach, correct, name and delete the owner's cards, squires and kinds of item."""

from satchel.apps.squire.deck.screens import screens
from satchel.apps.squire.editor.open_form import ASKING, FORMS_ROUTE, KIND, SQUIRE, AskingMenu
from satchel.apps.squire.model.catalogue import FIRST_KIND, SquireCard
from satchel.apps.squire.model.library import Library
from satchel.shell.mode import Mode
from satchel.store.packing import Reader, numbers
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import RESTART, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.deck.naming import DeckName
    from satchel.apps.squire.editor.card_editor import CardEditor
    from satchel.apps.squire.views.finder import Finder
    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go, Screen

_NAMING = 10  # starts the draft of a name


class MyDeckMode(Mode):
    rules = "help.deck"
    editor: "CardEditor | None" = None  # while a card is taught

    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self.library = Library(kit)
        self._row = 0

    def screen(self) -> "Screen":
        if self.editor:
            return screens.card_editor.editing_screen(self.editor)
        if self.kit.argument:  # the scorekeeper has asked for the cards
            return self._cards()
        say, own = self.kit.say, self.library.own
        kinds = len([kind for kind in own.kinds if not kind.deleted])
        rows = [
            Row(say("squire.cards"), self._cards, "deck", str(len(own.cards))),
            Row(say("squire.squires"), call(self._taught, False), "helmet", str(len(own.squires))),
            Row(say("squire.kinds"), call(self._taught, True), "unknown", str(kinds)),
        ]
        return Menu(say("squire.deck"), rows, self._row)

    def history(self) -> "list[Row]":
        return self.editor.history() if self.editor else []

    def options(self) -> "list[Row]":
        return self.editor.options() if self.editor else []

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        if draft[0] == _NAMING:
            reader = Reader(draft[1:])
            is_kind, number = bool(reader.number()), reader.number()
            named = self._taught(is_kind, number)
            letters = self._rename(is_kind, number)
            letters.resume(reader.rest().decode())
            return [self.screen(), named, letters]
        if draft[0] != ASKING:
            return screens.card_editor.resume_card(self.library, draft, self._back_to_cards, self)
        if self.kit.came_from != FORMS_ROUTE:
            return []
        listed = self._taught(draft[2:].decode() == KIND)
        listed.at = draft[1] % len(listed.rows)
        return [self.screen(), listed]

    def _cards(self) -> "Finder":
        self._row = 0
        return screens.finder.Finder(self.library, self.library.cards(), self._card)

    def _card(self, card: int) -> "Go":
        def teach() -> "Go":
            editor = screens.card_editor
            return editor.teach_card(self.library, max(card, 0), self._back_to_cards, self)

        return teach() if card < 0 else screens.manage.card_menu(self.library, card, teach)

    def _back_to_cards(self, card: int) -> "Go":
        """After a new card the cursor waits on New, as a deck is taught card after card."""
        finder = self._cards()
        if card:
            finder.at = finder.entries.index(card) + (card == finder.cards[-1])
        return Only(finder) if self.kit.argument else Only(self.screen(), finder)

    def _taught(self, is_kind: bool, at_number: int = 0) -> "TaughtList":
        """The list of kinds or of squires. Raises ValueError if none of them has `at_number`."""
        self._row, say, library = 1 + is_kind, self.kit.say, self.library
        form, own = KIND if is_kind else SQUIRE, library.own
        listed = TaughtList(say("squire.kinds" if is_kind else "squire.squires"), form)

        def manage(name: str, number: int) -> Menu:
            correct, rename = call(listed.ask, form, number), call(self._rename, is_kind, number)
            return screens.manage.named_menu(library, name, is_kind, number, correct, rename)

        kinds = [at + 1 for at, kind in enumerate(own.kinds) if not kind.deleted]
        present = kinds if is_kind else sorted(own.squires)
        for number in present:
            if is_kind:
                kind = FIRST_KIND + number - 1
                name, icon = library.kind_name(library.kind(kind)), library.icons[kind]
            else:
                name, icon = library.squire_name(SquireCard(str(number))), ""
            listed.rows.append(Row(name, call(manage, name, number), icon))
        label = say("squire.new_kind" if is_kind else "squire.new_squire")
        listed.rows.append(Row(label, call(listed.ask, form), "plus" * is_kind))
        listed.at = present.index(at_number) if at_number else 0
        return listed

    def _rename(self, is_kind: bool, number: int) -> "DeckName":
        def show() -> "Go":
            listed = self._taught(is_kind, number)
            return Only(self.screen(), listed)

        which = FIRST_KIND + number - 1 if is_kind else str(number)
        mark = bytes((_NAMING,)) + numbers((int(is_kind), number))
        return screens.naming.DeckName(self.library, which, mark, show)


class TaughtList(AskingMenu):
    def __init__(self, title: str, form: str) -> None:
        super().__init__(title)
        self.which = form.encode()

    def replied(self, value: object) -> "Go":
        return RESTART


def start(kit: "Kit") -> Mode:
    return MyDeckMode(kit)
