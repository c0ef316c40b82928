"""A sitting's rows in the menu that holding B opens. They apply to the seat in hand."""

from satchel.apps.squire.editor.open_form import new_kind_row
from satchel.apps.squire.scorer.screens import screens
from satchel.ui.chrome import avatar
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.scorer.flow import Scorer
    from satchel.ui.screen import Go


def seat_options(table: "Scorer", again: list[Row]) -> list[Row]:
    """`again` are the rows that start a new sitting."""
    say, sitting, seat = table.kit.say, table.sitting, table.sitting.seat

    def clear() -> "Go":
        sitting.clear_seat(seat, seat.count is None)
        return table.decided()

    def change_way() -> "Go":
        if seat.is_blank():
            return clear()
        title = table.kit.words.player(sitting.at)
        return Dialog(title, say("sitting.clear"), clear, "ui.start", "ui.keep")

    def remove() -> "Go":
        sitting.remove_seat()
        return table.decided()

    def ask_to_remove() -> "Go":
        if seat.is_blank():
            return remove()
        title = table.kit.words.player(sitting.at)
        return Dialog(title, say("sitting.remove_sure"), remove, "form.remove", "ui.keep")

    rows = [
        Row(say("squire.change_squire"), lambda: screens.setup.squires_for_seat(table), "helmet")
    ] + again
    if not seat.scored:
        rows.insert(0, Row(say("edit.done"), table.finish, "done"))
        reminds = Row(
            say("count.what"), lambda: screens.clicker.reminder(sitting.library, seat), "info"
        )
        rows.append(reminds if seat.count else new_kind_row(table.kit))
    if seat.count:
        rows.append(Row(say("sitting.key_instead"), change_way, "bag"))
    else:
        rows.append(Row(say("sitting.count_instead"), change_way, "count"))
    if len(sitting.seats) > 1:
        label = say("sitting.remove_person" if seat.player else "sitting.remove", sitting.at + 1)
        rows.append(Row(label, ask_to_remove, "no"))
    if table.has_people():
        rows.append(
            Row(say("sitting.whose"), lambda: screens.owner.owners(table), avatar(sitting.at))
        )
    return rows
