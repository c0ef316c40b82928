"""Options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from satchel_tools import InputError

if TYPE_CHECKING:
    from satchel.port import Storage
    from satchel_tools.apps import App
    from satchel_tools.sharing.kept import SharedPack

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
PackName = Annotated[str, typer.Argument(metavar="PACK", help="A built-in id, or a path.")]
ExtraPacks = Annotated[
    list[str] | None, typer.Option("--pack", metavar="PACK", help="Add a pack; may be repeated.")
]
ExtraApps = Annotated[
    list[Path] | None,
    typer.Option("--app", metavar="DIR", help="Add the app in this folder; may be repeated."),
]
Port = Annotated[str | None, typer.Option(help="The board's port, as mpremote takes it.")]
Sim = Annotated[bool, typer.Option("--sim", help="The simulator, in place of a board.")]
Data = Annotated[
    Path | None, typer.Option(help="A simulator's storage folder, in place of a board.")
]
Drive = Annotated[
    Path | None, typer.Option(help="A CircuitPython board's drive, if it is not found by itself.")
]


@contextmanager
def gadget(
    port: str | None, sim: bool, data: Path | None, drive: Path | None, writes: bool = False
) -> "Iterator[tuple[Storage, Storage]]":
    """The records and the packs of the board or the simulator that the options name."""
    from satchel.assets import PACK_FOLDER
    from satchel_tools.boards.backup import BoardStorage
    from satchel_tools.boards.discovery import find_port
    from satchel_tools.boards.folders import folder_on
    from satchel_tools.boards.link import connect
    from satchel_tools.paths import simulator_saves
    from satchel_tools.sim.folder import FolderStorage, PackFolder, claim_folder

    if (port or drive) and (sim or data):
        raise InputError("Give either --port and --drive, or --sim or --data.")
    folder = data or simulator_saves()
    if not (sim or data):
        with connect(find_port(port)) as link:
            yield BoardStorage(link), folder_on(link, drive, PACK_FOLDER)
    elif writes:
        with claim_folder(folder) as storage:
            yield storage, PackFolder(folder)
    else:
        yield FolderStorage(folder), PackFolder(folder)


def extra_packs(names: list[str] | None) -> "list[SharedPack]":
    from satchel_tools.sharing.kept import SharedPack

    packs: dict[tuple[str, str], SharedPack] = {}
    for pack in map(SharedPack.load, names or ()):
        other = packs.setdefault((pack.checked.kind, pack.checked.id), pack)
        if other.path != pack.path:
            raise InputError(f"{pack.path}: id: '{pack.checked.id}' is the id of {other.path} too")
    return list(packs.values())


def extra_apps(folders: list[Path] | None) -> "list[App]":
    from satchel_tools.apps.plug_ins import load_apps

    return load_apps(folders or [])


def language(code: str) -> str:
    from satchel_tools.content.strings import languages

    if code.lower() not in languages():
        raise InputError(
            f"--lang: unknown language '{code}'. Choose from: {', '.join(languages())}."
        )
    return code.lower()
