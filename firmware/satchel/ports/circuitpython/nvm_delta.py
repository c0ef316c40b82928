"""A record as its difference from the last version, in few bytes.

A delta is a row of pieces. Each is a literal part, then a run to copy from the old version: how far
it starts from the end of the last run, folded, and its length. A run that ends both versions has
no length. docs/saves.md describes the nibble code.
"""

from satchel.store.packing import Reader, fold, join, numbers, unfold

_NEAR = 6  # a skip below this takes one nibble
_NEAR_RUN, _FAR_RUN = 4, 8  # shorter runs cost more than their bytes
_ONE_NIBBLE, _TWO_NIBBLES, _ESCAPE = 12, 60, 15


def _run_length(old: bytes, place: int, new: bytes, at: int) -> int:
    """By halving, so that the bytes are compared in C."""
    length, step = 0, 64
    while step:
        more = new[at + length : at + length + step]
        if len(more) == step and more == old[place + length : place + length + step]:
            length += step
        else:
            step >>= 1
    return length


def _best_run(old: bytes, since: int, new: bytes, at: int) -> tuple[int, int]:
    """The place and length of a run of `old` that `new` has `at`; length 0 if none pays."""
    place = old.find(new[at : at + _NEAR_RUN], since, since + _NEAR + _NEAR_RUN)
    length = 0 if place < 0 else _run_length(old, place, new, at)
    while at + (wanted := max(length + _NEAR_RUN, _FAR_RUN)) <= len(new):
        far = old.find(new[at : at + wanted], since)
        if far < 0 and (far := old.find(new[at : at + wanted])) < 0:
            break
        place, length = far, _run_length(old, far, new, at)
    return place, length


def delta(old: bytes, new: bytes) -> bytes:
    pieces = []
    literal = at = since = 0
    while old and at < len(new):
        place, length = _best_run(old, since, new, at)
        if not length:
            at += 1
            continue
        pieces.append(join((new[literal:at],)) + numbers((fold(place - since),)))
        literal = at = at + length
        since = place + length
        if at < len(new) or since < len(old):
            pieces.append(numbers((length,)))
    if literal < len(new):
        pieces.append(join((new[literal:],)))
    return b"".join(pieces)


def patched(old: bytes, reader: Reader, most: int) -> bytes:
    """Raises IndexError or ValueError at what is no delta, or would copy over `most` bytes."""
    pieces = []
    place = 0
    while reader.more():
        pieces.append(reader.part())
        if reader.more():
            place += unfold(reader.number())
            length = reader.number() if reader.more() else len(old) - place
            most -= length
            if most < 0 or not 0 <= place <= len(old):
                raise ValueError
            pieces.append(old[place : place + length])
            place += length
    return b"".join(pieces)


def to_nibbles(data: bytes) -> bytes:
    """Most bytes of a record are small numbers, which take half a byte here."""
    coded = bytearray()
    bits = count = 0
    for byte in data:
        if byte < _ONE_NIBBLE:
            bits, count = bits << 4 | byte, count + 4
        elif byte < _TWO_NIBBLES:
            bits, count = bits << 8 | byte + 15 * _ONE_NIBBLE, count + 8
        else:
            bits, count = bits << 12 | _ESCAPE << 8 | byte, count + 12
        while count >= 8:
            count -= 8
            coded.append(bits >> count)
            bits &= (1 << count) - 1
    if count:
        coded.append(bits << 4 | _ESCAPE)
    return bytes(coded)


def from_nibbles(coded: bytes) -> bytes:
    data = bytearray()
    code = 0
    for byte in coded:
        for shift in (4, 0):
            code = code << 4 | byte >> shift & 15
            if code < _ONE_NIBBLE or code >> 8:
                data.append(code & 255)
                code = 0
            elif 15 < code < _ESCAPE << 4:
                data.append(code - 15 * _ONE_NIBBLE)
                code = 0
    return bytes(data)
