"""Turns raw contact edges into presses: debounced, with hold and repeat."""

from satchel.ticks import after, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Edge

UP, DOWN, LEFT, RIGHT, A, B = range(6)
MENU = 6  # B, held
ARROWS = ((0, -1), (0, 1), (-1, 0), (1, 0))

SETTLE_MS = 20
HOLD_MS = 500
REPEAT_AFTER_MS = 400
REPEAT_MS = 100
_MOST_REPEATS = 200  # a button that is down for longer is stuck, and must not keep us awake


class Buttons:
    def __init__(self) -> None:
        self._contact = [False] * 6
        self._moved_at = [0] * 6
        self._down = [False] * 6
        self._settling: list[tuple[int, int]] = []  # (until when, button)
        self._hold_at: int | None = None
        self._repeat_at: int | None = None
        self._repeating = UP
        self._repeats = 0
        self.repeated = 0  # which repeat the last press that `feed` gave is; 0 for a real press
        self._presses: list[tuple[int, int]] = []

    def feed(self, now: int, edges: "list[Edge]") -> list[tuple[int, int]]:
        """The presses up to `now`, each as (button, when)."""
        self._presses, self.repeated = [], 0
        for button, down, at in edges:
            self._advance(at)
            self._contact[button], self._moved_at[button] = down, at
            for _, other in self._settling:
                if other == button:
                    break
            else:
                self._follow(button, at)
        self._advance(now)
        # Repeats come last, so that none is made up for a button released while we were busy.
        if self._repeat_at is not None and since(now, self._repeat_at) >= 0:
            self._presses.append((self._repeating, now))
            self.repeated = self._repeats = self._repeats + 1
            self._repeat_at = after(now, REPEAT_MS) if self._repeats < _MOST_REPEATS else None
        return self._presses

    def deadlines(self) -> "list[int | None]":
        """When `feed` has something to do even without an edge."""
        return [self._hold_at, self._repeat_at, self._settling[0][0] if self._settling else None]

    def swallow(self) -> None:
        """Let the buttons that are down now do nothing more."""
        self._hold_at = self._repeat_at = None

    def _advance(self, now: int) -> None:
        while self._settling and since(now, self._settling[0][0]) >= 0:
            _, button = self._settling.pop(0)
            # A very short press has ended by now. But a contact that closed so soon after a
            # release was bouncing, and its last edge is only late: a flash erase holds edges up.
            if not self._contact[button]:
                self._follow(button, self._moved_at[button])
        if self._hold_at is not None and since(now, self._hold_at) >= 0:
            self._presses.append((MENU, now))
            self._hold_at = None

    def _follow(self, button: int, at: int) -> None:
        """Act on the first edge, then ignore the contact while it bounces."""
        down = self._contact[button]
        if down == self._down[button]:
            return
        self._down[button] = down
        self._settling.append((after(at, SETTLE_MS), button))
        if down or button == self._repeating:
            self._repeat_at = None
        if button == B:
            if not down and self._hold_at is not None:
                self._presses.append((B, at))
            self._hold_at = after(at, HOLD_MS) if down else None
        elif down:
            self._presses.append((button, at))
            if button != A:
                self._repeating, self._repeats = button, 0
                self._repeat_at = after(at, REPEAT_AFTER_MS)
