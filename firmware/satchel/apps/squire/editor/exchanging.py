"""Puts other items in the place of some of a draft's. Plain typing does not load it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from satchel.rules.squire.bag import Bag, Item

    class Typed(Protocol):
        """What mending needs of a `Draft`."""

        bag: Bag
        cursor: int
        kept: int
        detour: tuple[int, bool] | None

        def allows(self, cell: int) -> bool: ...
        def left(self) -> int: ...
        def settle(self) -> None: ...
        def next_free(self, cell: int) -> int: ...
        def seek(self, cell: int) -> None: ...


def is_just_typed(draft: "Typed", item: "Item") -> bool:
    """Whether the cursor stands right after an item, and so follows its changes."""
    if draft.detour or draft.next_free(item.first) != draft.cursor:
        return False
    return not any(item.first < other.first < draft.cursor for other in draft.bag.items)


def reshape(draft: "Typed", old: "Item", new: "Item") -> bool:
    """Give an item other cells, if they are free."""
    follows = is_just_typed(draft, old)
    if not exchange(draft, [old], [new]):
        return False
    if follows:
        draft.seek(old.first)
    draft.settle()
    return True


def exchange(draft: "Typed", old: "list[Item]", new: "list[Item]") -> bool:
    """Put some items in the place of others, if all of them fit."""
    cells, items = draft.bag.cells, draft.bag.items
    places = {item.first: at for at, item in enumerate(old)}
    for item in new:
        for cell in item.cells:
            there = cells.get(cell)
            if not draft.allows(cell) or (there is not None and there.first not in places):
                return False
    draft.kept = 0
    for at, item in enumerate(items):
        if item.first in places:
            items[at] = new[places[item.first]]
            for cell in item.cells:
                del cells[cell]
    for item in new:
        for cell in item.cells:
            cells[cell] = item
    return True
