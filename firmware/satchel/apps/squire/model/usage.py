"""What the saved bags take from My deck, and what they score with it as it is now."""

from satchel.apps.squire.model import keeper_record
from satchel.apps.squire.model.item_codec import each_item
from satchel.apps.squire.model.keeper_bags import cards_of, load, make_players
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.sitting import Sitting
from satchel.apps.squire.model.sitting_scores import seat_points
from satchel.rules.squire.scoring import score
from satchel.shell.seating import load_people, tag
from satchel.store.journal import Journal
from satchel.store.packing import split
from satchel.store.records import NeedsPack, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.player import Violation
    from satchel.shell.kit import Kit
    from satchel.store.records import Records


class Outcome:
    """One saved bag. `record` is also the name of its mode."""

    def __init__(self, record: str, name: str, total: int, violations: "list[Violation]") -> None:
        self.record = record
        self.name = name  # of its player
        self.total = total
        self.violations = violations


class Usage:
    """The numbers of the taught cards, squires and kinds in use. A damaged save uses none."""

    def __init__(self, library: "Library") -> None:
        self.cards = _cards_in_use(library.kit.records)
        self.squires: set[int] = set()
        self.kinds: set[int] = set()  # in Score a bag; the scorekeeper's are on taught cards
        self.outcomes: list[Outcome] = []
        self._library = library
        # With no call in between: a board's stack is deep in a form by now.
        for record, add in ((keeper_record.RECORD, self._add_keeper), ("bag", self._add_sitting)):
            try:
                library.kit.records.load(record, add)
            except (NeedsPack, Unreadable):
                pass

    def _open(self, data: bytes) -> tuple[Library, Journal]:
        library, journal = self._library, Journal.decode(data)
        if journal.state[0] != library.reference():
            library = Library.find(library.kit, journal.state[0], library.record)
        return library, journal

    def _add_keeper(self, data: bytes) -> None:
        library, journal = self._open(data)
        for seat, saved in enumerate(load(journal.state)[2]):
            (squire_card,), (player,) = make_players(library, [saved], [])  # one bag at a time
            self.squires.add(squire_card.number())
            total = score(player.bag, squire_card.squire)["total"]
            name = _name(library.kit, journal, seat)
            self.outcomes.append(Outcome(keeper_record.RECORD, name, total, player.violations))

    def _add_sitting(self, data: bytes) -> None:
        library, journal = self._open(data)
        sitting = Sitting.decode(library, journal.state)
        self.kinds = _kinds_in_use(sitting)
        for index, seat in enumerate(sitting.seats):
            self.squires.add(seat.squire_card.number())
            name = _name(library.kit, journal, index)
            self.outcomes.append(Outcome("bag", name, seat_points(sitting, seat)["total"], []))


def _name(kit: "Kit", journal: Journal, seat: int) -> str:
    player = journal.seats[seat][0] if journal.seats else seat + 1
    return kit.words.titled(tag(kit, load_people(kit), player))


def _kinds_in_use(sitting: Sitting) -> set[int]:
    """The numbers of all kinds that a bag or a squire has."""
    kinds: set[int] = set()
    for seat in sitting.seats:
        kinds.update(seat.squire_card.squire.kinds() + (seat.count.kinds() if seat.count else []))
        for item in each_item(seat.packed, sitting.library.item_kind):
            kinds.add(item.kind.number)
    return kinds


def _cards_in_use(records: "Records") -> list[int]:
    """The taught cards that lie in the scorekeeper's bags."""
    try:
        saved = records.load(keeper_record.RECORD, lambda data: load(Journal.decode(data).state))
    except Unreadable:
        return []
    return cards_of(saved[2]) if saved and not split(saved[0])[0] else []
