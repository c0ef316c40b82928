"""Halves the time that importing takes.

For each module MicroPython looks for a folder, a .py and a .mpy before it opens one, and
littlefs checksums every folder on the way each time: 3 ms a time. A build holds nothing but
.mpy files, so this file system answers `stat` from memory, and passes on only `open`.
"""

import errno
import os

import vfs
from satchel_board import FOLDERS

import satchel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOUNT = "/.satchel"
_FOLDER, _FILE = 0x4000, 0x8000


class KnownLayout:
    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path.endswith("__init__.mpy"):
            return tuple(os.stat("satchel" + path))
        if path.endswith(".mpy") or path in FOLDERS:
            return (_FOLDER if path in FOLDERS else _FILE, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        raise OSError(errno.ENOENT)

    def open(self, path: str, mode: str) -> "Any":  # noqa: ANN401
        try:
            return open("satchel" + path, mode)
        except OSError:  # `stat` took it for granted
            raise ImportError("no module at satchel" + path)


def install() -> None:
    """Every package that is imported from now on takes its path from `satchel`'s."""
    try:
        vfs.mount(KnownLayout(), _MOUNT)
    except OSError:  # mounted by a run that Ctrl-C ended
        pass
    setattr(satchel, "__path__", _MOUNT)  # noqa: B010
