"""The font files, whose layout `satchel.ui.font` gives.

The checkout keeps Galmuri with all its Hangul; a build takes the glyphs that its texts use.
To convert another release, unpack npm's `galmuri` and run this module on its `dist` folder.
"""

import io
import sys
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import BdfFontFile

from satchel.ui.font import INDEX, STRIDE, Font
from satchel_tools.content.bitmaps import Picture, from_pages, to_pages
from satchel_tools.paths import CONTENT

ASCII = "".join(map(chr, range(32, 127)))
_DIGITS = "0123456789+-?"
_SIGNS = "·×→←↑↓…♥□○★≥–—‘’“”«»¡¿°"
_RANGES = ((0xC0, 0x17F), (0x3131, 0x318E), (0xAC00, 0xD7A3))  # Latin, Hangul letters, syllables


def _slot(letter: str) -> int:
    return letter.encode()[-1] % INDEX


@dataclass
class Glyphs:
    height: int
    glyphs: dict[str, tuple[int, bytes]]  # width, pages

    def encode(self) -> bytes:
        others = sorted((c for c in self.glyphs if c not in ASCII), key=lambda c: (_slot(c), c))
        slots, letters = [_slot(letter) for letter in others], [*ASCII, *others]
        skips = bytes(min(255, 3 * bisect_left(slots, slot) // STRIDE) for slot in range(INDEX))
        glyphs = [self.glyphs.get(letter, (0, b"")) for letter in letters]
        size = max(len(pages) for _, pages in glyphs)
        return b"".join(
            [len(letters).to_bytes(2, "little"), bytes((self.height, size)), skips]
            + [letter.encode().ljust(3, b"\0") for letter in letters]
            + [bytes(width for width, _ in glyphs)]
            + [pages.ljust(size, b"\0") for _, pages in glyphs]
        )

    def missing(self, text: str) -> str:
        return "".join(c for c in dict.fromkeys(text) if c not in self.glyphs and c != "\n")

    def subset(self, text: str) -> "Glyphs":
        return Glyphs(self.height, {c: self.glyphs[c] for c in ASCII + text if c in self.glyphs})


@cache
def source(name: str) -> bytes:
    return (CONTENT / "font" / f"{name}.font").read_bytes()


@cache
def glyphs(name: str = "text") -> Glyphs:
    data = source(name)
    count, height, size = int.from_bytes(data[:2], "little"), data[2], data[3]
    data = data[4 + INDEX :]
    widths, start = data[3 * count :], 4 * count
    found = {}
    for index in range(count):
        letter = data[3 * index : 3 * index + 3].rstrip(b"\0").decode()
        at = start + index * size
        if widths[index]:
            found[letter] = widths[index], data[at : at + widths[index] * ((height + 7) // 8)]
    return Glyphs(height, _accented_capitals(found, height) | found)


def _accented_capitals(
    found: dict[str, tuple[int, bytes]], height: int
) -> dict[str, tuple[int, bytes]]:
    """The font's own are too tall for the line. These are short capitals under the small accent."""
    made = {}
    for capital in map(chr, range(_RANGES[0][0], _RANGES[0][1] + 1)):
        plain = unicodedata.normalize("NFD", capital)[0]
        if capital.isupper() and plain != capital and {plain, capital.lower()} <= found.keys():
            body, small = (
                from_pages(found[c][1], found[c][0], height) for c in (plain, capital.lower())
            )
            width = max(len(body[0]), len(small[0]))
            rows = [*small[:3], *(body[y] for y in (0, 2, 4, 5, 7, 8, 9))]
            if small[2] == [False] * len(small[2]) and any(small[0] + small[1]):
                made[capital] = (
                    width,
                    to_pages([row + [False] * (width - len(row)) for row in rows]),
                )
    return made


@cache
def whole_font() -> Font:
    """For measuring any text as the gadget would."""
    return Font(io.BytesIO(glyphs().encode()))


def _read_bdf(path: Path, letters: str, ascent: int, height: int) -> dict[str, Picture]:
    """Glyphs that would not fit the line, such as tall accented capitals, are left out."""
    pictures = {}
    with path.open("rb") as file:
        while glyph := BdfFontFile.bdf_char(file):
            _, code, ((advance, _), (left, top, right, bottom), _), image = glyph
            fits = top >= -ascent and bottom <= height - ascent and left >= 0 and right <= advance
            if code >= 0 and chr(code) in letters and fits:
                picture = [[False] * advance for _ in range(height)]
                for y in range(bottom - top):
                    for x in range(right - left):
                        picture[ascent + top + y][left + x] = bool(image.getpixel((x, y)))
                pictures[chr(code)] = picture
    return pictures


def _doubled(picture: Picture) -> Picture:
    """Twice the size, with the steps of diagonals filled in (Scale2x)."""

    def at(x: int, y: int) -> bool:
        return 0 <= y < len(picture) and 0 <= x < len(picture[0]) and picture[y][x]

    def pixel(x: int, y: int) -> bool:
        (x, right), (y, low) = divmod(x, 2), divmod(y, 2)
        across, down = 2 * right - 1, 2 * low - 1
        beside, over = at(x + across, y), at(x, y + down)
        is_corner = beside == over and beside not in (at(x - across, y), at(x, y - down))
        return beside if is_corner else at(x, y)

    return [[pixel(x, y) for x in range(2 * len(picture[0]))] for y in range(2 * len(picture))]


def convert(dist: Path) -> None:
    letters = (
        ASCII + _SIGNS + "".join(chr(c) for low, high in _RANGES for c in range(low, high + 1))
    )
    bold = _read_bdf(dist / "Galmuri11-Bold.bdf", _DIGITS, 11, 11)
    fonts = {
        "text": _read_bdf(dist / "Galmuri9.bdf", letters, 9, 10),
        "small": _read_bdf(dist / "Galmuri7.bdf", _DIGITS + "/#×→", 7, 7),
        "bold": bold,
        "huge": {letter: _doubled(picture) for letter, picture in bold.items()},
    }
    for name, pictures in fonts.items():
        found = {letter: (len(rows[0]), to_pages(rows)) for letter, rows in pictures.items()}
        (CONTENT / "font" / f"{name}.font").write_bytes(Glyphs(len(pictures["0"]), found).encode())


if __name__ == "__main__":
    convert(Path(sys.argv[1]))
