"""The scorekeeper's journal: the deck, the player shown, then each player's squire and cards."""

from satchel.apps.squire.codec import pack_laid, unpack_laid
from satchel.store.journal import Journal
from satchel.store.packing import split
from satchel.store.records import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.deck import Laid
    from satchel.store.records import Records

RECORD = "keeper"


def dump(deck: bytes, seat: int, players: "list[tuple[bytes, list[Laid]]]") -> list[bytes]:
    state = [deck, bytes((seat,))]
    for hero, laid in players:
        state += [hero, pack_laid(laid)]
    return state


def load(state: list[bytes]) -> "tuple[bytes, int, list[tuple[bytes, list[Laid]]]]":
    players = [(state[at], unpack_laid(state[at + 1])) for at in range(2, len(state), 2)]
    return state[0], state[1][0], players


def cards_in_use(records: "Records") -> list[int]:
    """The taught cards that lie in the scorekeeper's bags."""
    try:
        saved = records.load(RECORD, lambda data: load(Journal.decode(data).state))
    except Unreadable:
        return []
    if not saved or split(saved[0])[0]:
        return []
    return [card for _, laid in saved[2] for card, _, _ in laid]
