"""The touch scorer's requests about the sitting.

Each opens the `bag` record anew, changes it and saves it, so the page holds nothing that a reload
could lose, and a refusal changes nothing. `seat` is the one that the page shows.
"""

from satchel.apps.squire.model import players
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.teaching import Refused
from satchel.apps.squire.scorer.table import SittingTable
from satchel.page import counting, finding
from satchel.page.replies import request
from satchel.page.view import can_travel, view_of
from satchel.shell.seating import avatars, load_people

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.model.catalogue import SquireCard
    from satchel.apps.squire.model.sitting import Sitting
    from satchel.page.replies import Reply
    from satchel.page.view import View
    from satchel.shell.kit import Kit


def _opened(kit: "Kit", seat: "int | None") -> SittingTable:
    table = SittingTable(kit)
    table.resume()
    kit.do_chores()  # while this table is the latest: one of them brings its result up to date
    if table.begun and seat is not None and seat < len(table.sitting.seats):
        table.sitting.at = seat
    return table


def _change(edit: "Callable[..., None]", follows: bool = False) -> "Callable[..., Reply]":
    """The request that makes an edit to the sitting. One that `follows` is no undo step.

    It is one all the same if it changes this bag and the last step is not this bag's.
    """

    def change(kit: "Kit", seat: int, *values: object) -> "View":
        table = _opened(kit, seat)
        before = table.sitting.seat.encode()
        is_last_step = follows and table.seat_before() is not None
        edit(table.sitting, *values)
        table.show_players()
        if table.dump() != table.journal.state:
            table.commit(is_last_step or (follows and table.sitting.seat.encode() == before))
            kit.do_chores()
        return view_of(table)

    return request(change)


def _squire_card(library: Library, ref: str) -> "SquireCard":
    for squire_card in library.squire_cards():
        if squire_card.ref == ref:
            return squire_card
    raise Refused("squire.gone")


@request
def look(kit: "Kit", seat: "int | None") -> "View | None":
    """None without a sitting, and for one whose pack is missing or has changed."""
    table = _opened(kit, seat)
    return view_of(table) if table.begun else None


@request
def begin(kit: "Kit", pack_id: str, ref: str, counts: bool = False) -> "View":
    """A new sitting, in place of any other."""
    table, library = _opened(kit, None), Library(kit, kit.newest("deck", pack_id))
    table.begin(library, _squire_card(library, ref))
    if counts:
        table.sitting.clear_seat(table.sitting.seat, True)
        table.commit(True)
    kit.do_chores()
    return view_of(table)


@request
def travel(kit: "Kit", seat: int, onward: bool) -> "View":
    """Undo or redo. It turns to a player whom it brings back."""
    table = _opened(kit, seat)
    if can_travel(table, onward):
        (table.redo if onward else table.undo)()
        kit.do_chores()
    return view_of(table)


@request
def delete_record(kit: "Kit", name: str) -> None:
    kit.records.delete(name)


def _present(kit: "Kit") -> list[dict[str, object]]:
    people = load_people(kit)
    return [
        {"player": each.number, "name": each.name, "avatar": avatars(people, [[each.number]])[0]}
        for each in (people.present() if people else [])
    ]


@request
def next_player(kit: "Kit", pack_id: str, is_first: bool) -> dict[str, str]:
    """Who gets a new sitting's first bag, or this one's next, and the squire that they had last."""
    tag, last = players.upcoming(kit, [] if is_first else _opened(kit, None).sitting.seats)
    cards = Library(kit, kit.newest("deck", pack_id)).squire_cards() if last else []
    ref = "".join([each.ref for each in cards if each.plain() == last])
    return {"name": kit.words.titled(tag), "ref": ref}


def _add_player(sitting: "Sitting", ref: str, counts: bool = False) -> None:
    player = players.next_player(sitting.library.kit, sitting.seats)
    sitting.clear_seat(sitting.add_seat(_squire_card(sitting.library, ref), player), counts)


def _set_player(sitting: "Sitting", player: int) -> None:
    if player and player not in [each["player"] for each in _present(sitting.library.kit)]:
        raise Refused("scorer.person_gone")
    players.give_bag(sitting, player)


def _set_squire(sitting: "Sitting", ref: str) -> None:
    seat = sitting.seat
    seat.squire_card = _squire_card(sitting.library, ref)
    if seat.count and seat.is_blank():
        sitting.clear_seat(seat, True)


def _finish(sitting: "Sitting") -> None:
    if sitting.seat.has_doubts():
        raise Refused("scorer.doubts_first")
    counting.confirm(sitting)
    sitting.seat.scored = True


paint = _change(finding.paint)
erase = _change(finding.erase)
reshape = _change(finding.reshape)
settle = _change(finding.settle)
read_photo = _change(finding.begin)
take_found = _change(finding.take, follows=True)
stop_reading = _change(finding.stop)
lose_photo = _change(lambda sitting: finding.stop(sitting, False), follows=True)
set_number = _change(counting.set_number)
add_player = _change(_add_player)
remove_player = _change(lambda sitting: sitting.remove_seat())
people = request(_present)
set_player = _change(_set_player)
set_squire = _change(_set_squire)
clear = _change(lambda sitting: sitting.clear_seat(sitting.seat, False))
count_instead = _change(lambda sitting: sitting.clear_seat(sitting.seat, True))
finish = _change(_finish, follows=True)
hand_to_gadget = _change(lambda sitting: None, follows=True)  # saves which seat is in hand
