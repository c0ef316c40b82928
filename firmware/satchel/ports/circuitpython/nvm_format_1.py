"""Reads the log that Satchel 1.0 wrote. It is loaded only until the sector is next rewritten.

An entry is a mark, two bytes of length, the name, pieces, and a CRC-32. A piece is a literal part,
then the place and length of a run in the record's last version.
"""

from binascii import crc32

from satchel.store.packing import Reader


def read_old_entries(sector: bytes, mark: bytes, records: dict[str, bytes]) -> int:
    """Fills `records`, where a deleted one is empty. Gives the end of the last entry."""
    last = at = 0
    while at >= 0:
        end = at + 7 + int.from_bytes(sector[at + 1 : at + 3], "little")
        body = sector[at + 3 : end - 4] if end <= len(sector) else b""
        if body and crc32(body).to_bytes(4, "little") == sector[end - 4 : end]:
            reader = Reader(body)
            name = reader.part().decode()
            old, new = records.get(name, b""), b""
            while reader.more():
                new += reader.part()
                if reader.more():
                    place = reader.number()
                    new += old[place : place + reader.number()]
            records[name] = new
            last = at = end
        else:
            at += 1
        at = sector.find(mark, at)
    return last
