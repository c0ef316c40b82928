"""Finds the legal places of a card, and what each would score, fast enough for a Pico."""

from satchel.rules.squire.abilities import Squire
from satchel.rules.squire.bag import ROW, SIDES, Bag, Item, Kind, bounds, cell_at, is_pair
from satchel.rules.squire.cards import Face, spends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from satchel.rules.squire.cards import Use

_MARGIN = 3  # a card reaches this far past the bag
_MOST_WORTHS = 64  # items whose worth is kept: all of a usual bag's


class Spots:
    """A bag as rows of bits, so that a whole row of places is tried at once.

    An item is connected, so a card covers it in part just when the card's edge runs between
    two of its cells. `_joined_left` and `_joined_up` mark where such neighbours meet.
    """

    def __init__(self, bag: Bag) -> None:
        left, top, _, height = bounds(bag.cells)
        self._corner = cell_at(left - _MARGIN, top - _MARGIN)
        self._rows = height + _MARGIN
        self._has = has = [0] * (self._rows + _MARGIN + 2)
        self._joined_left = joined_left = list(has)
        self._joined_up = joined_up = list(has)
        find = bag.cells.get
        for cell, item in bag.cells.items():
            y, x = divmod(cell - self._corner, ROW)
            has[y] |= 1 << x
            if item is not None and len(item.cells) > 1:
                if find(cell - 1) is item:
                    joined_left[y] |= 1 << x
                if find(cell - ROW) is item:
                    joined_up[y] |= 1 << x

    def legal(self, face: Face) -> list[int]:
        """Where the card's top left may lie, by the first two rules of placing."""
        return list(self.each_legal(face))

    def each_legal(self, face: Face) -> "Iterator[int]":
        """One at a time: a small heap may have no room for a large bag's list."""
        shapes = [[divmod(cell, ROW) for cell in i.cells] for i in face.items if not i.kind.is_junk]
        has, width, height = self._has, face.width, face.height
        for y in range(self._rows):
            fits = sides = 0
            for shape in shapes:
                inside = -1
                for down, across in shape:
                    inside &= has[y + down] >> across
                fits |= inside
            for row in self._joined_left[y : y + height]:
                sides |= row
            ends = self._joined_up[y] | self._joined_up[y + height]
            cuts = sides | sides >> width | ends | ends >> 1 | ends >> 2 | ends >> width - 1
            fits &= ~cuts
            cell = self._corner + y * ROW
            while fits:
                if fits & 1:
                    yield cell
                fits >>= 1
                cell += 1


class Appraiser:
    """The change in a bag's score for a legal placement, from the cells that it touches alone."""

    def __init__(self, bag: Bag, squire: Squire) -> None:
        self._bag = bag
        self._squire = squire
        self._worths: dict[int, tuple[int, ...]] = {}
        self._tallies = [condition.tally(bag.items) for condition in squire.conditions]
        self._face: Face | None = None

    def _link(self, first: Kind, second: Kind) -> int:
        return is_pair(first, second) + self._squire.bonus_for(first, second)

    def _worth_of(self, item: Item) -> tuple[int, ...]:
        """What an item scores with all its pairs and bonuses; then the other's first cell and the
        points, for each of those."""
        worth = [self._squire.usual_value(item.kind)]
        for other in self._bag.under([cell + side for cell in item.cells for side in SIDES]):
            if other is not item and (points := self._link(item.kind, other.kind)):
                worth[0] += points
                worth += (other.first, points)
        if len(self._worths) == _MOST_WORTHS:
            self._worths = {}
        self._worths[item.first] = kept = tuple(worth)
        return kept

    def _study(self, face: Face) -> None:
        """Work out what does not depend on where the card lies."""
        self._face = face
        self._own = sum([self._squire.usual_value(item.kind) for item in face.items])
        for first, second in Bag(face.items).neighbours():
            self._own += self._link(first.kind, second.kind)
        self._rims = []
        partners = self._squire.partners()
        for item in face.items:
            rim = [cell + side for cell in item.cells for side in SIDES]
            rim = [cell for cell in rim if cell not in face.area]
            has_bonus = item.kind.number in partners
            if rim and (has_bonus or not item.kind.is_junk):
                self._rims.append((item.kind, rim, has_bonus))
        self._brought = [condition.tally(face.items) for condition in self._squire.conditions]

    def gain(self, face: Face, at: int, covered: list[Item]) -> int:
        if face is not self._face:
            self._study(face)
        gain = self._own
        gone = []
        for item in covered:
            worth = self._worths.get(item.first) or self._worth_of(item)
            gain -= worth[0]
            for link in range(1, len(worth), 2):
                if worth[link] in gone:  # lost once, not once for each of the two
                    gain += worth[link + 1]
            gone.append(item.first)
        find = self._bag.cells.get
        for kind, rim, has_bonus in self._rims:
            met = []
            for cell in rim:
                beside = find(at + cell)
                if (
                    beside is not None
                    and (has_bonus or beside.kind.number == kind.number)
                    and beside.first not in met
                ):
                    met.append(beside.first)
                    gain += self._link(kind, beside.kind)
        return gain + self._conditional_gain(face, covered) if self._tallies else gain

    def _conditional_gain(self, face: Face, covered: list[Item]) -> int:
        gain = 0
        for index, condition in enumerate(self._squire.conditions):
            own, rivals = self._tallies[index]
            lost, brought = condition.tally(covered), self._brought[index]
            own_after, rivals_after = own - lost[0] + brought[0], rivals - lost[1] + brought[1]
            count = own_after * condition.holds(own_after, rivals_after)
            count -= own * condition.holds(own, rivals)
            if count:
                kinds = (item.kind for item in face.items + self._bag.items)
                kind = next(kind for kind in kinds if kind.number == condition.kind)
                gain += count * (condition.points - self._squire.usual_value(kind))
        return gain


def can_place(bag: Bag, faces: "list[Face | None]", uses: "list[Use]") -> bool:
    spots = Spots(bag)
    for face in (upright.turned(turn) for upright in faces if upright for turn in range(4)):
        if any(spends(bag.under(face.area, at), uses) for at in spots.each_legal(face)):
            return True
    return False
