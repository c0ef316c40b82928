"""Disk images, and one UF2 file that holds the interpreter and Satchel."""

import struct
from pathlib import Path, PurePosixPath

from littlefs import LittleFS
from uf2utils.block import DataBlock
from uf2utils.file import UF2File
from uf2utils.header import UF2DecodeError

from satchel_tools import InputError
from satchel_tools.boards.build import Files
from satchel_tools.boards.modules import BLOCK
from satchel_tools.boards.profile import Board
from satchel_tools.files.text import read_bytes

_PAGE = 256
_UF2_BLOCK = 512
_LIMIT = 32 * 1024 * 1024
_LOOSE_FAMILY = 0xE48BFF57  # RP2350 images start with one block of it, numbered by itself


def littlefs(blocks: int, image: bytes | None = None) -> LittleFS:
    """As MicroPython formats it. Disk version 2.0 is the one that every release can mount."""
    disk = LittleFS(
        block_size=BLOCK,
        block_count=blocks,
        prog_size=_PAGE,
        disk_version=0 if image else 0x20000,
        mount=False,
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


def read_uf2(path: Path) -> list[DataBlock]:
    data = read_bytes(path, _LIMIT)
    starts = range(0, len(data), _UF2_BLOCK)
    try:
        if not data or len(data) % _UF2_BLOCK:
            raise UF2DecodeError
        return [DataBlock.fromBlock(data[at : at + _UF2_BLOCK]) for at in starts]
    except UF2DecodeError as error:
        raise InputError(f"{path}: this is not a whole UF2 file; download it again") from error


def runtime_of(blocks: list[DataBlock]) -> str | None:
    program = b"".join(block.payload for block in blocks)
    names = (name for name in ("CircuitPython", "MicroPython") if name.encode() in program)
    return next(names, "").lower() or None


def combined_uf2(stock: Path, board: Board, files: Files) -> bytes:
    blocks = read_uf2(stock)
    if runtime_of(blocks) != "micropython" or not board.module.disk:
        raise InputError(f"{stock}: --uf2 takes MicroPython for a Pico; else use satchel flash")
    loose = [block for block in blocks if block.header.board_family == _LOOSE_FAMILY]
    pages = {block.header.address: block.payload for block in blocks if block not in loose}
    address, size = board.module.disk
    # The image describes its own disk, for picotool.
    if struct.pack("<II", address, size * BLOCK) not in b"".join(pages.values()):
        link = board.download("micropython")
        raise InputError(f"{stock}: this is not the stock image for {board.id}; get {link}")
    # The boot ROM erases by the sector, and miscounts one that is only partly written.
    for sector in {page // BLOCK for page in pages}:
        for page in range(sector * BLOCK, (sector + 1) * BLOCK, _PAGE):
            pages.setdefault(page, b"\xff" * _PAGE)
    image = littlefs_image(files, size)
    pages |= {address + at: image[at : at + _PAGE] for at in range(0, len(image), _PAGE)}
    combined = UF2File(board_family=blocks[-1].header.board_family)
    for at, page in sorted(pages.items()):
        combined.append_payload(page, at, _PAGE)
    combined.renumber_blocks()
    return b"".join(block.as_bytes for block in [*loose, *combined])
