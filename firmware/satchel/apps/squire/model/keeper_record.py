"""The scorekeeper's journal: the deck, the player shown, then each player's squire and cards."""

from satchel.apps.squire.model.places import pack_laid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.player import Laid

    SavedPlayer = tuple[bytes, list[Laid]]  # the packed squire, and the cards

RECORD = "keeper"
MOST_PLAYERS = 4
SHOWN = 1  # the field of the player shown; a 1 follows once the game has been ended


def dump(deck: bytes, seat: int, players: "list[SavedPlayer]", is_over: bool) -> list[bytes]:
    state = [deck, bytes([seat] + [1] * is_over)]
    for squire_card, laid in players:
        state += [squire_card, pack_laid(laid)]
    return state
