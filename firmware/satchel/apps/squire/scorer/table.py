"""The one owner of the `bag` record: a sitting with its undo history. It has no screens."""

from satchel.apps.squire.model.item_codec import pack_item
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.screens import model_files
from satchel.apps.squire.model.sitting import Seat, Sitting, add_items, padded
from satchel.rules.squire.bag import Bag
from satchel.shell.table import Table
from satchel.store.journal import Journal
from satchel.store.people import RECORD
from satchel.ui.chrome import avatar
from satchel.ui.screen import RESTART

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.model.catalogue import SquireCard
    from satchel.shell.kit import Kit
    from satchel.shell.table import FinalScores
    from satchel.ui.screen import Go


class SittingTable(Table):
    """Change `sitting`, then `commit`. Undo and redo replace `sitting` and its seats."""

    record = "bag"
    sitting: Sitting
    corner = 0  # of the editor's window

    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self._bag = Bag()
        self._unpacked: bytes | None = b""  # what `_bag` was made from

    def dump(self) -> list[bytes]:
        return self.sitting.encode()

    def restore(self, state: list[bytes]) -> None:
        state[:] = padded(state)  # in place, as it is the journal's own list
        if self.begun:
            library, checked = self.sitting.library, [seat.packed for seat in self.sitting.seats]
        else:
            library, checked = Library.find(self.kit, state[0]), []
        self.sitting = Sitting.decode(library, state)
        for seat in self.sitting.seats:
            if seat.packed not in checked:
                self.bag(seat)
        self.show_players()

    def show_players(self) -> None:
        """Each seat holds its own player, so that Undo and removals take the names along."""
        seats = [[seat.player or at + 1] for at, seat in enumerate(self.sitting.seats)]
        if seats != self.seated_players:
            self.seat_players(seats)

    def final_scores(self) -> "FinalScores | None":
        if not self.sitting.seat.scored:
            return None
        return model_files.sitting_scores.final_scores(self.sitting, self.bag)

    def save(self) -> None:
        super().save()
        if self.seated_players and self.sitting.seat.scored:
            model_files.players.keep(self.kit, self.sitting)

    def bag(self, seat: Seat) -> Bag:
        """A seat's items, until another seat's are asked for: a board has room for one bag."""
        bag, had, packed = self._bag, self._unpacked, seat.packed
        if packed != had:
            self._unpacked = None
            # Undo and Redo mostly change only the last items.
            if not (had and packed.startswith(had[: len(had) * 3 // 4])):
                had = b""
                bag.empty()
            while not packed.startswith(had):
                had = had[: -len(pack_item(bag.items[-1]))]
                bag.lift(bag.items[-1].cells)
            add_items(bag, packed[len(had) :], self.sitting.library)
            self._unpacked = packed
        return bag

    def repack(self, packed: bytes) -> None:
        """The editor has changed the bag in hand, and this is what it now holds."""
        self.sitting.seat.packed = self._unpacked = packed

    def decided(self, follows: bool = False) -> "Go":
        """In a reopened bag the footer depends on the last step, so that is recorded at once."""
        self.show_players()
        if not self.sitting.seat.reopened:
            return super().decided(follows)
        self.kit.records.guard(self.record, lambda: self.journal.commit(self.dump(), follows))
        self.kit.later(self.save)
        return RESTART

    def finish(self) -> "Go":
        seat = self.sitting.seat
        seat.scored = True
        if seat.count:
            seat.count.outdate(seat.squire_card.squire)
        return self.decided()

    def reopen(self) -> "Go":
        seat = self.sitting.seat
        if not seat.scored:
            return self.decided(True)  # only saves which seat is in hand
        seat.scored, seat.reopened = False, True
        if seat.count:
            seat.count.clicks = b""
        return self.decided()

    def neighbour(self, onward: bool = False) -> "Sitting | None":
        """The sitting that Undo would bring back, or `onward`, Redo."""
        trial = Journal(self.journal.state)
        trial.past = (self.journal.future if onward else self.journal.past)[-1:]

        def decode() -> Sitting:
            trial.undo()
            return Sitting.decode(self.sitting.library, trial.state)

        return self.kit.records.guard(self.record, decode) if trial.past else None

    def seat_before(self) -> "Seat | None":
        """The seat in hand before the last step, if that changed this seat and no other."""
        now, other = self.sitting, self.neighbour()
        if other and other.serials() == now.serials() and other.changed_since(now) == [now.at]:
            return other.seats[now.at]
        return None

    def _travel(self, step: "Callable[[], None]") -> "Go":
        """Turns to the seat that the step changes."""
        before = self.sitting
        go = super()._travel(step)
        now = self.sitting
        if changed := now.changed_since(before):
            now.at = changed[0]
        elif len(now.seats) == len(before.seats):
            now.at = before.at
        return go

    def badge(self) -> str:
        """The avatar of the seat in hand, unless it is a lone guest's."""
        sitting = self.sitting
        return avatar(sitting.at) if len(sitting.seats) > 1 or sitting.seat.player else ""

    def has_people(self) -> bool:
        """Until there are some, all are guests, and the code that seats people is not loaded."""
        return bool(self.kit.port.storage.read(RECORD))

    def next_player(self, seats: list[Seat]) -> int:
        return model_files.players.next_player(self.kit, seats) if self.has_people() else 0

    def lay_out(self, library: Library, squire_card: "SquireCard") -> None:
        number = self.sitting.number + 1 if self.begun else 0
        self.sitting, self._unpacked = Sitting(library, [Seat(squire_card)]), None
        self.sitting.number = number
        self.sitting.seat.player = self.next_player([])
        self.show_players()

    def begin(self, library: Library, squire_card: "SquireCard") -> None:
        """Start a new sitting of one in place of the old, without asking, and save it."""
        self._begin(lambda: self.lay_out(library, squire_card))
