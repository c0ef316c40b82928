"""What every port that runs from a build does alike."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Asset


_GARBAGE_BYTES = 45_000
_HOLES, _NEW_HOLES = 1200, 300  # to fill after a collection, and after any other step


def supply_millivolts(reading: int) -> int:
    """From 16 bits of a 3.3 V input that has a third of VSYS."""
    return reading * 9900 // 65535


class BuiltPort:
    _tidy_at = 0

    def tidy(self) -> None:
        """Collect garbage while nobody waits for us, and not in the middle of the next press."""
        holes = _NEW_HOLES
        if gc.mem_alloc() >= self._tidy_at:
            gc.collect()
            holes, self._tidy_at = _HOLES, gc.mem_alloc() + _GARBAGE_BYTES
        # The allocator searches from the first free block on, and only one-block objects move
        # that mark. So the small holes that a collection leaves slow every larger allocation
        # by up to half a millisecond, until they are filled.
        for _ in range(min(holes, gc.mem_free() // 64)):
            object()

    def asset(self, name: str) -> "Asset":
        return open("satchel/data/" + name, "rb")

    def free_memory(self) -> "int | None":
        gc.collect()
        return gc.mem_free()
