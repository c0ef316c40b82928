"""Distributions as whole numbers of ways. Long jobs are generators, which yield after each slice."""

from satchel.rules.dice.expression import KEEPS, survivors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Weights = dict[int, int]  # in how many equally likely ways each total comes about
    Working = Generator[None, None, Weights]


def add_ways(weights: "Weights", total: int, ways: int) -> None:
    weights[total] = weights.get(total, 0) + ways


def choose(count: int, taken: int) -> int:
    ways = 1
    for index in range(taken):
        ways = ways * (count - index) // (index + 1)
    return ways


def summed(first: "Weights", second: "Weights", sign: int) -> "Working":
    result: Weights = {}
    for value, ways in second.items():
        for total, weight in first.items():
            total += sign * value
            result[total] = result.get(total, 0) + weight * ways
        yield
    return result


def window(steps: list[tuple[str, int]], count: int) -> tuple[int, int]:
    """The ranks, from the lowest, that all of the keeps and drops leave of `count` dice."""
    start, end = 0, count
    for step, number in steps:
        if step in KEEPS:
            low, high = survivors(step, number, end - start)
            start, end = start + low, start + high
    return start, end


def ranked(faces: list[tuple[int, int]], count: int, start: int, end: int) -> "Working":
    """The worth of ranks `start` to `end` of `count` dice: deal each face to some of them.

    `faces` has the worth and the ways of each, from the lowest face.
    """
    others = sum([share for _, share in faces])
    if start >= end:
        return {0: others**count}
    order = list(faces)
    if count - start < end:  # from the top, the window is passed sooner
        order.reverse()
        start, end = count - end, count - start
    result: Weights = {}
    dealt: list[Weights] = [{0: 1}] + [{} for _ in range(end - 1)]
    for worth, share in order:
        others -= share
        for have in range(end - 1, -1, -1):
            left = count - have
            finishing = (others + share) ** left
            for more in range(end - have + 1):
                gain = worth * max(0, have + more - max(have, start))
                if have + more == end:
                    target, ways = result, finishing
                else:
                    target, ways = dealt[have + more], choose(left, more) * share**more
                    finishing -= ways * others ** (left - more)
                if more:
                    for total, weight in dealt[have].items():
                        target[total + gain] = target.get(total + gain, 0) + weight * ways
            yield
    return result


def ranked_work(faces: int, reach: int, kept: int, spread: int) -> int:
    """About how many additions `ranked` takes to deal `reach` dice whose worths are so spread."""
    return faces * reach * (reach + 1) * (8 + max(0, min(reach, kept) - 1) * spread // 4)
