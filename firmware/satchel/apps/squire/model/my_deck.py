"""What the owner has taught the gadget: cards, squires, kinds of item and their shapes.

Each is known by a number that is never given out twice, so that saves can refer to it.
"""

from satchel.apps.squire.model.catalogue import FIRST_KIND
from satchel.apps.squire.model.screens import model_files
from satchel.store.packing import numbers, read_numbers
from satchel.store.records import Full, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from satchel.rules.squire.abilities import Squire
    from satchel.store.records import Records

RECORD = "deck"
MOST_CARDS, MOST_SQUIRES = 40, 12
MOST_VALUES, MOST_CONDITIONS = 3, 1  # of one squire
SPARE_ICONS = 12
MOST_LETTERS = 16  # of a name
MOST_SHAPES, MOST_SHAPE_CELLS = 32, 12
NEW, BY_ITEM = -1, -2  # what a list of cards to choose from holds besides cards
BUILT_IN_KINDS = 19  # in rules/squire/stock.py


def kinds_on(data: "Sequence[int]") -> set[int]:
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
        self.deleted_squires: dict[int, Squire] = {}  # those that Undo or Redo can bring back
        self.kinds: list[OwnKind] = []  # from FIRST_KIND on
        self.shapes: list[OwnShape] = []  # the latest last
        self.names: dict[int | str, str] = {}  # by a kind's number, or by a squire's `ref`
        self.last_card = self.last_squire = 0

    def face_data(self, card: int) -> list[int]:
        return read_numbers(self.cards[card])

    def may_name(self, kind: int) -> bool:
        """Is it built in, or taught and not deleted? A pack's kinds can be taken away."""
        index = kind - FIRST_KIND
        if 0 <= index < len(self.kinds):
            return not self.kinds[index].deleted
        return 0 <= kind < BUILT_IN_KINDS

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

    def set_name(self, which: "int | str", name: "str | None") -> None:
        """An empty name takes it away, and None leaves it."""
        if name:
            self.names[which] = name
        elif name is not None:
            self.names.pop(which, None)

    def encode(self) -> bytes:
        return model_files.deck_codec.pack_deck(self)

    @staticmethod
    def decode(data: bytes) -> "MyDeck":
        return model_files.deck_codec.unpack_deck(data)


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
