"""Do the faces rolled so far look like those of a fair die?"""

from satchel.rules import RuleError

TOO_FEW, FAIR, UNEVEN = "few", "fair", "uneven"

_LEAST_EXPECTED = 5  # for each face; below it the chi-squared test says nothing
_ONE_IN_A_THOUSAND = 3.09  # standard deviations


def verdict(counts: list[int]) -> str:
    """Pearson's test, which calls about one fair die in 1,000 uneven."""
    if len(counts) < 2 or min(counts) < 0:
        raise RuleError("give a count from 0 for each of at least two faces")
    expected = sum(counts) / len(counts)
    if expected < _LEAST_EXPECTED:
        return TOO_FEW
    chi_squared = sum([(count - expected) ** 2 for count in counts]) / expected
    # Wilson and Hilferty: the cube root of chi-squared per degree of freedom is near normal.
    freedom = len(counts) - 1
    spread = 2 / (9 * freedom)
    limit = freedom * (1 - spread + _ONE_IN_A_THOUSAND * spread**0.5) ** 3
    return UNEVEN if chi_squared > limit else FAIR
