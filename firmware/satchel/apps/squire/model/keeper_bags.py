"""Reads the scorekeeper's journal, and makes the bags from their saved cards."""

from satchel.apps.squire.model.keeper_record import MOST_PLAYERS, SHOWN
from satchel.apps.squire.model.places import expect, unpack_laid
from satchel.apps.squire.model.squire_reading import decode_squire
from satchel.rules.squire.player import Player, seat_squires

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.catalogue import SquireCard
    from satchel.apps.squire.model.keeper_record import SavedPlayer
    from satchel.apps.squire.model.library import Library


def load(state: list[bytes]) -> "tuple[bytes, int, list[SavedPlayer]]":
    players = [(state[at], unpack_laid(state[at + 1])) for at in range(2, len(state), 2)]
    seat, *ended = state[SHOWN]
    expect(ended in ([], [1]))
    cards = cards_of(players)
    expect(seat < len(players) <= MOST_PLAYERS and len(set(cards)) == len(cards))
    return state[0], seat, players


def cards_of(players: "list[SavedPlayer]") -> list[int]:
    return [card for _, laid in players for card, _, _ in laid]


def make_players(
    library: "Library", saved: "list[SavedPlayer]", known: list[Player]
) -> "tuple[list[SquireCard], list[Player]]":
    """The `known` players stay, with what is right of their bags."""
    squire_cards = [decode_squire(library, squire_card) for squire_card, _ in saved]
    players = known or seat_squires([each.squire for each in squire_cards], [])
    cards = library.cards()
    for player, squire_card, (_, laid) in zip(players, squire_cards, saved):
        kept = [each for each in laid if each[0] in cards]  # all, unless My deck was deleted
        expect(kept == laid or not library.pack)
        player.squire = squire_card.squire
        # A taught card can be corrected after it is laid, and then may no longer fit.
        player.lay_all(kept, library, not library.pack)
    return squire_cards, players
