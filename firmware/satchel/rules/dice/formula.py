"""An expression with brackets, `*`, `/`, a comparison or repeats. It is a single term."""

from satchel.rules.dice.expression import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")

OPERAND = "operand"
COMPARISONS = (">=", "<=", "==", "!=", ">", "<", "=")


def operate(operator: str, left: int, right: int) -> int:
    if operator in ("+", "-"):
        return left + right if operator == "+" else left - right
    if operator in ("*", "/"):
        return left * right if operator == "*" else left // right
    if operator == "!=":
        return int(left != right)
    return int(("<" if left < right else ">" if left > right else "=") in operator)


class Formula(Term):
    """`program` is postfix, so nothing recurses: each OPERAND stands for the next of `operands`.

    It has no dice of its own: its `count` and `sides` are 0.
    """

    extended = True

    def __init__(self, text: str, program: list[str], operands: list[Term], times: int = 1) -> None:
        super().__init__(1, 0, 0)
        self.text = text
        self.program = program
        self.operands = operands
        self.times = times

    def parts(self) -> list[Term]:
        return self.operands * self.times

    def throws(self) -> float:
        return self.times * sum([operand.throws() for operand in self.operands])

    def explodes(self) -> bool:
        return any(operand.explodes() for operand in self.operands)

    def evaluate(self, values: "list[T]", apply: "Callable[[str, T, T], T]") -> "T":
        """Run the program on one value for each operand: a number, a range or a distribution."""
        stack, given = [], iter(values)
        for word in self.program:
            if word == OPERAND:
                stack.append(next(given))
            else:
                right = stack.pop()
                stack.append(apply(word, stack.pop(), right))
        return stack[0]

    def totals(self, values: list[int]) -> list[int]:
        size = len(self.operands)
        return [
            self.evaluate(values[at : at + size], operate) for at in range(0, len(values), size)
        ]

    def check(self) -> None:
        for operand in self.operands:
            operand.check()

    def __str__(self) -> str:
        return self.text if self.times == 1 else "%dx%s" % (self.times, self.text)
