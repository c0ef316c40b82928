"""The odds of a term in the common notation, by the quickest way that fits its steps."""

from satchel.rules.dice.expression import EXPLODE, Term
from satchel.rules.dice.weights import add_ways, choose, ranked, ranked_work, summed, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dice.weights import Weights, Working


def _plus_die(weights: "Weights", low: int, high: int) -> "Weights":
    """`summed` for one plain die, as a sliding window: one pass, however many sides it has."""
    result = {}
    window = 0
    for total in range(min(weights) + low, max(weights) + high + 1):
        window += weights.get(total - low, 0) - weights.get(total - high - 1, 0)
        if window:
            result[total] = window
    return result


def _one_die(term: Term, depth: int) -> "Weights":
    """One die with all that it adds."""
    faces = term.faces()
    weights: Weights = {}
    for level in range(depth + 1):
        for face in faces if level == depth else faces[:-1]:
            total = level * term.worth(faces[-1]) + term.worth(face)
            add_ways(weights, total, len(faces) ** (depth - level))
    return weights


def _exploded_and_ranked(term: Term, depth: int) -> "Working":
    """Each die ends as some highest faces and, unless it reached the depth, one lower face."""
    faces = term.faces()
    chain = {level: len(faces) ** (depth - level) for level in range(depth + 1)}
    result: Weights = {}
    tops: Weights = {0: 1}
    for lower in range(term.count + 1):
        cut_short = term.count - lower
        for top, ways in tops.items():
            start, end = window(term.steps, lower + top + cut_short * (depth + 1))
            base = term.worth(faces[-1]) * max(0, end - max(start, lower))
            ways *= choose(term.count, lower)
            part = yield from ranked(_worths(term)[:-1], lower, start, min(end, lower))
            for total, weight in part.items():
                add_ways(result, base + total, weight * ways)
        tops = yield from summed(tops, chain, 1)
    return result


def _worths(term: Term) -> list[tuple[int, int]]:
    return [(term.worth(face), 1) for face in term.faces()]


def _is_ranked(term: Term) -> bool:
    return any(step != EXPLODE for step, _ in term.steps)


def is_common(term: Term) -> bool:
    """Not if a keep or a drop comes before the first `!`. A second `!` finds nothing to do."""
    return not term.extended and not (term.explodes() and term.steps[0][0] != EXPLODE)


def common_cost(term: Term, depth: int, span: int) -> tuple[int, int]:
    """The work of adding a term to `span` totals, and the span after it."""
    sides, count = len(term.faces()), term.count
    if not sides:
        return 0, span
    chain = depth + 1 if term.explodes() else 1
    one = sides if term.target is None else 1
    if not _is_ranked(term):
        span += count * one * chain
        plain = chain == 1 and term.target is None
        return count * span * (1 if plain else (one + 1) * chain) // 2 + sides, span
    start, end = window(term.steps, count * chain)
    own = (end - start) * one + 1
    work = ranked_work(sides, min(count, count * chain - start, end), end - start, one)
    work *= count * count * chain // 3 + 1 if chain > 1 else 1
    return work + span * own, span + own - 1


def plus_common(weights: "Weights", term: Term, depth: int) -> "Working":
    faces, sign = term.faces(), term.sign
    if term.sides is None:
        return (yield from summed(weights, {term.count: 1}, sign))
    if _is_ranked(term):
        if term.explodes():
            own = yield from _exploded_and_ranked(term, depth)
        else:
            start, end = window(term.steps, term.count)
            own = yield from ranked(_worths(term), term.count, start, end)
        return (yield from summed(weights, own, sign))
    low, high = sorted((sign * faces[0], sign * faces[-1]))
    die = _one_die(term, depth if term.explodes() else 0)
    for _ in range(term.count):
        if term.explodes() or term.target is not None:
            weights = yield from summed(weights, die, sign)
        else:
            weights = _plus_die(weights, low, high)
            yield
    return weights
