"""The board under MicroPython."""

import gc
import io
import sys

import machine
import satchel_board as board

from satchel.ports.loop import AMPLE_HEAP, RP2040, BoardPort
from satchel.ports.micropython.contacts import Contacts, ticks_ms
from satchel.ports.micropython.files import Files
from satchel.ports.micropython.panel import Panel
from satchel.ports.micropython.sleep import Sleeper
from satchel.ports.micropython.usb import Usb
from satchel.ports.supply import average_supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Edge, Wiring

_PICO_VSYS, _PICO_VBUS = 29, 24
_GARBAGE_BYTES = 30_000
_USUAL_PEAK = 145_000  # of the live heap: what is being loaded may grow to this
_LARGE_GAME = 152_000  # of the live heap: past it, garbage is collected sooner
_TOP_BYTES, _LEAST_GARBAGE = 25_000, 6_000
_LARGE_DATA = 2000  # bytes of a save or a pack
_HOLES, _NEW_HOLES = 1200, 200  # to fill after a collection, and after any other step


def _open_display(wiring: "Wiring") -> Panel:
    """Only the profile's own driver is loaded."""
    if "corner" in wiring:
        from satchel.ports.micropython.lcd import Lcd

        return Lcd(wiring)
    from satchel.ports.micropython.display import Screen

    return Screen(wiring)


class MicroPythonPort(BoardPort):
    def __init__(self) -> None:
        super().__init__()
        self.surface = _open_display(board.DISPLAY)
        self.storage = Files(will_decode=self.will_decode)
        self.contacts = Contacts(board.BUTTONS)
        # A build for a plain Pico may be copied to a W, whose radio owns these two pins.
        has_radio = " W " in getattr(sys.implementation, "_machine", "")
        self._battery = None if has_radio and board.BATTERY == _PICO_VSYS else board.BATTERY
        self._usb = Usb(None if has_radio and board.VBUS == _PICO_VBUS else board.VBUS)
        self._pin_wakes = self.chip == RP2040  # not known of any other chip
        self._sleeper = Sleeper(self.contacts, self._usb, self._pin_wakes)
        self._buzzer = None if board.BUZZER is None else machine.PWM(machine.Pin(board.BUZZER))
        self._sounds = False
        if board.AMPLIFIER is not None:
            machine.Pin(board.AMPLIFIER, machine.Pin.OUT, value=1)
        self._tidy_at = 0  # the heap in use at which to collect
        self._modules = 0  # how many there were at the last pause
        used = gc.mem_alloc()
        self.heap = used + gc.mem_free()
        self._limit_garbage(used)

    def register(self, address: int) -> int:
        return machine.mem32[address]

    def tone(self, hertz: int) -> None:
        if self._buzzer:
            self._sounds = bool(hertz)
            if hertz:
                self._buzzer.freq(hertz)
            self._buzzer.duty_u16(32768 if hertz else 0)

    def millivolts(self) -> "int | None":
        if self._battery is None:
            return None
        return average_supply(machine.ADC(machine.Pin(self._battery)).read_u16)

    def on_usb(self) -> bool:
        return self._usb.is_plugged_in()

    def explain(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()

    def held_buttons(self) -> list[int]:
        """For `satchel doctor`."""
        return self.contacts.held()

    def stop(self) -> None:
        self.tone(0)
        self.contacts.release()

    def restart(self) -> None:
        machine.soft_reset()

    def now(self) -> int:
        return ticks_ms()

    def take_edges(self) -> "list[Edge]":
        return self.contacts.take()

    def has_edges(self) -> bool:
        return self.contacts.read != self.contacts.written

    def nap(self, milliseconds: int, settled: bool) -> None:
        surface = self.surface
        # Sleep stops PWM. And where a pin cannot wake the chip, it would delay a press.
        uses_pwm = self._sounds or surface.needs_clock
        if settled and not uses_pwm and (self._pin_wakes or not surface.level):
            self._sleeper.sleep(milliseconds)
        else:
            self._sleeper.idle(milliseconds)

    def set_led(self, lit: bool) -> None:
        if board.LED is not None:
            machine.Pin(board.LED, machine.Pin.OUT).value(lit)

    def _limit_garbage(self, used: int) -> None:
        """Garbage never reaches the heap's top, which stays in one piece for a pack, a save or names."""
        # The threshold also counts the frames of calls, which are freed at once. They are about
        # three tenths of all that is allocated, and that spares the top.
        room = self.heap - used
        # Only a usual game on a Pico's heap can afford few collections.
        if used > _LARGE_GAME or self.heap < AMPLE_HEAP:
            room = (self.heap - max(used, _USUAL_PEAK) - _TOP_BYTES) // 3
        self._most_garbage = max(room, _LEAST_GARBAGE)
        gc.threshold(self._most_garbage)

    def will_decode(self, size: int) -> None:
        """Among much garbage, a large game's or pack's objects would be strewn over the whole heap."""
        if size > _LARGE_DATA:
            gc.threshold(min(self._most_garbage, _TOP_BYTES))  # until a pause collects

    def tidy(self) -> None:
        """Collect garbage while nobody waits for us, and not in the middle of the next press."""
        holes, used = _NEW_HOLES, gc.mem_alloc()
        # After unloading too, or the next mode and its names would be strewn over the whole heap.
        if used >= self._tidy_at or len(sys.modules) < self._modules:
            used = self.collect()
        if self.has_collected:
            self.has_collected = False
            free = self.heap - used
            self._limit_garbage(used)
            holes, self._tidy_at = _HOLES, used + min(_GARBAGE_BYTES, free // 3)
        self._modules = len(sys.modules)
        # The allocator searches from the first free block on, and only one-block objects move
        # that mark. So the small holes that a collection leaves slow every larger allocation
        # by up to half a millisecond, until they are filled.
        for _ in range(min(holes, (self.heap - used) // 64)):
            object()
