"""Applies an expression to faces."""

from satchel.rules import RuleError
from satchel.rules.dice.expression import EXPLODE, Term, survivors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Die:
    def __init__(self, term: Term, family: int, depth: int) -> None:
        self.term = term
        self.family = family  # shared by one of the first dice and all that its explosions add
        self.depth = depth  # how many explosions led to it
        self.face = 0
        self.kept = True
        self.exploded = False


class Roll:
    """`throw` gives the face of each die, in the order that the notation lays down."""

    def __init__(self, terms: list[Term], throw: "Callable[[Die], int]") -> None:
        self.terms = terms
        self.dice: list[Die] = []
        self.families = 0
        self.total = 0
        for term in terms:
            self.total += term.sign * (
                term.count if term.sides is None else self._roll(term, throw)
            )

    def _roll(self, term: Term, throw: "Callable[[Die], int]") -> int:
        dice = [Die(term, self.families + index, 0) for index in range(term.count)]
        self.families += term.count
        for die in dice:
            die.face = throw(die)
        for step, number in term.steps:
            if step == EXPLODE:
                _explode(dice, term.faces()[-1], throw)
            else:
                _keep(dice, step, number)
        self.dice += dice
        return sum([term.worth(die.face) for die in dice if die.kept])

    def faces(self) -> list[int]:
        return [die.face for die in self.dice]


def _explode(dice: list[Die], highest: int, throw: "Callable[[Die], int]") -> None:
    for die in dice:  # the loop reaches the added dice too
        if die.kept and die.face == highest and not die.exploded:
            die.exploded = True
            added = Die(die.term, die.family, die.depth + 1)
            added.face = throw(added)
            dice.append(added)


def _keep(dice: list[Die], step: str, number: int) -> None:
    # By place, not by face: of two equal dice only one may have to go.
    ranked = sorted([(die.face, place) for place, die in enumerate(dice) if die.kept])
    start, end = survivors(step, number, len(ranked))
    for _, place in ranked[:start] + ranked[end:]:
        dice[place].kept = False


def with_faces(terms: list[Term], faces: list[int]) -> Roll:
    """The roll that given faces make. They must be just enough, and possible."""
    left = list(faces)

    def throw(die: Die) -> int:
        if not left:
            raise RuleError("too few faces: %s needs more than those given" % die.term)
        face = left.pop(0)
        if face not in die.term.faces():
            raise RuleError("a die of %s cannot show %d" % (die.term, face))
        return face

    roll = Roll(terms, throw)
    if left:
        raise RuleError("too many faces: %d given, %d used" % (len(faces), len(roll.dice)))
    return roll


def again(roll: Roll, held: list[int], throw: "Callable[[Die], int]") -> Roll:
    """Roll anew all but the `held` families."""
    faces = {(die.family, die.depth): die.face for die in roll.dice if die.family in held}

    def hold_or_throw(die: Die) -> int:
        face = faces.get((die.family, die.depth))
        return throw(die) if face is None else face

    return Roll(roll.terms, hold_or_throw)
