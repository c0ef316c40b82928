"""Follows every pool of dice through a term's steps. Slow, but it takes any steps in any order."""

from satchel.rules.dice.common_odds import (
    Plan,
    add_ways,
    choose,
    ranked,
    ranked_work,
    summed,
    window,
)
from satchel.rules.dice.expression import EXPLODE, KEEPS, survivors
from satchel.rules.dice.reach import term_reach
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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from satchel.rules.dice.common_odds import Weights, Working
    from satchel.rules.dice.special import Step

    Stage = tuple[str, list[Step]]
    # The dice in play, sorted as a keep ranks them. See `_code`.
    Pool = tuple[int, ...]
    Pools = dict[Pool, int]  # the ways to each
    Following = Generator[None, None, Pools]


def _code(value: int, spent: bool = False) -> int:
    """A die in a pool. A `spent` one has exploded, and ranks below its equals."""
    return 2 * value + (not spent)


def _value_of(code: int) -> int:
    return code >> 1


def _add_pool(pools: "Pools", pool: "Pool", ways: int) -> None:
    pool = tuple(sorted(pool))
    pools[pool] = pools.get(pool, 0) + ways


def _throws(term: SpecialDice, steps: "list[Step]") -> "Pools":
    """One new die, on any face that `steps` do not reroll."""
    outcomes: Pools = {}
    for face in term.faces():
        if not matches(steps, face):
            _add_pool(outcomes, (_code(face),), 1)
    return outcomes


def _chains(term: SpecialDice, stage: "Stage", depth: int) -> "Following":
    """The dice that one explosion adds. If it compounds, the sum of their faces instead."""
    kind, steps = stage
    faces = term.faces()
    outcomes: Pools = {}
    pools: Pools = {(): 1}  # those that go on
    for left in range(depth - 1, -1, -1):
        after: Pools = {}
        for pool, ways in pools.items():
            for face in faces:
                spent = matches(steps, face)
                added = (sum(pool) + face,) if kind == COMPOUND else pool + (_code(face, spent),)
                if spent and left:
                    _add_pool(after, added, ways)
                else:
                    _add_pool(outcomes, added, ways * len(faces) ** left)
            yield
        pools = after
    return outcomes or pools


def _explodes(steps: "list[Step]", die: int) -> bool:
    return bool(die & 1) and matches(steps, _value_of(die))


def _kept(pool: "Pool", step: "Step") -> "Pool":
    start, end = survivors(step[0], step[1], len(pool))
    return tuple(sorted(pool)[start:end])


def _early_keep(stages: "list[Stage]") -> "Step | None":
    """A `kh` or `kl` straight after a first stage of `!`. It may be applied as dice are added."""
    if stages[0][0] == EXPLODE and stages[1:] and stages[1][0] in ("kh", "kl"):
        return stages[1][1][0]
    return None


def _thrown(waiting: "list[Pools]", outcomes: "Pools", stages: "list[Stage]") -> "Following":
    """`waiting[n]` has the pools that are to get n more throws, by the first of `stages`."""
    kind, steps = stages[0]
    whole, scale, keep = sum(outcomes.values()), 1, _early_keep(stages)
    pools: Pools = {}
    while True:
        for pool, ways in waiting.pop().items():
            # The scale is for the throws that the others have had.
            _add_pool(pools, _kept(pool, keep) if keep else pool, ways * scale)
        if not waiting:
            return pools
        after: Pools = {}
        for pool, ways in pools.items():
            rest, value = pool, 0
            if kind == COMPOUND:
                at = [_explodes(steps, die) for die in pool].index(True)
                rest, value = pool[:at] + pool[at + 1 :], _value_of(pool[at])
            for added, weight in outcomes.items():
                new = rest + ((_code(value + sum(added), True),) if kind == COMPOUND else added)
                _add_pool(after, _kept(new, keep) if keep else new, ways * weight)
            yield
        pools, scale = after, scale * whole


def _staged(term: SpecialDice, pools: "Pools", stages: "list[Stage]", depth: int) -> "Following":
    """The pools after the first of `stages`."""
    kind, steps = stages[0]
    waiting: list[Pools] = [{}]
    for pool, ways in pools.items():
        throws = 0
        if kind in KEEPS:
            rest = list(_kept(pool, steps[0]))
        elif kind in (AT_LEAST, AT_MOST):
            rest = [_code(bounded(kind, steps[0][1], _value_of(die)), not die & 1) for die in pool]
        elif kind in (ONCE, UNTIL):
            rest = [die for die in pool if not matches(steps, _value_of(die))]
            throws = len(pool) - len(rest)
        else:  # a die that compounds is spent only once its faces are added
            throws = sum([_explodes(steps, die) for die in pool])
            rest = [die - (kind == EXPLODE and _explodes(steps, die)) for die in pool]
        while len(waiting) <= throws:
            waiting.append({})
        _add_pool(waiting[throws], tuple(rest), ways)
        yield
    if len(waiting) == 1:
        return waiting[0]
    if kind in (ONCE, UNTIL):
        outcomes = _throws(term, steps if kind == UNTIL else [])
    else:
        outcomes = yield from _chains(term, stages[0], depth)
    return (yield from _thrown(waiting, outcomes, stages))


def _followed(term: SpecialDice, count: int, stages: "list[Stage]", depth: int) -> "Following":
    """The pools that `count` of a term's dice end as."""
    first: list[Pools] = [{} for _ in range(count)]
    pools = yield from _thrown(first + [{(): 1}], _throws(term, []), [(ONCE, [])])
    for at in range(len(stages)):
        pools = yield from _staged(term, pools, stages[at:], depth)
    return pools


def _followed_cost(
    term: SpecialDice, count: int, stages: "list[Stage]", depth: int
) -> tuple[int, int]:
    """About how many additions `_followed` takes, and at most how many pools it gives."""
    faces = term.faces()
    sides = values = len(set(faces))
    size = count
    pools = choose(size + values - 1, size)
    work = choose(size + values - 1, max(size - 1, 0)) * sides * (8 + size)
    exploded = False
    for at, (kind, steps) in enumerate(stages):
        work += pools * (8 + size)
        tops = 1  # how many different numbers explode; a bound may have made more
        if steps[0][0].endswith("!>"):
            tops = values - len({face for face in faces if not matches(steps, face)})
        runs = choose(depth - 1 + tops, tops)  # of such numbers, before an explosion's last die
        if kind in KEEPS:
            start, end = survivors(kind, steps[0][1], size)
            size = end - start
            pools = min(pools, choose(size + values - (not exploded), size))
        elif kind in (AT_LEAST, AT_MOST):
            values += 1
        elif kind == EXPLODE:
            others = max(size - 1, 0)
            pools = choose(size + values - 1, size) * choose(size * depth + tops, tops)
            waiting = choose(size + values - 1, others) * choose(others * depth + tops, tops)
            if keep := _early_keep(stages[at:]):
                most = choose(keep[1] + values + 1, min(keep[1], values + 1))
                pools, waiting = min(pools, most), min(waiting, 2 * size * most)
            work += waiting * sides * runs * (8 + size * 2) // 2
            size, values, exploded = size * (depth + 1), values + tops, True
        else:
            added = sides * runs * tops if kind == COMPOUND else 0
            if tops > 1:  # many runs have the same sum
                width = (depth + 1) * (max(faces[-1], 0) - min(faces[0], 0)) + 1
                added = min(added, width * (1 + values - sides))
                work += (min(runs, added * depth) * sides + added * tops * size) * 8
            values += added
            pools = choose(size + values - (not exploded), size)
            work += choose(size + values - 1, max(size - 1, 0)) * (added or sides) * (8 + size)
    return work, pools


class SpecialPlan(Plan):
    """Until the first keep, each die goes its own way, so it is enough to follow one."""

    def __init__(self, term: SpecialDice, depth: int) -> None:
        self._term, self._depth = term, depth
        stages, count = term.stages(), term.count
        if stages and stages[-1][1][0][0] == "!>" and term.target is None:
            stages[-1] = COMPOUND, stages[-1][1]  # the total is the same, from far fewer pools
        kinds = [kind for kind, _ in stages]
        split = min([at for at, kind in enumerate(kinds) if kind in KEEPS] + [len(kinds)])
        self._alone, self._rest = stages[:split], stages[split:]
        self._followed = 1
        if self._rest and (
            EXPLODE in kinds or any(k not in KEEPS + (AT_LEAST, AT_MOST) for k in kinds[split:])
        ):
            self._alone, self._rest, self._followed = stages, [], count
        work, pools = _followed_cost(term, self._followed, self._alone, depth)
        super().__init__(term_reach(term, depth), work, pools)
        if self._followed == count and not self._rest:
            return
        width = self.reach[1] - self.reach[0] + 1
        if self._rest:
            start, end = window(term.steps, count)
            self.span = min(width, choose(end - start + pools - 1, end - start))
            spread = self.span // max(1, end - start) + 1
            self.work += ranked_work(pools, min(count - start, end), end - start, spread)
        else:
            totals = self.span
            self.span = min(width, choose(count + totals - 1, count))
            self.work += count * self.span * min(totals, width // max(1, count) + 1) // 2

    def weights(self) -> "Working":
        term = self._term
        pools = yield from _followed(term, self._followed, self._alone, self._depth)
        if self._rest:
            start, end = window(term.steps, term.count)
            return (yield from ranked(self._worths(pools), term.count, start, end))
        own: Weights = {}
        for pool, ways in pools.items():
            add_ways(own, sum([term.worth(_value_of(die)) for die in pool]), ways)
        if self._followed == term.count:
            return own
        weights = {0: 1}
        for _ in range(term.count):
            weights = yield from summed(weights, own, 1)
        return weights

    def _worths(self, pools: "Pools") -> list[tuple[int, int]]:
        """Of single dice, from low to high. A bound after a keep leaves their order as it is."""
        worths = []
        for pool in sorted(pools):
            value = _value_of(pool[0])
            for kind, steps in self._rest:
                value = value if kind in KEEPS else bounded(kind, steps[0][1], value)
            worths.append((self._term.worth(value), pools[pool]))
        return worths
