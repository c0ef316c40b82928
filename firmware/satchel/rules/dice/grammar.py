"""The whole notation. Operators wait on a stack (the shunting-yard method), so nothing recurses."""

from satchel.rules import RuleError
from satchel.rules.dice.expression import (
    EXPLODE,
    KEEPS,
    MOST_DICE,
    MOST_LETTERS,
    Term,
    survivors,
)
from satchel.rules.dice.formula import BEST, COMPARISONS, OPERAND, WORST, Formula
from satchel.rules.dice.reach import joint_reach, term_reach
from satchel.rules.dice.scanner import Scanner
from satchel.rules.dice.special import AT_LEAST, AT_MOST, COMPOUND, ONCE, UNTIL, SpecialDice

MOST_BRACKETS = 20
MOST_FACE = 999_999

_DIGITS = "0123456789"
_NEGATE = "negate"
_PRECEDENCE = {"(": 0, "+": 2, "-": 2, "*": 3, "/": 3, _NEGATE: 4}  # a comparison has 1
_ENDLESS = 10**MOST_LETTERS  # more explosions than any number in an expression can cancel
_MOST_DIVISOR_WORK = 20_000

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


def _tidy(typed: str) -> tuple[str, list[int]]:
    """What people type or paste, in the signs that the grammar knows.

    Gives the text without its spaces and comment, and the places where there were spaces.
    """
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


class _TermReader(Scanner):
    """Adds custom faces and the other steps."""

    def __init__(self, typed: str) -> None:
        text, self._gaps = _tidy(typed)
        super().__init__(text)
        self._custom: list[int] = []

    def _digits(self) -> "int | None":
        """A number, which ends at a space."""
        start = self.at
        while self.at < len(self.text) and self.text[self.at] in _DIGITS:
            self.at += 1
            if self.at in self._gaps:
                break
        return int(self.text[start : self.at]) if self.at > start else None

    def _is_at(self, letters: str, ahead: int = 0) -> bool:
        return self.at + ahead < len(self.text) and self.text[self.at + ahead] in letters

    def number(self) -> "int | None":
        number = self._digits()
        if self._is_at(_DIGITS):
            raise self.refusal("a space cannot join digits: expected + - * or /", self.at)
        return number

    def repeats(self) -> int:
        """The 3 of `3x2d6` or `3 2d6`; otherwise 1."""
        times = self._digits()
        start = self.at
        if times is not None and "d" in self.text:
            if self._is_at("×"):
                raise self.refusal("write x for separate rolls, or * to multiply,", start)
            if self.take("x"):
                start = self.at
            elif self._digits() is None or not self._is_at("d"):
                times = None
            if times is not None:
                if not 1 <= times <= MOST_DICE:
                    raise self.refusal("a roll is repeated 1 to 100 times", 0)
                self.at = start
                return times
        self.at = 0
        return 1

    def term(self, sign: int) -> Term:
        start, self._custom = self.at, []
        term = super().term(sign)
        if self._custom or any(step not in KEEPS and step != EXPLODE for step, _ in term.steps):
            term = SpecialDice(term, self._custom)
        try:
            term.check()
        except RuleError as error:
            raise self.refusal(str(error) + ",", start)
        return term

    def _face(self, what: str) -> int:
        start = self.at
        self.take("+")
        face = self.need_number(what, True)
        if abs(face) > MOST_FACE:
            raise self.refusal("a face is at most 999,999", start)
        return face

    def dice(self, sign: int, count: int) -> Term:
        if not self.take("{"):
            return super().dice(sign, count)
        while not self._custom or self.take(","):
            self._custom.append(self._face("a face, as in d{0,0,1,2},"))
        if not self.take("}"):
            raise self.refusal("expected , or }", self.at)
        return Term(sign, count, len(self._custom))

    def step(self) -> "tuple[str, int] | None":
        if step := self.take(COMPOUND, EXPLODE):
            if self._is_at("<"):
                raise self.refusal("dice explode only above a number, as in d10!>8,", self.at)
            if self._is_at("=", 1) or not self.take(">"):  # after !, >= counts the dice
                return step, 0
            return step + ">", self._face("a number after %s>" % step)
        if common := super().step():
            return common
        if self.take("k"):
            return self.keep_step("kh")
        # After a space it is more likely another die that lacks its +, as in `d20 d4`.
        if self._is_at(_DIGITS, 1) and self.at not in self._gaps and self.take("d"):
            return self.keep_step("dl")
        if bound := self.take(AT_LEAST, AT_MOST):
            return bound, self._face("a number after " + bound)
        if reroll := self.take(ONCE, UNTIL):
            test = self.take("<=", ">=", "<", ">", "=")
            number = self._face("a number after " + reroll + test)
            number += 1 if test == "<=" else -1 if test == ">=" else 0
            return reroll + test.replace("=", ""), number
        return None


class _Parser:
    def __init__(self, typed: str) -> None:
        self.reader = _TermReader(typed)
        self.times = self.reader.repeats()
        self.text = ""  # as `written` gives it
        self.program: list[str] = []
        self.operands: list[Term] = []
        self.signs: list[int] = []  # of each operand, should the whole be a plain sum
        self.is_sum = self.times == 1
        self._waiting: list[tuple[str, int]] = []  # operators and brackets, with their places
        self._starts: list[tuple[int, int]] = []  # of each value so far: in program, in operands
        self._open: list[tuple[str, int]] = []  # each bracket, and how many values came before it
        self._closed = False  # the last operand ended with a bracket

    def read(self) -> None:
        reader = self.reader
        operator = "+"
        while operator:
            self._operand(-1 if operator == "-" else 1)
            while bracket := reader.take(")", "}"):
                self._close(bracket)
            at = reader.at
            operator = reader.take(",", "+", "-", "*", "×", "/", *COMPARISONS).replace("×", "*")
            if operator == ",":
                if not self._open or self._open[-1][0] == "(":
                    raise reader.refusal("a comma belongs in max( ), min( ) or { },", at)
                self._unwind(1)
                self.text += operator
            elif operator:
                self._operator(operator, at)
        if reader.at < len(reader.text):
            raise reader.refusal("expected + or - or * or /", reader.at)
        self._unwind(1)
        if self._waiting:
            raise reader.refusal("this bracket is never closed", self._waiting[-1][1])

    def _operand(self, joining: int) -> None:
        """Signs and opening brackets, then a number or dice."""
        reader = self.reader
        while True:
            sign = 1
            while word := reader.take("+", "-"):
                sign = -sign if word == "-" else sign
            if sign < 0:  # as 0 minus what follows
                self._push(Term(1, 0))
                self._waiting.append((_NEGATE, reader.at))
                self.text += "-"
            at, word = reader.at, reader.take("(", "{", "max(", "min(")
            if not word:
                break
            if len(self._open) == MOST_BRACKETS:
                raise reader.refusal("brackets nest at most 20 deep", at)
            self._open.append((word, len(self._starts)))
            self._waiting.append(("(", at))
            self.text += word
            self.is_sum = False
        self._push(reader.term(1), joining * sign)
        self.text += str(self.operands[-1])
        self._closed = False

    def _push(self, term: Term, sign: int = 0) -> None:
        self._starts.append((len(self.program), len(self.operands)))
        self.program.append(OPERAND)
        self.operands.append(term)
        self.signs.append(sign)

    def _close(self, bracket: str) -> None:
        reader = self.reader
        self._unwind(1)
        if not self._open:
            raise reader.refusal("this bracket was never opened", reader.at - 1)
        word, start = self._open.pop()
        at, count = self._waiting.pop()[1], len(self._starts) - start
        if (word == "{") != (bracket == "}"):
            raise reader.refusal("expected " + ("}" if word == "{" else ")"), reader.at - 1)
        self.text += bracket
        self._closed = True
        if word != "(":
            if count < 2:  # rollers differ on whether max(2d6) is the higher die or their sum
                cause = "give two or more rolls with commas between, or keep a die as in 2d6kh1,"
                raise reader.refusal(cause, at)
            self.program += [self._keep(count) if word == "{" else word[:3]] * (count - 1)
            del self._starts[start + 1 :]

    def _keep(self, count: int) -> str:
        """The operator for the step that follows `count` rolls in { }."""
        at, step = self.reader.at, self.reader.step()
        if step and step[0] in KEEPS:
            start, end = survivors(step[0], step[1], count)
            if end - start == 1:
                self.text += "%s%d" % step
                return BEST if start else WORST
        raise self.reader.refusal("one of the rolls in { } is kept: expected kh1 or kl1", at)

    def _operator(self, operator: str, at: int) -> None:
        compares = operator in COMPARISONS
        if compares and not self._closed:
            cause = "to test a total, put it in brackets, as in (d20+5)>=15; dice are counted by >="
            raise self.reader.refusal(cause + ",", at)
        self._unwind(_PRECEDENCE[_NEGATE])
        before = self._waiting[-1][0] if self._waiting else "("
        # Rollers differ on whether `(d20)>=15+2` tests against 17 or adds 2 to the answer.
        if before in COMPARISONS or (compares and before != "("):
            cause = "add brackets to show what is compared, as in (d20)>=(15+2) or ((d20)>=15)+2,"
            raise self.reader.refusal(cause, at)
        self._unwind(_PRECEDENCE.get(operator, 1))
        self._waiting.append((operator, at))
        self.text += operator
        self.is_sum = self.is_sum and operator in ("+", "-")

    def _unwind(self, precedence: int) -> None:
        """Apply the waiting operators that bind at least so tightly."""
        while self._waiting and _PRECEDENCE.get(self._waiting[-1][0], 1) >= precedence:
            operator, at = self._waiting.pop()
            word, operand = self._starts.pop()
            if operator == "/":
                self._check_divisor(Formula("", self.program[word:], self.operands[operand:]), at)
            self.program.append("-" if operator == _NEGATE else operator)

    def _check_divisor(self, divisor: Formula, at: int) -> None:
        reaches = [term_reach(operand, _ENDLESS) for operand in divisor.operands]
        low, high = divisor.evaluate(reaches, joint_reach)
        if low > 0 or high < 0:
            return
        if low < high and not divisor.explodes():  # it may skip 0, as d{-1,1} does
            from satchel.rules.dice.odds import Odds

            odds = Odds([divisor], 0)
            if odds.work <= _MOST_DIVISOR_WORK and odds.at_least(0) == odds.at_least(1):
                return
        cause = "division by zero" if low == high else "division by what may be zero"
        raise self.reader.refusal(cause, at)


def read(typed: str) -> list[Term]:
    parser = _Parser(typed)
    parser.read()
    terms: list[Term] = [Formula(parser.text, parser.program, parser.operands, parser.times)]
    if parser.is_sum:
        for term, sign in zip(parser.operands, parser.signs):
            term.sign = sign
        terms = [term for term in parser.operands if term.sign]
    return terms
