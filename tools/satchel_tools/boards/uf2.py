"""The blocks of a UF2 file.

uf2utils would do, but it drops a block's tags, and requires a package that not every Python has.
"""

import struct
from dataclasses import astuple, dataclass

SIZE = 512
_START, _END = b"UF2\nWQ]\x9e", b"\x30\x6f\xb1\x0a"
_HEADER = struct.Struct("<6I")
_DATA_AT = len(_START) + _HEADER.size
_HAS_FAMILY = 0x2000


@dataclass
class Header:
    flags: int
    address: int
    payload_size: int
    block_number: int
    total_blocks: int
    board_family: int


@dataclass
class Block:
    header: Header
    data: bytes  # the payload, then any tags

    @staticmethod
    def decode(raw: bytes) -> "Block":
        if len(raw) != SIZE or not (raw.startswith(_START) and raw.endswith(_END)):
            raise ValueError
        return Block(Header(*_HEADER.unpack_from(raw, len(_START))), raw[_DATA_AT : -len(_END)])

    @property
    def payload(self) -> bytes:
        return self.data[: self.header.payload_size]

    @property
    def as_bytes(self) -> bytes:
        head = _START + _HEADER.pack(*astuple(self.header))
        return (head + self.data).ljust(SIZE - len(_END), b"\0") + _END


def numbered(pages: dict[int, bytes], family: int) -> list[Block]:
    """A block for each page, in the order of their addresses."""
    return [
        Block(Header(_HAS_FAMILY, address, len(page), number, len(pages), family), page)
        for number, (address, page) in enumerate(sorted(pages.items()))
    ]
