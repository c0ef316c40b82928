"""Works out the steps of a bag's check: each pair by itself, and the items a kind at a time.

A step is one number: its part; the places in `items` of a pair's two items, or of the first and last
of a run; and the points of one.
"""

from satchel.rules.squire.bag import Bag, bounds
from satchel.rules.squire.scoring import PARTS, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.abilities import Squire
    from satchel.rules.squire.bag import Item


def step_codes(
    bag: Bag, items: "list[Item]", squire: "Squire", window: tuple[int, int]
) -> list[int]:
    """`items` are the bag's, sorted by kind. A step fits the `window`'s columns and rows."""
    ordered = Bag()  # in which `counted` meets everything in the order of the steps
    ordered.cells, ordered.items = bag.cells, items
    codes: list[int] = []
    firsts = [item.first for item in items]  # a board compares numbers much faster than items
    at = start = 0
    for part, found, points in counted(ordered, squire):
        if len(found) > 1:
            start, last = firsts.index(found[0].first), firsts.index(found[1].first)
        else:
            last, at = at, at + 1
            if last and _is_one_step(items[start : last + 1], window):
                codes.pop()
            else:
                start = last
        codes.append(PARTS.index(part) << 26 | start << 17 | last << 8 | points + 128)
    codes.sort()
    return codes


def _is_one_step(run: "list[Item]", window: tuple[int, int]) -> bool:
    if run[0].kind.number != run[-1].kind.number:
        return False
    _, _, width, height = bounds([cell for item in run for cell in item.cells])
    return width <= window[0] and height <= window[1]
