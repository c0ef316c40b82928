"""The whole game on the gadget: alone, for two, or against the computer."""

from satchel.apps.squire.game.save import dump_game, saved_stage
from satchel.apps.squire.game.screens import screens
from satchel.apps.squire.model.catalogue import Catalogue, SquireCard
from satchel.rules.squire.deck import Deck
from satchel.rules.squire.game import OVER, SHUFFLE, Game
from satchel.shell.table import Table
from satchel.ui.screen import RESTART, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.shell.table import FinalScores
    from satchel.ui.menu import Row
    from satchel.ui.screen import Go, Screen


class GameTable(Table):
    record = "game"
    title = "home.squire"
    rules = "help.squire"
    library: Catalogue  # nothing taught comes into a game
    game: Game
    rival: int

    def open_deck(self, pack_id: str, stamp: "int | None" = None) -> Deck:
        library = Catalogue(self.kit, pack_id, stamp)
        if not library.pack:
            raise ValueError("a game needs a deck")
        self.library, self._squire_ids = library, library.pack["squire_ids"]
        deck = Deck(library.pack, library.kinds)
        library.pack, library.shapes = None, {}  # the deck has all that a game needs of them
        return deck

    def squire_cards(self) -> list[SquireCard]:
        return [
            SquireCard("%s.%s" % (self.library.pack_id, self._squire_ids[number]), player.squire)
            for number, player in zip(self.game.squires, self.game.players)
        ]

    def dump(self) -> list[bytes]:
        return dump_game(self.library.reference(), self.rival, self.game)

    def restore(self, state: list[bytes]) -> None:
        screens.restoring.restore(self, state)

    def is_finished(self) -> bool:
        return self.game.stage == OVER

    def was_finished(self, state: list[bytes]) -> bool:
        return saved_stage(state) == OVER

    def final_scores(self) -> "FinalScores | None":
        return screens.ending.final_scores(self) if self.is_finished() else None

    def computer_moves(self) -> bool:
        return bool(self.rival) and self.game.seat == 1

    def moved(self, follows: bool = False) -> "Go":
        """Record a move. A shuffle that it calls for is saved before any of it shows."""
        game = self.game
        if game.stage != SHUFFLE:
            return self.decided(follows)
        order = self.journal.draw(lambda: bytes(self.kit.chance.order(game.deck.size)))
        game.shuffle(list(order))
        self.at_once(lambda: self.commit(follows))
        return RESTART

    def summary(self) -> "Screen":
        return screens.menu.summary(self)

    def setup_screen(self) -> "Screen":
        return screens.setup.GameSetup(self)

    def game_screen(self) -> "Screen":
        if self.game.stage == OVER:
            return screens.ending.ending(self)
        if self.computer_moves():
            return screens.rival.Thinking(self)
        return screens.story.turn_screen(self)

    def lay(self, choice: int, hints: bool = False) -> "Go":
        """Open the screen that places this loot."""
        return Only(screens.loot_placing.placing_screen(self, choice, hints))

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        return [screens.drafts.resumed(self, draft)]

    def options(self) -> "list[Row]":
        return screens.menu.options(self) + super().options() if self.begun else []


def start(kit: "Kit") -> "Mode":
    return GameTable(kit).resume()
