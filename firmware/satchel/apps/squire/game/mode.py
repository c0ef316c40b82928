"""The whole game on the gadget: alone, for two, or against the computer."""

from satchel.apps.squire.game.save import dump_game, restore_game
from satchel.apps.squire.library import Hero, Library
from satchel.rules.squire.deck import Deck, reserve_bags
from satchel.rules.squire.game import CHOOSING, OVER, SHUFFLE, STORY, Game
from satchel.shell.table import Table
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row
from satchel.ui.screen import OPTIONS, RESTART

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.screen import Go, Screen


class SquireTable(Table):
    record = "game"
    title = "home.squire"
    rules = "help.squire"
    library: Library
    game: Game
    rival: int

    def lay_out(self, pack_id: str, players: int, rival: int) -> None:
        library, chance = Library(self.kit, pack_id), self.kit.chance
        deck = Deck(library.pack, library.kinds)
        squires = (chance.order(len(deck.squires)) * players)[:players]
        self.game = Game(deck, squires, chance.order(deck.size))
        self.library, self.rival = library, rival
        reserve_bags(self.game.players)

    def dump(self) -> list[bytes]:
        return dump_game(self.library.reference(), self.rival, self.game)

    def restore(self, state: list[bytes]) -> None:
        if not self.begun:
            self.library = Library.find(self.kit, state[0])
        deck = self.game.deck if self.begun else Deck(self.library.pack, self.library.kinds)
        self.rival, self.game = restore_game(deck, state, self.game.players if self.begun else [])
        if not self.begun:
            reserve_bags(self.game.players)

    def is_finished(self) -> bool:
        return self.game.stage == OVER

    def heroes(self) -> list[Hero]:
        pack, game = self.library.pack, self.game
        return [
            Hero(pack["id"] + "." + pack["squire_ids"][number], player.squire)
            for number, player in zip(game.squires, game.players)
        ]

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

    def setup_screen(self) -> "Screen":
        from satchel.apps.squire.game.setup import GameSetup

        return GameSetup(self)

    def game_screen(self) -> "Screen":
        if self.game.stage == OVER:
            return self._ending()
        if self.computer_moves():
            from satchel.apps.squire.game.rival import Thinking

            return Thinking(self)
        from satchel.apps.squire.game.story import StoryScreen, card_choice

        return StoryScreen(self) if self.game.stage == STORY else card_choice(self)

    def _ending(self) -> "Screen":
        from satchel.apps.squire.views.results import Results

        game, say, winners = self.game, self.kit.say, self.game.winners()
        if len(game.players) == 1:
            title = say("game.reached" if winners else "game.missed", game.deck.solo_target)
        else:
            title = say("ui.wins", winners[0] + 1) if len(winners) == 1 else say("game.shared")
        screen = Results(self.library, self.heroes(), game.players, title)
        screen.leave, screen.on_leave, screen.guarded = "ui.menu", OPTIONS, True
        return screen

    def summary(self) -> "Screen":
        from satchel.apps.squire.views.summary import Summary

        return Summary(self.library, self.heroes(), self.game.players, self.game.seat)

    def options(self) -> "list[Row]":
        say, rows = self.kit.say, super().options()
        if self.begun and self.game.stage not in (CHOOSING, OVER):
            rows.insert(0, Row(say("game.stop"), self._ask_to_stop, "flag"))
        if self.begun:
            rows.insert(0, Row(say("game.bags"), self.summary, "eye"))
        return rows

    def _ask_to_stop(self) -> "Go":
        def stop() -> "Go":
            self.game.stop()
            return self.moved()

        return Dialog(self.kit.say("game.stop"), self.kit.say("game.sure"), stop)


def start(kit: "Kit") -> "Mode":
    return SquireTable(kit).resume()
