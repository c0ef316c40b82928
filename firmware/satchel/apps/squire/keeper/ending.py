"""The scorekeeper's standings, which name the winner once the game has been ended."""

from satchel.apps.squire.views.results import Results
from satchel.rules.squire.scoring import score_of, winners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.keeper.mode import Keeper
    from satchel.shell.table import FinalScores


def results(keeper: "Keeper") -> Results:
    """B leads to the bags even after the end, for a card that was forgotten."""
    screen = Results(keeper.library, keeper.squire_cards, keeper.players)
    screen.leave_to = keeper.main_screen
    if keeper.is_over:
        screen.show_winner(keeper.kit, keeper.library.solo_target())
    return screen


def final_scores(keeper: "Keeper") -> "FinalScores":
    totals = [score_of(player)["total"] for player in keeper.players]
    best = winners(totals, keeper.library.solo_target())
    return "squire", [(total, total if best else None) for total in totals]
