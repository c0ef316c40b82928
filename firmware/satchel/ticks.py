"""Millisecond clocks that wrap. Every port's period is a multiple of ours."""

_PERIOD = 1 << 29
_HALF = _PERIOD >> 1


def after(now: int, delay: int) -> int:
    return (now % _PERIOD + delay) % _PERIOD


def since(now: int, then: int) -> int:
    """How long ago `then` was; negative when it is still to come."""
    return (now % _PERIOD - then % _PERIOD + _HALF) % _PERIOD - _HALF
