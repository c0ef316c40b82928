"""The time left in a turn.

A running clock is only a deadline, so it needs no ticks to stay right. The kit keeps that and rings
at it, whichever mode is open. A power cut loses the deadline, and the clock comes back paused.
"""

from satchel.store.packing import numbers, read_numbers
from satchel.ticks import after, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit

_DEADLINE = "tracker-deadline"  # in the kit's memo
CHECKPOINT_MS = 30_000  # a power cut gives back at most this much time


def minutes(milliseconds: int) -> str:
    """Rounded up, so that 0:00 shows just as it rings."""
    return "%d:%02d" % divmod((milliseconds + 999) // 1000, 60)


class Clock:
    def __init__(self, kit: "Kit", left: int = 0) -> None:
        self._kit = kit
        self._paused_at = left
        self.saved = left  # what the record says

    def left(self) -> int:
        kit = self._kit
        if _DEADLINE not in kit.memo:
            return self._paused_at
        if kit.alarm is None:  # it has rung, perhaps so long ago that the ticks have wrapped
            return 0
        return max(0, since(read_numbers(kit.memo[_DEADLINE])[0], kit.now))

    def is_running(self) -> bool:
        return _DEADLINE in self._kit.memo and self.left() > 0

    def is_paused(self) -> bool:
        return _DEADLINE not in self._kit.memo and self._paused_at > 0

    def set(self, left: int, runs: bool) -> None:
        kit = self._kit
        self._paused_at = left
        if kit.memo.pop(_DEADLINE, None) is not None:
            kit.alarm = None
        if runs and left:
            kit.alarm = deadline = after(kit.now, left)
            kit.memo[_DEADLINE] = numbers((deadline,))

    def needs_saving(self) -> bool:
        left = self.left()
        return self.saved - left >= (CHECKPOINT_MS if left else 1)
