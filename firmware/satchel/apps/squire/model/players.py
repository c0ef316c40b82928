"""The squire that each person had last, and whose bag comes next in a sitting.

The record has a part for each person: their number, then the squire's `ref`.
"""

from satchel.apps.squire.model.places import expect
from satchel.apps.squire.model.screens import model_files
from satchel.shell.seating import is_monster, load_people, tag
from satchel.store.packing import Reader, join, numbers, split
from satchel.store.people import FIRST_MONSTER, FIRST_PERSON
from satchel.store.records import Full, Records, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.catalogue import SquireCard
    from satchel.apps.squire.model.sitting import Seat, Sitting
    from satchel.shell.kit import Kit
    from satchel.store.people import People

RECORD = "squires"


def decode(data: bytes) -> dict[int, str]:
    refs = {}
    for part in split(data):
        reader = Reader(part)
        player = reader.number()
        expect(player >= FIRST_PERSON and player not in refs)
        refs[player] = reader.rest().decode()
    return refs


def last_squires(kit: "Kit") -> dict[int, str]:
    """By person. It is only a convenience, so a damaged record counts as empty."""
    try:
        return Records(kit.port.storage).load(RECORD, decode) or {}
    except Unreadable:
        return {}


def keep_squires(kit: "Kit", seats: list[list[int]], chosen: "list[SquireCard]") -> None:
    """Guests, and people who were removed, are left out."""
    people = load_people(kit)
    if not people:
        return
    old, present = last_squires(kit), [person.number for person in people.present()]
    refs = dict(old)
    for seat, squire_card in zip(seats, chosen):
        for player in seat:
            refs[player] = squire_card.plain()
    refs = {player: refs[player] for player in present if refs.get(player)}
    if refs != old:
        parts = [numbers([player]) + refs[player].encode() for player in sorted(refs)]
        try:
            Records(kit.port.storage).save(RECORD, join(parts))
        except Full:
            pass  # the game has its own list of squires


def _next_of(people: "People | None", seats: "list[Seat]") -> int:
    order = people.order if people else []
    waiting = [each if each >= FIRST_PERSON else 0 for each in order if not is_monster(each)]
    for seat in seats:
        if seat.player in waiting:
            waiting.remove(seat.player)
    return waiting[0] if waiting else 0


def next_player(kit: "Kit", seats: "list[Seat]") -> int:
    """The first of the last table who has none of these seats; 0 for a guest."""
    return _next_of(load_people(kit), seats)


def upcoming(kit: "Kit", seats: "list[Seat]") -> tuple[str, str]:
    """The next player's tag, and the `plain` squire that they had last."""
    people = load_people(kit)
    player = _next_of(people, seats)
    return tag(kit, people, player or len(seats) + 1), last_squires(kit).get(player, "")


def give_bag(sitting: "Sitting", player: int) -> None:
    """The bag in hand becomes this person's. If they have another, the two change owners."""
    for seat in sitting.seats:
        if player and seat.player == player:
            seat.player = sitting.seat.player
    sitting.seat.player = player


def keep(kit: "Kit", sitting: "Sitting") -> None:
    """Its players lead the last table. The others stay at it, as their bags may follow."""
    seats = sitting.seats
    keep_squires(
        kit, [[seat.player] * seat.scored for seat in seats], [seat.squire_card for seat in seats]
    )
    table = model_files.next_table.NextTable(kit, 1, FIRST_MONSTER - 1)
    count = max(len(seats), table.count(0))
    players = [seat.player or at + 1 for at, seat in enumerate(seats)]
    table.order = players + [each for each in table.order if each not in players]
    table.keep(count)
