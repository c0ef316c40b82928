"""Reads dice notation."""

from satchel.rules import RuleError
from satchel.rules.dice.expression import (
    EXPLODE,
    FUDGE,
    KEEPS,
    MOST_LETTERS,
    PERCENT,
    Term,
    check,
)

# The true minus, the greater-or-equal sign, and the D key of a Korean keyboard.
_LOOKALIKES = {0x2212: "-", 0x2265: ">=", 0x3147: "d", 0xFFB7: "d"}


def _plain(text: str) -> str:
    letters = []
    for letter in text:
        code = ord(letter)
        if 0xFF01 <= code <= 0xFF5E:  # full-width forms
            letters.append(chr(code - 0xFEE0))
        elif not letter.isspace():
            letters.append(_LOOKALIKES.get(code, letter))
        if len(letters) > MOST_LETTERS:
            raise RuleError("an expression has at most 200 characters")
    return "".join(letters).lower()


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def take(self, *words: str) -> str:
        for word in words:
            if self.text.startswith(word, self.at):
                self.at += len(word)
                return word
        return ""

    def number(self) -> "int | None":
        start = self.at
        while self.at < len(self.text) and self.text[self.at] in "0123456789":
            self.at += 1
        return int(self.text[start : self.at]) if self.at > start else None

    def need_number(self, what: str) -> int:
        number = self.number()
        if number is None:
            raise self.expected(what)
        return number

    def expected(self, what: str) -> RuleError:
        rest = self.text[self.at :]
        return RuleError("expected %s %s" % (what, "at '%s'" % rest if rest else "at the end"))


def _term(scanner: _Scanner, sign: int) -> Term:
    count = scanner.number()
    if not scanner.take("d"):
        if count is None:
            raise scanner.expected("a number or dice such as 2d6")
        return Term(sign, count)
    count = 1 if count is None else count
    if scanner.take("%"):
        term = Term(sign, count, 100, PERCENT)
    elif scanner.take("f"):
        term = Term(sign, count, 3, FUDGE)
    else:
        term = Term(sign, count, scanner.need_number("the number of sides, % or F"))
    while step := scanner.take(EXPLODE, *KEEPS):
        number = 0 if step == EXPLODE else scanner.number()
        term.steps.append((step, 1 if number is None else number))
    if scanner.take(">="):
        term.target = (-1 if scanner.take("-") else 1) * scanner.need_number("a number after >=")
    return term


def parse(text: str) -> list[Term]:
    scanner = _Scanner(_plain(text))
    terms = []
    sign = scanner.take("+", "-") or "+"
    while sign:
        terms.append(_term(scanner, -1 if sign == "-" else 1))
        sign = scanner.take("+", "-")
    if scanner.at < len(scanner.text):
        raise scanner.expected("+ or -")
    check(terms)
    return terms
