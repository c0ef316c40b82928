"""What the OLED and LCD drivers share: they send only the columns that changed, page by page."""

import sys
from time import sleep_ms

import machine

from satchel.ports.controllers import CONTROLLERS, describe
from satchel.ports.frame import WIDTH, Frame
from satchel.ports.oled import PAGES, Display

try:
    from satchel.ports.micropython.viper import blit, next_run
    from satchel.ports.micropython.viper import stretch as stretch
except (ImportError, SyntaxError, ValueError):  # this processor or interpreter cannot run it
    from satchel.ports.micropython.plain import blit, next_run
    from satchel.ports.micropython.plain import stretch as stretch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.port import Rect, Wiring

_GAP = 16  # so many unchanged columns take as long to send as a new transfer takes to start


def output_pin(number: "int | None", level: int) -> "machine.Pin | None":
    return None if number is None else machine.Pin(number, machine.Pin.OUT, value=level)


def pulse_reset(reset: "machine.Pin | None") -> None:
    if reset:
        for level in (0, 1):
            reset.value(level)
            sleep_ms(2)


class SpiBus:
    def __init__(self, wiring: "Wiring") -> None:
        # Since 1.24 SPI starts on a 48 MHz clock, but wakes from lightsleep on the processor's,
        # which would overclock the display. Start on that one too.
        if sys.implementation.version >= (1, 24):
            machine.freq(machine.freq(), machine.freq())  # type: ignore[call-overload]
        controller = CONTROLLERS[wiring["driver"]]
        mode = int(controller.colour and "cs" not in wiring)  # such an LCD needs SPI mode 3
        self.spi = machine.SPI(
            wiring["id"],
            controller.spi_hertz,
            polarity=mode,
            phase=mode,
            sck=machine.Pin(wiring["sck"]),
            mosi=machine.Pin(wiring["mosi"]),
            miso=None,
        )
        self.select: Callable[[int], object] = output_pin(wiring.get("cs"), 1) or bool  # or nothing
        self.is_data = machine.Pin(wiring["dc"], machine.Pin.OUT, value=0)
        self.reset = output_pin(wiring.get("reset"), 1)

    def write(self, is_data: int, data: "bytes | memoryview") -> None:
        self.is_data(is_data)
        self.select(0)
        self.spi.write(data)
        self.select(1)


class Panel(Frame, Display):
    compares = True
    blit = blit

    def __init__(self, wiring: "Wiring") -> None:
        Frame.__init__(self)
        Display.__init__(self, describe(wiring))
        self._shown = bytearray(len(self.pixels))

    def sprite(self, pages: bytes, width: int, height: int) -> tuple[bytes, int, int]:  # type: ignore[override]
        return pages, width, height

    def send(self, page: int, left: int, right: int) -> None:
        """Send these columns of one page, or raise OSError."""
        raise NotImplementedError

    def send_all(self) -> None:
        for page in range(PAGES):
            self.send(page, 0, WIDTH)
        self._shown[:] = self.pixels

    def update(self, changed: "list[Rect]") -> None:
        """Comparing with what was sent finds less to send than `changed` does."""
        pixels, shown, end = self.pixels, self._shown, 0
        while run := next_run(pixels, shown, end, _GAP):
            start, end = run >> 16, run & 0xFFFF
            left = start % WIDTH
            self.send(start // WIDTH, left, left + end - start)
        shown[:] = pixels
