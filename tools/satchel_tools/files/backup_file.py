"""Everything that a gadget has stored, as one file. docs/saves.md gives the format."""

import base64
import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from satchel.own_packs import pack_files
from satchel.shell.routes import PLACE
from satchel.store.records import NAME
from satchel_tools import InputError
from satchel_tools.apps import APP_NAME
from satchel_tools.files import outputs
from satchel_tools.files.text import read_text

Records = dict[str, bytes]

FORMAT, VERSION = "satchel-backup", 1
BACKUP = outputs.Kind(
    "a Satchel backup",
    # Without NULs, so that one that an editor saved as UTF-16 counts too.
    lambda data: bool(
        re.match(rb'(?s)\W*\{.*"format"\s*:\s*"%b"' % FORMAT.encode(), data.replace(b"\0", b""))
    ),
    (".json", ".txt"),
)
LIMIT = 64 * 1024 * 1024


class Backup(NamedTuple):
    records: Records
    packs: Records  # `.satchel` files, by the names under which they are kept
    apps: Records  # each one's source as a zip file, by its name


def backup_text(
    records: Records, packs: Records | None = None, apps: Records | None = None, page: object = None
) -> str:
    content: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "records": {name: data.hex() for name, data in records.items()},
    }
    for key, files in (("packs", packs), ("apps", apps)):
        if files:
            content[key] = {name: base64.b64encode(file).decode() for name, file in files.items()}
    if page:
        content["page"] = page
    return json.dumps(content, indent=1) + "\n"


def page_part(path: Path) -> object:
    """What only the page keeps, if the file is a backup that has any."""
    try:
        return json.loads(read_text(path, LIMIT))["page"] if path.is_file() else None
    except (InputError, ValueError, LookupError, TypeError, RecursionError):
        return None


def write_backup(
    path: Path, records: Records, packs: Records | None = None, apps: Records | None = None
) -> None:
    """The page's part of the file that it replaces stays, as no gadget holds that."""
    outputs.write(path, backup_text(records, packs, apps, page_part(path)).encode(), BACKUP)


def unused_name(path: Path, word: str) -> Path:
    """Beside a backup: `NAME.WORD.json`, with a number if that is taken."""
    names = (f"{path.stem}.{word}{number or ''}.json" for number in count())
    return next(each for each in map(path.with_name, names) if not each.exists())


def keep_earlier(path: Path, new: Backup) -> Path | None:
    """Copy the backup that is about to be replaced, unless all that it holds is in the new one."""
    if not (path.is_file() and path.stat().st_size):
        return None
    try:
        old = read_contents(path)
        old.records.pop(PLACE, None)  # only a bookmark
        if all(was.items() <= now.items() for was, now in zip(old, new, strict=True)):
            return None
    except InputError:
        pass  # a damaged file may still hold the only copy of something
    outputs.write_atomically(earlier := unused_name(path, "earlier"), path.read_bytes())
    return earlier


def _decoded(files: dict[str, object], decode: Callable[[str], bytes]) -> Records:
    found = dict.fromkeys(files, b"")
    for name, text in files.items():
        with suppress(ValueError):
            found[name] = decode(text) if isinstance(text, str) else b""
    return found


def read_contents(path: Path) -> Backup:
    """Whatever cannot be decoded comes back empty."""
    try:
        content = json.loads(read_text(path, LIMIT))
        if content["format"] != FORMAT:
            raise ValueError
        if content["version"] > VERSION:
            raise InputError(
                f"{path}: a newer Satchel made this backup; update Satchel to restore it"
            )
        found = content["records"]
        packs, apps = (dict(content.get(key, {})) for key in ("packs", "apps"))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}:{error.lineno}: this is not a Satchel backup, or it is damaged: "
            f"not valid JSON at column {error.colno}"
        ) from error
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(f"{path}: this is not a Satchel backup, or it is damaged") from error
    if content.get("page") and not (found or packs or apps):
        raise InputError(f"{path}: this backup holds only what the page keeps; restore it there")
    if not (found or packs or apps) or not isinstance(found, dict):
        raise InputError(f"{path}: records: this backup is damaged: it holds no records")
    for name in found:
        if not re.fullmatch(NAME, name):
            raise InputError(f"{path}: records: {name[:40]!r} is not the name of a record")
    for name in packs:
        if not pack_files([name]):
            raise InputError(f"{path}: packs: {name[:80]!r} is not the name of a pack's file")
    for name in apps:
        if not re.fullmatch(APP_NAME, str(name)):
            raise InputError(f"{path}: apps: {str(name)[:40]!r} is not the name of an app")
    files = (_decoded(each, base64.b64decode) for each in (packs, apps))
    return Backup(_decoded(found, bytes.fromhex), *files)


def read_unchecked(path: Path) -> Records:
    return read_contents(path).records


def read_backup(path: Path) -> Records:
    records = read_unchecked(path)
    for name, data in records.items():
        if not data:
            raise InputError(f"{path}: the record '{name}' is damaged")
    return records
