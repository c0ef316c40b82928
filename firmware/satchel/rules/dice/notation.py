"""Reads dice notation. The full grammar loads only for a text that needs it."""

from satchel.rules import RuleError
from satchel.rules.dice.expression import MOST_LETTERS, Term, check
from satchel.rules.dice.scanner import Scanner


def _common(text: str) -> list[Term]:
    """The terms of a text in the common notation. Empty for any other."""
    if len(text) > MOST_LETTERS or "!!" in text:
        return []
    scanner, terms = Scanner(text.lower()), []
    sign = scanner.take("+", "-") or "+"
    try:
        while sign:
            terms.append(scanner.term(-1 if sign == "-" else 1))
            sign = scanner.take("+", "-")
    except RuleError:
        return []
    return terms if scanner.at == len(text) else []


def parse(text: str) -> list[Term]:
    if not isinstance(text, str):
        raise RuleError("an expression is text, such as '2d6'")
    terms = _common(text)
    if not terms:
        from satchel.rules.dice.grammar import read

        terms = read(text)
    check(terms)
    return terms
