"""How far a bag may reach, and its cells and laid cards as numbers and bytes."""

from satchel.rules.squire.bag import ROW, cell_at, position
from satchel.store.packing import fold, numbers, read_numbers, unfold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.player import Laid

MOST_ITEMS = 250  # in a bag that is entered
REACH = 64  # of such a bag: cells from the first one, in any direction
_FARTHEST = 200  # of a bag of cards; 40 in a line reach 120


def expect(is_possible: object) -> None:
    """For decoders: `Records.load` reports the record as damaged."""
    if not is_possible:
        raise ValueError("impossible content")


def in_reach(cell: int) -> bool:
    cell += REACH * ROW + REACH
    return 0 <= cell < 2 * REACH * ROW and cell % ROW < 2 * REACH


def pack_cell(cell: int) -> list[int]:
    x, y = position(cell)
    return [fold(x), fold(y)]


def unpack_cell(x: int, y: int) -> int:
    expect(max(x, y) <= 2 * _FARTHEST)
    return cell_at(unfold(x), unfold(y))


def pack_laid(laid: "list[Laid]") -> bytes:
    values = []
    for card, turn, at in laid:
        values += [card * 4 + turn] + pack_cell(at)
    return numbers(values)


def unpack_laid(data: bytes) -> "list[Laid]":
    values = read_numbers(data)
    return [
        (values[at] >> 2, values[at] & 3, unpack_cell(values[at + 1], values[at + 2]))
        for at in range(0, len(values), 3)
    ]
