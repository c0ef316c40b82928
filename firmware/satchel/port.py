"""What a port gives the core. Only type checkers read this; it is not copied to boards."""

from typing import Any, Protocol

Rect = tuple[int, int, int, int]  # x, y, width, height
Edge = tuple[int, bool, int]  # button, is it now down, when in ticks
Sprite = Any  # whatever the surface draws fastest


class File(Protocol):
    def read(self, size: int, /) -> bytes: ...
    def seek(self, offset: int, /) -> int: ...
    def tell(self) -> int: ...


class Surface(Protocol):
    """A 128 x 64 frame. Ink is 1 for lit and 0 for dark; what falls outside is dropped."""

    cached: int  # how many sprites are worth their heap here
    describes: bool  # somebody reads the screen as text too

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
    cramped: bool  # the heap cannot hold all of a mode's screens at once
    # A port may also have `sleeps = False`, where the display has its own way of going to sleep.

    @property
    def surface(self) -> Surface: ...
    @property
    def storage(self) -> Storage: ...
    def open_assets(self) -> File:
        """The file that `satchel.assets` reads."""

    def random_bytes(self, count: int, /) -> bytes: ...

    def tone(self, hertz: int, /) -> None:
        """Sound until the next call; 0 is silence."""

    def millivolts(self) -> int | None:
        """The supply, where the board can measure it."""

    def free_memory(self) -> int | None:
        """Bytes of heap after a collection, where the heap has a limit."""

    def explain(self, error: Exception, /) -> str:
        """The traceback, as text."""


class Core(Protocol):
    """What a port's loop drives."""

    def step(self, now: int, edges: list[Edge], /) -> int | None: ...
