"""Works out a compiled formula: numbers and one-letter steps in postfix order, between spaces.

    work_out("a 10 * R +", [3], 2)  # the first input times 10, plus the round: 32

`satchel.packs.formula` compiles and checks them.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

MOST_VALUE = 9_999_999  # of any step, either side of zero

# The steps, by how many values they take.
INPUTS = "abcd"
OF_ROLL = "SABNLH"  # sum, most alike, second most alike, longest run, lowest, highest
ROUND = "R"
COUNT, ABS = "C", "V"
BINARY = "+-*/=!<>[]mM"  # ! is "differs", [ is "at most", ] is "at least", m is min and M is max
IF = "?"


def _of_roll(faces: "Sequence[int]") -> list[int]:
    kinds = sorted(set(faces))
    alike = sorted([0, 0] + list(map(faces.count, kinds)))
    run = longest = 0
    for face in kinds:
        run = run + 1 if face - 1 in kinds else 1
        longest = max(longest, run)
    return [sum(faces), alike[-1], alike[-2], longest, kinds[0], kinds[-1]]


def _binary(step: str, a: int, b: int) -> "Any":  # noqa: ANN401
    if step == "/" and not b:
        return ZeroDivisionError
    values = (a + b, a - b, a * b, a // (b or 1), a == b, a != b, a < b, a > b, a <= b, a >= b)
    value = int((values + (min(a, b), max(a, b)))[BINARY.find(step)])
    return value if abs(value) <= MOST_VALUE else OverflowError


def work_out(
    formula: str, inputs: "Sequence[int]" = (), number: int = 1, faces: "Sequence[int]" = ()
) -> int:
    """`number` is the round's, from 1. Raises ZeroDivisionError or OverflowError.

    A step that fails gives its error as a value, so that `if` can pass over it.
    """
    stack: list[Any] = []
    of_roll: list[int] = []
    for step in formula.split():
        if step.isdigit():
            value: Any = int(step)
        elif step in INPUTS:
            value = inputs[INPUTS.find(step)]
        elif step in OF_ROLL:
            of_roll = of_roll or _of_roll(faces)
            value = of_roll[OF_ROLL.find(step)]
        elif step == ROUND:
            value = number
        elif step == IF:
            second, first, value = stack.pop(), stack.pop(), stack.pop()
            if type(value) is int:
                value = first if value else second
        else:
            value = stack.pop()
            first = stack.pop() if step in BINARY else 0
            if type(first) is not int:
                value = first
            elif type(value) is int:
                if step in BINARY:
                    value = _binary(step, first, value)
                else:
                    value = abs(value) if step == ABS else faces.count(value)
        stack.append(value)
    if type(stack[0]) is not int:
        raise stack[0]
    return stack[0]
