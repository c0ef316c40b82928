"""Speeds up imports. A MicroPython build adds this code to `satchel/__init__`, and calls `install`.

For each module MicroPython looks for a folder, a .py and a .mpy before it opens one, and littlefs
checksums every folder on the way each time. This file system answers `stat` from memory.

It serves every other module of the package from one file. That starts with a hash table of offsets,
which is searched from a path's slot on to the first empty one. At an offset lie a module's path and
then its bytecode.
"""

import io
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BUNDLES = "/bundles.bin"
SLOTS, OFFSET_BYTES = 1021, 3
_MOUNT = "/.s"  # short, as every module's path stays in the heap
_FOLDER, _FILE = 0x4000, 0x8000
_NO_SUCH_FILE = 2  # ENOENT; importing errno would search the disk
_BUFFER_SIZE = 11  # what the interpreter asks of a stream


class _Stream(io.IOBase):
    """Has the interpreter read in the largest pieces that it can, and keeps the file open."""

    def __init__(self, file: "Any") -> None:  # noqa: ANN401
        self.readinto = file.readinto

    def ioctl(self, request: int, _: int) -> int:
        return 255 if request == _BUFFER_SIZE else 0


class KnownLayout:
    def __init__(self, root: str, known: bytes) -> None:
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
        """In bytes, as the interpreter searches all its names for each new string."""
        is_file = path.endswith(".mpy")
        if (is_file and not path.endswith("__.mpy")) or (
            # That search is slow, and a bundle's name, or a .py, is never found by it.
            not (path.startswith("/_") or path.endswith(".py"))
            and b" " + path.encode() + b" " in self._known
        ):
            return (_FILE if is_file else _FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, mode: str) -> "Any":  # noqa: ANN401
        """The interpreter reads as far as the module goes, so none needs to fit the heap whole."""
        file = self._bundles = self._bundles or open(self._root + BUNDLES, "rb")
        key = path.encode()
        slot = int.from_bytes(key, "big") % SLOTS
        while True:
            file.seek(slot * OFFSET_BYTES)
            offset = int.from_bytes(file.read(OFFSET_BYTES), "big")
            if not offset:  # `stat` took it for granted
                raise ImportError("no module at satchel" + path)
            file.seek(offset)
            if file.read(len(key)) == key:
                return _Stream(file)
            slot += 1


def install(known: bytes) -> None:
    """Every package that is imported from now on takes its path from `satchel`'s."""
    package: Any = sys.modules["satchel"]
    try:
        vfs.mount(KnownLayout(package.__path__, known), _MOUNT)
    except OSError:  # mounted by an earlier import
        pass
    package.__path__ = _MOUNT
