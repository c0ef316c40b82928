"""Numbers and byte strings laid end to end: the pieces that every record is made of."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_LONGEST_BITS = 448  # of a number: reading an endless one would take quadratic time


def numbers(values: "Iterable[int]") -> bytes:
    """Whole numbers from 0, seven bits to a byte, low bits first; bit 7 says that more follow."""
    data = bytearray()
    for value in values:
        while value > 127:
            data.append(value & 127 | 128)
            value >>= 7
        data.append(value)
    return bytes(data)


def fold(value: int) -> int:
    """0, -1, 1, -2... as 0, 1, 2, 3..., so that `numbers` can hold a sign."""
    return -2 * value - 1 if value < 0 else 2 * value


def unfold(value: int) -> int:
    return -(value + 1 >> 1) if value & 1 else value >> 1


def join(parts: "Iterable[bytes]") -> bytes:
    """Byte strings, each after its length."""
    pieces = []
    for part in parts:
        size = len(part)
        pieces.append(bytes((size,)) if size < 128 else numbers((size,)))
        pieces.append(part)
    return b"".join(pieces)


class Reader:
    """Raises IndexError at data that ends too soon."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self._data = data
        self.at = at

    def more(self) -> bool:
        return self.at < len(self._data)

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self._data[self.at]
            self.at += 1
            value |= (byte & 127) << shift
            if byte < 128:
                return value
            shift += 7
            if shift > _LONGEST_BITS:
                raise ValueError

    def rest(self) -> bytes:
        return self._data[self.at :]

    def part(self) -> bytes:
        return self.take(self.number())

    def take(self, size: int) -> bytes:
        self.at += size
        if self.at > len(self._data):
            raise IndexError
        return self._data[self.at - size : self.at]


def read_numbers(data: bytes) -> list[int]:
    if not data or max(data) < 128:
        return list(data)
    reader = Reader(data)
    values = []
    while reader.more():
        values.append(reader.number())
    return values


def split(data: bytes) -> list[bytes]:
    reader = Reader(data)
    parts = []
    while reader.more():
        parts.append(reader.part())
    return parts
