"""A document, in millimetres, set in the gadget's own font and words."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fpdf import FPDF

from satchel.packs.pictures import runs
from satchel_tools.content.bitmaps import Picture
from satchel_tools.content.outlines import outline_font
from satchel_tools.content.strings import languages
from satchel_tools.packs import Pack
from satchel_tools.sharing.kept import in_memory
from satchel_tools.sim.stock_kit import stock_kit

POINT = 25.4 / 72


class Paper(FPDF):
    def __init__(self, pack: Pack, code: str, size: tuple[float, float]) -> None:
        super().__init__(format=size)
        self.kit = stock_kit(packs=in_memory([pack]))
        self.kit.words.language = code
        self.say = languages()[code].say
        self.set_title(pack.texts(code)["name"])
        self.set_lang(code)
        self.set_margins(15, 15)

    def picture(self, picture: Picture, x: float, y: float, dot: float) -> None:
        self.set_fill_color(0)
        for column, row, length in runs(picture):
            self.rect(x + column * dot, y + row * dot, length * dot, dot * 1.02, "F")

    def block(self, text: str, box: tuple[float, float, float, float], size: float) -> None:
        """Centred in a box, in smaller letters where it would not fit."""
        x, y, width, height = box
        while True:
            self.set_font_size(size)
            pitch = 1.2 * size * POINT
            lines = self.multi_cell(width, pitch, text, align="C", dry_run=True, output="LINES")
            assert isinstance(lines, list)
            longest = max(map(self.get_string_width, text.split()), default=0)
            if size < 3 or (len(lines) * pitch <= height and longest <= width - 2 * self.c_margin):
                break
            size *= 0.9
        self.set_xy(x, y + (height - len(lines) * pitch) / 2)
        self.multi_cell(width, pitch, text, align="C")


@contextmanager
def use_font(document: FPDF, letters: str) -> Iterator[None]:
    """The document must be put out inside, as it reads the font's file again then."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "print.ttf")).write_bytes(outline_font(letters))
        document.add_font("print", fname=path)
        document.set_font("print", size=11)
        yield


@contextmanager
def paper(pack: Pack, code: str, size: tuple[float, float]) -> Iterator[Paper]:
    document = Paper(pack, code, size)
    sections = [*languages()[code].sections.values(), pack.texts(code)]
    with use_font(document, "♥×□" + "".join(text for texts in sections for text in texts.values())):
        document.c_margin = 0.3
        yield document
