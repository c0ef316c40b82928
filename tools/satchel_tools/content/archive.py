"""Writes the file that `satchel.assets` reads."""

import zlib
from itertools import accumulate

from satchel.assets import DIGITS

_PER_BUCKET = 2


def _numbers(*values: int) -> bytes:
    return b"".join(b"%0*x" % (DIGITS, value) for value in values)


def _line(name: str, start: int, size: int) -> bytes:
    return b"\n%s=%s" % (name.encode(), _numbers(start, size))


def archive(assets: dict[str, bytes]) -> bytes:
    """littlefs finds a place by walking back from a file's end, so give the most read last."""
    buckets = [b""] * (len(assets) // _PER_BUCKET + 1)
    table = DIGITS * (len(buckets) + 2)
    start = table + sum(len(_line(name, 0, 0)) for name in assets)
    for name, data in assets.items():
        buckets[zlib.crc32(name.encode()) % len(buckets)] += _line(name, start, len(data))
        start += len(data)
    bounds = accumulate(map(len, buckets), initial=table)
    return b"".join([_numbers(len(buckets), *bounds), *buckets, *assets.values()])
