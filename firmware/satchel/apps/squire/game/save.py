"""A full game as a journal's fields: the set-up, the turn, the three heaps, then each bag."""

from satchel.apps.squire.codec import pack_laid, unpack_laid
from satchel.rules.squire.game import Game
from satchel.store.packing import numbers, read_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.deck import Deck, Player


def dump_game(deck: bytes, rival: int, game: Game) -> list[bytes]:
    """`rival` is the strength of the computer in the second seat, or 0."""
    turn = numbers((game.stage, game.tries, game.seat, game.failures))
    heaps = [bytes(heap) for heap in [game.stories] + game.piles]
    bags = [pack_laid(player.laid) for player in game.players]
    return [deck, numbers([rival] + game.squires), turn] + heaps + bags


def restore_game(deck: "Deck", state: list[bytes], known: "list[Player]") -> tuple[int, Game]:
    setup = read_numbers(state[1])
    game = Game(deck, setup[1:], list(state[3]))
    game.stage, game.tries, game.seat, game.failures = read_numbers(state[2])
    game.piles = [list(state[4]), list(state[5])]
    for seat, player in enumerate(game.players):
        player.lay_all(unpack_laid(state[6 + seat]), deck.face, known[seat] if known else None)
    return setup[0], game
