"""Score a bag: the finished bag is keyed in from the table."""

from satchel.apps.squire.codec import pack_cell, pack_item, unpack_cell, unpack_items
from satchel.apps.squire.editor.draft import Draft
from satchel.apps.squire.editor.typewriter import Desk, Typewriter
from satchel.apps.squire.library import Hero, Library
from satchel.apps.squire.views.bag_view import BagView
from satchel.rules.squire.scoring import score
from satchel.shell.table import Table
from satchel.store.packing import numbers, read_numbers
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, RESTART

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.bag import Item
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.screen import Go, Screen


class BagTable(Table):
    record = "bag"
    title = "squire.bag"
    again = "squire.new_bag"
    rules = "help.bag"
    desk: "BagDesk"
    hero: Hero
    scored: bool

    def dump(self) -> list[bytes]:
        desk = self.desk
        place = numbers([int(self.scored)] + pack_cell(desk.draft.cursor))
        return [desk.library.reference(), self.hero.encode(), place, desk.packed_items()]

    def restore(self, state: list[bytes]) -> None:
        if not self.begun:
            self.desk = BagDesk(self, Library.find(self.kit, state[0]))
        library = self.desk.library
        scored, x, y = read_numbers(state[2])
        self.hero, self.scored = library.decode_hero(state[1]), bool(scored)
        self.desk.draft = Draft(unpack_items(state[3], library.kind), unpack_cell(x, y))

    def is_finished(self) -> bool:
        return self.scored or not self.desk.draft.bag.items

    def setup_screen(self) -> "Screen":
        kit = self.kit
        decks = kit.packs("deck")[1:]
        if not decks:
            return self._ask_squire("")
        rows = [Row(kit.say("squire.usual_items"), call(self._ask_squire, ""))]
        rows += [Row(kit.pack_text(deck, "name"), call(self._ask_squire, deck)) for deck in decks]
        return Menu(kit.say("squire.which_deck"), rows)

    def _ask_squire(self, pack_id: str) -> "Screen":
        from satchel.apps.squire.views.abilities import HeroMenu

        library = Library(self.kit, pack_id)
        return HeroMenu(library, lambda hero: self.replace(call(self._lay_out, library, hero)))

    def _lay_out(self, library: Library, hero: Hero) -> None:
        self.desk, self.hero, self.scored = BagDesk(self, library), hero, False

    def game_screen(self) -> "Screen":
        if not self.scored:
            return Typewriter(self.desk)
        from satchel.apps.squire.views.score_screen import ScoreScreen

        bag = self.desk.draft.bag
        screen = ScoreScreen(self.desk.library, self.hero, bag, score(bag, self.hero.squire))
        screen.leave, screen.on_leave = "squire.edit", call(self.set_scored, False)
        return screen

    def set_scored(self, scored: bool) -> "Go":
        self.scored = scored
        return self.decided()

    def options(self) -> "list[Row]":
        say, rows = self.kit.say, super().options()
        if self.begun:
            rows.insert(0, Row(say("squire.change_squire"), self._change_squire, "helmet"))
        if self.begun and not self.scored:
            rows.insert(0, Row(say("edit.done"), self.desk.done, "done"))
            rows.append(Row(say("squire.new_kind"), self._teach_kind, "unknown"))
        return rows

    def _change_squire(self) -> "Go":
        from satchel.apps.squire.views.abilities import HeroMenu

        def use(hero: Hero) -> "Go":
            self.hero = hero
            return self.decided()

        return HeroMenu(self.desk.library, use)

    def _teach_kind(self) -> "Go":
        from satchel.apps.squire.editor.kind_form import teach_kind

        return teach_kind(self.desk.library, None, RESTART)


class BagDesk(Desk):
    def __init__(self, table: BagTable, library: Library) -> None:
        self.table = table
        self.library = library
        self.draft = Draft(())
        self.view = BagView(library.icons, 8, 4)
        self._packed: tuple[list[Item], bytes] = ([], b"")

    def packed_items(self) -> bytes:
        """Typing only adds to the end, so what was packed before need not be packed again."""
        items = self.draft.bag.items
        known, data = self._packed
        if items[: len(known)] != known:
            known, data = [], b""
        data += b"".join([pack_item(item) for item in items[len(known) :]])
        self._packed = (list(items), data)
        return data

    def changed(self) -> "Go":
        return self.table.decided()

    def can_take_back(self) -> bool:
        return self.table.can_undo()

    def take_back(self) -> "Go":
        return self.table.undo() if self.can_take_back() else BACK

    def done(self) -> "Go":
        return self.table.set_scored(True)

    def status(self) -> str:
        return "×%d" % len(self.draft.bag.items)


def start(kit: "Kit") -> "Mode":
    return BagTable(kit).resume()
