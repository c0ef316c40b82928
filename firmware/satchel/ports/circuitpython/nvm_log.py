"""Records in `microcontroller.nvm`, which is a single 4 KB sector.

Writing to bytes that are still 0xFF erases nothing, so changes are appended, each as its
difference from the record's last version. A torn entry fails its checksum and is passed over.
Only when the sector is full is it erased and written anew: the one moment at which a power
cut loses records. docs/saves.md gives the layout, and how rare that is.
"""

from binascii import crc32

from satchel.store.packing import Reader, join, numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MARK = b"\xa5"
_FRAME = 7  # the mark, two bytes of length, four of checksum
_SHORTEST_COPY = 5


def _difference(old: bytes, new: bytes) -> bytes:
    """Pieces of `new`, each some literal bytes, then the place and length of a run in `old`."""
    pieces = []
    literal = at = 0
    while at + _SHORTEST_COPY <= len(new):
        if old.find(new[at : at + _SHORTEST_COPY]) < 0:
            at += 1
            continue
        length, step = _SHORTEST_COPY, 256
        while step:
            longer = length + step
            if at + longer <= len(new) and old.find(new[at : at + longer]) >= 0:
                length = longer
            else:
                step >>= 1
        place = old.find(new[at : at + length])
        pieces.append(join((new[literal:at],)) + numbers((place, length)))
        literal = at = at + length
    return b"".join(pieces) + join((new[literal:],))


def _patched(old: bytes, reader: Reader) -> bytes:
    new = b""
    while reader.more():
        new += reader.part()
        if reader.more():
            place = reader.number()
            new += old[place : place + reader.number()]
    return new


def _entry(name: str, difference: bytes) -> bytes:
    body = join((name.encode(),)) + difference
    return _MARK + len(body).to_bytes(2, "little") + body + crc32(body).to_bytes(4, "little")


class NvmLog:
    def __init__(self, nvm: "Any") -> None:  # noqa: ANN401
        self._nvm = nvm
        self._records: dict[str, bytes] = {}
        # Held for `rewrite`: a heap that has been in use may have no free piece of this size.
        self._sector = nvm[0 : len(nvm)]
        sector = bytes(self._sector)
        self._end = 0
        at = sector.find(_MARK)
        while at >= 0:
            end = at + _FRAME + int.from_bytes(sector[at + 1 : at + 3], "little")
            body = sector[at + 3 : end - 4]
            if body and crc32(body).to_bytes(4, "little") == sector[end - 4 : end]:
                reader = Reader(body)
                name = reader.part().decode()
                self._set(name, _patched(self._records.get(name, b""), reader))
                self._end = at = end
            else:
                at += 1
            at = sector.find(_MARK, at)
        written = len(sector.rstrip(b"\xff"))
        if written > self._end:
            # Past what is torn, and its checksum's place, which the next entry might complete.
            self._end = written + 4

    def _set(self, name: str, data: bytes) -> None:
        if data:
            self._records[name] = data
        else:
            self._records.pop(name, None)

    def names(self) -> list[str]:
        return list(self._records)

    def read(self, name: str) -> "bytes | None":
        return self._records.get(name)

    def write(self, name: str, data: bytes) -> None:
        old = self._records.get(name, b"")
        if data == old:
            return
        entry = _entry(name, _difference(old, data))
        if self._end + len(entry) <= len(self._nvm):
            self._nvm[self._end : self._end + len(entry)] = entry
            self._end += len(entry)
        else:
            records = dict(self._records)
            records[name] = data
            self.rewrite(records)
        self._set(name, data)

    def rewrite(self, records: dict[str, bytes]) -> None:
        """Replace everything, in one write, so that the erased sector is refilled at once."""
        sector, end = self._sector, 0
        for name, data in records.items():
            entry = _entry(name, join((data,))) if data else b""
            if end + len(entry) > len(sector):
                raise OSError(28)  # no space left
            sector[end : end + len(entry)] = entry
            end += len(entry)
        for at in range(end, len(sector)):
            sector[at] = 0xFF
        self._nvm[0 : len(sector)] = sector
        self._records, self._end = dict(records), end

    def delete(self, name: str) -> None:
        self.write(name, b"")
