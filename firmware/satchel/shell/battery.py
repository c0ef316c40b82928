"""Warns of a nearly flat battery, in any mode, once after each start."""

from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.ui.screen import Screen

_CHECK_MS = 60_000


class BatteryWatch:
    def __init__(self, kit: "Kit") -> None:
        self._kit = kit
        self._watching = kit.port.millivolts() is not None
        self._checked_at: int | None = None

    def is_newly_flat(self, now: int) -> bool:
        if not self._watching or (
            self._checked_at is not None and 0 <= since(now, self._checked_at) < _CHECK_MS
        ):
            return False
        from satchel.shell.charge import charge

        self._checked_at = now
        self._watching = charge(self._kit) != 0
        return not self._watching

    def warning(self) -> "Screen":
        from satchel.shell.trouble import notice

        return notice(self._kit, "battery")
