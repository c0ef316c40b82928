"""A profile's `[display]` table, and which of its keys go together."""

from typing import Literal, cast

from satchel.port import Wiring
from satchel.ports.controllers import CONTROLLERS, LCD_MEMORY, Controller
from satchel.ui.canvas import HEIGHT, WIDTH
from satchel_tools.files.names import quoted, suggestion
from satchel_tools.files.toml_file import Model, Problem

_NEEDS = {"i2c": ("sda", "scl"), "spi": ("sck", "mosi", "dc")}
_ALLOWS = {"i2c": ("reset", "address", "flip"), "spi": ("cs", "reset", "flip")}
_COLOUR_NEEDS, _COLOUR_ALLOWS = ("width", "height"), ("backlight", "x_offset", "y_offset")
_PINS = ("sda", "scl", "sck", "mosi", "cs", "dc", "reset", "backlight")
# The chip repeats its functions along the pins: each wire is at one place in a cycle.
_CYCLES = {"sda": (2, 0), "scl": (2, 1), "sck": (4, 2), "mosi": (4, 3)}
_ADDRESSES = range(0x08, 0x78)


class DisplaySpec(Model):
    driver: str
    bus: Literal["i2c", "spi"]
    sda: int | None = None
    scl: int | None = None
    sck: int | None = None
    mosi: int | None = None
    cs: int | None = None
    dc: int | None = None
    reset: int | None = None
    address: int | None = None
    """On I2C. Without it, 0x3C and 0x3D are tried."""
    flip: bool | None = None
    """Turn the picture by 180 degrees."""
    backlight: int | None = None
    width: int | None = None
    height: int | None = None
    x_offset: int | None = None
    """Where a colour panel starts in its controller's memory, in landscape and not flipped."""
    y_offset: int | None = None

    @property
    def controller(self) -> Controller:
        return CONTROLLERS[self.driver]

    def pins(self) -> dict[str, int]:
        return {wire: pin for wire in _PINS if (pin := getattr(self, wire)) is not None}

    def _bus_of(self, pin: int) -> int:
        return pin // (2 if self.bus == "i2c" else 8) % 2

    def wiring(self) -> Wiring:
        bus = self._bus_of(self.pins()[_NEEDS[self.bus][0]])
        return cast(Wiring, self.model_dump(exclude_none=True) | {"id": bus})

    def check_keys(self) -> None:
        if self.driver not in CONTROLLERS:
            advice = suggestion(self.driver, list(CONTROLLERS))
            raise Problem("display.driver", f"unknown controller {quoted(self.driver)}. {advice}")
        needs: tuple[str, ...] = _NEEDS[self.bus]
        allows: tuple[str, ...] = _ALLOWS[self.bus]
        if self.controller.colour:
            if self.bus != "spi":
                raise Problem("display.bus", f"the {self.driver} has only spi")
            needs, allows = needs + _COLOUR_NEEDS, allows + _COLOUR_ALLOWS
        given = self.model_dump(exclude_none=True, exclude={"driver", "bus"})
        for key in (*given, *needs):
            if key not in given or key not in needs + allows:
                cause = f"has exactly {', '.join(needs)}, and may have {', '.join(allows)}"
                raise Problem(f"display.{key}", f"an {self.driver} on {self.bus} {cause}")
        if self.address is not None and self.address not in _ADDRESSES:
            cause = "give the 7-bit address: a module marked 0x78 is at 0x3C, and 0x7A is 0x3D"
            raise Problem("display.address", cause)
        if self.controller.colour:
            self._check_side("width", "x_offset", WIDTH, LCD_MEMORY[0])
            self._check_side("height", "y_offset", HEIGHT, LCD_MEMORY[1])

    def _check_side(self, side: str, offset: str, least: int, most: int) -> None:
        size = getattr(self, side)
        if not least <= size <= most:
            raise Problem(f"display.{side}", f"in landscape, this is {least} to {most} pixels")
        if not 0 <= (getattr(self, offset) or 0) <= most - size:
            raise Problem(f"display.{offset}", f"with that {side}, this is 0 to {most - size}")

    def check_bus_pins(self, pins: frozenset[int]) -> None:
        """The first two wires need pins that one of the chip's buses can reach."""
        first, second = _NEEDS[self.bus][:2]
        wired = self.pins()
        for wire in (first, second):
            cycle, place = _CYCLES[wire]
            able, beside = [pin for pin in sorted(pins) if pin % cycle == place], ""
            if wire == second:
                able = [pin for pin in able if self._bus_of(pin) == self._bus_of(wired[first])]
                beside = f" with {first.upper()} on GP{wired[first]}"
            if wired[wire] not in able:
                cause = f"GP{wired[wire]} cannot be {wire.upper()}{beside}"
                raise Problem(f"display.{wire}", f"{cause}; these can: {', '.join(map(str, able))}")
