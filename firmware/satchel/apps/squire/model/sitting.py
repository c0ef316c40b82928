"""A sitting: the bags of 1 to 4 players, and its fields in the `bag` record. It has no screens.

The fields are the pack; the first seat's squire, progress and contents; the seat in hand; and
those three fields for each other seat. A record from before sittings ends after the first seat.

After the seat in hand come the sitting's number, how many players have joined it, and each seat's
serial. They are left out while they are 0, the number of seats, and each seat's place.

The progress of a bag that was read from a photo begins with _FROM_PHOTO and the page's part.
"""

from satchel.apps.squire.model.codec import pack_squire_card
from satchel.apps.squire.model.item_codec import each_item
from satchel.apps.squire.model.places import (
    MOST_ITEMS,
    REACH,
    expect,
    in_reach,
    pack_cell,
    unpack_cell,
)
from satchel.apps.squire.model.screens import model_files
from satchel.apps.squire.model.squire_reading import decode_squire
from satchel.rules import RuleError
from satchel.rules.squire.bag import Bag
from satchel.store.packing import Reader, join, numbers, read_numbers
from satchel.store.people import FIRST_PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.catalogue import SquireCard
    from satchel.apps.squire.model.counted import Count
    from satchel.apps.squire.model.library import Library
    from satchel.rules.squire.bag import Item
    from satchel.rules.squire.counting import Tally

MOST_SEATS = 4
_FIELDS, _OLD_FIELDS = 14, 4
_SEAT_FIELDS = (1, 5, 8, 11)  # where each seat's three start
_IN_HAND = 4
_DENSITY = 5  # packed items make so many times the objects that JSON of their size does
_SCORED, _COUNTED, _INSERTS, _REOPENED = 1, 2, 4, 8  # bits of the progress's first number
_PLAYER = 16  # times the seat's player, above those bits
_FROM_PHOTO = b"\x06"  # no seat has these bits together


def padded(state: list[bytes]) -> list[bytes]:
    """The fields of a record from before sittings as those of a sitting of one."""
    return state + [b""] * (_FIELDS - _OLD_FIELDS) if len(state) == _OLD_FIELDS else state


def packed_squires(state: list[bytes]) -> list[bytes]:
    fields = padded(state)
    return [fields[start] for start in _SEAT_FIELDS if fields[start]]


class Seat:
    """A player's squire and bag. The bag is a `count`, or else `packed` items."""

    def __init__(self, squire_card: "SquireCard") -> None:
        self.squire_card = squire_card
        self.scored = False  # the player has finished entering it
        self.reopened = False  # it was finished before, so B leaves what it held then
        self.serial = 0  # stays with the player when another is removed
        self.player = 0  # a person, or 0 for a guest
        self.count: Count | None = None
        self.packed = b""
        self.cursor = 0  # of the editor
        self.detour: tuple[int, bool] | None = None  # see `Draft`
        self.reading = b""  # of a photo; see page/reading.py

    def has_doubts(self) -> bool:
        """Such a bag is never `scored`."""
        return self.reading[:1] == b"\x01"

    def is_blank(self) -> bool:
        return self.count.is_blank() if self.count else not self.packed

    def encode(self) -> list[bytes]:
        flags = self.scored + _REOPENED * self.reopened + _PLAYER * self.player
        if self.count:
            progress = numbers([flags + _COUNTED] + self.count.pack())
            return [pack_squire_card(self.squire_card), progress, self.count.clicks]
        values = [flags] + pack_cell(self.cursor)
        if self.detour:
            values[0] += _INSERTS * self.detour[1]
            values += pack_cell(self.detour[0])
        photo = self.reading and _FROM_PHOTO + join((self.reading,))
        return [pack_squire_card(self.squire_card), photo + numbers(values), self.packed]

    @staticmethod
    def decode(library: "Library", squire_card: bytes, progress: bytes, contents: bytes) -> "Seat":
        seat = Seat(decode_squire(library, squire_card))
        if progress[:1] == _FROM_PHOTO:
            reader = Reader(progress, 1)
            seat.reading, progress = reader.part(), reader.rest()
        values = read_numbers(progress)
        seat.player, flags = divmod(values.pop(0), _PLAYER)
        seat.scored, seat.reopened = bool(flags & _SCORED), bool(flags & _REOPENED)
        expect(not (seat.scored and seat.has_doubts()))
        flags &= ~(_SCORED | _REOPENED)
        if flags == _COUNTED:
            seat.count = model_files.counted.Count.unpack(values, contents)
            return seat
        if flags & ~_INSERTS or len(values) not in (2, 4):
            raise ValueError("a seat's progress")
        cells = [unpack_cell(values[at], values[at + 1]) for at in range(0, len(values), 2)]
        if not all(in_reach(cell) for cell in cells):
            raise ValueError("a cursor out of reach")
        seat.packed, seat.cursor = contents, cells[0]
        seat.detour = (cells[1], bool(flags & _INSERTS)) if len(cells) > 1 else None
        return seat


def add_checked(bag: Bag, item: "Item") -> None:
    if len(bag.items) == MOST_ITEMS:
        raise RuleError("a bag holds up to %d items" % MOST_ITEMS)
    for cell in item.cells:
        if not in_reach(cell):
            raise RuleError("a bag lies within %d cells of its first one" % REACH)
    bag.add(item)


def add_items(bag: Bag, packed: bytes, library: "Library") -> None:
    library.kit.will_decode(len(packed) * _DENSITY)
    for item in each_item(packed, library.item_kind):
        add_checked(bag, item)


class Sitting:
    def __init__(self, library: "Library", seats: list[Seat], at: int = 0) -> None:
        self.library = library
        self.seats = seats
        self.at = at  # the seat in hand: being entered, or the last that was
        self.number = 0  # one more than that of the sitting before
        self.joined = len(seats)  # the next seat's serial

    @property
    def seat(self) -> Seat:
        return self.seats[self.at]

    def serials(self) -> list[int]:
        return [seat.serial for seat in self.seats]

    def add_seat(self, squire_card: "SquireCard", player: int = 0) -> Seat:
        """A further player, whose seat is then in hand."""
        if len(self.seats) == MOST_SEATS:
            raise RuleError("a sitting has up to %d players" % MOST_SEATS)
        self.at = len(self.seats)
        self.seats.append(Seat(squire_card))
        self.seat.serial, self.seat.player = self.joined, player
        self.joined += 1
        return self.seat

    def remove_seat(self) -> None:
        """The one in hand."""
        if len(self.seats) == 1:
            raise RuleError("a sitting has at least one player")
        del self.seats[self.at]
        self.at = min(self.at, len(self.seats) - 1)

    def clear_seat(self, seat: Seat, counts: bool) -> None:
        """Begin a seat's bag anew, to be counted by clicks or entered item by item."""
        seat.scored = seat.reopened = False
        seat.packed, seat.reading, seat.cursor = b"", b"", 0
        seat.count = seat.detour = None
        if counts:
            seat.count = model_files.counted.Count.blank(self.library, seat.squire_card.squire)

    def missing(self, seat: Seat) -> "list[Tally]":
        """The numbers that a seat's count has yet to be asked for."""
        return seat.count.missing(seat.squire_card.squire, self.library.kind) if seat.count else []

    def is_finished(self, seat: Seat) -> bool:
        return seat.scored and not self.missing(seat)

    def changed_since(self, other: "Sitting") -> list[int]:
        """The seats that the `other` state of this sitting lacks, or has differently."""
        known = [(seat.serial, seat.encode()) for seat in other.seats]
        return [
            at for at, seat in enumerate(self.seats) if (seat.serial, seat.encode()) not in known
        ]

    def bag(self, seat: Seat) -> Bag:
        """A seat's items, in the order of their entry. A counted bag has none."""
        bag = Bag()
        add_items(bag, seat.packed, self.library)
        return bag

    def encode(self) -> list[bytes]:
        state = [self.library.reference()] + [b""] * (_FIELDS - 1)
        values = [self.at] if self.at else []
        if self.number or self.joined != len(self.seats):
            values = [self.at, self.number, self.joined] + self.serials()
        state[_IN_HAND] = numbers(values)
        for start, seat in zip(_SEAT_FIELDS, self.seats):
            state[start : start + 3] = seat.encode()
        return state

    @staticmethod
    def decode(library: "Library", state: list[bytes]) -> "Sitting":
        """The items stay packed, and are checked when `bag` unpacks them."""
        state = padded(state)
        if len(state) != _FIELDS:
            raise ValueError("a sitting's fields")
        seats: list[Seat] = []
        for index, start in enumerate(_SEAT_FIELDS):
            fields = state[start : start + 3]
            if index == len(seats) and fields[0]:
                seats.append(Seat.decode(library, *fields))
            elif any(fields):
                raise ValueError("a seat after an empty one")
        people = [seat.player for seat in seats if seat.player]
        expect(len({each for each in people if each >= FIRST_PERSON}) == len(people))
        values = read_numbers(state[_IN_HAND]) or [0]
        if len(values) == 1:
            values += [0, len(seats)] + list(range(len(seats)))
        sitting, serials = Sitting(library, seats), values[3:]
        sitting.at, sitting.number, sitting.joined = values[:3]
        if sitting.at >= len(seats):
            raise ValueError("no such seat")
        if (
            len(serials) != len(seats)
            or serials != sorted(set(serials))
            or serials[-1] >= sitting.joined
        ):
            raise ValueError("the seats' serials")
        for seat, serial in zip(seats, serials):
            seat.serial = serial
        return sitting
