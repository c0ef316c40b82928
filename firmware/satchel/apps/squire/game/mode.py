"""The whole game on the gadget: alone, for two, or against the computer."""

from satchel.apps.squire.game.table import GameTable
from satchel.rules.squire.game import OVER, STORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.menu import Row
    from satchel.ui.screen import Screen


class SquireTable(GameTable):
    def setup_screen(self) -> "Screen":
        from satchel.apps.squire.game.setup import GameSetup

        return GameSetup(self)

    def game_screen(self) -> "Screen":
        if self.game.stage == OVER:
            from satchel.apps.squire.game.ending import ending

            return ending(self)
        if self.computer_moves():
            from satchel.apps.squire.game.rival import Thinking

            return Thinking(self)
        from satchel.apps.squire.game.story import StoryScreen, card_choice

        return StoryScreen(self) if self.game.stage == STORY else card_choice(self)

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        from satchel.apps.squire.game.resuming import resumed_placing

        return resumed_placing(self, draft)

    def options(self) -> "list[Row]":
        if not self.begun:
            return []
        from satchel.apps.squire.game.options import game_options

        return game_options(self) + super().options()


def start(kit: "Kit") -> "Mode":
    return SquireTable(kit).resume()
