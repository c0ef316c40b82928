"""How large a deck pack can be."""

from satchel.apps.squire.catalogue import LARGE_DECKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.deck import DeckData

MOST_PACK_KINDS, MOST_PACK_SQUIRES = 64, 40
MOST_KIND_CELLS = 4
MOST_NEEDS, MOST_USED = 3, 12  # of one story
MOST_TARGET = 999
FEWEST_TO_PLAY = 4  # cards: two players are each shown two
DECK_NAME_WIDTH = 104

# In low-memory mode, which is CircuitPython on a Pico W. The printed game has 14 cards.
LOW_MEMORY_CARDS, LOW_MEMORY_CARD_ITEMS = 16, 110  # in a deck, or laid in the scorekeeper
LOW_MEMORY_KINDS, LOW_MEMORY_SQUIRES = 8, 8  # in a deck


def is_playable(deck: "DeckData") -> bool:
    return len(deck["faces"]) >= FEWEST_TO_PLAY and all(deck["stories"]) and bool(deck["squires"])


def excess(deck: "DeckData") -> list[tuple[str, int, int]]:
    """What a deck has too many of for low-memory mode: its name, the count, and the limit."""
    counts = (
        ("cards", len(deck["faces"]), LOW_MEMORY_CARDS),
        (
            "items on its cards",
            sum([len(face) // 2 for face in deck["faces"]]),
            LOW_MEMORY_CARD_ITEMS,
        ),
        ("kinds of its own", len(deck["kinds"]), LOW_MEMORY_KINDS),
        ("squires", len(deck["squires"]), LOW_MEMORY_SQUIRES),
    )
    return [(what, count, most) for what, count, most in counts if count > most]


def lists(deck: "DeckData") -> list[str]:
    """The lists of `Kit.packs` that a deck is in, besides "deck"."""
    return ["playable"] * is_playable(deck) + [LARGE_DECKS] * bool(excess(deck))
