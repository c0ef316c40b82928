"""The whole game on the gadget: alone, for two, or against the computer."""

from satchel.apps.squire.game.table import GameTable
from satchel.apps.squire.places import expect
from satchel.rules.squire.game import CHOOSING, OVER, STORY
from satchel.store.packing import read_numbers
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row
from satchel.ui.screen import OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.screen import Go, Screen


class SquireTable(GameTable):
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

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        from satchel.apps.squire.game.story import resumed_placing

        expect(self.begun and not self.computer_moves() and self.game.uses() is not None)
        return resumed_placing(self, read_numbers(draft))

    def _ending(self) -> "Screen":
        from satchel.apps.squire.views.results import Results

        game, say, winners = self.game, self.kit.say, self.game.winners()
        if len(game.players) == 1:
            title = say("game.reached" if winners else "game.missed", game.deck.solo_target)
        elif self.rival and winners == [1]:
            title = say("game.computer_wins")
        else:
            title = say("ui.wins", winners[0] + 1) if len(winners) == 1 else say("game.shared")
        screen = Results(self.library, self.heroes(), game.players, title)
        screen.leave, screen.on_leave, screen.guarded = "ui.menu", OPTIONS, True
        return screen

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
