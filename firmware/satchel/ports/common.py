"""What every port that runs from a build does alike."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Asset


_GARBAGE_BYTES = 16_000
_HOLES = 1200


def supply_millivolts(reading: int) -> int:
    """From 16 bits of a 3.3 V input that has a third of VSYS."""
    return reading * 9900 // 65535


class BuiltPort:
    _tidy_at = 0

    def tidy(self) -> None:
        """Collect garbage while nobody waits for us, and not in the middle of the next press."""
        if gc.mem_alloc() < self._tidy_at:
            return
        gc.collect()
        # The allocator searches from the first free block on, and only one-block objects move
        # that mark. So the small holes that a collection leaves slow every larger allocation
        # by up to half a millisecond, until they are filled.
        for _ in range(min(_HOLES, gc.mem_free() // 64)):
            object()
        self._tidy_at = gc.mem_alloc() + _GARBAGE_BYTES

    def asset(self, name: str) -> "Asset":
        return open("satchel/data/" + name, "rb")

    def free_memory(self) -> "int | None":
        gc.collect()
        return gc.mem_free()
