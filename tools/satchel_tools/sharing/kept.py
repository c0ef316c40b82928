"""The packs that a gadget keeps, as the host's commands load, add and list them."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from satchel.assets import PACK_FOLDER
from satchel.own_packs import current, pack_files
from satchel.packs import kept, stored
from satchel.packs.received import CheckedPack
from satchel.port import Storage
from satchel.shell.verify import MemoryStorage
from satchel_tools import InputError
from satchel_tools.files.text import read_bytes
from satchel_tools.packs import Pack, load_pack
from satchel_tools.packs.shared_file import PACKED_LIMIT, read_shared, unpacked
from satchel_tools.sharing.compiled import checked, compiled, file_bytes


@dataclass
class SharedPack:
    path: Path
    file: bytes
    checked: CheckedPack

    @staticmethod
    def of(pack: "Pack | SharedPack") -> "SharedPack":
        if isinstance(pack, SharedPack):
            return pack
        return SharedPack.read(pack.path, file_bytes(pack, compiled(pack)))

    @staticmethod
    def read(path: Path, file: bytes) -> "SharedPack":
        return SharedPack(path, file, checked(unpacked(file, path), path))

    @staticmethod
    def load(name: str) -> "SharedPack":
        """As `load_pack`, but a file without its source is not compiled anew, so it keeps its version."""
        path = Path(name)
        if len(name) < 200 and path.is_file() and "source" not in (read_shared(path) or ["source"]):
            return SharedPack.read(path, read_bytes(path, PACKED_LIMIT))
        return SharedPack.of(load_pack(name))

    def stored(self, name: str) -> bytes:
        return stored.stored(self.checked, self.file, name)


def as_stored(name: str, file: bytes) -> bytes:
    """For a pack from a backup. Raises InputError unless it is sound, and is what its name says."""
    pack = SharedPack.read(Path(name), file)
    if not kept.is_named(pack.checked, name):
        raise InputError(f"{name}: this is not the pack that its name says")
    return pack.stored(name)


def add(storage: Storage, pack: Pack | SharedPack) -> str:
    """Make it the current version, and give the name of its file."""
    pack = SharedPack.of(pack)
    return stored.add(storage, pack.checked, pack.file, int(time.time()))


def as_files(packs: Iterable[Pack | SharedPack]) -> dict[str, bytes]:
    """By their paths on a board."""
    return {f"{PACK_FOLDER}/{name}": data for name, data in in_memory(packs).records.items()}


def in_memory(packs: Iterable[Pack | SharedPack]) -> MemoryStorage:
    storage = MemoryStorage()
    for pack in packs:
        add(storage, pack)
    return storage


@dataclass
class Listed:
    id: str
    kind: str
    name: str  # empty if its file is damaged
    version: str
    earlier: list[str]  # versions that are kept for saved games

    def __str__(self) -> str:
        earlier = f", and {', '.join(self.earlier)} for saved games" * bool(self.earlier)
        name = f"'{self.name}'" if self.name else "damaged; add it again"
        return f"{self.id}: {self.kind}, {name}, version {self.version}{earlier}"


def listing(storage: Storage) -> list[Listed]:
    found = []
    for file in current(pack_files(storage.names())):
        name = stored.title(storage, file, "en").decode(errors="replace")
        latest, *earlier = dict.fromkeys(each.version for each in stored.versions(storage, file))
        found.append(Listed(file.id, file.kind, name, latest, earlier))
    return found
