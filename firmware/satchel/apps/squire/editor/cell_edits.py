"""What the rows of a cell's menu do. It is loaded only once one is chosen."""

from satchel.apps.squire.editor.exchanging import is_just_typed
from satchel.rules.squire.bag import bounds, position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.desk import Desk
    from satchel.rules.squire.bag import Item
    from satchel.ui.screen import Go


def put_here(desk: "Desk", cell: int) -> "Go":
    """A hole between items is filled on a detour. From anywhere else, typing goes on."""
    draft = desk.draft
    left, top, width, _ = bounds(draft.bag.cells)
    x, y = position(cell)
    is_inside = left <= x < left + width and top <= y
    if is_inside and cell < draft.cursor and any(i.first > cell for i in draft.bag.items):
        draft.visit(cell)
    else:
        draft.cursor, draft.detour = cell, None
    return desk.changed()


def replace(desk: "Desk", item: "Item") -> "Go":
    if not is_just_typed(desk.draft, item):
        desk.draft.visit(item.first)
    desk.draft.remove(item)
    desk.draft.cursor = item.first
    return desk.changed()


def delete(desk: "Desk", item: "Item") -> "Go":
    if is_just_typed(desk.draft, item):
        return replace(desk, item)
    desk.draft.remove(item)
    return desk.changed()


def insert(desk: "Desk", cell: int, title: str) -> "Go":
    find = desk.draft.bag.cells.get
    there = find(cell)
    while there is not None and there.first < cell:
        cell += 1
        there = find(cell)
    if not desk.draft.allows(cell):
        return desk.refusal(title)
    desk.draft.visit(cell, True)
    return desk.changed()
