"""The standings of bags that are made of cards. A opens a player's score, and from there its check."""

from satchel.rules.squire.scoring import PARTS, score_of, winners
from satchel.ui.buttons import B
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import signed
from satchel.ui.menu import call
from satchel.ui.screen import OPTIONS, Only
from satchel.ui.standings import Standing, Standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from satchel.apps.squire.model.catalogue import Catalogue, SquireCard
    from satchel.rules.squire.player import Player
    from satchel.rules.squire.scoring import Score
    from satchel.shell.kit import Kit
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Screen

COLUMNS = (
    ("sword", "part.items"),
    ("pair", "part.pairs"),
    ("star", "part.bonus"),
    ("skull", "part.junk"),
)


def parts_of(points: "Score") -> list[str]:
    return [signed(points[part]) if part == "junk" else str(points[part]) for part in PARTS]


class BagScores(Standings):
    """Where people play, their names take the place of the scores' parts."""

    columns: "Sequence[tuple[str, str]]" = COLUMNS
    winner: "int | None" = None  # is named in the title

    def draw(self, canvas: "Canvas") -> None:
        words = canvas.words
        for tag in words.tags:
            if not tag.isdigit() and tag != canvas.say("ui.computer"):
                self.columns = ()
        if self.winner is not None:
            room = WIDTH - 6 - canvas.font.width(self.note)
            self.title = canvas.shortened(words.player(self.winner), room, canvas.say("ui.wins"))
        super().draw(canvas)


class Results(BagScores):
    confirm = "squire.check"
    leave_to: "Callable[[], Screen] | None" = None  # what B opens in its place, if not the menu

    def __init__(
        self, library: "Catalogue", squire_cards: "list[SquireCard]", players: "list[Player]"
    ) -> None:
        points = [score_of(player) for player in players]
        self.totals = [each["total"] for each in points]

        def check(seat: int) -> "Screen":
            from satchel.apps.squire.views.screens import view_screens

            card, bag = squire_cards[seat], players[seat].bag
            return view_screens.score_screen.ScoreScreen(library, card, bag, points[seat])

        rows = [
            Standing(
                seat,
                library.kit.words.player(seat),
                total,
                str(total),
                call(check, seat),
                parts_of(points[seat]),
            )
            for seat, total in enumerate(self.totals)
        ]
        super().__init__(library.kit.say("squire.compare"), rows)

    def show_winner(self, kit: "Kit", target: int) -> None:
        """Make these the game's ending. One player alone must reach the `target`."""
        best = winners(self.totals, target)
        self.guarded, self.is_over = True, bool(best)
        if len(self.totals) == 1:
            self.title = kit.say("game.reached" if best else "game.missed", target)
        elif len(best) == 1:
            self.winner = best[0]
        else:
            self.title = kit.say("game.shared")

    def press(self, button: int) -> "Go | None":
        if button != B:
            return super().press(button)
        return Only(self.leave_to()) if self.leave_to else OPTIONS
