"""The display, through displayio and Adafruit's drivers."""

import busio
import displayio
import microcontroller

from satchel.ports import oled
from satchel.ports.circuitpython.frame import HEIGHT, WIDTH, Frame, copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from satchel.port import Rect

_ROW_MODE = b"\x20\x00"  # the addressing that Adafruit's SSD1306 driver sets
_SPARE_PIXELS = 200  # sending these along costs less than one more refresh


def pin(number: int) -> "microcontroller.Pin":
    return getattr(microcontroller.pin, "GPIO%d" % number)  # type: ignore[attr-defined]


def merged(rects: "list[Rect]") -> "list[Rect]":
    """Boxes that cover `rects` in whole pages. displayio itself would send one box round all."""
    boxes: list[Rect] = []
    for x, y, width, height in rects:
        top, bottom = y & ~7, (y + height + 7) & ~7
        for index, (left, high, wide, tall) in enumerate(boxes):
            joint_x, joint_y = min(x, left), min(top, high)
            across, down = max(x + width, left + wide) - joint_x, max(bottom, high + tall) - joint_y
            if across * down <= wide * tall + width * (bottom - top) + _SPARE_PIXELS:
                boxes[index] = (joint_x, joint_y, across, down)
                break
        else:
            boxes.append((x, top, width, bottom - top))
    return boxes


class Screen(Frame, oled.Display):
    def __init__(self, wiring: "dict[str, Any]") -> None:
        Frame.__init__(self)
        oled.Display.__init__(self, oled.describe(wiring))
        self._wiring = wiring
        self._shown = displayio.Bitmap(HEIGHT, WIDTH, 2)
        self._wires: Any = None
        self._address = oled.ADDRESSES[0]
        displayio.release_displays()  # some boards own theirs from boot, pins and all

    def _open_bus(self) -> "Any":  # noqa: ANN401
        wiring = self._wiring
        if wiring["bus"] == "spi":
            from fourwire import FourWire

            self._wires = self._wires or busio.SPI(pin(wiring["sck"]), pin(wiring["mosi"]))
            return FourWire(
                self._wires,
                command=pin(wiring["dc"]),
                chip_select=pin(wiring["cs"]),
                reset=pin(wiring["reset"]),
                baudrate=oled.SPI_HERTZ,
            )
        from i2cdisplaybus import I2CDisplayBus

        if not self._wires:
            try:
                scl, sda = pin(wiring["scl"]), pin(wiring["sda"])
                self._wires = busio.I2C(scl, sda, frequency=oled.I2C_HERTZ)
            except RuntimeError:  # no pull-ups: they sit on the display
                raise OSError
        for self._address in oled.ADDRESSES:
            try:
                self.command(b"")
                return I2CDisplayBus(self._wires, device_address=self._address)
            except (OSError, ValueError):
                pass
        raise OSError

    def command(self, commands: bytes) -> None:
        """On I2C past displayio, which does not say when nothing answers. No commands only ask."""
        if self._wiring["bus"] == "spi":
            for command in commands:
                self._display.bus.send(command, b"")
        elif self._wires.try_lock():
            try:
                self._wires.writeto(self._address, b"")  # fails at once; data may take a second
                if commands:
                    self._wires.writeto(self._address, b"\x00" + commands)
            finally:
                self._wires.unlock()

    def connect(self) -> None:
        driver = self._wiring["driver"]
        if driver == "ssd1306":
            from adafruit_displayio_ssd1306 import SSD1306

            make, options = SSD1306, {}
        else:
            from adafruit_displayio_sh1106 import SH1106

            make, options = SH1106, {"colstart": oled.first_column(driver)}
        displayio.release_displays()
        self._display = make(
            self._open_bus(), width=WIDTH, height=HEIGHT, auto_refresh=False, **options
        )
        palette = displayio.Palette(2)
        palette[0], palette[1] = 0x000000, 0xFFFFFF
        tiles = displayio.TileGrid(self._shown, pixel_shader=palette)
        tiles.transpose_xy = True
        group = displayio.Group()
        group.append(tiles)
        self._display.root_group = group
        self._send((0, 0, WIDTH, HEIGHT))
        self.refresh(0)

    def _send(self, rect: "Rect") -> None:
        copy(self._shown, self.bitmap, rect)
        self._display.refresh()

    def refresh(self, page: int) -> None:
        driver = self._wiring["driver"]
        setup = oled.setup(driver) + (_ROW_MODE if driver == "ssd1306" else b"")
        self.command(b"" if page else setup + oled.lighting(self.level))
        self._send((0, page * 8, WIDTH, 8))

    def update(self, changed: "list[Rect]") -> None:
        self.command(b"")
        for rect in merged(changed):
            self._send(rect)
