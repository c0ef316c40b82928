"""The scorekeeper, for the printed game: each bag is entered as the cards that make it."""

from satchel.apps.squire import keeper_record
from satchel.apps.squire.codec import expect
from satchel.apps.squire.editor.rows import change_squire_row, new_kind_row
from satchel.apps.squire.keeper.table import KeeperTable
from satchel.apps.squire.views.bag_view import draw_face
from satchel.apps.squire.views.summary import TOTAL_X, Summary
from satchel.store.packing import numbers, read_numbers
from satchel.ui.buttons import DOWN, UP, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import footer
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row
from satchel.ui.screen import OPTIONS, RESTART, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.catalogue import Hero
    from satchel.apps.squire.editor.placing import Placing
    from satchel.apps.squire.editor.teach_card import CardDesk
    from satchel.rules.squire.search import Placement
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Screen

_PLACING = 1  # starts a placement's draft; a half-taught card's starts with 0


class Keeper(KeeperTable):
    desk: "CardDesk | None" = None  # while a card is taught
    travelled: "tuple[str, int] | None" = None  # "undo" or "redo", and its card: to be shown

    @property
    def sheds_code(self) -> bool:  # type: ignore[override]
        return not self.desk

    def setup_screen(self) -> "Screen":
        from satchel.apps.squire.keeper.setup import KeeperSetup

        self.travelled = None
        return KeeperSetup(self)

    def game_screen(self) -> "Screen":
        return self.desk.screen() if self.desk else KeeperScreen(self)

    def find_card(self) -> "Screen":
        from satchel.apps.squire.views.finder import Finder

        library, left = self.library, self.cards_left()
        if not left and library.pack:
            return Dialog(self.kit.say("squire.keeper"), self.kit.say("squire.no_cards_left"))
        return Finder(
            library,
            left,
            lambda card: keeper_record.card_data(library, card),
            self._chosen,
            not library.pack,
        )

    def _chosen(self, card: int) -> "Go":
        if card < 0:
            from satchel.apps.squire.editor.teach_card import teach_card

            return teach_card(self.library, 0, self._taught, self)
        return self._to_lay(card)

    def _to_lay(self, card: int) -> "Screen":
        if self.has_room_for(card):
            return self._placing(card)
        from satchel.apps.squire.too_large import too_many_cards

        return too_many_cards(self.kit)

    def _taught(self, card: int) -> "Go":
        return Only(KeeperScreen(self), self._to_lay(card)) if card else RESTART

    def _placing(self, card: int) -> "Placing":
        from satchel.apps.squire.editor.placing import Placing

        player, face = self.players[self.seat], self.face(card)

        def place(placement: "Placement") -> "Go":
            player.lay(card, face.turned(placement.turn), placement.turn, placement.at)
            return self.decided()

        placing = Placing(self.library, player, [face], [], place)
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
        placing = self._placing(values[1])
        placing.resume(values[2:])
        return [KeeperScreen(self), placing]

    def results(self) -> "Screen":
        from satchel.apps.squire.views.results import Results

        return Results(self.library, self.heroes, self.players, self.kit.say("squire.compare"))

    def undo(self) -> "Go":
        before = self.dump()
        go = super().undo()
        self._show_change("undo", before)
        return go

    def redo(self) -> "Go":
        if gone := self.kit.records.guard(self.record, self._gone_on_redo):
            say = self.kit.say
            return Dialog(say("ui.redo"), say("squire.card_gone", gone[0]))
        before = self.dump()
        go = super().redo()
        self._show_change("redo", before)
        return go

    def _gone_on_redo(self) -> list[int]:
        """The cards that the next step would lay, but that have been deleted since."""
        self.journal.redo()
        saved, cards = keeper_record.load(self.journal.state)[2], self.cards()
        self.journal.undo()
        laid = keeper_record.cards_of(keeper_record.load(self.journal.state)[2])
        return [card for card in keeper_record.cards_of(saved) if card not in cards + laid]

    def _show_change(self, way: str, before: list[bytes]) -> None:
        """Turn to the player whose card or squire has changed."""
        old, new = keeper_record.load(before)[2], keeper_record.load(self.dump())[2]
        for seat, (was, now) in enumerate(zip(old, new)):
            if was != now:
                longer = was[1] if way == "undo" else now[1]
                self.travelled = (way, longer[-1][0] if was[1] != now[1] else -1)
                self.show(seat)

    def history(self) -> "list[Row]":
        return self.desk.history() if self.desk else super().history()

    def options(self) -> "list[Row]":
        if self.desk or not self.begun:
            return self.desk.options() if self.desk else []
        say = self.kit.say
        rows = [
            Row(say("squire.compare"), self.results, "flag"),
            Row(say("squire.look"), lambda: KeeperScreen(self).look(), "eye"),
            change_squire_row(self.library, self.heroes[self.seat], self._change_squire),
            new_kind_row(self.library),
        ] + super().options()
        if any(player.misfits for player in self.players):
            rows.append(Row(say("squire.misfits"), self._misfits, "warning"))
        return rows

    def _misfits(self) -> "Go":
        from satchel.apps.squire.misfits import misfit_text

        pages = [
            misfit_text(self.library, seat, misfit)
            for seat, player in enumerate(self.players)
            for misfit in player.misfits
        ]
        pages.append(self.kit.say("squire.misfits_advice"))
        return Dialog(self.kit.say("squire.misfits"), "\n\n".join(pages), icon="warning")

    def _change_squire(self, hero: "Hero") -> "Go":
        self.travelled = None
        is_another = hero.ref != self.heroes[self.seat].ref
        self.heroes[self.seat] = hero
        for seat, player in enumerate(self.players):  # several may have a corrected one
            self.heroes[seat] = self.library.current(self.heroes[seat])
            player.squire = self.heroes[seat].squire
        return self.decided() if is_another else RESTART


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
