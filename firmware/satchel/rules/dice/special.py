"""Dice with custom faces, or with steps that reroll, bound, compound or explode above a number."""

from satchel.rules import RuleError
from satchel.rules.dice.expression import EXPLODE, KEEPS, Die, Term, keep, throw_another

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from satchel.rules.dice.expression import Throw

    Step = tuple[str, int]

COMPOUND = "!!"  # as a step, this and EXPLODE may have > after them
ONCE, UNTIL = "ro", "rr"  # as a step, either may have < or > after it
AT_LEAST, AT_MOST = "mi", "ma"


def matches(conditions: "list[Step]", value: int) -> bool:
    """Does any of these rerolls or explosions apply to a die?"""
    for step, number in conditions:
        test = step[-1]
        if value < number if test == "<" else value > number if test == ">" else value == number:
            return True
    return False


def bounded(step: str, number: int, value: int) -> int:
    return max(value, number) if step == AT_LEAST else min(value, number)


def _explode(dice: list[Die], kind: str, steps: "list[Step]", throw: "Throw") -> None:
    waiting = [die for die in dice if die.counts() and not die.exploded]
    for die in waiting:  # the loop reaches the added dice too
        if matches(steps, die.value):
            die.exploded = True
            waiting.append(throw_another(dice, die, throw))
            if kind == COMPOUND:
                waiting[-1].joined = die.joined or die
    for die in waiting:
        if die.joined:
            die.joined.value += die.face


class SpecialDice(Term):
    extended = True

    def __init__(self, term: Term, custom: "list[int] | None" = None) -> None:
        """The dice and steps of `term`. `custom` faces take the place of its sides."""
        super().__init__(term.sign, term.count, term.sides, term.style)
        self.steps, self.target = term.steps, term.target
        self._faces: Sequence[int] = sorted(custom) if custom else term.faces()
        if custom:
            self.sides, self.style = len(custom), "{%s}" % ",".join([str(n) for n in custom])

    def faces(self) -> "Sequence[int]":
        return self._faces

    def explodes(self) -> bool:
        return any(step[0] == EXPLODE for step, _ in self.steps)

    def stages(self) -> "list[tuple[str, list[Step]]]":
        """The steps by kind. Rerolls of one kind in a row, as in `rr1rr2`, are one stage.

        An explosion without a number of its own gets that of the highest face, for `matches`.
        """
        stages: list[tuple[str, list[Step]]] = []
        for step in self.steps:
            kind = step[0].rstrip("<>")
            if step[0] in (EXPLODE, COMPOUND):
                stages.append((kind, [(kind, self._faces[-1])]))
            elif kind in (ONCE, UNTIL) and stages and stages[-1][0] == kind:
                stages[-1][1].append(step)
            else:
                stages.append((kind, [step]))
        return stages

    def stops(self, steps: "list[Step]") -> int:
        """On how many faces a reroll or an explosion throws no more."""
        return sum([not matches(steps, face) for face in self._faces])

    def throws(self) -> float:
        dice = throws = float(self.count)
        for kind, steps in self.stages():
            if kind in (ONCE, UNTIL, EXPLODE, COMPOUND):
                sides, stops = len(self._faces), self.stops(steps)
                added = dice * (sides - stops) / (sides if kind == ONCE else stops)
                throws += added
                dice += added if kind == EXPLODE else 0
        return throws

    def check(self) -> None:
        super().check()
        for kind, steps in self.stages():
            step, number = steps[0]
            if kind == UNTIL and not self.stops(steps):
                raise RuleError("every face would be rerolled for ever")
            if step.endswith("!>"):
                if number < self._faces[0]:
                    raise RuleError("every face would explode for ever")
                if number >= self._faces[-1]:
                    raise RuleError("no face is above %d: ! alone explodes the highest" % number)
                if sum([step[0] == EXPLODE for step, _ in self.steps]) > 1:
                    raise RuleError("dice that explode above a number can have no other !")

    def play(self, dice: list[Die], throw: "Throw") -> int:
        for kind, steps in self.stages():
            number = steps[0][1]
            if kind in KEEPS:
                keep(dice, kind, number)
            elif kind in (EXPLODE, COMPOUND):
                _explode(dice, kind, steps, throw)
            elif kind in (ONCE, UNTIL):
                # In the list itself, the loop reaches the new dice too.
                for die in dice if kind == UNTIL else list(dice):
                    if die.counts() and matches(steps, die.value):
                        die.kept, die.rerolled = False, True
                        throw_another(dice, die, throw)
            else:
                for die in dice:
                    if die.counts() and bounded(kind, number, die.value) != die.value:
                        die.value = die.bound = bounded(kind, number, die.value)
        for die in dice:
            if die.joined:
                die.kept = die.joined.kept
        return sum([self.worth(die.value) for die in dice if die.counts()])
