"""Button edges, noted by interrupts so that none is missed while we draw or save."""

import time
from array import array

from machine import Pin, disable_irq, enable_irq

from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.port import Edge

_RING = 64
_LATE_BOUNCE_MS = 70  # the end of a release's bounce can be held up by an erase too
ticks_ms: "Callable[[], int]" = time.ticks_ms  # type: ignore[assignment]  # the stubs hide its int


class Contacts:
    def __init__(self, numbers: "tuple[int, ...]") -> None:
        self._pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in numbers]
        self._levels = bytearray([pin.value() for pin in self._pins])
        self._edges = bytearray(_RING)  # button * 2 + level
        self._times = array("i", [0] * _RING)
        self._last = array("i", [ticks_ms()] * len(numbers))  # each button's latest edge
        self.written = self.read = 0
        for button, pin in enumerate(self._pins):
            pin.irq(self._handler(button), Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _handler(self, button: int) -> "Callable[[Pin], None]":
        def on_edge(pin: Pin) -> None:  # a hard interrupt: it must not allocate
            level = pin.value()
            quiet = since(ticks_ms(), self._last[button])
            if level and self._levels[button] and not 0 <= quiet < _LATE_BOUNCE_MS:
                # A whole press fits in a flash erase, during which interrupts are off.
                self._note(button, 0)
            self._note(button, level)

        return on_edge

    def _note(self, button: int, level: int) -> None:
        at = self.written
        if (at + 1) % _RING != self.read:
            self._levels[button] = level
            self._edges[at] = button * 2 + level
            self._times[at] = self._last[button] = ticks_ms()
            self.written = (at + 1) % _RING

    def poll(self) -> None:
        """Note the buttons that moved without an interrupt, as they can during sleep."""
        state = disable_irq()
        for button in range(len(self._pins)):
            level = self._pins[button].value()
            if level != self._levels[button]:
                self._note(button, level)
        enable_irq(state)

    def take(self) -> "list[Edge]":
        edges: list[Edge] = []
        while self.read != self.written:
            edge = self._edges[self.read]
            edges.append((edge >> 1, not edge & 1, self._times[self.read]))
            self.read = (self.read + 1) % _RING
        if len(edges) >= _RING - 1:  # it overflowed, so say where each button stands now
            for button, pin in enumerate(self._pins):
                self._levels[button] = pin.value()
                edges.append((button, not self._levels[button], ticks_ms()))
        return edges

    def held(self) -> list[int]:
        return [button for button, pin in enumerate(self._pins) if not pin.value()]

    def release(self) -> None:
        for pin in self._pins:
            pin.irq(None)
