"""What the players have changed in a pack's counters and rows, and how a preset stores that."""

from satchel.apps.tracker.screen_limits import MOST_LETTERS, USUAL_ICONS
from satchel.rules import RuleError
from satchel.rules.tracker.setup import (
    MOST_CATEGORIES,
    MOST_COUNTERS,
    MOST_SEATS,
    MOST_TOTAL,
    Category,
    Counter,
    within,
)
from satchel.store.packing import fold, join, numbers, read_numbers, split, unfold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.preset import Preset
    from satchel.rules.tracker.setup import Setup

NO_END, LOSES, WINS = range(3)  # what reaching a counter's mark does


class Entry:
    """A counter or a row. Its `source` is its place in the pack, or the name of the players' own.

    Of a pack's counter, only `by_seat` and the mark at which it wins can be changed.
    """

    def __init__(self, source: "int | str") -> None:
        self.source = source
        self.end, self.mark, self.start = NO_END, 0, 0
        self.by_seat: dict[int, int] = {}
        self.per_opponent = False  # of the players' own; it is stored for the place that they lack

    def encode(self) -> bytes:
        source = self.source
        name, place = (source, int(self.per_opponent)) if isinstance(source, str) else ("", source)
        values = [place, self.end, fold(self.mark), fold(self.start)]
        for seat in sorted(self.by_seat):
            values += [seat, fold(self.by_seat[seat])]
        return join(
            (name.encode(), numbers(values if any(values[1:]) or self.by_seat else [place]))
        )

    @staticmethod
    def decode(data: bytes, in_pack: int) -> "Entry":
        name, rest = split(data)
        values = read_numbers(rest)
        if len(name.decode()) > MOST_LETTERS or min(name + b" ") < 32:
            raise ValueError
        entry = Entry(name.decode() or within("the place", values[0], 0, in_pack - 1))
        entry.per_opponent = bool(name and values[0])
        if len(values) > 1:
            entry.end = within("the end", values[1], NO_END, WINS)
            entry.mark, entry.start = _value(values[2]), _value(values[3])
        for at in range(4, len(values), 2):
            entry.by_seat[within("the seat", values[at], 0, MOST_SEATS - 1)] = _value(
                values[at + 1]
            )
        return entry

    def counter(self, setup: "Setup") -> Counter:
        """Raises RuleError if anybody would have won or lost at the start."""
        if isinstance(self.source, str):
            lose_at = self.mark if self.end == LOSES else None
            counter = Counter(
                self.start, lose_at=lose_at, win_at=self.mark if self.end == WINS else None
            )
            counter.per_opponent = self.per_opponent
        else:
            counter = setup.counters[self.source]
            if self.end == WINS:
                low, high = marks(counter)
                counter.win_at = within("win_at", self.mark, low, high)
        low, high = counter.starts()
        for start in self.by_seat.values():
            within("the start", start, low, high)
        counter.by_seat = self.by_seat
        return counter


def _value(folded: int) -> int:
    return within("a counter", unfold(folded), -MOST_TOTAL, MOST_TOTAL)


def marks(counter: Counter) -> tuple[int, int]:
    """The lowest and the highest that a pack's `win_at` can be changed to."""
    if counter.win_at is None:
        raise RuleError("nobody wins by this counter")
    if counter.win_at > counter.start:
        return counter.start + 1, counter.high
    return counter.low, counter.start - 1


def _check(entries: list[Entry], most: int) -> None:
    within("the number of entries", len(entries), 0, most)
    places = [entry.source for entry in entries if isinstance(entry.source, int)]
    if places != sorted(set(places)):
        raise ValueError


class Changes:
    """All counters and rows of a game. Without `data`, they are those of the pack's `setup`."""

    def __init__(self, setup: "Setup", data: bytes = b"") -> None:
        counters, rows = min(len(setup.counters), setup.versus + 1), len(setup.categories)
        self.counters = [Entry(at) for at in range(counters)]
        self.rows = [Entry(at) for at in range(rows)]
        self._setup = setup
        if data:
            first, second = split(data)
            self.counters, self.rows = [], []
            # A comprehension is a call, and a board's call stack is short.
            for part in split(first):
                self.counters.append(Entry.decode(part, counters))
            for part in split(second):
                self.rows.append(Entry.decode(part, rows))
            _check(self.counters, MOST_COUNTERS)
            _check(self.rows, MOST_CATEGORIES)

    def encode(self) -> bytes:
        """Empty while nothing differs from the pack."""
        for entry in self.counters:
            is_usual = isinstance(entry.source, int) and entry.end == WINS
            if is_usual and entry.mark == self._setup.counters[int(entry.source)].win_at:
                entry.end, entry.mark = NO_END, 0
        data = self._joined()
        return b"" if data == Changes(self._setup)._joined() else data

    def _joined(self) -> bytes:
        return join((join(map(Entry.encode, self.counters)), join(map(Entry.encode, self.rows))))

    def find(self, place: int) -> "Entry | None":
        """One of the pack's counters, unless it has been removed."""
        for entry in self.counters:
            if entry.source == place:
                return entry
        return None

    def versus(self) -> "Entry | None":
        """The counter that is kept for each opponent. There is at most one, and it is the last."""
        own = [entry for entry in self.counters if entry.per_opponent]
        return own[0] if own else self.find(self._setup.versus)

    def icons(self, preset: "Preset") -> list[str]:
        free = [icon for icon in USUAL_ICONS if icon not in preset.icons] + list(USUAL_ICONS)
        sources = [entry.source for entry in self.counters]
        return [free.pop(0) if isinstance(at, str) else preset.icons[at] for at in sources]

    def apply(self, preset: "Preset") -> None:
        """To the preset whose set-up these changes were read against, once. `encode` them first."""
        setup = preset.setup
        preset.icons = self.icons(preset)
        for name, entries in (("counter", self.counters), ("row", self.rows)):
            for at, entry in enumerate(entries):
                preset.sources[name, at] = entry.source
        counters = [entry.counter(setup) for entry in self.counters]
        for counter in counters:
            if counter.takes_from is not None:
                taken = self.find(counter.takes_from)
                counter.takes_from = self.counters.index(taken) if taken else None
        setup.set_counters(counters)
        rows = [entry.source for entry in self.rows]
        setup.categories = [
            Category() if isinstance(at, str) else setup.categories[at] for at in rows
        ]
        if setup.bonus:
            setup.bonus.rows = [rows.index(row) for row in setup.bonus.rows if row in rows]
            setup.bonus = setup.bonus if setup.bonus.rows else None
        setup.pad = setup.pad or bool(rows)
