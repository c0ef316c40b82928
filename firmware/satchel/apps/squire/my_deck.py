"""What the owner has taught the gadget: cards, squires, kinds of item and their shapes.

Each is known by a number that is never given out twice, so that saves can refer to it.
"""

from satchel.apps.squire.catalogue import FIRST_KIND, FIRST_PACK_KIND
from satchel.apps.squire.codec import expect, pack_squire, unpack_squire
from satchel.rules.squire.bag import CLASSES, ROW, is_connected
from satchel.store.packing import Reader, join, numbers, read_numbers, split
from satchel.store.records import Full, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.scoring import Squire
    from satchel.store.records import Records

    __all__ = ["FIRST_KIND", "FIRST_PACK_KIND"]

RECORD = "deck"
MOST_CARDS, MOST_SQUIRES = 40, 12
MOST_VALUES, MOST_CONDITIONS = 3, 1  # of one squire
SPARE_ICONS = 12
MOST_SHAPES, MOST_SHAPE_CELLS = 32, 12
BUILT_IN_KINDS = 19  # in rules/squire/stock.py
_WHOLE_CARD = 0xFFF  # a bit for each cell


def _is_one_piece(mask: int) -> bool:
    """For the cells of an item on a card that is 4 wide. On bits, as a deck has hundreds."""
    reached, before = mask & -mask, 0
    while reached != before:
        sideways = (reached & 0x777) << 1 | (reached & 0xEEE) >> 1
        before, reached = reached, (reached | sideways | reached << 4 | reached >> 4) & mask
    return reached == mask


def is_face(data: list[int]) -> bool:
    """Could these be the numbers of a taught card, which is held sideways?"""
    taken = 0
    for at in range(2, len(data), 2):
        mask = data[at]
        if not 0 < mask <= _WHOLE_CARD or mask & taken:
            return False
        if mask & mask - 1 and not _is_one_piece(mask):
            return False
        taken |= mask
    return len(data) % 2 == 1 and data[0] == 4


def kinds_on(data: list[int]) -> set[int]:
    """From the numbers of a card."""
    return {data[at] for at in range(1, len(data), 2)}


class OwnKind:
    def __init__(self, group: int, icon: int, deleted: int = 0) -> None:
        self.group = group
        self.icon = icon
        self.deleted = deleted  # but remembered, as a saved bag may hold one


class OwnShape:
    """A shape that was drawn for a kind. `pack_id` is empty unless the kind is a pack's."""

    def __init__(self, pack_id: str, kind: int, cells: list[int]) -> None:
        self.pack_id = pack_id
        self.kind = kind
        self.cells = cells  # in reading order, from 0


class MyDeck:
    def __init__(self) -> None:
        self.cards: dict[int, bytes] = {}  # the numbers of `Face.pack`
        self.squires: dict[int, Squire] = {}
        self.kinds: list[OwnKind] = []  # from FIRST_KIND on
        self.shapes: list[OwnShape] = []  # the latest last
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
        if any(kind in kinds_on(self.face_data(card)) for card in self.cards):
            return True
        return any(kind in squire.kinds() for squire in self.squires.values())

    def encode(self) -> bytes:
        cards = [numbers((card,)) + data for card, data in sorted(self.cards.items())]
        squires = [numbers((n,)) + pack_squire(self.squires[n]) for n in sorted(self.squires)]
        kinds = [bytes((kind.group, kind.icon, kind.deleted)) for kind in self.kinds]
        counters = numbers((self.last_card, self.last_squire))
        parts = [counters, join(cards), join(squires), join(kinds)]
        for shape in self.shapes:
            parts.append(join((shape.pack_id.encode(),)) + numbers([shape.kind] + shape.cells))
        return join(parts)

    @staticmethod
    def decode(data: bytes) -> "MyDeck":
        parts = split(data)
        counters, cards, squires, kinds = parts[:4]
        deck = MyDeck()
        deck.last_card, deck.last_squire = read_numbers(counters)
        for group, icon, deleted in split(kinds):
            expect(group < len(CLASSES) and icon < SPARE_ICONS and deleted < 2)
            deck.kinds.append(OwnKind(group, icon, deleted))
        icons = [kind.icon for kind in deck.kinds if not kind.deleted]
        expect(len(set(icons)) == len(icons))
        named: set[int] = set()
        for entry in split(cards):
            reader = Reader(entry)
            card = reader.number()
            expect(0 < card <= deck.last_card and card not in deck.cards)
            deck.cards[card] = reader.rest()
            face = deck.face_data(card)
            expect(len(face) > 1 and is_face(face))
            named.update(kinds_on(face))
        for entry in split(squires):
            reader = Reader(entry)
            number = reader.number()
            expect(0 < number <= deck.last_squire and number not in deck.squires)
            squire = deck.squires[number] = unpack_squire(reader.rest())
            named.update(squire.kinds())
        expect(all(deck.may_name(kind) for kind in named))
        for entry in parts[4:]:
            reader = Reader(entry)
            pack_id, kind = reader.part().decode(), reader.number()
            cells = read_numbers(reader.rest())
            expect(bool(pack_id) == (FIRST_PACK_KIND <= kind < FIRST_KIND))
            expect(cells[0] == 0 and cells == sorted(set(cells)) and len(cells) <= MOST_SHAPE_CELLS)
            expect(cells[-1] < MOST_SHAPE_CELLS * ROW and is_connected(tuple(cells)))
            deck.shapes.append(OwnShape(pack_id, kind, cells))
        expect(len(deck.cards) <= MOST_CARDS and len(deck.squires) <= MOST_SQUIRES)
        return deck

    def may_name(self, kind: int) -> bool:
        """Is it built in, or taught and not deleted? A pack's kinds can be taken away."""
        index = kind - FIRST_KIND
        if 0 <= index < len(self.kinds):
            return not self.kinds[index].deleted
        return 0 <= kind < BUILT_IN_KINDS


class DeckRecord:
    """The owner of the `deck` record. A mode has one, which all its libraries share."""

    def __init__(self, records: "Records") -> None:
        self._records = records
        self.load()

    def load(self) -> None:
        """Read it anew. Whatever was changed and not saved is dropped."""
        self.deck = MyDeck()
        self.damage: Unreadable | None = None
        try:
            self.deck = self._records.load(RECORD, MyDeck.decode) or self.deck
        except Unreadable as error:
            self.damage = error  # whatever needs nothing taught still works

    def save(self) -> None:
        try:
            self._records.save(RECORD, self.deck.encode())
        except Full:
            self.load()  # so that no save comes to refer to what was not kept
            raise
