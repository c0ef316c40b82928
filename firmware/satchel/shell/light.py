"""Dims the display of an idle gadget, and then switches it off: lit pixels wear."""

from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit

OFF, DIM, BRIGHT = range(3)
DIM_AFTER_MS = 45_000
OFF_AFTER_MS = 180_000


class Light:
    def __init__(self, kit: "Kit") -> None:
        self._kit = kit
        self.level = BRIGHT
        self._active_at = 0
        self._asleep = False

    def wake(self, now: int) -> None:
        self._active_at, self._asleep = now, False

    def update(self, now: int) -> "int | None":
        """Set the display's light, and give the time until it next changes."""
        if not getattr(self._kit.port, "sleeps", True):
            return None
        # Once off it stays off, however often the clock wraps.
        idle = OFF_AFTER_MS if self._asleep else since(now, self._active_at)
        level = BRIGHT if idle < DIM_AFTER_MS else DIM if idle < OFF_AFTER_MS else OFF
        self._asleep = level == OFF
        if level != self.level:
            self.level = level
            self._kit.port.surface.light(level)
        return (None, OFF_AFTER_MS - idle, DIM_AFTER_MS - idle)[level]
