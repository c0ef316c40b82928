"""An expression as a row of fields that buttons can change."""

from satchel.apps.dice.tray import is_too_much
from satchel.rules import RuleError
from satchel.rules.dice.expression import EXPLODE, FUDGE, MOST_DICE, PERCENT, Term, written
from satchel.rules.dice.notation import parse

SIGN, COUNT, SIDES, NUMBER, TARGET = range(-5, 0)  # from 0 up, a field is one of a term's steps
FIXED = -6  # a whole term in the extended notation, which the buttons cannot change

_LADDER = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_NAMES = {SIGN: "sign", COUNT: "count", SIDES: "sides", NUMBER: "number", TARGET: "target"}


class Fields:
    def __init__(self, text: str) -> None:
        self.terms = parse(text)
        if self.terms[-1].sides is not None:
            self.terms.append(Term(1, 0))  # the modifier is always at hand

    def result(self) -> list[Term]:
        """The terms, less each `+0`."""
        return [t for t in self.terms if t.sides is not None or t.count] or self.terms[:1]

    def listed(self) -> list[tuple[Term, int]]:
        fields: list[tuple[Term, int]] = []
        for term in self.terms:
            parts = [SIGN] if fields or term.sign < 0 else []
            if term.sides is None:
                parts = [NUMBER]  # it has its sign
            elif term.extended:
                parts.append(FIXED)
            else:
                parts += [COUNT, SIDES] + list(range(len(term.steps)))
                parts += [] if term.target is None else [TARGET]
            fields += [(term, part) for part in parts]
        return fields

    def last_dice(self) -> "Term | None":
        dice = [term for term in self.terms if term.sides is not None]
        return dice[-1] if dice and not dice[-1].extended else None

    def add(self, term: Term) -> None:
        """Dice go before the closing modifier; a number takes the place of `+0`."""
        last = self.terms[-1]
        if last.sides is not None or (term.sides is None and last.count):
            self.terms.append(term)
        elif term.sides is None:
            self.terms[-1] = term
        else:
            self.terms.insert(len(self.terms) - 1, term)

    def remove_last(self) -> None:
        term = self.result()[-1]
        if term.target is not None and not term.extended:
            term.target = None
        elif term.steps and not term.extended:
            term.steps.pop()
        elif len(self.result()) > 1:
            self.terms.remove(term)

    def is_valid(self) -> bool:
        try:
            return not is_too_much(parse(written(self.result())))
        except RuleError:
            return False


def name(term: Term, part: int) -> str:
    """The name of a field's text in the `dice` section."""
    if part < 0:
        return _NAMES.get(part, "fixed")
    return "explode" if term.steps[part][0] == EXPLODE else term.steps[part][0]


def label(term: Term, part: int) -> str:
    sign = "-" if term.sign < 0 else "+"
    if part == FIXED:
        return str(term)
    if part >= 0:
        step, number = term.steps[part]
        return step if step == EXPLODE else step + str(number)
    return (
        sign,
        str(term.count),
        "d%s" % (term.style or term.sides),
        sign + str(term.count),
        ">=%s" % term.target,
    )[part - SIGN]


def has_value(term: Term, part: int) -> bool:
    """One that `change` can step."""
    return part != FIXED and (part < 0 or term.steps[part][0] != EXPLODE)


def change(term: Term, part: int, by: int) -> None:
    if part == SIGN:
        term.sign = -term.sign
    elif part == COUNT:
        term.count = (term.count + by) % (MOST_DICE + 1)
    elif part == SIDES:
        _next_sides(term, by)
    elif part == NUMBER:
        value = term.sign * term.count + by
        term.sign, term.count = -1 if value < 0 else 1, abs(value)
    elif part == TARGET:
        term.target = (term.target or 0) + by
    elif has_value(term, part):
        term.steps[part] = (term.steps[part][0], max(0, term.steps[part][1] + by))


def _next_sides(term: Term, by: int) -> None:
    rungs = [(sides, "") for sides in sorted(set(_LADDER) | {term.sides or 6})]
    rungs += [(100, PERCENT), (3, FUDGE)]
    at = rungs.index((term.sides or 6, term.style))
    term.sides, term.style = rungs[(at + by) % len(rungs)]
