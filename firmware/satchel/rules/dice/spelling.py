"""Turns what people type or paste into the few signs that the grammar knows."""

from satchel.rules import RuleError
from satchel.rules.dice.expression import MOST_LETTERS

_LOOKALIKES = {
    0x2010: "-",  # hyphens, dashes and the true minus
    0x2011: "-",
    0x2012: "-",
    0x2013: "-",
    0x2014: "-",
    0x2212: "-",
    0x00F7: "/",
    0x2260: "!=",
    0x2264: "<=",
    0x2265: ">=",
    0x3147: "d",  # the D key of a Korean keyboard
    0xFFB7: "d",
}
_SPACES = (0x00A0, 0x2009, 0x200B, 0x202F, 0x3000, 0xFEFF)  # MicroPython knows only ASCII's


def tidy(typed: str) -> tuple[str, list[int]]:
    """The text without its spaces and comment, and the places where there were spaces."""
    text = ""
    gaps: list[int] = []
    for letter in typed:
        code = ord(letter)
        if 0xFF01 <= code <= 0xFF5E:  # full-width forms
            letter = chr(code - 0xFEE0)
        if letter == "#":
            break
        if not letter.isspace() and code not in _SPACES:
            text += _LOOKALIKES.get(code, letter.lower())
        elif len(text) not in gaps[-1:]:
            gaps.append(len(text))
        if len(text) > MOST_LETTERS:
            raise RuleError("an expression has at most 200 characters")
    return text, gaps
