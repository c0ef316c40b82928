"""The display driver. It sends only the columns that changed, of the pages that changed."""

import time

from machine import I2C, SPI, Pin

from satchel.ports import oled
from satchel.ports.frame import WIDTH, Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from satchel.port import Rect

_CHUNK = 16  # columns compared at once; a gap of one chunk is worth a new transfer
_PAGE_MODE = b"\x20\x02"  # the SH1106 has no other, and lacks the command


class I2CLink:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        self._wiring = wiring
        self._address = oled.ADDRESSES[0]
        # Three commands, each after 0x80, and the data after 0x40 share one transfer.
        self._head = bytearray(b"\x80\x00\x80\x00\x80\x00\x40")

    def find(self) -> None:
        """The bus is set up anew, as a transfer that broke off can leave it stuck."""
        sda, scl = Pin(self._wiring["sda"]), Pin(self._wiring["scl"])
        self._bus = I2C(self._wiring["id"], sda=sda, scl=scl, freq=oled.I2C_HERTZ)
        for self._address in oled.ADDRESSES:
            try:
                self._bus.writeto(self._address, b"")  # fails at once; data may take 50 ms
                return
            except OSError:
                pass
        raise OSError

    def command(self, commands: bytes) -> None:
        self._bus.writeto(self._address, b"\x00" + commands)

    def data(self, page: int, column: int, data: memoryview) -> None:
        head = self._head
        head[1], head[3], head[5] = 0xB0 | page, column & 15, 0x10 | column >> 4
        self._bus.writeto(self._address, head + data)


class SPILink:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        sck, mosi = Pin(wiring["sck"]), Pin(wiring["mosi"])
        self._bus = SPI(wiring["id"], oled.SPI_HERTZ, sck=sck, mosi=mosi, miso=None)
        self._select = Pin(wiring["cs"], Pin.OUT, value=1)
        self._is_data = Pin(wiring["dc"], Pin.OUT, value=0)
        self._reset = Pin(wiring["reset"], Pin.OUT, value=1)

    def find(self) -> None:
        """Nothing answers on SPI, so this only resets whatever is there."""
        for level in (0, 1):
            self._reset.value(level)
            time.sleep_ms(2)

    def _write(self, is_data: int, data: "bytes | memoryview") -> None:
        self._is_data.value(is_data)
        self._select.value(0)
        self._bus.write(data)
        self._select.value(1)

    def command(self, commands: bytes) -> None:
        self._write(0, commands)

    def data(self, page: int, column: int, data: memoryview) -> None:
        self._write(0, bytes((0xB0 | page, column & 15, 0x10 | column >> 4)))
        self._write(1, data)


def _chunks(frame: memoryview) -> list[memoryview]:
    """Sliced once, as slicing takes longer than comparing."""
    return [frame[at : at + _CHUNK] for at in range(0, len(frame), _CHUNK)]


class Screen(Frame, oled.Display):
    def __init__(self, wiring: "dict[str, Any]") -> None:
        Frame.__init__(self)
        oled.Display.__init__(self, oled.describe(wiring))
        self._new = memoryview(self.pixels)
        self._shown = memoryview(bytearray(len(self.pixels)))
        self._new_chunks, self._shown_chunks = _chunks(self._new), _chunks(self._shown)
        self._link = I2CLink(wiring) if wiring["bus"] == "i2c" else SPILink(wiring)
        driver = wiring["driver"]
        self._setup = oled.setup(driver) + (_PAGE_MODE if driver == "ssd1306" else b"")
        self._first_column = oled.first_column(driver)

    def _send(self, start: int, end: int) -> None:
        # Never more than a page: the rp2 port abandons any I2C transfer after 50 ms.
        self._link.data(start // WIDTH, start % WIDTH + self._first_column, self._new[start:end])

    def connect(self) -> None:
        self._link.find()
        self._link.command(self._setup)
        for page in range(oled.PAGES):
            self._send(page * WIDTH, page * WIDTH + WIDTH)
        self._shown[:] = self._new
        self._link.command(oled.lighting(self.level))  # last, so that no static shows

    def refresh(self, page: int) -> None:
        if not page:
            self._link.command(self._setup + oled.lighting(self.level))
        self._send(page * WIDTH, page * WIDTH + WIDTH)

    def command(self, commands: bytes) -> None:
        self._link.command(commands)

    def update(self, changed: "list[Rect]") -> None:
        """Comparing with what was sent finds less than `changed`, and takes native speed."""
        start = at = 0  # the changes that are not yet sent lie between these
        for new, shown in zip(self._new_chunks, self._shown_chunks):
            at += _CHUNK
            if new == shown:
                if start < at - _CHUNK:
                    self._send_trimmed(start, at - _CHUNK)
                start = at
            elif not at % WIDTH:
                self._send_trimmed(start, at)
                start = at
        self._shown[:] = self._new

    def _send_trimmed(self, start: int, end: int) -> None:
        new, shown = self._new, self._shown
        while new[start] == shown[start]:
            start += 1
        while new[end - 1] == shown[end - 1]:
            end -= 1
        self._send(start, end)
