"""The board under MicroPython, and the loop that drives the core."""

import gc
import io
import os
import sys
from time import sleep_ms

import machine
import satchel_board as board

from satchel.ports.common import BuiltPort, supply_millivolts
from satchel.ports.micropython.contacts import Contacts, ticks_ms
from satchel.ports.micropython.display import Screen
from satchel.ports.micropython.files import Files
from satchel.ports.oled import TEND_MS
from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Core

_USB_ADDRESS = 0x50110000  # the register that holds the address which a computer gave us
_GARBAGE_BYTES = 45_000
_HOLES, _NEW_HOLES = 1200, 300  # to fill after a collection, and after any other step
_NAP_MS = 2
_SLEEP_MS = 1000  # lightsleep wakes on a pin only when it has a timeout
_SETTLED_MS = 150  # after a step, more presses are likely: upkeep can wait
_BUSY_MS = 500  # a shorter wait is for a button's hold or repeat


class MicroPythonPort(BuiltPort):
    def __init__(self) -> None:
        self.surface = Screen(board.DISPLAY)
        self.storage = Files()
        self.contacts = Contacts(board.BUTTONS)
        self._buzzer = None if board.BUZZER is None else machine.PWM(machine.Pin(board.BUZZER))
        if board.AMPLIFIER is not None:
            machine.Pin(board.AMPLIFIER, machine.Pin.OUT, value=1)
        self._blink = False
        self._tidy_at = 0  # the heap in use at which to collect

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def tone(self, hertz: int) -> None:
        if self._buzzer:
            if hertz:
                self._buzzer.freq(hertz)
            self._buzzer.duty_u16(32768 if hertz else 0)

    def millivolts(self) -> "int | None":
        if board.BATTERY is None:
            return None
        return supply_millivolts(machine.ADC(machine.Pin(board.BATTERY)).read_u16())

    def explain(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()

    def held_buttons(self) -> list[int]:
        """For `satchel doctor`."""
        return self.contacts.held()

    def run(self, core: "Core") -> None:
        try:
            while True:
                edges = self.contacts.take()
                now = ticks_ms()
                self._rest(now, core.step(now, edges))
        finally:  # Ctrl-C: leave the REPL a quiet board
            self.tone(0)
            self.contacts.release()

    def _rest(self, start: int, wait: "int | None") -> None:
        """Until `wait` has passed or a contact moves."""
        contacts = self.contacts
        tend_at = _SETTLED_MS
        while contacts.read == contacts.written:
            if wait is None:
                self._sleep()
                continue
            passed = since(ticks_ms(), start)
            if passed >= wait:
                return
            if passed >= tend_at:
                tend_at = passed + TEND_MS
                if wait > _BUSY_MS and passed < TEND_MS:
                    self._tidy()
                self._tend()
                continue
            # USB ends an idle every millisecond, and coming round that often costs 4% CPU.
            read = contacts.read
            for _ in range((min(wait, tend_at) - passed) // (_NAP_MS + 1) + 1):
                machine.idle()
                if contacts.written != read:
                    return
                sleep_ms(_NAP_MS)

    def _tidy(self) -> None:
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

    def _tend(self) -> None:
        self.surface.tend()
        self._set_led(not (self.surface.present or self._blink))

    def _set_led(self, lit: bool) -> None:
        # Touched only when it must be: on a Pico W that starts the radio chip.
        if lit != self._blink and board.LED is not None:
            machine.Pin(board.LED, machine.Pin.OUT).value(lit)
        self._blink = lit

    def _sleep(self) -> None:
        self._set_led(False)
        # lightsleep has had USB faults, and Ctrl-C must always get through.
        if machine.mem32[_USB_ADDRESS] & 0x7F:
            machine.idle()
        else:
            machine.lightsleep(_SLEEP_MS)
