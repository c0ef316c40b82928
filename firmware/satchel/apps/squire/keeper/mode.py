"""The scorekeeper, for the printed game: each bag is entered as the cards that make it."""

from satchel.apps.squire.keeper.screens import screens
from satchel.apps.squire.model import keeper_record
from satchel.apps.squire.model.codec import pack_squire_card
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.screens import model_files
from satchel.shell.table import Table
from satchel.ui.screen import RESTART, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.card_editor import CardEditor
    from satchel.apps.squire.editor.placing import Placing
    from satchel.apps.squire.model.catalogue import SquireCard
    from satchel.apps.squire.views.summary import Summary
    from satchel.rules.squire.cards import Face
    from satchel.rules.squire.player import Player
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.shell.table import FinalScores
    from satchel.ui.menu import Row
    from satchel.ui.screen import Go, Screen

PLACING = 1  # starts a placement's draft; a half-taught card's starts with 0
BAGS = 2  # the draft of the main screen, when that is shown after the end


class Keeper(Table):
    record = keeper_record.RECORD
    title = "squire.keeper"
    rules = "help.keeper"
    # Its class is imported here so that it stays loaded for as long as the object lives.
    library: Library  # with no pack, the cards are My deck's
    squire_cards: "list[SquireCard]"
    players: "list[Player]"
    seat: int  # the player shown
    is_over = False  # the players have ended the game
    last_step: "tuple[str, int] | None" = None  # "undo" or "redo", and its card: to be shown
    editor: "CardEditor | None" = None  # while a card is taught

    def dump(self) -> list[bytes]:
        players = [
            (pack_squire_card(squire_card), each.laid)
            for squire_card, each in zip(self.squire_cards, self.players)
        ]
        return keeper_record.dump(self.library.reference(), self.seat, players, self.is_over)

    def restore(self, state: list[bytes]) -> None:
        screens.restoring.restore(self, state)

    def show(self, seat: int) -> None:
        """Turn to a player. It is saved, but is no step for Undo."""
        self.seat, state = seat, self.journal.state
        state[keeper_record.SHOWN] = bytes((seat,)) + state[keeper_record.SHOWN][1:]

    def is_finished(self) -> bool:
        return self.is_over or not self.cards_laid()

    def was_finished(self, state: list[bytes]) -> bool:
        return screens.restoring.was_finished(state)

    def final_scores(self) -> "FinalScores | None":
        return screens.ending.final_scores(self) if self.is_over else None

    def keep_squires(self) -> None:
        if self.seated_players:
            model_files.players.keep_squires(self.kit, self.seated_players, self.squire_cards)

    def cards_laid(self) -> list[int]:
        return [card for player in self.players for card, _, _ in player.laid]

    def cards_left(self) -> list[int]:
        used = self.cards_laid()
        return [card for card in self.library.cards() if card not in used]

    def face(self, card: int) -> "Face":
        return screens.cards.Face.unpack(self.library.face_data(card), self.library.kinds)

    def setup_screen(self) -> "Screen":
        self.last_step = None
        return screens.setup.KeeperSetup(self)

    def form_screens(self, name: str) -> "list[Screen]":
        return [self.setup_screen()]

    def game_screen(self) -> "Screen":
        if self.editor:
            return screens.card_editor.editing_screen(self.editor)
        return screens.ending.results(self) if self.is_over else self.main_screen()

    def main_screen(self) -> "Summary":
        return screens.main_screen.KeeperScreen(self)

    def find_card(self, entries: "list[int] | None" = None, card: int = 0) -> "Screen":
        """To come back to a `card`, give the `entries` that it was chosen from."""
        return screens.choosing.find_card(self, entries, card)

    def taught(self, card: int) -> "Go":
        return Only(self.placing(card, [])) if card else RESTART

    def placing(self, card: int, entries: list[int]) -> "Placing":
        return screens.laying.placing(self, card, entries)

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        return screens.drafts.resumed(self, draft)

    def results(self) -> "Go":
        return Only(screens.ending.results(self))

    def undo(self) -> "Go":
        return screens.restoring.take_step(self, "undo", super().undo)

    def redo(self) -> "Go":
        return screens.restoring.take_step(self, "redo", super().redo)

    def history(self) -> "list[Row]":
        return self.editor.history() if self.editor else super().history()

    def options(self) -> "list[Row]":
        if self.editor:
            return self.editor.options()
        return screens.menu.keeper_options(self) if self.begun else []


def start(kit: "Kit") -> "Mode":
    return Keeper(kit).resume()
