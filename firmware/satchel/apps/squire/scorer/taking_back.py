"""What B does in a bag that is being entered."""

from satchel.apps.squire.seating import remove_seat
from satchel.apps.squire.sitting import Sitting
from satchel.ui.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.draft import Draft
    from satchel.apps.squire.scorer.table import SittingTable
    from satchel.ui.screen import Go


def leave_blank(table: "SittingTable") -> "Go":
    """What B does in a bag that has nothing to take back: its player is not added after all."""
    sitting = table.sitting
    if len(sitting.seats) == 1:
        return BACK
    if sitting.at < len(sitting.seats) - 1:
        return table.set_scored(True)
    remove_seat(sitting, sitting.at)
    return table.decided()


def was_typed(table: "SittingTable") -> bool:
    """Whether the last decision was made in the editor, on this bag."""
    state = table.earlier()
    if state is None:
        return False
    now = table.sitting
    before = table.kit.records.guard(table.record, lambda: Sitting.decode(now.library, state))
    if (before.at, len(before.seats), before.seat.hero.ref) != (
        now.at,
        len(now.seats),
        now.seat.hero.ref,
    ):
        return False
    return not before.seat.scored and before.seat.count is None


def take_back(table: "SittingTable", draft: "Draft") -> "Go | None":
    """Undo. Where that would leave this bag, take out its last item instead, and give None.

    That change is to be no step of its own, which the next B would undo.
    """
    if was_typed(table):
        return table.undo()
    if not draft.bag.items and not draft.cursor:
        return leave_blank(table)
    draft.cursor, draft.detour = 0, None
    if draft.bag.items:
        last = max(draft.bag.items, key=lambda item: item.first)
        draft.remove(last)
        draft.cursor = last.first
    return None
