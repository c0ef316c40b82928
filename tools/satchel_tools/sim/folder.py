"""A simulator's storage: a folder with a file for each record, which may hold other files too."""

import errno
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from satchel.assets import PACK_FOLDER
from satchel.shell.drafts import PREFIX
from satchel.shell.verify import checks
from satchel.store.records import NAME, is_sealed
from satchel_tools import InputError
from satchel_tools.apps import built_in, routes
from satchel_tools.files.outputs import write_atomically

LOCK = ".satchel.lock"
_LARGEST_RECORD = 512 * 1024
_VERSIONS = range(9)  # a record starts with its version, and no text starts below a tab


def check_name(name: str) -> None:
    """A board would store a plug-in's record under any name, but no backup could bring it back."""
    if not re.fullmatch(NAME, name):
        raise ValueError(f"{name!r}: a record's name is up to 64 of a-z, A-Z, 0-9, - and _")


class FolderStorage:
    """It never overwrites or removes a file that is not a record."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def is_foreign(self, name: str) -> bool:
        """Is something other than a record, sound or damaged, stored under this name?"""
        path = self.folder / name
        if not path.is_file():
            return path.exists()
        if not re.fullmatch(NAME, name) or path.stat().st_size > _LARGEST_RECORD:
            return True
        data = path.read_bytes()
        if any(is_sealed(bytes([version]) + data[1:]) for version in {*data[:1], *_VERSIONS}):
            return False
        return not (min(data[:1], default=0) in _VERSIONS and name in _known_names())

    def names(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("*") if not self.is_foreign(path.name))

    def read(self, name: str) -> bytes | None:
        path = self.folder / name
        return path.read_bytes() if path.exists() else None

    def check(self, name: str) -> None:
        if self.is_foreign(name):
            cause = "this is not a Satchel save, and would be lost; use another --data"
            raise FileExistsError(errno.EEXIST, cause, str(self.folder / name))

    def write(self, name: str, data: bytes) -> None:
        check_name(name)
        self.check(name)
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.folder / name, data)

    def delete(self, name: str) -> None:
        """The gadget takes a foreign file for a damaged save. Deleting that only renames it."""
        path = self.folder / name
        if self.is_foreign(name):
            spare = (path.with_name(f"{name}.kept{number or ''}") for number in count())
            path.rename(next(other for other in spare if not other.exists()))
        else:
            path.unlink(missing_ok=True)


class PackFolder:
    """The packs of the simulator whose storage is `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / PACK_FOLDER

    def names(self) -> list[str]:
        return sorted(path.name for path in self._folder.glob("*") if path.is_file())

    def read(self, name: str) -> bytes | None:
        return (self._folder / name).read_bytes() if name in self.names() else None

    def write(self, name: str, data: bytes) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._folder / name, data)

    def delete(self, name: str) -> None:
        (self._folder / name).unlink()


def _known_names() -> set[str]:
    return {*checks([app.name for app in built_in()]), *(PREFIX + route for route in routes())}


@contextmanager
def claim_folder(folder: Path) -> Iterator[FolderStorage]:
    """The folder's storage, which no other simulator and no `restore` can claim meanwhile."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: this is a file, and --data takes a folder")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / LOCK).acquire(blocking=False)
    except Timeout as error:
        raise InputError(
            f"{folder}: another simulator is using these saves; close it, or use another --data"
        ) from error
    with lock:
        yield FolderStorage(folder)
