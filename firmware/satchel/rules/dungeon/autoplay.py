"""Whole turns, played by the computer. The gadget shows each move, and never loads this."""

from satchel.rules.dungeon import computer
from satchel.rules.dungeon.game import Game
from satchel.rules.dungeon.play import pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from satchel.rules.dungeon.play import Offer

    class Strategy(Protocol):
        """The module `computer` is one."""

        def calls_warrior(self, game: Game) -> bool: ...
        def choose_pair(self, game: Game) -> int: ...
        def choose(self, game: Game, seat: int) -> "Offer | None": ...
        def take(self, game: Game, seat: int, offer: Offer) -> Offer: ...


def play_turn(
    game: Game, roll_die: "Callable[[], int]", seats: "Sequence[Strategy] | None" = None
) -> None:
    """One roll and its free chances. `roll_die` gives 1 to 6; `seats` may give each a strategy."""
    players: Sequence[Strategy] = seats or [computer] * len(game.sheets)
    roller = players[game.roller]
    count = 3 if roller.calls_warrior(game) else game.dice_due()
    game.roll(game.roller, [roll_die() for _ in range(count)])
    if count == 3:
        game.keep(pairs(game.dice)[roller.choose_pair(game)])
    while game.dice and not game.is_over():
        seat = game.asked()
        if seat is None:
            game.close()
        elif offer := players[seat].choose(game, seat):
            players[seat].take(game, seat, offer)
        elif items := game.rerolls(seat):
            game.reroll(seat, items[0], [roll_die() for _ in game.dice])
        else:
            game.let_go(seat)
