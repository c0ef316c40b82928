"""Speeds up imports. A MicroPython build adds this code to `satchel/__init__`, and calls `install`.

For each module MicroPython looks for a folder, a .py and a .mpy before it opens one, and littlefs
checksums every folder on the way each time. This file system answers `stat` from memory.

It also serves the build's bundles, the modules `satchel._0`, `satchel._1` and so on, from one file.
That starts with the offset of each bundle, as a hexadecimal number.
"""

import io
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
_CLOSE, _BUFFER_SIZE = 4, 11  # what the interpreter asks of a stream


class _Stream(io.IOBase):
    """Has the interpreter read in the largest pieces that it can, and may keep the file open."""

    def __init__(self, file: "Any", closes: bool) -> None:  # noqa: ANN401
        self.readinto = file.readinto
        self._close = file.close if closes else int

    def ioctl(self, request: int, _: int) -> int:
        if request == _CLOSE:
            self._close()
        return 255 if request == _BUFFER_SIZE else 0


class KnownLayout:
    def __init__(self, root: str = "satchel", known: str = "") -> None:
        """`known` has the path of each folder and each `__init__.mpy`, between spaces."""
        self._root = root
        self._known = known
        self._bundles: Any = None

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def ilistdir(self, path: str) -> "Any":  # noqa: ANN401
        """Empty, so that a walk of the disk meets each file once."""
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        is_file = path.endswith(".mpy")
        if (is_file and not path.endswith("__.mpy")) or " " + path + " " in self._known:
            return (_FILE if is_file else _FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, mode: str) -> "Any":  # noqa: ANN401
        if path.startswith("/_") and path[2:-4].isdigit():
            return self._bundle(int(path[2:-4]))
        try:
            return _Stream(open(self._root + path, mode), True)
        except OSError:  # `stat` took it for granted
            raise ImportError("no module at satchel" + path)

    def _bundle(self, number: int) -> "Any":  # noqa: ANN401
        """The interpreter reads as far as the bundle goes, so none needs to fit the heap whole."""
        file = self._bundles = self._bundles or open(self._root + BUNDLES, "rb")
        file.seek(number * OFFSET_DIGITS)
        file.seek(int(file.read(OFFSET_DIGITS), 16))
        return _Stream(file, False)


def install(known: str = "") -> None:
    """Every package that is imported from now on takes its path from `satchel`'s."""
    package: Any = sys.modules["satchel"]
    if known:  # otherwise it is installed already
        try:
            vfs.mount(KnownLayout(package.__path__, known), _MOUNT)
        except OSError:  # mounted by an earlier import
            pass
        package.__path__ = _MOUNT
