"""The loot side of a card, and the rules for laying it on a bag."""

from satchel.rules import RuleError
from satchel.rules.squire.bag import ROW, Bag, Item, Kind, cell_at, position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Use = tuple[int, int]  # items that a card must cover: class, count

CELLS = 12

# The rules of placing, by the way each is broken.
OUTSIDE, HALF_COVERED, NOT_COVERED = "outside", "half", "uncovered"

_BITS = [1 << bit for bit in range(CELLS)]
_AREAS = {width: [cell_at(at % width, at // width) for at in range(CELLS)] for width in (3, 4)}


def _turning(width: int, quarters: int) -> tuple[int, int, int]:
    """Where a card's cell 0 lies once it is turned, and where its right and its down then point."""
    right, bottom = width - 1, CELLS // width - 1
    return (
        (0, 1, ROW),
        (bottom, ROW, -1),
        (bottom * ROW + right, -1, -ROW),
        (right * ROW, -ROW, 1),
    )[quarters % 4]


def lying(width: int, quarters: int, at: int) -> list[int]:
    """Where each cell of a card comes to lie."""
    corner, across, down = _turning(width, quarters)
    corner += at
    return [corner + cell % ROW * across + cell // ROW * down for cell in _AREAS[width]]


def _unpack_items(
    data: "Sequence[int]", kinds: dict[int, Kind], cells: list[int], hidden: int = 0
) -> list[Item]:
    """On the card's `cells`. Those with a bit in `hidden` are left out."""
    items = []
    for at in range(1, len(data), 2):
        mask = data[at + 1]
        if mask & hidden:
            continue
        if mask & mask - 1:
            own: Sequence[int] = [cells[bit] for bit in range(CELLS) if mask >> bit & 1]
        else:  # one cell, as most are
            own = (cells[_BITS.index(mask)],)
        items.append(Item(kinds[data[at]], own))
    return items


class Face:
    """Items on a grid of 4 x 3 or 3 x 4, whose top left is cell 0."""

    def __init__(self, width: int, items: list[Item]) -> None:
        if width not in _AREAS:
            raise RuleError("a card is 3 or 4 cells wide")
        self.width = width
        self.height = CELLS // width
        self.items = items
        self.area = _AREAS[width]

    @staticmethod
    def unpack(data: "Sequence[int]", kinds: dict[int, Kind], turn: int = 0) -> "Face":
        """From the width, then each item's kind and a bit for each of its cells."""
        width = data[0]
        items = _unpack_items(data, kinds, lying(width, turn, 0))
        return Face(CELLS // width if turn % 2 else width, items)

    def pack(self) -> list[int]:
        data = [self.width]
        for item in self.items:
            if not self.covers(0, item):
                raise RuleError("an item reaches past the card's edge")
            data += [item.kind.number, sum([1 << self.area.index(cell) for cell in item.cells])]
        return data

    def turned(self, quarters: int) -> "Face":
        """Clockwise; anticlockwise if negative."""
        if not quarters % 4:
            return self
        corner, across, down = _turning(self.width, quarters)
        items = [
            Item(
                item.kind,
                [corner + cell % ROW * across + cell // ROW * down for cell in item.cells],
            )
            for item in self.items
        ]
        return Face(self.height if quarters % 2 else self.width, items)

    def covers(self, at: int, item: Item) -> bool:
        for cell in item.cells:  # noqa: SIM110 - a generator takes a board three times as long
            if cell - at not in self.area:
                return False
        return True


def lay(bag: Bag, face: Face, at: int) -> None:
    """Put a card on top, legal or not. Covered items are gone."""
    bag.remove(*bag.under(face.area, at))
    bag.cover([at + cell for cell in face.area], None)
    for item in face.items:
        bag.add(item.moved(at))


def lay_beneath(
    bag: Bag, data: "Sequence[int]", kinds: dict[int, Kind], turn: int, at: int
) -> None:
    """A packed card, as if it had been laid before all others. No covered item is ever made."""
    cells, free, hidden = lying(data[0], turn, at), [], 0
    for bit in range(CELLS):
        if cells[bit] in bag.cells:
            hidden |= 1 << bit
        else:
            free.append(cells[bit])
    bag.cover(free, None)
    bag.items[:0] = items = _unpack_items(data, kinds, cells, hidden)
    for item in items:
        for cell in item.cells:
            bag.cells[cell] = item


def may_cover(at: int, cells: list[int]) -> bool:
    """Whether a card at `at` could lie on any of the cells, upright or turned."""
    return bool([cell for cell in cells if 0 <= cell - at < 4 * ROW and (cell - at) % ROW < 4])


def fault(
    bag: Bag, face: Face, at: int, used: "tuple[Item, ...]" = ()
) -> "tuple[str, Item | None] | None":
    """The first rule that a placement breaks, with the item that it is broken on."""
    for item in face.items:
        if not (item.kind.is_junk or [cell for cell in item.cells if at + cell not in bag.cells]):
            break
    else:
        return OUTSIDE, None
    for item in bag.under(face.area, at):
        if len(item.cells) > 1 and not face.covers(at, item):
            return HALF_COVERED, item
    for item in used:
        if not face.covers(at, item):
            return NOT_COVERED, item
    return None


def within_reach(box: tuple[int, int, int, int], face: Face, at: int) -> int:
    """The nearest place to `at` where the card still touches the box round a bag."""
    left, top, width, height = box
    x, y = position(at)
    x = max(left - face.width + 1, min(x, left + width - 1))
    return cell_at(x, max(top - face.height + 1, min(y, top + height - 1)))


def spends(covered: list[Item], uses: "list[Use]") -> bool:
    """Are enough items covered for one of `uses`? An empty list asks for nothing."""
    for group, count in uses:
        if len([item for item in covered if item.kind.group == group]) >= count:
            return True
    return not uses


class Placement:
    def __init__(self, choice: int, turn: int, at: int, gain: int = 0) -> None:
        self.choice = choice  # which of the cards on offer
        self.turn = turn
        self.at = at
        self.gain = gain
