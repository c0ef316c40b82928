"""The editor's hold on the bag in hand. It is made anew for each screen."""

from satchel.apps.squire.codec import pack_item
from satchel.apps.squire.editor.desk import COLUMNS, ROWS, Desk
from satchel.apps.squire.editor.draft import Draft
from satchel.apps.squire.limits import (
    LOW_MEMORY_CELLS,
    LOW_MEMORY_ITEMS,
    MOST_ITEMS,
    fits_low_memory,
)
from satchel.apps.squire.sitting import Sitting
from satchel.apps.squire.views.bag_view import BagView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.library import Library
    from satchel.apps.squire.scorer.table import SittingTable
    from satchel.ui.screen import Go


class BagDesk(Desk):
    def __init__(self, table: "SittingTable", library: "Library") -> None:
        seat = table.sitting.seat
        self.table = table
        self.library = library
        self.badge = table.badge()
        self.draft = Draft((), seat.cursor, None, seat.detour)
        self.draft.bag = table.bag(seat)
        self.draft.settle()
        self.view = BagView(library.icons, COLUMNS, ROWS)
        self.view.corner = table.corner if seat.packed else 0
        self._known = list(self.draft.bag.items)  # those in `seat.packed`

    def packed_items(self) -> bytes:
        """Typing only adds to the end, so what was packed before need not be packed again."""
        items, known, data = self.draft.bag.items, self._known, self.table.sitting.seat.packed
        if len(items) < len(known) or any(items[at] is not item for at, item in enumerate(known)):
            known, data = [], b""
        packed = bytearray(data)
        for at in range(len(known), len(items)):
            packed.extend(pack_item(items[at]))
        return bytes(packed)

    def changed(self, follows: bool = False) -> "Go":
        table, seat = self.table, self.table.sitting.seat
        if table.kit.port.cramped and not fits_low_memory(self.draft.bag):
            table.revert()
            self._known = list(self.draft.bag.items)
            self.draft.cursor, self.draft.detour = seat.cursor, seat.detour
            text = table.kit.say("sitting.low_memory", LOW_MEMORY_ITEMS, LOW_MEMORY_CELLS)
            return self.refusal(table.kit.say("squire.bag"), text)
        table.repack(self.packed_items())
        seat.cursor, seat.detour = self.draft.cursor, self.draft.detour
        table.corner = self.view.corner
        return table.decided(follows)

    def _was_typed(self) -> bool:
        """Whether the last decision was made in this editor, on this bag."""
        table, state = self.table, self.table.earlier()
        if state is None:
            return False
        now = table.sitting
        before = table.kit.records.guard(table.record, lambda: Sitting.decode(self.library, state))
        if (before.at, len(before.seats), before.seat.hero.ref) != (
            now.at,
            len(now.seats),
            now.seat.hero.ref,
        ):
            return False
        return not before.seat.scored and before.seat.count is None

    def can_take_back(self) -> bool:
        return bool(self.draft.bag.items or self.draft.cursor) or self._was_typed()

    def take_back(self) -> "Go":
        """Undo. Where that would leave this bag, take out its last item instead."""
        draft = self.draft
        self.table.corner = self.view.corner
        if self._was_typed():
            return self.table.undo()
        if not draft.bag.items and not draft.cursor:
            return self.table.leave_blank()
        draft.cursor, draft.detour = 0, None
        if draft.bag.items:
            last = max(draft.bag.items, key=lambda item: item.first)
            draft.remove(last)
            draft.cursor = last.first
        return self.changed(True)  # not a step of its own, which the next B would undo

    def done(self) -> "Go":
        return self.table.set_scored(True)

    def status(self) -> str:
        return "×%d" % len(self.draft.bag.items)

    def half_done(self, work: bytes) -> bytes:
        return work

    def why_full(self) -> str:
        is_full = len(self.draft.bag.items) >= MOST_ITEMS
        return self.library.kit.say("sitting.full", MOST_ITEMS) if is_full else ""
