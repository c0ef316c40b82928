"""Compiled content: every text, icon, font and pack, found by name in one file.

Nothing of the file is kept on the heap, and it is opened once, as that takes littlefs 5 ms.

It starts with the number of buckets, then where each bucket starts, and where the last one ends.
A bucket has a line `name=` for each asset whose name's CRC-32 leads there, with the asset's start
and size. Every number is six hexadecimal digits.
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import File

DIGITS = 6


class Assets:
    def __init__(self, file: "File") -> None:
        self.file = file
        self._buckets = int(file.read(DIGITS), 16)

    def seek(self, name: str) -> int:
        """Move `file` to an asset, and give its size. Raises KeyError where there is none."""
        file, key = self.file, name.encode()
        file.seek(DIGITS + crc32(key) % self._buckets * DIGITS)
        start, end = int(file.read(DIGITS), 16), int(file.read(DIGITS), 16)
        file.seek(start)
        bucket = file.read(end - start)
        at = bucket.find(b"\n" + key + b"=")
        if at < 0:
            raise KeyError(name)
        at += len(key) + 2
        file.seek(int(bucket[at : at + DIGITS], 16))
        return int(bucket[at + DIGITS : at + 2 * DIGITS], 16)

    def read(self, name: str) -> bytes:
        return self.file.read(self.seek(name))
