"""What a port gives the core. Only type checkers read this; it is not copied to boards."""

from typing import Any, Protocol, TypedDict

Rect = tuple[int, int, int, int]  # x, y, width, height
Edge = tuple[int, bool, int]  # button, is it now down, when in ticks
Sprite = tuple[Any, int, int]  # whatever the surface draws fastest, its width and its height


class Wiring(TypedDict, total=False):
    """How a display is connected: a profile's `[display]` table. Pins are GP numbers."""

    driver: str
    bus: str  # "i2c" or "spi"
    id: int  # which of the chip's two buses of that kind
    sda: int
    scl: int
    address: int
    sck: int
    mosi: int
    cs: int
    dc: int
    reset: int
    flip: bool
    # Only for a colour display. The offsets place its panel in the controller's memory.
    backlight: int
    width: int
    height: int
    portrait: bool
    x_offset: int
    y_offset: int
    # What the build works out from those, and from its table of controllers.
    about: str  # the bus and its pins, in words
    setup: bytes  # the controller's commands
    addresses: tuple[int, ...]  # to try, on I2C
    spi_hertz: int
    corner: tuple[int, int]  # only for a colour display: where its panel starts, once flipped
    adafruit: str  # for an OLED, as are the next two
    first_column: int
    has_modes: bool


class File(Protocol):
    def read(self, size: int, /) -> bytes: ...
    def seek(self, offset: int, /) -> int: ...
    def tell(self) -> int: ...
    def close(self) -> None: ...


class Surface(Protocol):
    """A 128 x 64 frame. Ink is 1 for lit and 0 for dark; what falls outside is dropped."""

    cached: int  # how many sprites are worth their heap here
    describes: bool  # somebody reads the screen as text too
    # The core also sets `brightness`, 1 to 5, before each call of `light`. A surface may ignore it.
    # One that sets `compares` finds what changed by itself, and is not told.

    def clear(self) -> None: ...
    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int, /) -> None: ...

    def sprite(self, pages: bytes, width: int, height: int, /) -> Sprite:
        """Take in a picture: `width` bytes for each 8 rows, with the top row in bit 0."""

    def blit(self, sprite: Sprite, x: int, y: int, ink: int, /) -> None:
        """Paint the sprite's set pixels and leave the others."""

    def keep(self) -> None:
        """Remember the frame."""

    def restore(self, changed: list[Rect], /) -> None:
        """Return to the remembered frame, from which only `changed` differs."""

    def show(self, changed: list[Rect], /) -> None:
        """Put the frame on the display, from which at most `changed` differs."""

    def light(self, level: int, /) -> None:
        """0 is off, 1 dim and 2 bright."""


class Storage(Protocol):
    """Named records. A write is whole or not at all, and raises OSError when it cannot be done."""

    def names(self) -> list[str]: ...
    def read(self, name: str, /) -> bytes | None: ...
    def write(self, name: str, data: bytes, /) -> None: ...
    def delete(self, name: str, /) -> None: ...


class Port(Protocol):
    # A port may also have:
    #   sleeps = False    where the display has its own way of going to sleep
    #   restart()         starts the interpreter anew
    #   lacks_room()      whether the heap, with no mode open, is too full for the largest app
    #   will_decode(size) so many bytes are about to become objects
    #   on_usb()          whether USB powers the board
    #   diode_mv          the voltage lost between the battery and `millivolts`
    #   cells             the kind of a built-in battery, which the settings then do not ask for

    @property
    def surface(self) -> Surface: ...
    @property
    def storage(self) -> Storage: ...
    def open_assets(self) -> File:
        """The file that `satchel.assets` reads."""

    def pack_names(self) -> list[str]:
        """Of the files of the owner's packs, which the core only reads."""

    def open_pack(self, name: str, /) -> File: ...
    def random_bytes(self, count: int, /) -> bytes: ...

    def tone(self, hertz: int, /) -> None:
        """Sound until the next call; 0 is silence."""

    def millivolts(self) -> int | None:
        """The supply, where the board can measure it."""

    def free_memory(self) -> int | None:
        """Bytes of heap after a collection, where the heap has a limit."""

    def explain(self, error: Exception, /) -> str:
        """The traceback, as text."""


class Pausing(Protocol):
    """What a port tells `Gadget.look_ahead`, which it calls when the presses pause."""

    def may_load(self) -> bool:
        """Is there time and room to load a file that is not needed yet?"""

    def is_crowded(self) -> bool:
        """Should all code go that is not needed now?"""


class Core(Protocol):
    """What a port's loop drives. It may also have `look_ahead`, as `Gadget` has."""

    def start_with(self, language: str, route: str, /) -> None: ...
    def step(self, now: int, edges: list[Edge], /) -> int | None: ...
