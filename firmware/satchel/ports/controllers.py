"""The facts of each display controller. The drivers and the host's profile check read this table.

Another 128 x 64 OLED controller with page addressing needs only an entry here.
"""

from satchel.ports.oled import ADDRESSES, SPI_HERTZ

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Wiring

LCD_MEMORY = (320, 240)  # a colour controller's width and height, in landscape


class Controller:
    def __init__(
        self,
        commands: bytes,
        adafruit: str = "",
        first_column: int = 0,
        has_modes: bool = False,
        colour: bool = False,
        spi_hertz: int = SPI_HERTZ,
        orientations: "tuple[bytes, bytes]" = (b"\xa1\xc8", b"\xa0\xc0"),
    ) -> None:
        self.commands = commands  # its set-up; safe to repeat, as none of it blanks the picture
        self.adafruit = adafruit  # the driver for CircuitPython, if there is one
        self.first_column = first_column  # of its memory that the panel shows
        self.has_modes = has_modes  # page addressing is one of several, and must be chosen
        self.colour = colour  # an LCD with the usual MIPI commands; else a monochrome OLED
        self.spi_hertz = spi_hertz
        self.orientations = orientations  # the commands for upright, and for flipped


# Clock, 64 rows, no offset, start line, row pins, precharge, VCOM, show the memory, not inverted.
_OLED = b"\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\xd9\xf1\xdb\x30\xa4\xa6"

CONTROLLERS = {
    "ssd1306": Controller(_OLED + b"\x8d\x14", "ssd1306", has_modes=True),  # charge pump on
    "ssd1309": Controller(_OLED, "ssd1306", has_modes=True),  # it has no charge pump
    "sh1106": Controller(_OLED + b"\xad\x8b", "sh1106", first_column=2),  # 132 columns
    # An LCD's commands come in pairs, each with one argument: 16-bit colour, and landscape.
    "st7789": Controller(
        b"\x3a\x55", colour=True, spi_hertz=62_500_000, orientations=(b"\x36\x70", b"\x36\xb0")
    ),
}


def first_column(driver: str) -> int:
    return CONTROLLERS[driver].first_column


def setup(driver: str, flip: bool = False) -> bytes:
    return CONTROLLERS[driver].commands + CONTROLLERS[driver].orientations[flip]


def addresses(display: "Wiring") -> "tuple[int, ...]":
    return (display["address"],) if "address" in display else ADDRESSES


def describe(display: "Wiring") -> str:
    if display["bus"] == "i2c":
        tried = " or ".join(["0x%02X" % address for address in addresses(display)])
        pins = (display["id"], display["sda"], display["scl"], tried)
        return "I2C%s: SDA GP%s, SCL GP%s, address %s" % pins
    return "SPI%s: SCK GP%s, MOSI GP%s" % (display["id"], display["sck"], display["mosi"])
