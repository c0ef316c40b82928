"""Where a build's files lie on a board, and how they are told from the owner's."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

OWN_FOLDER = "satchel"
APP_FOLDER = "plug-ins"  # each app's source, from which the next flash builds it
ASSETS = "satchel/data/assets.bin"  # where `ports.common` opens it
LINES = "satchel/lines.zlib"  # leads from a traceback to the source
FORMAT = "satchel/data/format.txt"  # the newest records that this build can open
FORMAT_OF_PACK_FILES = 3  # earlier builds have their packs built in
MANIFEST = "satchel/files.txt"  # lets the next build remove what it no longer needs
PROFILE = "satchel_board.mpy"  # on MicroPython
OWN_PROFILE = "satchel/data/profile.json"  # the keys of a profile that is not built in
STARTERS = {"micropython": "main.py", "circuitpython": "code.py", "browser": "main.py"}
INLINE_BYTES = 512  # littlefs keeps a file this small in its folder, and gives others whole blocks


def is_our_starter(data: bytes) -> bool:
    return b"from satchel.gadget import Gadget" in data


def text_of(data: bytes) -> str:
    """Of a file that may be torn. MicroPython's `decode` cannot replace bad bytes."""
    try:
        return data.decode()
    except UnicodeError:
        return "".join([chr(byte) if byte < 128 else "?" for byte in data])


def stale(manifest: bytes, files: "Container[str]") -> list[str]:
    """What an earlier build wrote and this one lacks."""
    names = text_of(manifest).splitlines()
    ours = [name for name in names if name.startswith(("satchel", "lib/")) and ".." not in name]
    return [name for name in ours if name not in files]


def folders_of(name: str) -> list[str]:
    """The outermost first."""
    parts = name.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]
