"""Two ways to the chances of a roll's totals."""

from fractions import Fraction

from satchel.rules.dice import Roll, odds_of


def chances(text, depth=2):
    odds = odds_of(text, depth)
    assert len(odds.weights) <= odds.span
    whole = sum(odds.weights.values())
    return {total: Fraction(ways, whole) for total, ways in odds.weights.items()}


def every_roll(terms, most):
    """The chances of the totals of all rolls with at most `most` throws, by trying each."""

    class Short(Exception):
        pass

    found, waiting = {}, [([], Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        left = list(faces)

        def throw(die, left=left):
            if not left:
                raise Short(die.term.faces())
            return left.pop(0)

        try:
            total = Roll(terms, throw).total
            found[total] = found.get(total, 0) + chance
        except Short as short:
            options = short.args[0] if len(faces) < most else ()
            waiting += [([*faces, face], chance / len(options)) for face in options]
    return found


def logged_rolls(log):
    """Each as (label, total, faces)."""
    return [(entry.label, sum(entry.totals), entry.faces) for entry in log.entries()]
