"""What the owner has taught the gadget: cards, squires and kinds of item. The `deck` record.

Each is known by a number that is never given out twice, so that saves can refer to it.
"""

from satchel.apps.squire.codec import pack_squire, unpack_squire
from satchel.store.packing import Reader, join, numbers, read_numbers, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.scoring import Squire

RECORD = "deck"
MOST_CARDS, MOST_SQUIRES = 40, 12
SPARE_ICONS = 12
FIRST_PACK_KIND = 32  # below it are the built-in kinds
FIRST_KIND = 96  # of the taught ones


class OwnKind:
    def __init__(self, group: int, icon: int, deleted: int = 0) -> None:
        self.group = group
        self.icon = icon
        self.deleted = deleted  # but remembered, as a saved bag may hold one


class MyDeck:
    def __init__(self) -> None:
        self.cards: dict[int, bytes] = {}  # the numbers of `Face.pack`
        self.squires: dict[int, Squire] = {}
        self.kinds: list[OwnKind] = []  # from FIRST_KIND on
        self.last_card = self.last_squire = 0

    def face_data(self, card: int) -> list[int]:
        return read_numbers(self.cards[card])

    def put_card(self, data: list[int], card: int = 0) -> int:
        """Correct a card, or without one add it."""
        if not card:
            card = self.last_card = self.last_card + 1
        self.cards[card] = numbers(data)
        return card

    def put_squire(self, squire: "Squire", number: int = 0) -> int:
        if not number:
            number = self.last_squire = self.last_squire + 1
        self.squires[number] = squire
        return number

    def needs_kind(self, kind: int) -> bool:
        for card in self.cards:
            data = self.face_data(card)
            if kind in [data[at] for at in range(1, len(data), 2)]:
                return True
        return any(kind in squire.kinds() for squire in self.squires.values())

    def encode(self) -> bytes:
        cards = [numbers((card,)) + data for card, data in sorted(self.cards.items())]
        squires = [numbers((n,)) + pack_squire(self.squires[n]) for n in sorted(self.squires)]
        kinds = [bytes((kind.group, kind.icon, kind.deleted)) for kind in self.kinds]
        counters = numbers((self.last_card, self.last_squire))
        return join((counters, join(cards), join(squires), join(kinds)))

    @staticmethod
    def decode(data: bytes) -> "MyDeck":
        counters, cards, squires, kinds = split(data)
        deck = MyDeck()
        deck.last_card, deck.last_squire = read_numbers(counters)
        for entry in split(cards):
            reader = Reader(entry)
            card = reader.number()
            deck.cards[card] = reader.rest()
        for entry in split(squires):
            reader = Reader(entry)
            number = reader.number()
            deck.squires[number] = unpack_squire(reader.rest())
        deck.kinds = [OwnKind(entry[0], entry[1], entry[2]) for entry in split(kinds)]
        return deck
