"""The frame on `bitmaptools`.

Every bitmap here is transposed, with x and y swapped: a page's byte is then a row of eight
pixels, which `readinto` takes in at native speed. The display's tile grid swaps them back.
"""

import io

import bitmaptools
from displayio import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Rect

WIDTH, HEIGHT = 128, 64
_PIECE = 48  # columns drawn at once: their bitmap fits the holes of a heap that is nearly full


class Sprite:
    """Kept as bytes: a bitmap pads each row to 32 bits, and would take four times the heap."""

    def __init__(self, pages: bytes, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._pages = bytearray(pages)
        self._ink = 1

    def piece(self, start: int, width: int, ink: int) -> Bitmap:
        """Some columns of one page, with the picture in `ink`."""
        if ink != self._ink:
            self._ink = ink
            for at, byte in enumerate(self._pages):
                self._pages[at] = byte ^ 255
        bitmap = Bitmap(8, width, 2)
        bitmaptools.readinto(bitmap, io.BytesIO(self._pages[start : start + width]), 1)
        return bitmap


def _clipped(x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
    """Left, top, right and bottom; bitmaptools refuses what lies outside."""
    return max(x, 0), max(y, 0), min(x + width, WIDTH), min(y + height, HEIGHT)


def copy(target: Bitmap, source: Bitmap, rect: "Rect") -> None:
    left, top, right, bottom = _clipped(*rect)
    if left < right and top < bottom:
        bitmaptools.blit(target, source, top, left, x1=top, y1=left, x2=bottom, y2=right)


class Frame:
    """All of a surface but `show` and `light`."""

    cached = 12  # heap is short, and displayio takes longer than any drawing
    describes = False

    def __init__(self) -> None:
        self.bitmap = Bitmap(HEIGHT, WIDTH, 2)
        self._kept = Bitmap(HEIGHT, WIDTH, 2)

    def clear(self) -> None:
        self.bitmap.fill(0)

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        left, top, right, bottom = _clipped(x, y, width, height)
        if left < right and top < bottom:
            bitmaptools.fill_region(self.bitmap, top, left, bottom, right, ink)

    def sprite(self, pages: bytes, width: int, height: int) -> Sprite:
        return Sprite(pages, width, height)

    def blit(self, sprite: Sprite, x: int, y: int, ink: int) -> None:
        for row in range(0, sprite.height, 8):
            left, top, right, bottom = _clipped(
                x, y + row, sprite.width, min(8, sprite.height - row)
            )
            for column in range(left, right if top < bottom else left, _PIECE):
                width = min(_PIECE, right - column)
                bitmaptools.blit(
                    self.bitmap,
                    sprite.piece(row // 8 * sprite.width + column - x, width, ink),
                    top,
                    column,
                    x1=top - y - row,
                    y1=0,
                    x2=bottom - y - row,
                    y2=width,
                    skip_source_index=1 - ink,
                )

    def keep(self) -> None:
        copy(self._kept, self.bitmap, (0, 0, WIDTH, HEIGHT))

    def restore(self, changed: "list[Rect]") -> None:
        for rect in changed:
            copy(self.bitmap, self._kept, rect)
