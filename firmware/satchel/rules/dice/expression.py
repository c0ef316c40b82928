"""What there is to roll, such as `4d6dl1+2`: a list of terms, and what their steps do to dice."""

from satchel.rules import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Throw = Callable[["Die"], int]  # gives the face that a die lands on

MOST_DICE = 100
MOST_SIDES = 1000
MOST_LETTERS = 200

EXPLODE = "!"
KEEPS = ("kh", "kl", "dh", "dl")
FUDGE, PERCENT = "F", "%"


class Term:
    """`count` dice; or the plain number `count` when there are no `sides`.

    The rest of the notation is in subclasses, which load only when an expression needs them.
    """

    extended = False  # whether it is such a subclass
    times = 1  # how many separate rolls it stands for

    def __init__(self, sign: int, count: int, sides: "int | None" = None, style: str = "") -> None:
        self.sign = sign
        self.count = count
        self.sides = sides
        self.style = style  # FUDGE, PERCENT or none
        self.steps: list[tuple[str, int]] = []  # EXPLODE or one of KEEPS, with its number
        self.target: int | None = None

    def faces(self) -> "Sequence[int]":
        """From low to high."""
        return range(-1, 2) if self.style == FUDGE else range(1, (self.sides or 0) + 1)

    def worth(self, face: int) -> int:
        """What a kept die adds to the term."""
        return face if self.target is None else int(face >= self.target)

    def explodes(self) -> bool:
        return (EXPLODE, 0) in self.steps

    def parts(self) -> "list[Term]":
        """The dice and numbers that it is made of, in the order that they are rolled."""
        return [self]

    def throws(self) -> float:
        """About how many throws a roll takes. A number counts as one."""
        return 1 if self.sides is None else self.count * (1 + self.explodes())

    def totals(self, values: list[int], dice: "list[Die]") -> list[int]:
        """The total of each separate roll, given the value of each part. It may drop `dice`."""
        return values

    def play(self, dice: "list[Die]", throw: "Throw") -> int:
        """Apply the steps to the first dice, append those that they add, and give the value."""
        for step, number in self.steps:
            if step == EXPLODE:
                explode(dice, self.faces()[-1], throw)
            else:
                keep(dice, step, number)
        return sum([self.worth(die.value) for die in dice if die.counts()])

    def check(self) -> None:
        if self.sign not in (-1, 1) or not isinstance(self.count, int) or self.count < 0:
            raise RuleError("a term has the sign 1 or -1, and a whole count from 0")
        if self.sides is not None and not 1 <= self.sides <= MOST_SIDES:
            raise RuleError("a die has 1 to 1,000 sides, not %d" % self.sides)
        if self.sides and self.explodes() and self.faces()[0] == self.faces()[-1]:
            raise RuleError("a one-sided die would explode for ever")
        for step, number in () if self.extended else self.steps:
            if (step, number) != (EXPLODE, 0) and (step not in KEEPS or number < 0):
                raise RuleError("%s%s is not a step of a plain term: use parse" % (step, number))

    def __str__(self) -> str:
        if self.sides is None:
            return str(self.count)
        text = "%sd%s" % ("" if self.count == 1 else self.count, self.style or self.sides)
        for step, number in self.steps:
            if step[-1] != EXPLODE:
                text += step + str(number)
            elif text[-1] != EXPLODE:  # a second one does nothing, but would be read as !!
                text += step
        return text if self.target is None else text + ">=" + str(self.target)


class Die:
    rerolled = False  # another die has taken its place
    joined: "Die | None" = None  # the compounding die that its face is added to
    bound: "int | None" = None  # the number that `mi` or `ma` has changed it to

    def __init__(self, term: Term, family: int, depth: int) -> None:
        self.term = term
        self.family = family  # shared by one of the first dice and all that it leads to
        self.depth = depth  # how many dice of its family were thrown before it
        self.face = 0
        self.value = 0  # its face, after compounding and bounds
        self.kept = True
        self.exploded = False

    def counts(self) -> bool:
        """Is it in play as a die of its own?"""
        return self.kept and not self.joined


def throw_another(dice: list[Die], die: Die, throw: "Throw") -> Die:
    """Throw one more die of the same family."""
    last = len(dice) - 1
    while dice[last].family != die.family:
        last -= 1
    added = Die(die.term, die.family, dice[last].depth + 1)
    added.face = added.value = throw(added)
    dice.append(added)
    return added


def explode(dice: list[Die], highest: int, throw: "Throw") -> None:
    for die in dice:  # the loop reaches the added dice too
        if die.value == highest and die.counts() and not die.exploded:
            die.exploded = True
            throw_another(dice, die, throw)


def keep(dice: list[Die], step: str, number: int) -> None:
    # By place, not by face: of two equal dice only one may have to go.
    ranked = sorted([(d.value, not d.exploded, at) for at, d in enumerate(dice) if d.counts()])
    start, end = survivors(step, number, len(ranked))
    for _, _, place in ranked[:start] + ranked[end:]:
        dice[place].kept = False


def survivors(step: str, number: int, count: int) -> tuple[int, int]:
    """Of `count` dice sorted from low to high, the range that a keep or drop leaves."""
    number = min(number, count)
    if step == "kh":
        return count - number, count
    if step == "kl":
        return 0, number
    return (0, count - number) if step == "dh" else (number, count)


def dice_terms(terms: list[Term]) -> list[Term]:
    """Every part of an expression that has dice."""
    return [part for term in terms for part in term.parts() if part.sides is not None]


def written(terms: list[Term]) -> str:
    text = "".join([("-" if term.sign < 0 else "+") + str(term) for term in terms]) or "0"
    return text[1:] if text[0] == "+" else text


def check(terms: list[Term]) -> None:
    for term in terms:
        if not hasattr(term, "sign"):
            raise RuleError("expected a list of terms, such as parse('2d6') gives")
        term.check()
    dice = sum([term.count for term in dice_terms(terms)])
    if dice > MOST_DICE:
        raise RuleError("at most 100 dice can be rolled, not %d" % dice)
