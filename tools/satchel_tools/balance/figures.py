"""Estimates with 95% confidence intervals, and how to print them."""

import statistics
from collections import Counter
from collections.abc import Sequence
from math import sqrt

Estimate = dict[str, float]  # value, low, high

_Z = statistics.NormalDist().inv_cdf(0.975)
_BAR = 40


def _estimate(value: float, middle: float, reach: float) -> Estimate:
    return {
        "value": round(value, 4),
        "low": round(middle - reach, 4),
        "high": round(middle + reach, 4),
    }


def share(hits: float, tries: int) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1."""
    value, pull = hits / tries, _Z**2 / tries
    reach = _Z * sqrt(value * (1 - value) / tries + pull / (4 * tries))
    return _estimate(value, (value + pull / 2) / (1 + pull), reach / (1 + pull))


def mean(values: Sequence[float]) -> Estimate:
    value = statistics.fmean(values)
    reach = _Z * statistics.stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return _estimate(value, value, reach)


def mean_share(shares: Sequence[float]) -> Estimate:
    """The mean of values from 0 to 1, with an interval that stays in that range.

    Such values vary at most as much as hits and misses do, so Wilson's interval holds for them.
    """
    return share(sum(shares), len(shares))


def shown(estimate: Estimate, form: str = ".1%") -> str:
    """`z` prints a bound that rounds to zero without a minus sign."""
    value, low, high = (format(estimate[key], f"z{form}") for key in ("value", "low", "high"))
    return f"{value:>6} ({low} to {high})"


def histogram(values: Sequence[int], bars: int = 12) -> dict[str, int]:
    """How many values fall into each range; the last takes the longest hundredth."""
    low, high = min(values), sorted(values)[len(values) * 99 // 100]
    step = (high - low) // bars + 1
    last = (high - low) // step
    counts = Counter(min(last, (value - low) // step) for value in values)
    return {
        f"{low + bar * step} to {max(values) if bar == last else low + bar * step + step - 1}": counts[
            bar
        ]
        for bar in range(last + 1)
    }


def chart(counts: dict[str, int]) -> list[str]:
    most = max(counts.values())
    return [
        f"  {label:>12} {'█' * round(_BAR * count / most)} {count}"
        for label, count in counts.items()
    ]
