"""Reads the common notation as `written` spells it: dice with keeps, `!` and `>=`, and numbers."""

from satchel.rules import RuleError
from satchel.rules.dice.expression import EXPLODE, FUDGE, KEEPS, PERCENT, Term


class Scanner:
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

    def need_number(self, what: str, signed: bool = False) -> int:
        sign = -1 if signed and self.take("-") else 1
        number = self.number()
        if number is None:
            raise self.refusal("expected " + what, self.at)
        return sign * number

    def refusal(self, cause: str, at: int) -> RuleError:
        rest = self.text[at:]
        return RuleError("%s %s" % (cause, "at '%s'" % rest if rest else "at the end"))

    def term(self, sign: int) -> Term:
        count = self.number()
        if not self.take("d"):
            if count is None:
                raise self.refusal("expected a number or dice such as 2d6", self.at)
            return Term(sign, count)
        term = self.dice(sign, 1 if count is None else count)
        while step := self.step():
            term.steps.append(step)
        if self.take(">="):
            term.target = self.need_number("a number after >=", True)
        return term

    def dice(self, sign: int, count: int) -> Term:
        if self.take("%"):
            return Term(sign, count, 100, PERCENT)
        if self.take("f"):
            return Term(sign, count, 3, FUDGE)
        return Term(sign, count, self.need_number("the number of sides, % or F"))

    def step(self) -> "tuple[str, int] | None":
        if self.take(EXPLODE):
            return EXPLODE, 0
        step = self.take(*KEEPS)
        return self.keep_step(step) if step else None

    def keep_step(self, step: str) -> tuple[str, int]:
        number = self.number()
        return step, 1 if number is None else number
