"""What there is to roll, such as `4d6dl1+2`: a list of terms."""

from satchel.rules import RuleError

MOST_DICE = 100
MOST_SIDES = 1000
MOST_LETTERS = 200

EXPLODE = "!"
KEEPS = ("kh", "kl", "dh", "dl")
FUDGE, PERCENT = "F", "%"


class Term:
    """`count` dice; or the plain number `count` when there are no `sides`."""

    def __init__(self, sign: int, count: int, sides: "int | None" = None, style: str = "") -> None:
        self.sign = sign
        self.count = count
        self.sides = sides
        self.style = style  # FUDGE, PERCENT or none
        self.steps: list[tuple[str, int]] = []  # EXPLODE or one of KEEPS, with its number
        self.target: int | None = None

    def faces(self) -> range:
        return range(-1, 2) if self.style == FUDGE else range(1, (self.sides or 0) + 1)

    def worth(self, face: int) -> int:
        """What a kept die adds to the term."""
        return face if self.target is None else int(face >= self.target)

    def explodes(self) -> bool:
        return (EXPLODE, 0) in self.steps

    def __str__(self) -> str:
        if self.sides is None:
            return str(self.count)
        text = "%sd%s" % ("" if self.count == 1 else self.count, self.style or self.sides)
        for step, number in self.steps:
            text += step if step == EXPLODE else step + str(number)
        return text if self.target is None else text + ">=" + str(self.target)


def survivors(step: str, number: int, count: int) -> tuple[int, int]:
    """Of `count` dice sorted from low to high, the range that a keep or drop leaves."""
    number = min(number, count)
    if step == "kh":
        return count - number, count
    if step == "kl":
        return 0, number
    return (0, count - number) if step == "dh" else (number, count)


def written(terms: list[Term]) -> str:
    text = "".join([("-" if term.sign < 0 else "+") + str(term) for term in terms])
    return text[1:] if text[0] == "+" else text


def check(terms: list[Term]) -> None:
    dice = 0
    for term in terms:
        if term.sides is None:
            continue
        dice += term.count
        if not 1 <= term.sides <= MOST_SIDES:
            raise RuleError("a die has 1 to 1,000 sides, not %d" % term.sides)
        if term.sides == 1 and term.explodes():
            raise RuleError("a one-sided die would explode for ever")
    if dice > MOST_DICE:
        raise RuleError("at most 100 dice can be rolled, not %d" % dice)
