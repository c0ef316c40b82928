"""The files that go on a board, by their path there."""

from collections.abc import Sequence
from pathlib import Path

from satchel.assets import PACK_FOLDER
from satchel.own_packs import pack_files
from satchel.remote.layout import (
    APP_FOLDER,
    ASSETS,
    FORMAT,
    LINES,
    MANIFEST,
    PROFILE,
    STARTERS,
    is_our_starter,
    stale,
)
from satchel.remote.owned import source_of
from satchel.store.records import VERSION
from satchel_tools.apps import App
from satchel_tools.apps.plug_ins import zipped
from satchel_tools.boards.adafruit import adafruit_driver
from satchel_tools.boards.bundles import known_paths, with_one_bundle_file
from satchel_tools.boards.bytecode import bytecode
from satchel_tools.boards.mirror_files import BOOT, BOOT_LINES, MIRROR_FILES
from satchel_tools.boards.profile import Board
from satchel_tools.content.bundle import bundle
from satchel_tools.files import outputs
from satchel_tools.packs import Pack
from satchel_tools.paths import CONTENT, MAIN
from satchel_tools.sharing.kept import SharedPack, as_files
from satchel_tools.slimming import QUICK_IMPORT, Firmware, firmware

Files = dict[str, bytes]

SETTINGS = "settings.toml"
PYSTACK = "CIRCUITPY_PYSTACK_SIZE = 3072"  # the default has room for only 18 nested calls


def _code(code: Firmware, runtime: str, plain: bool) -> Files:
    sources = dict(code.sources)
    if runtime == "micropython":
        installer = sources.pop(QUICK_IMPORT)
        sources["satchel.__init__"] += f"{installer}install({known_paths(sources)!r})\n"
    paths = {name: name.replace(".", "/") for name in sources}
    if plain and runtime == "circuitpython":
        return {f"{paths[name]}.py": source.encode() for name, source in sources.items()}
    files = {
        f"{paths[name]}.mpy": bytecode(name, source, runtime, name in code.with_every_line)
        for name, source in sources.items()
    }
    return with_one_bundle_file(files) if runtime == "micropython" else files


def build(
    board: Board | None,
    runtime: str,
    packs: Sequence[Pack | SharedPack] = (),
    plain: bool = False,
    apps: Sequence[App] = (),
) -> Files:
    """The starter comes last, so that it is copied last.

    A `plain` build keeps every module, and for CircuitPython is source.
    """
    code = firmware(runtime, plain, apps)
    files = _code(code, runtime, plain) | {LINES: code.lines}
    if board and runtime == "circuitpython":
        files["satchel_board.py"] = board.source().encode()  # as source, for `flash` to read
        files |= adafruit_driver(board)
    elif board:
        files[PROFILE] = bytecode("satchel_board", board.source(), runtime)
    files |= board.files_to_keep() if board else {}
    files[ASSETS] = bundle(apps, for_board=runtime != "browser")
    files["satchel/data/font-licence.txt"] = (CONTENT / "font" / "LICENSE.txt").read_bytes()
    files[FORMAT] = b"%d\n" % VERSION
    if runtime == "circuitpython":
        files |= MIRROR_FILES
    files[MANIFEST] = "".join(f"{name}\n" for name in files).encode()
    if board:  # the owner's, and so not in the manifest: they stay until they are removed
        files |= as_files(packs) | {source_of(app.name): zipped(app) for app in apps}
    if runtime == "circuitpython":
        files[SETTINGS] = f"{PYSTACK}\n".encode()
        files[BOOT] = BOOT_LINES
    files[STARTERS[runtime]] = MAIN.read_bytes()
    return files


def write_build(files: Files, folder: Path) -> None:
    """Into a folder that is new, or holds an earlier build. Nothing else is overwritten."""
    manifest = folder / MANIFEST
    earlier = [MANIFEST, *stale(manifest.read_bytes(), {})] if manifest.is_file() else []
    if earlier:
        packs = pack_files([path.name for path in (folder / PACK_FOLDER).glob("*")])
        earlier += [f"{PACK_FOLDER}/{file.name}" for file in packs]
        earlier += [f"{APP_FOLDER}/{path.name}" for path in (folder / APP_FOLDER).glob("*.zip")]
    for name in {*STARTERS.values(), SETTINGS, BOOT}:
        data = (folder / name).read_bytes() if (folder / name).is_file() else b""
        if is_our_starter(data) or data == BOOT_LINES or data.strip() == PYSTACK.encode():
            earlier.append(name)
    outputs.write_folder(folder, files, earlier)
