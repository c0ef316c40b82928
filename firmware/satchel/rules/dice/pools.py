"""Follows every pool of dice through a term's steps. Slow, but it takes any steps in any order."""

from satchel.rules.dice.expression import EXPLODE, KEEPS, survivors
from satchel.rules.dice.special import (
    AT_LEAST,
    AT_MOST,
    COMPOUND,
    ONCE,
    UNTIL,
    SpecialDice,
    bounded,
    matches,
)
from satchel.rules.dice.weights import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from satchel.rules.dice.special import Step

    Stage = tuple[str, list[Step]]
    # The dice in play, sorted as a keep ranks them. See `_code`.
    Pool = tuple[int, ...]
    Pools = dict[Pool, int]  # the ways to each
    Following = Generator[None, None, Pools]


def _code(value: int, spent: bool = False) -> int:
    """A die in a pool. A `spent` one has exploded, and ranks below its equals."""
    return 2 * value + (not spent)


def value_of(code: int) -> int:
    return code >> 1


def _note(pools: "Pools", pool: "Pool", ways: int) -> None:
    pool = tuple(sorted(pool))
    pools[pool] = pools.get(pool, 0) + ways


def _outcomes(term: SpecialDice, stage: "Stage", depth: int) -> "Pools":
    """What becomes of one die that a stage throws again."""
    kind, steps = stage
    faces = term.faces()
    outcomes: Pools = {}
    if kind in (ONCE, UNTIL):
        for face in faces:
            if kind == ONCE or not matches(steps, face):
                _note(outcomes, (_code(face),), 1)
        return outcomes
    highest = faces[-1]
    tops = len(faces) - term.stops(kind, steps)
    for level in range(1, depth + 1):
        ways = tops ** (level - 1) * len(faces) ** (depth - level)
        for face in faces if level == depth else faces[: len(faces) - tops]:
            if kind == COMPOUND:
                _note(outcomes, (_code(level * highest + face, True),), ways)
            else:
                last = _code(face, face == highest)  # at the depth, it explodes no more
                _note(outcomes, (_code(highest, True),) * level + (last,), ways)
    return outcomes or {(_code(highest, True),): 1}


def _thrown(waiting: "list[Pools]", outcomes: "Pools") -> "Following":
    """`waiting[n]` has the pools that are to get n more throws."""
    whole, scale = sum(outcomes.values()), 1
    pools: Pools = {}
    while True:
        for pool, ways in waiting.pop().items():
            _note(pools, pool, ways * scale)  # for the throws that the others have had
        if not waiting:
            return pools
        after: Pools = {}
        for pool, ways in pools.items():
            for added, weight in outcomes.items():
                _note(after, pool + added, ways * weight)
            yield
        pools, scale = after, scale * whole


def _staged(term: SpecialDice, pools: "Pools", stage: "Stage", depth: int) -> "Following":
    kind, steps = stage
    number, top = steps[0][1], _code(term.faces()[-1])
    waiting: list[Pools] = [{}]
    for pool, ways in pools.items():
        throws = 0
        if kind in KEEPS:
            start, end = survivors(kind, number, len(pool))
            rest = list(pool[start:end])
        elif kind in (AT_LEAST, AT_MOST):
            rest = [_code(bounded(kind, number, value_of(die)), not die & 1) for die in pool]
        else:
            if kind in (ONCE, UNTIL):
                rest = [die for die in pool if not matches(steps, value_of(die))]
            else:
                rest = [die for die in pool if die != top]
            throws = len(pool) - len(rest)
        while len(waiting) <= throws:
            waiting.append({})
        _note(waiting[throws], tuple(rest), ways)
        yield
    if len(waiting) == 1:
        return waiting[0]
    return (yield from _thrown(waiting, _outcomes(term, stage, depth)))


def followed(term: SpecialDice, count: int, stages: "list[Stage]", depth: int) -> "Following":
    """The pools that `count` of a term's dice end as."""
    first: list[Pools] = [{} for _ in range(count)]
    pools = yield from _thrown(first + [{(): 1}], _outcomes(term, (ONCE, []), depth))
    for stage in stages:
        pools = yield from _staged(term, pools, stage, depth)
    return pools


def followed_cost(
    term: SpecialDice, count: int, stages: "list[Stage]", depth: int
) -> tuple[int, int]:
    """About how many additions `followed` takes, and at most how many pools it gives."""
    sides = values = len(set(term.faces()))
    size = count
    pools = choose(size + values - 1, size)
    work = choose(size + values - 1, max(size - 1, 0)) * sides * (8 + size)
    exploded = False
    for kind, steps in stages:
        work += pools * (8 + size)
        if kind in KEEPS:
            start, end = survivors(kind, steps[0][1], size)
            size = end - start
            pools = min(pools, choose(size + values - (not exploded), size))
        elif kind in (AT_LEAST, AT_MOST):
            values += 1
        elif kind == EXPLODE:
            pools = choose(size + values - 1, size) * (size * depth + 1)
            waiting = choose(size + values - 1, max(size - 1, 0)) * (max(size - 1, 0) * depth + 1)
            work += waiting * sides * depth * (8 + size * 2) // 2
            size, values, exploded = size * (depth + 1), values + 1, True
        else:
            added = sides * depth if kind == COMPOUND else 0
            values += added
            pools = choose(size + values - (not exploded), size)
            work += choose(size + values - 1, max(size - 1, 0)) * (added or sides) * (8 + size)
    return work, pools
