"""What every port that runs from a build does alike."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Asset


def supply_millivolts(reading: int) -> int:
    """From 16 bits of a 3.3 V input that has a third of VSYS."""
    return reading * 9900 // 65535


class BuiltPort:
    def asset(self, name: str) -> "Asset":
        return open("satchel/data/" + name, "rb")

    def free_memory(self) -> "int | None":
        gc.collect()
        return gc.mem_free()
