"""The odds of the terms that `common_odds` has no quick way for."""

from satchel.rules.dice.common_odds import common_cost, is_common, plus_common
from satchel.rules.dice.expression import EXPLODE, KEEPS, Term
from satchel.rules.dice.formula import OPERAND, operate
from satchel.rules.dice.pools import followed, followed_cost, value_of
from satchel.rules.dice.reach import joint_reach, term_reach
from satchel.rules.dice.special import AT_LEAST, AT_MOST, SpecialDice, bounded
from satchel.rules.dice.weights import add_ways, choose, ranked, ranked_work, summed, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dice.formula import Formula
    from satchel.rules.dice.pools import Pools
    from satchel.rules.dice.reach import Reach
    from satchel.rules.dice.weights import Weights, Working


class Plan:
    """What the odds of a term will cost, known before any are worked out."""

    def __init__(self, reach: "Reach", work: int, span: int) -> None:
        self.reach = reach
        self.work = work  # about how many additions
        self.span = min(span, reach[1] - reach[0] + 1)  # at most how many totals

    def weights(self) -> "Working":
        """Without the term's sign."""
        raise NotImplementedError


class _Common(Plan):
    def __init__(self, term: Term, depth: int) -> None:
        work, span = common_cost(term, depth, 1)
        super().__init__(term_reach(term, depth), work, span)
        self._term, self._depth = term, depth

    def weights(self) -> "Working":
        return plus_common({0: 1}, self._term, self._depth)


class _Special(Plan):
    """Until the first keep, each die goes its own way, so it is enough to follow one."""

    def __init__(self, term: SpecialDice, depth: int) -> None:
        self._term, self._depth = term, depth
        stages, count = term.stages(), term.count
        kinds = [kind for kind, _ in stages]
        split = min([at for at, kind in enumerate(kinds) if kind in KEEPS] + [len(kinds)])
        self._alone, self._rest = stages[:split], stages[split:]
        self._followed = 1
        if self._rest and (
            EXPLODE in kinds or any(k not in KEEPS + (AT_LEAST, AT_MOST) for k in kinds[split:])
        ):
            self._alone, self._rest, self._followed = stages, [], count
        work, pools = followed_cost(term, self._followed, self._alone, depth)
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
        pools = yield from followed(term, self._followed, self._alone, self._depth)
        if self._rest:
            start, end = window(term.steps, term.count)
            return (yield from ranked(self._worths(pools), term.count, start, end))
        own: Weights = {}
        for pool, ways in pools.items():
            add_ways(own, sum([term.worth(value_of(die)) for die in pool]), ways)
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
            value = value_of(pool[0])
            for kind, steps in self._rest:
                value = value if kind in KEEPS else bounded(kind, steps[0][1], value)
            worths.append((self._term.worth(value), pools[pool]))
        return worths


def _joint_plan(operator: str, left: Plan, right: Plan) -> Plan:
    pairs = left.span * right.span
    work = left.work + right.work + 3 * pairs
    return Plan(joint_reach(operator, left.reach, right.reach), work, pairs)


class _Arithmetic(Plan):
    def __init__(self, formula: "Formula", depth: int) -> None:
        self._program = formula.program
        self._plans = [plan_for(operand, depth) for operand in formula.operands]
        whole = formula.evaluate(self._plans, _joint_plan)
        super().__init__(whole.reach, whole.work, whole.span)

    def weights(self) -> "Working":
        stack: list[Weights] = []
        plans = iter(self._plans)
        for word in self._program:
            if word == OPERAND:
                stack.append((yield from next(plans).weights()))
                continue
            right, left = stack.pop(), stack.pop()
            stack.append({})
            for second, ways in right.items():
                for first, weight in left.items() if ways else ():
                    add_ways(stack[-1], operate(word, first, second), weight * ways)
                yield
        return stack[0]


def plan_for(term: Term, depth: int) -> Plan:
    if term.sides == 0:  # not isinstance: a board may have loaded that class anew since
        return _Arithmetic(term, depth)  # type: ignore[arg-type]
    return _Common(term, depth) if is_common(term) else _Special(SpecialDice(term), depth)
