"""What the SSD1306 and the SH1106 need, and how a display that came loose is brought back."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Rect

ADDRESSES = (0x3C, 0x3D)
I2C_HERTZ = 400_000  # their rating; faster buses give random errors
SPI_HERTZ = 4_000_000
PAGES = 8
TEND_MS = 400

_CONTRASTS = (0, 0x08, 0xCF)
# Clock, 64 rows, no offset, start line, mirror both ways, pins, precharge, VCOM, follow RAM.
_SHARED = b"\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\xd9\xf1\xdb\x30\xa4\xa6"
_CHARGE_PUMPS = {"ssd1306": b"\x8d\x14", "sh1106": b"\xad\x8b"}


def first_column(driver: str) -> int:
    return 2 if driver == "sh1106" else 0  # its 132 columns have the glass in their middle


def setup(driver: str) -> bytes:
    """Commands that are safe to repeat: none of them blanks the picture."""
    return _SHARED + _CHARGE_PUMPS[driver]


def lighting(level: int) -> bytes:
    return bytes((0x81, _CONTRASTS[level], 0xAF if level else 0xAE))


class Display:
    """A display that loses power comes back blank and off, and cannot be asked about it.

    So `tend` repeats the set-up and one page of the picture in turn, for ever.
    """

    def __init__(self, wiring: str) -> None:
        self.wiring = wiring  # in words, for the serial port
        self.level = 2
        self.present = False
        self._started = self._reported = False
        self._page = 0

    def connect(self) -> None:
        """Find the display, set it up and send all of the picture, or raise OSError."""
        raise NotImplementedError

    def refresh(self, page: int) -> None:
        """Send one page again, and before page 0 the set-up, or raise OSError."""
        raise NotImplementedError

    def command(self, commands: bytes) -> None:
        raise NotImplementedError

    def update(self, changed: "list[Rect]") -> None:
        """Send what changed, or raise OSError."""
        raise NotImplementedError

    def show(self, changed: "list[Rect]") -> None:
        if not self._started:
            self._started = True
            self.tend()
        elif self.present:
            try:
                self.update(changed)
            except OSError:
                self.present = False

    def light(self, level: int) -> None:
        self.level = level
        try:
            if self.present:
                self.command(lighting(level))
        except OSError:
            self.present = False

    def tend(self) -> None:
        try:
            if self.present:
                self._page = (self._page + 1) % PAGES
                self.refresh(self._page)
            else:
                self.connect()
                self.present, self._reported = True, False
        except OSError:
            self.present = False
            if not self._reported:
                self._reported = True
                print("Satchel: no display answers on " + self.wiring)


def describe(display: "dict[str, str | int]") -> str:
    if display["bus"] == "i2c":
        return "I2C%s: SDA GP%s, SCL GP%s, address 0x3C or 0x3D" % (
            display["id"],
            display["sda"],
            display["scl"],
        )
    return "SPI%s: SCK GP%s, MOSI GP%s" % (display["id"], display["sck"], display["mosi"])
