"""Mends a cell too few or too many in a row, as if the bag had been typed without the slip.

A row is typed as a run of items and empty cells, which flows round whatever reaches down into it
from above. So when an upright item moves, the rows below it flow round its new place.
"""

from satchel.apps.squire.editor.exchanging import exchange
from satchel.rules.squire.bag import cell_at, position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.exchanging import Typed
    from satchel.rules.squire.bag import Item


def _row(cell: int) -> int:
    return position(cell)[1]


def _stopped_at(draft: "Typed") -> int:
    return draft.detour[0] if draft.detour else draft.cursor


def _stop_at(draft: "Typed", cell: int) -> None:
    if draft.allows(cell) and draft.allows(_stopped_at(draft)):
        if draft.detour:
            draft.detour = (cell, draft.detour[1])
        else:
            draft.cursor = cell
    draft.settle()


def reflow(draft: "Typed", start: int, gaps: int, inserted: "tuple[int, ...]" = ()) -> bool:
    """Lay out anew all from `start` on, after more or fewer `gaps`, or after an `inserted` item.

    Gives whether it all fits. If not, nothing changes.
    """
    find, stop = draft.bag.cells.get, _stopped_at(draft)
    for cell in inserted:
        there = find(cell)
        if not draft.allows(cell) or (there is not None and there.first < start):
            return False
    old: list[Item] = []
    new: list[Item] = []
    claimed, vacated = set(inserted), set()  # new cells; first cells of the items that moved

    def is_taken(cell: int, before: int) -> bool:
        there = find(cell)
        stays = there is not None and there.first < before and there.first not in vacated
        return stays or cell in claimed

    firsts = [item.first for item in draft.bag.items if item.first >= start]
    if stop > start and find(stop) is None:
        firsts.append(stop)  # the cursor flows along as if it were an item
    firsts.sort()
    left, was, at = draft.left(), start, start
    for first in firsts:
        if _row(first) != _row(was):
            was = at = min(first, cell_at(left, _row(first)))
            gaps = 0
        gaps += len([cell for cell in range(was, first) if find(cell) is None])
        item = find(first)
        cells = item.cells if item else (first,)
        while gaps > 0 or any(is_taken(cell + at - first, first) for cell in cells):
            gaps -= gaps > 0 and not is_taken(at, first)
            at += 1
        if item is None:
            stop = at
        elif at != first:
            old.append(item)
            new.append(item.moved(at - first))
            vacated.add(first)
            claimed.update(new[-1].cells)
        was, at = first + 1, at + 1
    if not exchange(draft, old, new):
        return False
    _stop_at(draft, stop)
    return True


def pull(draft: "Typed", cell: int) -> bool:
    """Take out the empty cell at `cell`, or else the one before the item there."""
    find = draft.bag.cells.get
    there = find(cell)
    while there is not None:
        cell -= 1
        there = find(cell)
        if there is not None and _row(there.first) == _row(cell):
            return False
    return draft.allows(cell) and reflow(draft, cell, -1)


def move_rows(draft: "Typed", cell: int, by: int) -> bool:
    """Move the row of `cell`, and all below it, up or down."""
    row, stop = _row(cell), _stopped_at(draft)
    old = [item for item in draft.bag.items if _row(item.first) >= row]
    if not old or not exchange(draft, old, [item.moved(by) for item in old]):
        return False
    _stop_at(draft, stop + by * (_row(stop) >= row))
    return True
