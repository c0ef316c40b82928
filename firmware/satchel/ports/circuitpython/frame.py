"""The frame on `bitmaptools`.

Every bitmap here is transposed, with x and y swapped: a page's byte is then a row of eight
pixels, which `readinto` takes in at native speed. The display's tile grid swaps them back.
"""

import io

import bitmaptools
from displayio import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Rect, Sprite

WIDTH, HEIGHT = 128, 64
_PIECE = 48  # columns drawn at once: their bitmap fits the holes of a heap that is nearly full
_COLUMNS = 6  # compared at once


def _clipped(x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
    """Left, top, right and bottom; bitmaptools refuses what lies outside."""
    return max(x, 0), max(y, 0), min(x + width, WIDTH), min(y + height, HEIGHT)


def memory(bitmap: Bitmap) -> memoryview:
    """Copying this is a hundred times as quick as a blit, but displayio does not notice it."""
    return memoryview(bitmap)  # type: ignore[arg-type]


def differing(first: memoryview, second: memoryview, rect: "Rect") -> tuple[int, int, int, int]:
    """Left, top, right and bottom of a box, less the columns at its sides that are alike."""
    left, top, right, bottom = _clipped(*rect)
    size = len(first) // WIDTH
    while left < right and _alike(first, second, left * size, _COLUMNS * size):
        left += _COLUMNS
    while left < right - _COLUMNS and _alike(
        first, second, (right - _COLUMNS) * size, _COLUMNS * size
    ):
        right -= _COLUMNS
    return left, top, right, bottom


def _alike(first: memoryview, second: memoryview, start: int, size: int) -> bool:
    return first[start : start + size] == second[start : start + size]


class Frame:
    """All of a surface but `show` and `light`."""

    cached = 10  # heap is short, and displayio takes longer than any drawing
    describes = False

    def __init__(self) -> None:
        self.bitmap = Bitmap(HEIGHT, WIDTH, 2)
        self.pixels = memory(self.bitmap)
        self._kept = memory(Bitmap(HEIGHT, WIDTH, 2))

    def clear(self) -> None:
        self.bitmap.fill(0)

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        left, top, right, bottom = _clipped(x, y, width, height)
        if left < right and top < bottom:
            bitmaptools.fill_region(self.bitmap, top, left, bottom, right, ink)

    def sprite(self, pages: bytes, width: int, height: int) -> "Sprite":
        """Kept as bytes, then their ink: a bitmap pads each row to 32 bits, four times the heap."""
        return bytearray(pages + b"\1"), width, height

    def blit(self, sprite: "Sprite", x: int, y: int, ink: int) -> None:
        pages, columns, rows = sprite
        if pages[-1] != ink:
            for at, byte in enumerate(pages):
                pages[at] = byte ^ 255
            pages[-1] = ink
        for row in range(0, rows, 8):
            left, top, right, bottom = _clipped(x, y + row, columns, min(8, rows - row))
            for column in range(left, right if top < bottom else left, _PIECE):
                width = min(_PIECE, right - column)
                start, piece = row // 8 * columns + column - x, Bitmap(8, width, 2)
                bitmaptools.readinto(piece, io.BytesIO(pages[start : start + width]), 1)
                bitmaptools.blit(
                    self.bitmap,
                    piece,
                    top,
                    column,
                    x1=top - y - row,
                    y1=0,
                    x2=bottom - y - row,
                    y2=width,
                    skip_source_index=1 - ink,
                )

    def keep(self) -> None:
        self._kept[:] = self.pixels

    def restore(self, changed: "list[Rect]") -> None:
        self.pixels[:] = self._kept
