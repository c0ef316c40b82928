"""What a board does alike under both interpreters: the main loop, and randomness."""

import gc
import os
import sys

import satchel_board as board

from satchel.chance import StuckSource
from satchel.ports.common import BuiltPort
from satchel.ports.oled import TEND_MS
from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.port import Core, Edge
    from satchel.ports.oled import Display

RP2040, RP2350 = 2, 4  # part numbers in the CHIP_ID register
_CHIP_ID = 0x40000000
_RANDOM_BITS = {RP2040: 0x4006001C, RP2350: 0x400E8020}  # the ring oscillator's RANDOMBIT
_MOST_EQUAL_BITS = 500

_UPKEEP_MS = 25  # after a step: a button has stopped bouncing, and the next press is furthest off
_SETTLED_MS = 150  # until then more presses are likely, so sleep can wait
_BUSY_MS = 250  # a shorter wait is for an animation or a button's repeat
_STANDBY_MS = 1000
_CROWDED_PERCENT = 58  # of the heap in use: past it, no code is kept that is not needed now
_FULLEST_PERCENT, _LARGEST_APP = 80, 62_000
AMPLE_HEAP = 230_000  # a Pico has more under MicroPython


class BoardPort(BuiltPort):
    surface: "Display"

    def __init__(self) -> None:
        self.chip = (self.register(_CHIP_ID) or 0) >> 12 & 0xFFFF
        self.diode_mv = board.DIODE
        self.cells = board.CELLS
        self._led_is_lit = False
        self._full_with = 0  # the number of modules, to spare a collection in every pause
        self.has_collected = False  # until `tidy` has followed that up
        self.heap = 0  # its size, once known: each question about it takes 7 ms

    if TYPE_CHECKING:  # what a subclass gives; as methods here, they would only take heap

        def register(self, address: int) -> "int | None":
            """None where the interpreter does not let us read it."""

        def nap(self, milliseconds: int, settled: bool) -> None:
            """Wait at most that long, or until a button moves. Once `settled`, it may sleep."""

        def restart(self) -> None: ...

        def now(self) -> int: ...
        def take_edges(self) -> "list[Edge]": ...
        def has_edges(self) -> bool: ...
        def set_led(self, lit: bool) -> None: ...

    def _uses_over(self, percent: int, more: int = 0) -> bool:
        """Of the heap, if `more` bytes were in use."""
        used = gc.mem_alloc()
        self.heap = self.heap or used + gc.mem_free()
        most = self.heap * percent // 100 - more
        return used > most and self.collect() > most

    def collect(self) -> int:
        """Gives the heap in use."""
        gc.collect()
        self.has_collected = True
        return gc.mem_alloc()

    def may_load(self) -> bool:
        if self.has_edges() or self._full_with == len(sys.modules):
            return False
        self._full_with = len(sys.modules) if self.is_crowded() else 0
        return not self._full_with

    def is_crowded(self) -> bool:
        return self._uses_over(_CROWDED_PERCENT)

    def lacks_room(self) -> bool:
        # With a Pico's heap the answer is known, and a collection would slow the app's opening.
        return self.heap < AMPLE_HEAP and self._uses_over(_FULLEST_PERCENT, _LARGEST_APP)

    def tidy(self) -> None:
        """Upkeep that is best done when presses pause."""

    def stop(self) -> None:
        """The loop has ended, as by Ctrl-C: leave the REPL a quiet board."""

    def random_bytes(self, count: int) -> bytes:
        """The interpreters whiten the oscillator's bits, so only its raw bit shows a dead one."""
        address = _RANDOM_BITS.get(self.chip)
        first = self.register(address) if address else None
        if address and first is not None:
            for _ in range(_MOST_EQUAL_BITS):
                if self.register(address) != first:
                    break
            else:
                raise StuckSource
        return os.urandom(count)

    def run(self, core: "Core") -> None:
        """If the core cannot recover from a full heap, only a new interpreter forgets its names."""
        was_used = False  # without a press, a restart would only fail alike, for ever
        look_ahead = getattr(core, "look_ahead", id)
        try:
            while True:
                edges = self.take_edges()
                now, was_used = self.now(), was_used or bool(edges)
                self._rest(now, core.step(now, edges), look_ahead)
        except MemoryError:
            if not was_used:
                raise
        finally:
            self.stop()
        self.restart()

    def _rest(
        self, start: int, wait: "int | None", look_ahead: "Callable[[BoardPort], object]"
    ) -> None:
        """Until `wait` has passed or a button moves. Meanwhile, refresh a display that is on."""
        surface, refresh_at = self.surface, _SETTLED_MS
        needs_upkeep = wait is not None and wait > _BUSY_MS
        while not self.has_edges():
            passed = since(self.now(), start)
            left = _STANDBY_MS if wait is None else wait - passed
            if left <= 0:
                return
            if wait is None or not surface.level:
                self._blink(False)
                self.nap(min(left, _STANDBY_MS), True)
            elif needs_upkeep and passed < _UPKEEP_MS:
                self.nap(_UPKEEP_MS - passed, False)
            elif needs_upkeep:
                needs_upkeep = False
                look_ahead(self)
                if not self.has_edges():
                    self.tidy()
            elif passed < refresh_at:
                self.nap(min(left, refresh_at - passed), passed >= _SETTLED_MS)
            else:
                refresh_at = passed + TEND_MS
                surface.tend()
                self._blink(not surface.present)

    def _blink(self, blinks: bool) -> None:
        lit = blinks and not self._led_is_lit
        if lit != self._led_is_lit:  # only when it must: on a Pico W this starts the radio chip
            self._led_is_lit = lit
            self.set_led(lit)
