"""Turns the standings of a game with cards into its ending."""

from satchel.rules.squire.scoring import winners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.views.results import Results
    from satchel.shell.kit import Kit


def show_winner(kit: "Kit", screen: "Results", target: int) -> None:
    """One player alone must reach the `target`."""
    best = winners(screen.totals, target)
    screen.guarded = screen.is_over = True
    if len(screen.totals) == 1:
        screen.is_over = bool(best)
        screen.title = kit.say("game.reached" if screen.is_over else "game.missed", target)
    elif len(best) == 1:
        screen.winner = best[0]
    else:
        screen.title = kit.say("game.shared")
