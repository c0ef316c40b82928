"""The board under CircuitPython, and the loop that drives the core."""

import os
import time
import traceback

import analogio
import digitalio
import keypad
import microcontroller
import pwmio
import satchel_board as board
from supervisor import ticks_ms

from satchel.ports.circuitpython.display import Screen, pin
from satchel.ports.circuitpython.nvm_log import NvmLog
from satchel.ports.common import BuiltPort, supply_millivolts
from satchel.ports.oled import TEND_MS
from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Core, Edge

_SCAN_SECONDS = 0.004
_SLEEP_SECONDS = 0.05  # the chip halts in time.sleep; keypad notes presses meanwhile
_SETTLED_MS = 150
_ROOMY_BYTES = 125_000  # free once the port is made: a Pico has 140,000, a Pico W 100,000


def _output(which: "int | str") -> digitalio.DigitalInOut:
    import board as named

    output = digitalio.DigitalInOut(pin(which) if isinstance(which, int) else getattr(named, which))
    output.switch_to_output(False)
    return output


class CircuitPythonPort(BuiltPort):
    def __init__(self) -> None:
        self.surface = Screen(board.DISPLAY)
        self.storage = NvmLog(microcontroller.nvm)
        pins = [pin(number) for number in board.BUTTONS]
        self.keys = keypad.Keys(pins, value_when_pressed=False, pull=True, interval=_SCAN_SECONDS)
        self._led = None if board.LED is None else _output(board.LED)
        self._amplifier = None if board.AMPLIFIER is None else _output(board.AMPLIFIER)
        self._buzzer = None
        if board.BUZZER is not None:
            self._buzzer = pwmio.PWMOut(pin(board.BUZZER), variable_frequency=True)
        self.cramped = (self.free_memory() or 0) < _ROOMY_BYTES

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def tone(self, hertz: int) -> None:
        if self._amplifier:
            self._amplifier.value = bool(hertz)
        if self._buzzer:
            if hertz:
                self._buzzer.frequency = hertz
            self._buzzer.duty_cycle = 32768 if hertz else 0

    def millivolts(self) -> "int | None":
        if board.BATTERY is None:
            return None
        supply = analogio.AnalogIn(pin(board.BATTERY))
        reading = supply.value
        supply.deinit()
        return supply_millivolts(reading)

    def explain(self, error: Exception) -> str:
        return "".join(traceback.format_exception(type(error), error, error.__traceback__))

    def _edges(self) -> "list[Edge]":
        edges = []
        while event := self.keys.events.get():
            edges.append((event.key_number, event.pressed, event.timestamp))
        if self.keys.events.overflowed:
            self.keys.events.clear()
            self.keys.reset()
        return edges

    def held_buttons(self) -> list[int]:
        """For `satchel doctor`, on a new port: keypad starts by reporting what is down."""
        time.sleep(_SLEEP_SECONDS)
        return [button for button, down, _ in self._edges() if down]

    def run(self, core: "Core") -> None:
        while True:
            edges = self._edges()
            now = ticks_ms()
            self._rest(now, core.step(now, edges))

    def _rest(self, start: int, wait: "int | None") -> None:
        """Until `wait` has passed or a key moves."""
        tend_at = _SETTLED_MS
        while not self.keys.events:
            if wait is None:
                self._blink(False)
                time.sleep(_SLEEP_SECONDS)
                continue
            passed = since(ticks_ms(), start)
            if passed >= wait:
                return
            if passed >= tend_at:
                tend_at = passed + TEND_MS
                self.surface.tend()
                self._blink(not self.surface.present)
            else:
                time.sleep(_SCAN_SECONDS / 2)

    def _blink(self, blinks: bool) -> None:
        if self._led:
            self._led.value = blinks and not self._led.value
