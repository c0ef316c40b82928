"""Rolls and odds in one call, for programs that use the rules as a library."""

import random

from satchel.rules import RuleError
from satchel.rules.dice.notation import parse
from satchel.rules.dice.roll import Roll, with_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.rules.dice.expression import Die, Throw
    from satchel.rules.dice.odds import Odds

MOST_WORK = 150_000_000  # about a minute on a computer
MOST_TOTALS = 1_000_000


def at_random(below: "Callable[[int], int]") -> "Throw":
    """A fair throw, from a function that gives one of 0 to n - 1, such as `random.randrange`."""

    def throw(die: "Die") -> int:
        faces = die.term.faces()
        return faces[below(len(faces))]

    return throw


def roll_dice(
    text: str, faces: "list[int] | None" = None, below: "Callable[[int], int] | None" = None
) -> Roll:
    """Roll with the given `faces`, or else at random. `below(n)` gives one of 0 to n - 1."""
    if faces is not None:
        return with_faces(parse(text), faces)
    return Roll(parse(text), at_random(below or random.randrange))


def odds_of(text: str, depth: int = 5) -> "Odds":
    """Worked out in full. Each die explodes at most `depth` times."""
    from satchel.rules.dice.odds import Odds

    odds = Odds(parse(text), depth)
    if odds.work > MOST_WORK or odds.span > MOST_TOTALS:
        hint = ", or a smaller depth" * any(term.explodes() for term in odds.terms)
        raise RuleError("too much to work out: it would take too long. Use fewer dice" + hint)
    odds.weights = odds.finished()
    return odds
