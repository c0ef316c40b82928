"""Dice with custom faces, or with steps that reroll, bound or compound."""

from satchel.rules import RuleError
from satchel.rules.dice.expression import EXPLODE, KEEPS, Die, Term, explode, follow, keep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from satchel.rules.dice.expression import Throw

    Step = tuple[str, int]

COMPOUND = "!!"
ONCE, UNTIL = "ro", "rr"  # as a step, either may have < or > after it
AT_LEAST, AT_MOST = "mi", "ma"


def matches(conditions: "list[Step]", value: int) -> bool:
    """Does any of these rerolls apply to a die?"""
    for step, number in conditions:
        if value < number if step[-1] == "<" else value > number if step[2:] else value == number:
            return True
    return False


def bounded(step: str, number: int, value: int) -> int:
    return max(value, number) if step == AT_LEAST else min(value, number)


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
        return (EXPLODE, 0) in self.steps or (COMPOUND, 0) in self.steps

    def stages(self) -> "list[tuple[str, list[Step]]]":
        """The steps by kind. Rerolls of one kind in a row, as in `rr1rr2`, are one stage."""
        stages: list[tuple[str, list[Step]]] = []
        for step in self.steps:
            kind = step[0][:2]
            if kind in (ONCE, UNTIL) and stages and stages[-1][0] == kind:
                stages[-1][1].append(step)
            else:
                stages.append((kind, [step]))
        return stages

    def stops(self, kind: str, steps: "list[Step]") -> int:
        """On how many faces a reroll or an explosion throws no more."""
        if kind in (ONCE, UNTIL):
            return sum([not matches(steps, face) for face in self._faces])
        return sum([face != self._faces[-1] for face in self._faces])

    def throws(self) -> float:
        dice = throws = float(self.count)
        for kind, steps in self.stages():
            if kind in (ONCE, UNTIL, EXPLODE, COMPOUND):
                sides, stops = len(self._faces), self.stops(kind, steps)
                added = dice * (sides - stops) / (sides if kind == ONCE else stops)
                throws += added
                dice += added if kind == EXPLODE else 0
        return throws

    def check(self) -> None:
        super().check()
        for kind, steps in self.stages():
            if kind == UNTIL and not self.stops(kind, steps):
                raise RuleError("every face would be rerolled for ever")

    def play(self, dice: list[Die], throw: "Throw") -> int:
        for kind, steps in self.stages():
            number = steps[0][1]
            if kind in KEEPS:
                keep(dice, kind, number)
            elif kind == EXPLODE:
                explode(dice, self._faces[-1], throw)
            elif kind == COMPOUND:
                self._compound(dice, throw)
            elif kind in (ONCE, UNTIL):
                # In the list itself, the loop reaches the new dice too.
                for die in dice if kind == UNTIL else list(dice):
                    if die.counts() and matches(steps, die.value):
                        die.kept, die.rerolled = False, True
                        follow(dice, die, throw)
            else:
                for die in dice:
                    if die.counts() and bounded(kind, number, die.value) != die.value:
                        die.value = die.bound = bounded(kind, number, die.value)
        for die in dice:
            if die.joined:
                die.kept = die.joined.kept
        return sum([self.worth(die.value) for die in dice if die.counts()])

    def _compound(self, dice: list[Die], throw: "Throw") -> None:
        highest = self._faces[-1]
        waiting = [die for die in dice if die.counts() and not die.exploded]
        for die in waiting:  # the loop reaches the added dice too
            if die.value == highest:
                die.exploded = True
                waiting.append(follow(dice, die, throw))
                waiting[-1].joined = die.joined or die
        for die in waiting:
            if die.joined:
                die.joined.value += die.face
