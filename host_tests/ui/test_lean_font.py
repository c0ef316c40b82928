"""In low-memory mode the text font finds its letters in the file."""

import io

from satchel.ui.font import Font
from satchel_tools.content import fonts


def test_a_lean_font_draws_each_letter_and_marks_any_other():
    glyphs = fonts.glyphs().glyphs
    for step in (1, 23):  # with all Hangul, the index reaches only the first letters
        letters = "".join(sorted(glyphs)[::step])
        file = io.BytesIO(b"before" + fonts.glyphs().subset(letters).encode())
        file.seek(len(b"before"))
        font = Font(file, lean=True)
        for letter in letters[:: 23 // step]:
            assert font.render(letter)[0] == glyphs[letter][1], letter
        assert font.render("😀a") == font.render("?a")
