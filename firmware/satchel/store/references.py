"""The people's numbers and results' serials that other records hold."""

from satchel.store.journal import Journal
from satchel.store.records import Records, Unreadable
from satchel.store.result_pages import TALLIES, page_of
from satchel.store.results import decode_page
from satchel.store.tallies import Tallies

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Storage


def referred_to(name: str, data: bytes) -> tuple[int, int]:
    """The serial and the highest player in a record's payload; 0 for none."""
    serial = 0
    if name == TALLIES:
        tallies = Tallies(data)
        seats = [list(tallies.of(game).people) for game in tallies.games()]
    elif page_of(name) is not None:
        seats = [seat for result in decode_page(data, 0) for seat in result.seats]
    else:
        try:  # any app's game, a plug-in's too
            journal = Journal.decode(data)
            serial, seats = journal.serial, journal.seats
        except (IndexError, ValueError):
            seats = []
    return serial, max([player for seat in seats for player in seat] + [0])


def highest_player(storage: "Storage") -> int:
    """In any game or result that can be read."""
    highest = 0
    for name in storage.names():
        try:
            found = Records(storage).load(name, lambda data, name=name: referred_to(name, data))  # type: ignore[misc]
        except Unreadable:
            continue
        highest = max(highest, found[1] if found else 0)
    return highest
