"""Short tunes, played a note at a time so that nothing waits for them."""

from satchel.ticks import after, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Tune = tuple[int, ...]  # hertz, milliseconds, hertz, milliseconds...

RATTLE = (900, 12, 0, 50, 1200, 12, 0, 70, 1000, 12, 0, 90, 1500, 25)
GOOD = (1047, 50, 1568, 70)
BAD = (220, 120)
ALARM = (1760, 150, 0, 80, 1760, 150, 0, 80, 1760, 150, 0, 80, 1760, 500)
FANFARE = (784, 110, 1047, 110, 1319, 110, 1568, 260)


class Sound:
    def __init__(self, tone: "Callable[[int], None]", enabled: bool) -> None:
        self._tone = tone
        self._notes: Tune = ()
        self.enabled = enabled
        self.due: int | None = None

    def play(self, tune: "Tune") -> None:
        if self.enabled:
            self._notes = tune
            self.due = None

    def advance(self, now: int) -> None:
        if self.due is not None and since(now, self.due) < 0:
            return
        if self._notes:
            self._tone(self._notes[0])
            self.due = after(now, self._notes[1])
            self._notes = self._notes[2:]
        elif self.due is not None:
            self._tone(0)
            self.due = None
