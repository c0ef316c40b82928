"""The result of a full game."""

from satchel.apps.squire.views.results import Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.mode import GameTable
    from satchel.shell.table import FinalScores
    from satchel.ui.screen import Screen


def ending(table: "GameTable") -> "Screen":
    screen = Results(table.library, table.squire_cards(), table.game.players)
    screen.show_winner(table.kit, table.game.deck.solo_target)
    if table.rival and screen.winner:
        screen.winner, screen.title = None, table.kit.say("game.computer_wins")
    screen.leave = "ui.menu"
    return screen


def final_scores(table: "GameTable") -> "FinalScores":
    totals = table.game.totals()
    winners = table.game.winners(totals)
    return "squire", [(total, total if winners else None) for total in totals]
