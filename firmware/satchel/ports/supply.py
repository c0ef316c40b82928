"""Measures VSYS, on a board that can."""

from satchel.ports.common import supply_millivolts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LOW_READINGS, _READINGS = 8, 16  # the ADC's first readings are too low


def average_supply(read: "Callable[[], int]") -> int:
    readings = [read() for _ in range(_LOW_READINGS + _READINGS)]
    return supply_millivolts(sum(readings[_LOW_READINGS:]) // _READINGS)
