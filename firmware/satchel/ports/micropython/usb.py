"""Whether USB is plugged in. `lightsleep` stops its clock, so the chip must not sleep then."""

from time import sleep_ms

import machine

from satchel.ports.micropython.contacts import ticks_ms
from satchel.ticks import since

_ADDRESS, _CONTROL, _STATUS = 0x50110000, 0x5011004C, 0x50110050  # the controller's registers
_PULL_UP, _SUSPENDED = 1 << 16, 1 << 4
_RECONNECT_MS = 15_000
_UNPLUGGED_MS = 20  # for a computer to see that the device has gone
_LISTEN_MS, _FIRST_LISTEN_MS = 600, 3000  # for it to answer; longer after power-on


class Usb:
    def __init__(self, vbus: "int | None") -> None:
        """`vbus` is the pin that senses USB power. A Pico W has none that is free to read."""
        self._vbus = None if vbus is None else machine.Pin(vbus, machine.Pin.IN)
        if self._vbus:
            self._vbus.irq(lambda _: None, machine.Pin.IRQ_RISING)  # only to end a sleep
        self._connected_at, self._listens_for = ticks_ms(), _FIRST_LISTEN_MS

    def is_plugged_in(self) -> bool:
        if self._vbus:
            return bool(self._vbus.value())
        # The address that a computer gave us stays set after unplugging.
        return bool(machine.mem32[_ADDRESS] & 0x7F and not machine.mem32[_STATUS] & _SUSPENDED)

    def needs_clock(self) -> bool:
        if self.is_plugged_in():
            return True
        if self._vbus or machine.mem32[_ADDRESS] & 0x7F:  # with an address, its clock runs on
            return False
        # A computer that was plugged in while we slept has given up on us. So now and then,
        # appear to it as a new device, and stay awake for its answer.
        if not 0 <= since(ticks_ms(), self._connected_at) < _RECONNECT_MS:
            machine.mem32[_CONTROL] &= ~_PULL_UP
            try:
                sleep_ms(_UNPLUGGED_MS)
            finally:
                machine.mem32[_CONTROL] |= _PULL_UP
            self._connected_at, self._listens_for = ticks_ms(), _LISTEN_MS
        return since(ticks_ms(), self._connected_at) < self._listens_for
