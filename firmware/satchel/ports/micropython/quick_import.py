"""Speeds up imports. A MicroPython build adds this code to `satchel/__init__`, and calls `install`.

For each module MicroPython looks for a folder, a .py and a .mpy before it opens one, and littlefs
checksums every folder on the way each time. This file system answers `stat` from memory.

It also serves the build's bundles, the modules `satchel._0`, `satchel._1` and so on, from one file.
That starts with the offset of each bundle, as a hexadecimal number.
"""

import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BUNDLES = "/bundles.bin"
OFFSET_DIGITS = 6
_MOUNT = "/.satchel"
_FOLDER, _FILE = 0x4000, 0x8000
_NO_SUCH_FILE = 2  # ENOENT; importing errno would search the disk


class KnownLayout:
    def __init__(self, root: str = "satchel", known: str = "") -> None:
        """`known` has the path of each folder and each `__init__.mpy`, between spaces."""
        self._root = root
        self._known = known

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        is_file = path.endswith(".mpy")
        if (is_file and not path.endswith("__.mpy")) or " %s " % path in self._known:
            return (_FILE if is_file else _FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, mode: str) -> "Any":  # noqa: ANN401
        if path.startswith("/_") and path[2:-4].isdigit():
            return self._bundle(int(path[2:-4]))
        try:
            return open(self._root + path, mode)
        except OSError:  # `stat` took it for granted
            raise ImportError("no module at satchel" + path)

    def _bundle(self, number: int) -> "Any":  # noqa: ANN401
        """The interpreter reads as far as the bundle goes, so none needs to fit the heap whole."""
        file = open(self._root + BUNDLES, "rb")
        file.seek(number * OFFSET_DIGITS)
        file.seek(int(file.read(OFFSET_DIGITS), 16))
        return file


def install(known: str = "") -> None:
    """Every package that is imported from now on takes its path from `satchel`'s."""
    package: Any = sys.modules["satchel"]
    if known:  # otherwise it is installed already
        try:
            vfs.mount(KnownLayout(package.__path__, known), _MOUNT)
        except OSError:  # mounted by an earlier import
            pass
        package.__path__ = _MOUNT
