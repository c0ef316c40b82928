"""Records in `microcontroller.nvm`, which is a single 4 KB sector.

Writing to bytes that are still 0xFF erases nothing, so changes are appended, each as its
difference from the record's last version. A torn entry fails its checksum and is passed over.
Only when the sector is full is it erased and written anew: the one moment at which a power
cut loses records. The smaller the entries, the rarer that is. docs/saves.md gives the layout.
"""

import os
from binascii import crc32

from satchel.ports.circuitpython.nvm_delta import delta, from_nibbles, patched, to_nibbles
from satchel.store.packing import Reader, join
from satchel.store.records import SPARE_COPY, is_sealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# An entry's first byte is four times its record's slot, plus these flags.
_SEALED = 1  # the record ends in its own CRC-32, which is left out
_NIBBLES = 2  # the body is in the nibble code
_NEW_SLOT = 31  # the name follows, and takes the next slot if one is free
_CHECKPOINT = b"\x80"  # then the CRC-32 of all before it: no erase or rewrite was cut short
_FORMAT_1 = b"\xa5"
_CHECK_BYTES, _CHECKPOINT_BYTES = 3, 5
_NO_SPACE = 28


def _crc(data: bytes, start: int = 0) -> bytes:
    return crc32(data, start).to_bytes(4, "little")


def _check(name: str, data: bytes) -> bytes:
    """Of the result, so that a delta cannot be applied to the wrong version either."""
    # A CRC over a sealed record in its own order would be the same for every record.
    return _crc(data[:-4], crc32(name.encode() + data[-4:]))[:_CHECK_BYTES]


def _entry(slots: list[str], name: str, old: bytes, data: bytes) -> bytes:
    flags = _SEALED if is_sealed(data) else 0
    slot = min(slots.index(name), _NEW_SLOT) if name in slots else _NEW_SLOT
    body = delta(old[:-4], data[:-4] if flags else data)
    if slot == _NEW_SLOT:
        body = join((name.encode(),)) + body
    if len(coded := to_nibbles(body)) < len(body):
        flags, body = flags | _NIBBLES, coded
    return bytes((4 * slot + flags,)) + join((body,)) + _check(name, data)


class NvmLog:
    def __init__(self, nvm: "Any") -> None:  # noqa: ANN401
        self._nvm = nvm
        self._records: dict[str, bytes] = {}  # a deleted one is empty
        self._slots: list[str] = []
        # Held for `rewrite`: a heap that has been in use may have no free piece of this size.
        self._sector = nvm[0 : len(nvm)]
        sector = bytes(self._sector)
        self._end = 0
        if sector[:1] == _FORMAT_1:
            from satchel.ports.circuitpython.nvm_format_1 import read_old_entries

            self._end = read_old_entries(sector, _FORMAT_1, self._records)
        self.intact = self._end > 0  # else the sector is blank, or records may have been lost
        at, written = self._end, len(sector.rstrip(b"\xff"))
        while at < written:
            if end := self._replay(sector, at):
                self._end = end
            at = end or at + 1
        if written > self._end:
            # Past what is torn, and its checksum's place, which the next entry might complete.
            self._end = written + 4

    def _replay(self, sector: bytes, at: int) -> int:
        """Apply the entry `at` a place, and give its end; 0 if there is none."""
        if sector[at] == _CHECKPOINT[0] and sector[at + 1 : at + _CHECKPOINT_BYTES] == _crc(
            sector[:at]
        ):
            self.intact = True
            return at + _CHECKPOINT_BYTES
        slot = sector[at] >> 2
        if slot > _NEW_SLOT:
            return 0
        try:
            outer = Reader(sector, at + 1)
            body = outer.part()
            reader = Reader(from_nibbles(body) if sector[at] & _NIBBLES else body)
            name = reader.part().decode() if slot == _NEW_SLOT else self._slots[slot]
            data = patched(self._records.get(name, b"")[:-4], reader, len(sector))
            if sector[at] & _SEALED:
                data += _crc(data)
            if outer.take(_CHECK_BYTES) != _check(name, data):
                return 0
        except (IndexError, ValueError, OverflowError):
            return 0
        self._set(name, data)
        return outer.at

    def _set(self, name: str, data: bytes) -> None:
        self._records[name] = data
        if name not in self._slots:
            self._slots.append(name)

    def names(self) -> list[str]:
        return [name for name in self._records if self._records[name]]

    def read(self, name: str) -> "bytes | None":
        return self._records.get(name) or None

    def write(self, name: str, data: bytes) -> None:
        old = self._records.get(name, b"")
        if data == old:
            return
        others = sum([len(each) for each in self._records.values()]) - len(old)
        if others + len(data) > len(self._nvm):
            raise OSError(_NO_SPACE)  # more might fit in the log, but not in the heap
        entry = _entry(self._slots, name, old, data)
        if not self.intact:
            entry = _CHECKPOINT + _crc(self._nvm[0 : self._end]) + entry
        if self._end + len(entry) <= len(self._nvm):
            self._nvm[self._end : self._end + len(entry)] = entry
            self._end += len(entry)
            self._set(name, data)
            self.intact = True
        else:
            records = dict(self._records)
            records[name] = data
            self.rewrite(records)

    def rewrite(self, records: dict[str, bytes]) -> None:
        """Replace everything, in one write, so that the erased sector is refilled at once."""
        sector, end, size, checksum = self._sector, 0, 0, 0
        slots = [name for name in records if records[name]]
        for name in slots:
            entry = _entry([], name, b"", records[name])
            size += len(records[name])
            if max(size, end + len(entry) + _CHECKPOINT_BYTES) > len(sector):
                raise OSError(_NO_SPACE)
            sector[end : end + len(entry)] = entry
            end, checksum = end + len(entry), crc32(entry, checksum)
        sector[end : end + _CHECKPOINT_BYTES] = _CHECKPOINT + _crc(b"", checksum)
        end += _CHECKPOINT_BYTES
        for at in range(end, len(sector)):
            sector[at] = 0xFF
        self._nvm[0 : len(sector)] = sector
        self._records = {name: records[name] for name in slots}
        self._slots, self._end, self.intact = slots, end, True

    def delete(self, name: str) -> None:
        self.write(name, b"")

    def needs_rescue(self) -> bool:
        """Is the sector blank or torn, while the drive has a copy of the records?"""
        return not self.intact and SPARE_COPY in os.listdir()

    def spare_copy(self) -> dict[str, bytes]:
        from satchel.ports.circuitpython.drive_copy import read_copy

        return read_copy(SPARE_COPY)
