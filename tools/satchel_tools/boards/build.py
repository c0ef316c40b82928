"""The files that go on a board, by their path there."""

import ast
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

import mpy_cross

from satchel_tools import InputError
from satchel_tools.boards.profile import Board
from satchel_tools.boards.slimming import inlined, slimmed
from satchel_tools.content.bundle import bundle
from satchel_tools.packs import Pack
from satchel_tools.paths import CONTENT, MAIN, PACKAGE

Files = dict[str, bytes]

MANIFEST = "satchel/files.txt"  # lets the next build remove what it no longer needs
STARTERS = {"micropython": "main.py", "circuitpython": "code.py", "browser": "main.py"}
SETTINGS = "settings.toml"
PYSTACK = "CIRCUITPY_PYSTACK_SIZE = 6144"  # the default has room for only 18 nested calls

_PORT_FILES = {
    "micropython": ("micropython", "frame.py", "oled.py"),
    "circuitpython": ("circuitpython", "oled.py"),
    "browser": ("browser.py", "frame.py"),
}


def _sources(runtime: str) -> dict[str, str]:
    sources = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        parts = path.relative_to(PACKAGE).parts
        is_other_port = parts[0] == "ports" and parts[1] not in ("common.py", *_PORT_FILES[runtime])
        text = path.read_text("utf-8")
        # A folder is a package without an __init__ that holds only its docstring.
        if parts != ("port.py",) and not is_other_port and len(ast.parse(text).body) > 1:
            sources["/".join(("satchel", *parts))] = text
    return sources


@cache
def _compiled(name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        text, code = Path(folder, "in.py"), Path(folder, "out.mpy")
        text.write_text(inlined(source), "utf-8")
        process = mpy_cross.run("-s", name, "-o", str(code), str(text), stderr=subprocess.PIPE)
        complaint = process.communicate()[1]
        if process.returncode:
            raise RuntimeError(f"mpy-cross failed on {name}: {complaint.decode()}")
        return code.read_bytes()


def _adafruit_driver(driver: str) -> Files:
    """The installed driver and its licence. It is found, not imported: that would look for pins."""
    package = metadata.distribution(f"adafruit-circuitpython-displayio-{driver}")
    module = f"adafruit_displayio_{driver}"
    wanted = {f"{module}.py": f"lib/{module}.py", "LICENSE": f"lib/{module}.LICENSE"}
    return {
        wanted[file.name]: file.read_binary() for file in package.files or () if file.name in wanted
    }


def build(board: Board | None, runtime: str, packs: Sequence[Pack] = ()) -> Files:
    """The starter comes last, so that it is copied last."""
    sources = _sources(runtime)
    if board:
        folders = sorted(
            {name.removeprefix("satchel").rpartition("/")[0] for name in sources} - {""}
        )
        sources["satchel_board.py"] = board.source() + f"FOLDERS = {tuple(folders)!r}\n"
    if board and runtime == "circuitpython":
        files = {name: slimmed(source).encode() for name, source in sources.items()}
        files |= _adafruit_driver(board.spec.display.driver)
    else:
        files = {name[:-2] + "mpy": _compiled(name, source) for name, source in sources.items()}
    files |= {f"satchel/data/{name}": data for name, data in bundle(packs).items()}
    files["satchel/data/font-licence.txt"] = (CONTENT / "font" / "LICENSE.txt").read_bytes()
    files[MANIFEST] = "".join(f"{name}\n" for name in files).encode()
    if runtime == "circuitpython":
        files[SETTINGS] = f"{PYSTACK}\n".encode()
    files[STARTERS[runtime]] = MAIN.read_bytes()
    return files


def is_our_starter(data: bytes) -> bool:
    return b"from satchel.gadget import Gadget" in data


def stale(manifest: bytes, files: Files) -> list[str]:
    """What an earlier build wrote and this one lacks."""
    names = manifest.decode(errors="replace").splitlines()
    ours = (name for name in names if name.startswith(("satchel", "lib/")) and ".." not in name)
    return [name for name in ours if name not in files]


def write_build(files: Files, folder: Path) -> None:
    """Into a folder that is new, or holds an earlier build. Nothing else is overwritten."""
    manifest = folder / MANIFEST
    gone = stale(manifest.read_bytes(), files) if manifest.exists() else []
    for name in {*STARTERS.values(), SETTINGS}:
        if (path := folder / name).exists():
            data = path.read_bytes()
            if is_our_starter(data) or data.strip() == PYSTACK.encode():
                gone.append(name)
            elif name in files:
                raise InputError(
                    f"{path}: this is not Satchel's, and would be lost; use another --out"
                )
    for name in gone:
        (folder / name).unlink(missing_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for path in sorted((folder / "satchel").rglob("*"), reverse=True) + list(folder.glob("lib")):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
