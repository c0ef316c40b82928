"""The board under CircuitPython."""

import time
import traceback

import analogio
import digitalio
import displayio
import keypad
import microcontroller
import pwmio
import satchel_board as board
import supervisor

from satchel.ports.circuitpython.display import Screen, pin
from satchel.ports.circuitpython.nvm_log import mirrored_log
from satchel.ports.loop import BoardPort
from satchel.ports.supply import average_supply
from satchel.shell.loader import loaded, unload_since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Core, Edge

_SCAN_SECONDS = 0.004
_EVENTS = 96  # presses and releases that can wait while a frame is drawn
_SPARE_NAMES = 110  # a large app has 520 to 560 when it first crowds the heap
_SLEEP_SECONDS = 0.05  # the chip halts in time.sleep; keypad notes presses meanwhile


def _output(which: "int | str") -> digitalio.DigitalInOut:
    import board as named

    output = digitalio.DigitalInOut(pin(which) if isinstance(which, int) else getattr(named, which))
    output.switch_to_output(False)
    return output


class CircuitPythonPort(BoardPort):
    _has_pool = False

    def __init__(self) -> None:
        super().__init__()
        self.surface = Screen(board.DISPLAY)
        kept = loaded()
        self.storage = mirrored_log(microcontroller.nvm)
        self.surface.prepare()
        unload_since(kept)  # only starting needs that code
        pins = [pin(number) for number in board.BUTTONS]
        self.keys = keypad.Keys(
            pins, value_when_pressed=False, pull=True, interval=_SCAN_SECONDS, max_events=_EVENTS
        )
        self._led = None if board.LED is None else _output(board.LED)
        self._amplifier = None if board.AMPLIFIER is None else _output(board.AMPLIFIER)
        self._buzzer = None
        if board.BUZZER is not None:
            self._buzzer = pwmio.PWMOut(pin(board.BUZZER), variable_frequency=True)

    def register(self, address: int) -> "int | None":
        try:
            from memorymap import AddressRange

            return int.from_bytes(AddressRange(start=address, length=4)[0:4], "little")
        except (ImportError, ValueError):  # a build without it, or a range that it forbids
            return None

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
        with analogio.AnalogIn(pin(board.BATTERY)) as supply:  # type: ignore[call-arg]
            return average_supply(lambda: supply.value)

    def on_usb(self) -> bool:
        if board.VBUS is None:
            return supervisor.runtime.usb_connected
        with digitalio.DigitalInOut(pin(board.VBUS)) as vbus:  # type: ignore[call-arg]
            return vbus.value

    def explain(self, error: Exception) -> str:
        return "".join(traceback.format_exception(type(error), error, error.__traceback__))

    def held_buttons(self) -> list[int]:
        """For `satchel doctor`, on a new port: keypad starts by reporting what is down."""
        time.sleep(_SLEEP_SECONDS)
        return [button for button, down, _ in self.take_edges() if down]

    def run(self, core: "Core") -> None:
        if self.storage.needs_rescue():
            core.start_with("", "rescue")
        super().run(core)

    def restart(self) -> None:
        displayio.release_displays()  # or it shows CircuitPython's console meanwhile
        supervisor.reload()

    def now(self) -> int:
        return supervisor.ticks_ms()

    def take_edges(self) -> "list[Edge]":
        edges = []
        while event := self.keys.events.get():
            edges.append((event.key_number, event.pressed, event.timestamp))
        if self.keys.events.overflowed:
            self.keys.events.clear()
            self.keys.reset()
        return edges

    def has_edges(self) -> bool:
        return bool(self.keys.events)

    def nap(self, milliseconds: int, settled: bool) -> None:
        longest = _SCAN_SECONDS / 2 if self.surface.level else _SLEEP_SECONDS
        time.sleep(min(longest, milliseconds / 1000))

    def tidy(self) -> None:
        """The interpreter's pool for its 631st name takes 4 KB in one piece.

        A large app has that piece as it opens, and lacks it later. So use up the pool before.
        """
        if not self._has_pool and self.is_crowded():
            self._has_pool = True
            for number in range(_SPARE_NAMES):
                hasattr(self, str(number))

    def set_led(self, lit: bool) -> None:
        if self._led:
            self._led.value = lit
