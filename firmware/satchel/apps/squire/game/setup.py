"""Setting up a full game: who plays, and with which deck."""

from satchel.rules.squire.computer import EXPERT, NOVICE
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.mode import SquireTable
    from satchel.ui.screen import Go

# The text, the icon, the players, and the computer's strength.
_WAYS = (
    ("solo", "seat1", 1, 0),
    ("two", "seat2", 2, 0),
    ("novice", "robot", 2, NOVICE),
    ("expert", "robot", 2, EXPERT),
)


class GameSetup(Menu):
    confirm = "ui.start"

    def __init__(self, table: "SquireTable") -> None:
        self.table = table
        say = table.kit.say
        rows = [
            Row(say("game." + name), call(self._ask_deck, players, rival), icon)
            for name, icon, players, rival in _WAYS
        ]
        super().__init__(say("ui.new_game"), rows)

    def _ask_deck(self, players: int, rival: int) -> "Go | None":
        table, kit = self.table, self.table.kit
        decks = kit.packs("playable")

        def begin(deck: str) -> "Go | None":
            return table.replace(lambda: table.lay_out(deck, players, rival))

        if len(decks) == 1:
            return begin(decks[0])
        rows = [Row(kit.pack_text(deck, "name"), call(begin, deck)) for deck in decks]
        return Menu(kit.say("squire.which_deck"), rows)
