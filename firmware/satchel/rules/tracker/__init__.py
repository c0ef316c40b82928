"""Counters, a score pad, turns and clocks for any game.

game = Game(Setup(2, [Counter(20, lose_at=0)]))
game.change(1, -20)
game.winners()  # [0]
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.tracker.game import Game
    from satchel.rules.tracker.pad import Pad
    from satchel.rules.tracker.setup import Bonus, Category, Counter, Setup, Timer

__all__ = ["Bonus", "Category", "Counter", "Game", "Pad", "Setup", "Timer"]

_HOMES = {
    "Bonus": "setup",
    "Category": "setup",
    "Counter": "setup",
    "Game": "game",
    "Pad": "pad",
    "Setup": "setup",
    "Timer": "setup",
}


def __getattr__(name: str) -> object:
    from satchel.rules.face import public

    return public(__name__, _HOMES, name)
