"""How large a bag that is entered can be."""

from satchel.rules.squire.bag import ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.bag import Bag

MOST_ITEMS = 250
REACH = 64  # cells from the first one, in any direction

# On a board in low-memory mode. A whole game's bag has up to 60 items on 80 cells.
LOW_MEMORY_ITEMS, LOW_MEMORY_CELLS = 70, 120
TOO_LARGE = "large"  # why that board cannot open a save; it names a text in `trouble`


def fits_low_memory(bag: "Bag") -> bool:
    return len(bag.items) <= LOW_MEMORY_ITEMS and len(bag.cells) <= LOW_MEMORY_CELLS


def in_reach(cell: int) -> bool:
    cell += REACH * ROW + REACH
    return 0 <= cell < 2 * REACH * ROW and cell % ROW < 2 * REACH
