"""The scorekeeper, for the printed game: each bag is entered as the cards that make it."""

from satchel.apps.squire import keeper_record
from satchel.apps.squire.codec import expect
from satchel.apps.squire.keeper.table import KeeperTable
from satchel.apps.squire.views.bag_view import draw_face
from satchel.apps.squire.views.summary import TOTAL_X, Summary
from satchel.store.packing import numbers, read_numbers
from satchel.ui.buttons import DOWN, UP, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import footer
from satchel.ui.dialog import Dialog
from satchel.ui.screen import OPTIONS, RESTART, Only, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.placing import Placing
    from satchel.apps.squire.editor.teach_card import CardDesk
    from satchel.rules.squire.search import Placement
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.canvas import Canvas
    from satchel.ui.menu import Row
    from satchel.ui.screen import Go

_PLACING = 1  # starts a placement's draft; a half-taught card's starts with 0


class Keeper(KeeperTable):
    desk: "CardDesk | None" = None  # while a card is taught
    _laying: "tuple[int, list[int]] | None" = None  # for the next screen, as `_placing` takes it

    @property
    def sheds_code(self) -> bool:  # type: ignore[override]
        return not self.desk

    def setup_screen(self) -> "Screen":
        from satchel.apps.squire.keeper.setup import KeeperSetup

        self.travelled = None
        return KeeperSetup(self)

    def game_screen(self) -> "Screen":
        laying, self._laying = self._laying, None
        if laying:
            return self._placing(*laying)
        return self.desk.screen() if self.desk else KeeperScreen(self)

    def find_card(self, entries: "list[int] | None" = None, card: int = 0) -> "Screen":
        """To come back to a `card`, give the `entries` that it was chosen from."""
        from satchel.apps.squire.views.finder import Finder

        library, left = self.library, self.cards_left()
        if not left and library.pack:
            return Dialog(self.kit.say("squire.keeper"), self.kit.say("squire.no_cards_left"))
        finder: Finder = Finder(
            library,
            left,
            lambda card: keeper_record.card_data(library, card),
            lambda card: self._chosen(card, finder.entries),
            not library.pack,
        )
        if entries:
            finder.entries, finder.at = entries, entries.index(card)
        return finder

    def _chosen(self, card: int, entries: list[int]) -> "Go":
        if card < 0:
            from satchel.apps.squire.editor.teach_card import teach_card

            return teach_card(self.library, 0, self._taught, self)
        if self.has_room_for(card):
            self._laying = (card, entries)  # the other screens close first, and their code goes
            return RESTART
        from satchel.apps.squire.too_large import too_many_cards

        return too_many_cards(self.kit)

    def _taught(self, card: int) -> "Go":
        go = self._chosen(card, []) if card else RESTART
        return Only(KeeperScreen(self), go) if isinstance(go, Screen) else go

    def _placing(self, card: int, entries: list[int]) -> "Placing":
        from satchel.apps.squire.editor.placing import Placing

        player, face = self.players[self.seat], self.face(card)

        def place(placement: "Placement") -> "Go":
            player.lay(card, face.turned(placement.turn), placement.turn, placement.at)
            return self.decided()

        def back() -> "Go":
            return Only(KeeperScreen(self), self.find_card(entries, card)) if entries else RESTART

        placing = Placing(self.library, player, [face], [], place)
        placing.leave = back
        placing.mark = numbers((_PLACING, card))
        return placing

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        expect(self.begun)
        if draft[0] != _PLACING:
            from satchel.apps.squire.editor.teach_card import resume_card

            expect(not self.library.pack)
            return resume_card(self.library, draft, self._taught, self)
        values = read_numbers(draft)
        expect(values[1] in self.cards_left())
        placing = self._placing(values[1], [])
        placing.resume(values[2:])
        return [placing]

    def results(self) -> "Screen":
        from satchel.apps.squire.views.results import Results

        return Results(self.library, self.heroes, self.players, self.kit.say("squire.compare"))

    def undo(self) -> "Go":
        from satchel.apps.squire.keeper.travel import travel

        return travel(self, "undo", super().undo)

    def redo(self) -> "Go":
        from satchel.apps.squire.keeper.travel import travel

        return travel(self, "redo", super().redo)

    def history(self) -> "list[Row]":
        return self.desk.history() if self.desk else super().history()

    def options(self) -> "list[Row]":
        if self.desk or not self.begun:
            return self.desk.options() if self.desk else []
        from satchel.apps.squire.keeper.options import keeper_options

        return keeper_options(self, self.results, KeeperScreen(self).look, super().options())

    def arrived(self) -> "Go | None":
        if self.kit.came_from != "teach" or "teach" not in self.kit.memo:
            return None
        from satchel.apps.squire.keeper.squires import after_form

        return after_form(self)


class KeeperScreen(Summary):
    """LEFT and RIGHT change player, UP shows the bag, and DOWN compares the players."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper.library, keeper.heroes, keeper.players, keeper.seat)
        self.keeper = keeper

    def draw_panel(self, canvas: "Canvas", total: int) -> None:
        way, card = self.keeper.travelled or ("", -1)
        misfits = self.players[self.seat].misfits
        self.goal = canvas.say("squire.misfit") if misfits else way and canvas.say("ui." + way)
        if card < 0:
            super().draw_panel(canvas, total)
            return
        face = self.keeper.face(card)
        draw_face(canvas, face.turned(face.width % 2), self.library.icons, WIDTH - 35, 13, 8)
        canvas.icon(way, WIDTH - 44, 22)
        if canvas.describes:
            name = canvas.say("squire.card", card + bool(self.library.pack))
            canvas.describe("%s: %s" % (canvas.say("ui." + way), name), TOTAL_X, 13)
        canvas.text(str(total), TOTAL_X + 5, 40, MIDDLE, font=canvas.bold)

    def draw_footer(self, canvas: "Canvas") -> None:
        footer(canvas, "squire.add_card", "ui.menu", "arrows")

    def press(self, button: int) -> "Go | None":
        keeper = self.keeper
        keeper.travelled = None
        if button == A:
            return keeper.find_card()
        if button == B:
            return OPTIONS
        if button == DOWN:
            return keeper.results()
        if button == UP:
            return self.look()
        super().press(button)
        if self.seat != keeper.seat:
            keeper.show(self.seat)
            keeper.kit.later(keeper.save)
        return None


def start(kit: "Kit") -> "Mode":
    return Keeper(kit).resume()
