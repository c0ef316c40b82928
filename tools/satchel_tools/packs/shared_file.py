"""A `.satchel` file: a line that names the format, then JSON in zlib. See docs/sharing.md."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from satchel_tools import InputError
from satchel_tools.files import toml_file
from satchel_tools.files.text import read_bytes

MAGIC = b"satchel-pack\n"
VERSION = 1
PACKED_LIMIT = toml_file.LIMIT
UNPACKED_LIMIT = 4 * toml_file.LIMIT  # the source, and its texts compiled for each language


def deflated(document: Mapping[str, object]) -> bytes:
    """Raises ValueError over the limits."""
    text = json.dumps({"version": VERSION, **document}, ensure_ascii=False, separators=(",", ":"))
    packed = zlib.compress(text.encode(), 9)
    if len(text.encode()) > UNPACKED_LIMIT or len(MAGIC + packed) > PACKED_LIMIT:
        raise ValueError("the pack is too large to share")
    return packed


def read_shared(path: Path) -> dict[str, Any] | None:
    """None if the file is of another format, such as TOML."""
    data = read_bytes(path, PACKED_LIMIT)
    if not data.startswith(MAGIC) and path.suffix != ".satchel":
        return None
    return unpacked(data, path)


def unpacked(data: bytes, path: Path) -> dict[str, Any]:
    damaged = InputError(f"{path}: this is not a whole .satchel file; ask for it again")
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(data.removeprefix(MAGIC), UNPACKED_LIMIT + 1)
        if len(text) > UNPACKED_LIMIT:
            raise InputError(f"{path}: it unpacks to over the limit of {UNPACKED_LIMIT // 1024} KB")
        document: dict[str, Any] = json.loads(text)
        if document["version"] > VERSION:
            raise InputError(f"{path}: a newer Satchel made this pack; update Satchel to open it")
        tables = (document["data"], document.get("source", {}))
        if not inflater.eof or not all(isinstance(table, dict) for table in tables):
            raise damaged
    except (zlib.error, ValueError, LookupError, TypeError, RecursionError) as error:
        raise damaged from error
    return document
