"""Everything that a gadget has stored, as one file. docs/saves.md gives the format."""

import json
import re
from pathlib import Path

from satchel.port import Storage
from satchel_tools import InputError
from satchel_tools.boards.link import Link
from satchel_tools.files.text import read_text

FORMAT, VERSION = "satchel-backup", 1
NAME = r"[a-z0-9_-]{1,32}"  # of a record
_LIMIT = 1024 * 1024
_OPENERS = {
    "micropython": "from satchel.ports.micropython.files import Files\n_store = Files()",
    "circuitpython": (
        "import microcontroller\nfrom satchel.ports.circuitpython.nvm_log import NvmLog\n"
        "_store = NvmLog(microcontroller.nvm)"
    ),
}

Records = dict[str, bytes]


class BoardStorage:
    """The board's own storage code, called from here."""

    def __init__(self, link: Link) -> None:
        self._link = link
        link.need_satchel()
        link.run(_OPENERS[link.runtime])

    def names(self) -> list[str]:
        return list(self._link.value("_store.names()"))

    def read(self, name: str) -> bytes | None:
        data: bytes | None = self._link.value(f"_store.read({name!r})")
        return data

    def write(self, name: str, data: bytes) -> None:
        self._link.run(f"_store.write({name!r}, {data!r})")

    def delete(self, name: str) -> None:
        self._link.run(f"_store.delete({name!r})")


def everything(storage: Storage) -> Records:
    return {name: data for name in sorted(storage.names()) if (data := storage.read(name))}


def replace_all(storage: Storage, records: Records) -> None:
    for name in set(storage.names()) - set(records):
        storage.delete(name)
    for name, data in records.items():
        storage.write(name, data)
    if everything(storage) != records:
        raise InputError("The records did not read back as written. Run this again.")


def write_backup(path: Path, records: Records) -> None:
    content = {
        "format": FORMAT,
        "version": VERSION,
        "records": {n: d.hex() for n, d in records.items()},
    }
    fresh = path.with_name(path.name + ".new")
    fresh.write_text(json.dumps(content, indent=1) + "\n")
    fresh.replace(path)


def read_backup(path: Path) -> Records:
    try:
        content = json.loads(read_text(path, _LIMIT))
        if content["format"] != FORMAT:
            raise ValueError
        if content["version"] > VERSION:
            raise InputError(
                f"{path}: a newer Satchel made this backup; update Satchel to restore it"
            )
        records = {name: bytes.fromhex(data) for name, data in content["records"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"{path}: this is not a Satchel backup, or it is damaged") from error
    for name in records:
        if not re.fullmatch(NAME, name):
            raise InputError(f"{path}: records: {name[:40]!r} is not the name of a record")
    return {name: data for name, data in records.items() if data}
