"""Writes the file that `satchel.assets` reads."""

import zlib
from itertools import accumulate

from satchel.assets import DIGITS

_PER_BUCKET = 2


def _numbers(*values: int) -> bytes:
    return b"".join(b"%0*x" % (DIGITS, value) for value in values)


def archive(assets: dict[str, bytes]) -> bytes:
    buckets = [b""] * (len(assets) // _PER_BUCKET + 1)
    start = DIGITS * (len(buckets) + 2)
    for name, data in assets.items():
        key = name.encode()
        buckets[zlib.crc32(key) % len(buckets)] += b"\n%s=%s" % (key, _numbers(start, len(data)))
        start += len(data)
    bounds = accumulate(map(len, buckets), initial=start)
    return b"".join([_numbers(len(buckets), *bounds), *assets.values(), *buckets])
