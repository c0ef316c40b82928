"""Small UF2 files that say what a stock image says of itself."""

import struct

RP2040, ABSOLUTE, RP2350 = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59
HAS_FAMILY, HAS_TAGS, IGNORE_TAG = 0x2000, 0x8000, 0x9957E304


def block(flags, address, number, count, family, data):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, flags, address, 256, number, count, family)
    return head + data.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


def stock_uf2(path, words=b"MicroPython", disk=(0x100A0000, 352), rp2350=False):
    program = (words + struct.pack("<II", disk[0], disk[1] * 4096)).ljust(768, b"x")
    family = RP2350 if rp2350 else RP2040
    blocks = [
        block(HAS_FAMILY, 0x10000000 + 256 * n, n, 3, family, program[256 * n : 256 * n + 256])
        for n in range(3)
    ]
    if rp2350:
        tagged = b"\xef" * 256 + struct.pack("<I", IGNORE_TAG)
        blocks.insert(0, block(HAS_FAMILY | HAS_TAGS, 0x10FFFF00, 0, 2, ABSOLUTE, tagged))
    path.write_bytes(b"".join(blocks))
    return path
