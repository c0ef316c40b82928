"""A game's state with its undo history: one mechanism for every game.

The state is a fixed number of fields, each a byte string. A step holds the splices that turn
the state into its neighbour, and applying a step gives the step that leads back. So undo costs
the same anywhere in the history, and replays no rule.

Random draws are kept on a tape that undo rewinds but never erases, so play after an undo gets the
same dice and shuffles.
"""

from satchel.store.packing import Reader, join, numbers, read_numbers, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

KEPT_STEPS = 20  # at least; older ones stay while the record is small
SMALL_BYTES = 480  # littlefs holds a file of this size inline, which spares an erase


def checked(parts: list[bytes], rule: str) -> list[bytes]:
    """A programmer's mistake must show as one at once, and not later as a damaged save."""
    if not isinstance(parts, list) or [
        1 for part in parts if not isinstance(part, (bytes, bytearray))
    ]:
        raise TypeError(rule)
    return parts


def _difference(state: list[bytes], other: list[bytes]) -> bytes:
    """The splices that turn `state` into `other`: field, offset, bytes to cut, bytes to put."""
    splices = []
    for field, have in enumerate(state):
        want = other[field]
        if have == want:
            continue
        shorter = min(len(have), len(want))
        start = tail = 0
        while start < shorter and have[start] == want[start]:
            start += 1
        while tail < shorter - start and have[-1 - tail] == want[-1 - tail]:
            tail += 1
        splices.append(numbers((field, start, len(have) - tail - start)))
        splices.append(join((want[start : len(want) - tail],)))
    return b"".join(splices)


class Journal:
    def __init__(self, state: list[bytes]) -> None:
        self.state = state
        # No undo step changes these two.
        self.serial = 0  # of the game's result
        self.seats: list[list[int]] = []  # the players in each; if none, guests in order
        self.past: list[bytes] = []  # a step is its number of draws, then its splices
        self.future: list[bytes] = []
        self._tape: list[bytes] = []  # starts at the oldest state that undo can reach
        self._head = 0
        self._draws = 0  # since the last commit

    def draws(self) -> list[bytes]:
        """All that is on the tape, for a decoder to check."""
        return self._tape

    def foreseen(self) -> "bytes | None":
        """The next draw, if it was made before and undone."""
        return self._tape[self._head] if self._head < len(self._tape) else None

    def draw(self, make: "Callable[[], bytes]") -> bytes:
        if self._head == len(self._tape):
            self._tape += checked([make()], "journal.draw needs a function that gives bytes")
        self._head += 1
        self._draws += 1
        return self._tape[self._head - 1]

    def commit(self, state: list[bytes], follows: bool = False) -> None:
        """Record a decision. One that `follows` from the last is undone together with it."""
        before, draws = self.state, self._draws
        self.state, self._draws = state, 0
        self.future = []
        if follows:
            if not self.past:
                self._spend(draws)
                return
            earlier, before = self._apply(self.past.pop(), before)
            draws += earlier
        self.past.append(numbers((draws,)) + _difference(state, before))

    def undo(self) -> None:
        self._travel(self.past, self.future, -1)

    def redo(self) -> None:
        self._travel(self.future, self.past, 1)

    def earlier(self) -> "Iterator[list[bytes]]":
        """The states that undo would reach, the latest first."""
        state = self.state
        for step in reversed(self.past):
            _, state = self._apply(step, state)
            yield state

    def _travel(self, source: list[bytes], target: list[bytes], direction: int) -> None:
        draws, state = self._apply(source.pop(), self.state)
        self._head += direction * draws
        if not 0 <= self._head <= len(self._tape):
            raise ValueError
        target.append(numbers((draws,)) + _difference(state, self.state))
        self.state = state

    @staticmethod
    def _apply(step: bytes, state: list[bytes]) -> tuple[int, list[bytes]]:
        state = list(state)
        reader = Reader(step)
        draws = reader.number()
        while reader.more():
            field, start, cut = reader.number(), reader.number(), reader.number()
            state[field] = state[field][:start] + reader.part() + state[field][start + cut :]
        return draws, state

    def _spend(self, draws: int) -> None:
        """Forget draws that no undo can reach any more."""
        del self._tape[:draws]
        self._head -= draws

    def encode(self) -> bytes:
        """The record. The oldest steps beyond KEPT_STEPS are dropped until it is small."""
        state, future = join(self.state), join(self.future)
        about = join(map(numbers, [[self.serial]] + self.seats)) * bool(self.serial or self.seats)
        size = len(state) + len(future) + len(about)
        size += sum([len(part) + 1 for part in self.past + self._tape])
        while size > SMALL_BYTES and self.past and len(self.past) + len(self.future) > KEPT_STEPS:
            step = self.past.pop(0)
            size -= len(step) + 1
            self._spend(Reader(step).number())
        parts = [state, join(self.past), future, join(self._tape), numbers((self._head,))]
        return join(parts + [about] * bool(about))

    @staticmethod
    def decode(data: bytes) -> "Journal":
        state, past, future, tape, head, *about = split(data)
        journal = Journal(split(state))
        if about:
            (part,) = about
            (journal.serial,), *journal.seats = map(read_numbers, split(part))
        journal.past, journal.future, journal._tape = split(past), split(future), split(tape)
        (journal._head,) = read_numbers(head)
        if journal._head > len(journal._tape):
            raise ValueError
        return journal
