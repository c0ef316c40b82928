"""Connects the bag editor to the current player's bag. It is made anew for each screen."""

from satchel.apps.squire.editor.base import COLUMNS, ROWS, Editor
from satchel.apps.squire.editor.draft import Draft
from satchel.apps.squire.editor.screens import editor_screens
from satchel.apps.squire.editor.typewriter import Typewriter
from satchel.apps.squire.model.item_codec import pack_item
from satchel.apps.squire.model.places import MOST_ITEMS
from satchel.apps.squire.views.bag_view import BagView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.scorer.flow import Scorer
    from satchel.ui.screen import Go, Screen


class BagEditor(Editor):
    def __init__(self, table: "Scorer") -> None:
        seat = table.sitting.seat
        self.table = table
        self.library = library = table.sitting.library
        self.badge = table.badge()
        self.draft = Draft((), seat.cursor, None, seat.detour)
        self.draft.bag = table.bag(seat)
        self.draft.settle()
        self.view = BagView(library.icons, COLUMNS, ROWS)
        self.view.corner = table.corner if seat.packed else 0
        self.draft.kept = len(self.draft.bag.items)

    def packed_items(self) -> bytes:
        """Typing only adds to the end, so what was packed before need not be packed again."""
        items, kept = self.draft.bag.items, self.draft.kept
        packed = bytearray(self.table.sitting.seat.packed if kept else b"")
        for at in range(kept, len(items)):
            packed.extend(pack_item(items[at]))
        return bytes(packed)

    def changed(self, follows: bool = False) -> "Go":
        table, seat = self.table, self.table.sitting.seat
        table.repack(self.packed_items())
        self.draft.kept = len(self.draft.bag.items)
        seat.cursor, seat.detour = self.draft.cursor, self.draft.detour
        table.corner = self.view.corner
        return table.decided(follows)

    def _was_typed(self) -> bool:
        """Whether the last decision was made in the editor, on this bag."""
        before, seat = self.table.seat_before(), self.table.sitting.seat
        if not before or before.squire_card.ref != seat.squire_card.ref:
            return False
        return not before.scored and before.count is None and before.player == seat.player

    def _has_new_items(self) -> bool:
        """B never takes out what a finished bag held."""
        is_begun = bool(self.draft.bag.items or self.draft.cursor)
        return is_begun and not self.table.sitting.seat.reopened

    def can_take_back(self) -> bool:
        return self._has_new_items() or self._was_typed()

    def take_back(self) -> "Go":
        """Undo. Where that would leave a new bag, take out its last item instead."""
        table, draft = self.table, self.draft
        table.corner = self.view.corner
        if self._was_typed():
            return table.undo()
        if not self._has_new_items():
            return table.leave_bag()
        draft.cursor, draft.detour = 0, None
        if draft.bag.items:
            last = max(draft.bag.items, key=lambda item: item.first)
            draft.remove(last)
            draft.cursor = last.first
        return self.changed(True)  # no step of its own, which the next B would undo

    def done(self) -> "Go":
        return self.table.finish()

    def status(self) -> str:
        return "×%d" % len(self.draft.bag.items)

    def half_done(self, work: bytes) -> bytes:
        return work

    def why_full(self) -> str:
        is_full = len(self.draft.bag.items) >= MOST_ITEMS
        return self.library.kit.say("sitting.full", MOST_ITEMS) if is_full else ""


def editing_screen(table: "Scorer") -> "Screen":
    return Typewriter(BagEditor(table))


def resumed(table: "Scorer", draft: bytes) -> "list[Screen]":
    editor = BagEditor(table)
    return [Typewriter(editor)] + editor_screens.cell_cursor.resume(editor, draft)
