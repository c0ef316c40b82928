"""Disk images, and one UF2 file that holds the interpreter and Satchel."""

import struct
from pathlib import Path, PurePosixPath

from littlefs import LittleFS
from uf2utils.file import UF2File

from satchel_tools import InputError
from satchel_tools.boards.build import Files
from satchel_tools.boards.modules import BLOCK
from satchel_tools.boards.profile import Board
from satchel_tools.files.text import read_bytes

_PAGE = 256
_UF2_BLOCK = 512
_MAGIC = b"UF2\nWQ]\x9e"
_LIMIT = 32 * 1024 * 1024
_LOOSE_FAMILY = 0xE48BFF57  # RP2350 images start with one block of it, numbered by itself


def littlefs(blocks: int, image: bytes | None = None) -> LittleFS:
    """As MicroPython formats it. Disk version 2.0 is the one that every release can mount."""
    disk = LittleFS(
        block_size=BLOCK, block_count=blocks, prog_size=_PAGE, disk_version=0x20000, mount=False
    )
    if image:
        disk.context.buffer = bytearray(image)
    else:
        disk.format()
    disk.mount()
    return disk


def littlefs_image(files: Files, blocks: int) -> bytes:
    disk = littlefs(blocks)
    for name, data in files.items():
        if "/" in name:
            disk.makedirs(str(PurePosixPath(name).parent), exist_ok=True)
        with disk.open(name, "wb") as file:
            file.write(data)
    return bytes(disk.context.buffer)


def read_uf2(path: Path) -> tuple[dict[int, bytes], bytes]:
    """The main family's pages by address, and the file."""
    data = read_bytes(path, _LIMIT)
    starts = range(0, len(data), _UF2_BLOCK)
    if not data or len(data) % _UF2_BLOCK or not all(data.startswith(_MAGIC, at) for at in starts):
        raise InputError(f"{path}: this is not a whole UF2 file; download it again")
    blocks = UF2File.deserialize(data).blocks
    pages = {
        b.header.target_address: b.payload for b in blocks if b.header.family_id != _LOOSE_FAMILY
    }
    return pages, data


def runtime_of(pages: dict[int, bytes]) -> str | None:
    program = b"".join(pages.values())
    return next(
        (name.lower() for name in ("CircuitPython", "MicroPython") if name.encode() in program),
        None,
    )


def combined_uf2(stock: Path, board: Board, files: Files) -> bytes:
    pages, data = read_uf2(stock)
    if runtime_of(pages) != "micropython" or not board.module.disk:
        raise InputError(
            f"{stock}: --uf2 takes MicroPython for a Pico; for others, use satchel flash"
        )
    address, blocks = board.module.disk
    # The image describes its own disk, for picotool.
    if (
        struct.pack("<II", address, blocks * BLOCK) not in b"".join(pages.values())
        or max(pages) >= address
    ):
        raise InputError(
            f"{stock}: this is not the stock image for {board.id}; get {board.download('micropython')}"
        )
    # The boot ROM erases by the sector, and miscounts one that is only partly written.
    for sector in {page // BLOCK for page in pages}:
        for page in range(sector * BLOCK, (sector + 1) * BLOCK, _PAGE):
            pages.setdefault(page, b"\xff" * _PAGE)
    image = littlefs_image(files, blocks)
    pages |= {address + at: image[at : at + _PAGE] for at in range(0, len(image), _PAGE)}
    blocks_in = [data[at : at + _UF2_BLOCK] for at in range(0, len(data), _UF2_BLOCK)]
    loose = [block for block in blocks_in if block[28:32] == struct.pack("<I", _LOOSE_FAMILY)]
    model = blocks_in[-1]
    return b"".join(
        loose
        + [
            model[:12]
            + struct.pack("<4I", at, _PAGE, number, len(pages))
            + model[28:32]
            + page.ljust(476, b"\0")
            + model[-4:]
            for number, (at, page) in enumerate(sorted(pages.items()))
        ]
    )
