"""Warns of a nearly flat battery, in any mode, once after each start."""

from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.shell.kit import Kit
    from satchel.ui.screen import Screen

_CHECK_MS = 60_000


class BatteryWatch:
    def __init__(self, kit: "Kit") -> None:
        self._kit = kit
        self._charge: Callable[[Kit], int | None] | None = None  # while it watches
        self._checked_at: int | None = None
        if kit.port.millivolts() is not None:
            # Only for a board that can measure, and now, while an import cannot run out of heap.
            from satchel.shell.charge import charge

            self._charge = charge

    def is_newly_flat(self, now: int) -> bool:
        if self._charge is None or (
            self._checked_at is not None and 0 <= since(now, self._checked_at) < _CHECK_MS
        ):
            return False
        self._checked_at = now
        if self._charge(self._kit) == 0:
            self._charge = None
        return self._charge is None

    def warning(self) -> "Screen":
        from satchel.shell.trouble import notice

        return notice(self._kit, "battery")
