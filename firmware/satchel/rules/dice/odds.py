"""The exact distribution of an expression, worked out a slice at a time."""

from satchel.rules.dice.expression import EXPLODE, Term, survivors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    Weights = dict[int, int]  # in how many equally likely ways each total comes about
    Working = Generator[None, None, Weights]


def _add(weights: "Weights", total: int, ways: int) -> None:
    weights[total] = weights.get(total, 0) + ways


def _choose(count: int, taken: int) -> int:
    ways = 1
    for index in range(taken):
        ways = ways * (count - index) // (index + 1)
    return ways


def _sum(first: "Weights", second: "Weights", sign: int) -> "Working":
    result: Weights = {}
    for value, ways in second.items():
        for total, weight in first.items():
            total += sign * value
            result[total] = result.get(total, 0) + weight * ways
        yield
    return result


def _plus_die(weights: "Weights", low: int, high: int) -> "Weights":
    """`_sum` for one plain die, as a sliding window: one pass, however many sides it has."""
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
            _add(weights, total, len(faces) ** (depth - level))
    return weights


def _window(term: Term, count: int) -> tuple[int, int]:
    """The ranks, from the lowest, that all of a term's keeps and drops leave of `count` dice."""
    start, end = 0, count
    for step, number in term.steps:
        if step != EXPLODE:
            low, high = survivors(step, number, end - start)
            start, end = start + low, start + high
    return start, end


def _ranked(term: Term, faces: range, count: int, start: int, end: int) -> "Working":
    """The worth of ranks `start` to `end` of `count` dice: deal each face to some of them."""
    if start >= end:
        return {0: len(faces) ** count}
    order = list(faces)
    if count - start < end:  # from the top, the window is passed sooner
        order.reverse()
        start, end = count - end, count - start
    result: Weights = {}
    dealt: list[Weights] = [{0: 1}] + [{} for _ in range(end - 1)]
    for index, face in enumerate(order):
        worth, others = term.worth(face), len(order) - index - 1
        for have in range(end - 1, -1, -1):
            left = count - have
            finishing = (others + 1) ** left
            for more in range(end - have + 1):
                gain = worth * max(0, have + more - max(have, start))
                if have + more == end:
                    target, ways = result, finishing
                else:
                    target, ways = dealt[have + more], _choose(left, more)
                    finishing -= ways * others ** (left - more)
                if more:
                    for total, weight in dealt[have].items():
                        target[total + gain] = target.get(total + gain, 0) + weight * ways
            yield
    return result


def _exploded_and_ranked(term: Term, depth: int) -> "Working":
    """Each die ends as some highest faces and, unless it reached the depth, one lower face."""
    faces = term.faces()
    chain = {level: len(faces) ** (depth - level) for level in range(depth + 1)}
    result: Weights = {}
    tops: Weights = {0: 1}
    for lower in range(term.count + 1):
        cut_short = term.count - lower
        for top, ways in tops.items():
            start, end = _window(term, lower + top + cut_short * (depth + 1))
            base = term.worth(faces[-1]) * max(0, end - max(start, lower))
            ways *= _choose(term.count, lower)
            part = yield from _ranked(term, faces[:-1], lower, start, min(end, lower))
            for total, weight in part.items():
                _add(result, base + total, weight * ways)
        tops = yield from _sum(tops, chain, 1)
    return result


def _explodes_late(term: Term) -> bool:
    """Does a keep or a drop come before the first `!`? A second `!` finds nothing to do."""
    return term.explodes() and term.steps[0][0] != EXPLODE


def _pool_by_pool(term: Term, depth: int) -> "Working":
    """Follow every pool of kept faces through the steps. Slow, but it takes them in any order."""
    faces = term.faces()
    pools: dict[tuple[int, ...], int] = {(): 1}
    for _ in range(term.count):
        pools = _thrown(pools, [((face,), 1) for face in faces])
        yield
    exploded = False
    for step, number in term.steps:
        if step == EXPLODE and exploded:
            continue
        after: dict[tuple[int, ...], int] = {}
        for pool, ways in pools.items():
            if step == EXPLODE:
                outcomes = _explosions(term, pool, depth)
            else:
                start, end = survivors(step, number, len(pool))
                outcomes = {pool[start:end]: 1}
            for outcome, weight in outcomes.items():
                after[outcome] = after.get(outcome, 0) + ways * weight
            yield
        pools, exploded = after, exploded or step == EXPLODE
    result: Weights = {}
    for pool, ways in pools.items():
        _add(result, sum([term.worth(face) for face in pool]), ways)
    return result


def _thrown(
    pools: dict[tuple[int, ...], int], throws: list[tuple[tuple[int, ...], int]]
) -> dict[tuple[int, ...], int]:
    result: dict[tuple[int, ...], int] = {}
    for pool, ways in pools.items():
        for added, weight in throws:
            outcome = tuple(sorted(pool + added))
            result[outcome] = result.get(outcome, 0) + ways * weight
    return result


def _explosions(term: Term, pool: tuple[int, ...], depth: int) -> dict[tuple[int, ...], int]:
    faces = term.faces()
    throws = [
        ((faces[-1],) * (level - 1) + (face,), len(faces) ** (depth - level))
        for level in range(1, depth + 1)
        for face in (faces if level == depth else faces[:-1])
    ]
    live = pool.count(faces[-1]) if depth else 0
    pools = {pool: len(faces) ** (depth * (term.count - live))}
    for _ in range(live):
        pools = _thrown(pools, throws)
    return pools


def _is_ranked(term: Term) -> bool:
    return any(step != EXPLODE for step, _ in term.steps)


class Odds:
    """A die explodes at most `depth` times. Look at `work` and `span`, then exhaust `slices`."""

    def __init__(self, terms: list[Term], depth: int) -> None:
        self.terms = terms
        self.depth = depth
        self.weights: Weights = {0: 1}
        self.work = 0  # about how many additions it takes
        self.span = 1  # at most how many totals there are
        for term in terms:
            self._estimate(term)

    def _estimate(self, term: Term) -> None:
        sides, count = len(term.faces()), term.count
        if not sides:
            return
        chain = self.depth + 1 if term.explodes() else 1
        one = sides if term.target is None else 1
        if not _is_ranked(term):
            self.span += count * one * chain
            plain = chain == 1 and term.target is None
            self.work += count * self.span * (1 if plain else (one + 1) * chain) // 2 + sides
            return
        start, end = _window(term, count * chain)
        span = (end - start) * one + 1
        if _explodes_late(term):
            span = count * chain * one + 1
            kept = max([_window(term, count)[1] - _window(term, count)[0], 1])
            pools = _choose(sides + count - 1, count)
            self.work += 8 * (pools * sides + _choose(sides * chain + kept, kept) * sides * chain)
        else:
            reach = min(count, count * chain - start, end)
            work = (
                sides * reach * (reach + 1) * (8 + max(0, min(reach, end - start) - 1) * one // 4)
            )
            self.work += work * (count * count * chain // 3 + 1 if chain > 1 else 1)
        self.work += self.span * span
        self.span += span - 1

    def slices(self) -> "Iterator[None]":
        for term in self.terms:
            self.weights = yield from self._plus(self.weights, term)

    def _plus(self, weights: "Weights", term: Term) -> "Working":
        faces, sign = term.faces(), term.sign
        if term.sides is None:
            return (yield from _sum(weights, {term.count: 1}, sign))
        if _is_ranked(term):
            if _explodes_late(term):
                own = yield from _pool_by_pool(term, self.depth)
            elif term.explodes():
                own = yield from _exploded_and_ranked(term, self.depth)
            else:
                start, end = _window(term, term.count)
                own = yield from _ranked(term, faces, term.count, start, end)
            return (yield from _sum(weights, own, sign))
        low, high = sorted((sign * faces[0], sign * faces[-1]))
        die = _one_die(term, self.depth if term.explodes() else 0)
        for _ in range(term.count):
            if term.explodes() or term.target is not None:
                weights = yield from _sum(weights, die, sign)
            else:
                weights = _plus_die(weights, low, high)
                yield
        return weights

    def at_least(self, total: int) -> tuple[int, int]:
        """The chance of `total` or more, as (ways, out of)."""
        ways = sum([weight for value, weight in self.weights.items() if value >= total])
        return ways, sum(self.weights.values())
