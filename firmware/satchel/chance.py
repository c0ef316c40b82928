"""Fair draws from the port's random bytes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_POOL = 32
# 32 random bytes hold about 30 different values, and under 12 less than once in 10^20.
_FEWEST_VALUES = 12
_MOST_REJECTIONS = 64


class StuckSource(Exception):
    """The random source repeats itself, so nothing may be drawn from it."""


class Chance:
    def __init__(self, random_bytes: "Callable[[int], bytes]") -> None:
        self._random_bytes = random_bytes
        self._pool = b""
        self._used = 0

    def refill(self) -> None:
        """Take fresh bytes, unless they repeat. A board's port tests the oscillator behind them."""
        pool = self._random_bytes(_POOL)
        if pool == self._pool or len(set(pool)) < _FEWEST_VALUES:
            raise StuckSource
        self._pool = pool
        self._used = 0

    def below(self, count: int) -> int:
        """One of 0 to count - 1, each equally likely. `count` is at most 65,536."""
        fair = 65536 - 65536 % count
        for _ in range(_MOST_REJECTIONS):
            if self._used >= len(self._pool):
                self.refill()
            value = self._pool[self._used] << 8 | self._pool[self._used + 1]
            self._used += 2
            if value < fair:
                return value % count
        raise StuckSource

    def order(self, count: int) -> list[int]:
        """The numbers below `count`, shuffled."""
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
