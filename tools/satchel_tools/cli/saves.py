"""Moving what a gadget has stored: between boards, the simulator and files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import Port

if TYPE_CHECKING:
    from satchel.port import Storage

app = typer.Typer()

File = Annotated[Path, typer.Argument(metavar="FILE")]
Sim = Annotated[bool, typer.Option("--sim", help="The simulator, in place of a board.")]
Data = Annotated[
    Path | None, typer.Option(help="A simulator's storage folder, in place of a board.")
]
Drive = Annotated[
    Path | None, typer.Option(help="A CircuitPython board's drive, which gets a copy too.")
]


@contextmanager
def _storage(
    port: str | None, sim: bool, data: Path | None, writes: bool = False, drive: Path | None = None
) -> "Iterator[Storage]":
    from satchel_tools.boards.backup import BoardStorage
    from satchel_tools.boards.finding import find_port
    from satchel_tools.boards.link import connect
    from satchel_tools.paths import simulator_saves
    from satchel_tools.sim.port import FolderStorage, claim_folder

    if (port or drive) and (sim or data):
        raise InputError("Give either --port and --drive, or --sim or --data.")
    if not (sim or data):
        with connect(find_port(port)) as link:
            yield BoardStorage(link)
    elif writes:
        with claim_folder(data or simulator_saves()) as storage:
            yield storage
    else:
        yield FolderStorage(data or simulator_saves())


def _leave_copy(storage: "Storage", drive: Path | None) -> None:
    from satchel_tools.boards.backup import BoardStorage
    from satchel_tools.boards.drive_copy import leave_copy

    if isinstance(storage, BoardStorage) and storage.link.runtime == "circuitpython":
        print(leave_copy(storage, drive))


@app.command()
def backup(
    file: File, port: Port = None, sim: Sim = False, data: Data = None, drive: Drive = None
) -> None:
    """Save all games, taught cards, favourites and settings to a file."""
    from satchel_tools.boards.backup import everything
    from satchel_tools.files import outputs
    from satchel_tools.files.backup_file import BACKUP, write_backup
    from satchel_tools.files.restoring import faults

    outputs.check(file, BACKUP)
    with _storage(port, sim, data, drive=drive) as storage:
        if not (records := everything(storage)):
            where = data or port or "This gadget"
            raise InputError(f"{where}: nothing is stored there yet, so {file} is not written")
        write_backup(file, records)
        print(f"Wrote {len(records)} records to {file}: {', '.join(records)}.")
        if found := faults(records):
            print(f"Warning: on the gadget, {found}.")
        _leave_copy(storage, drive)


@app.command()
def restore(
    file: File,
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    skip_damaged: Annotated[
        bool, typer.Option("--skip-damaged", help="Restore the undamaged records of a backup.")
    ] = False,
    without: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Drop this record; may be repeated.")
    ] = None,
    drive: Drive = None,
) -> None:
    """Replace all that a gadget has stored by a backup. What it had is saved beside that."""
    from satchel_tools.files.restoring import Restore

    job = Restore(file, skip_damaged, without or [])
    with _storage(port, sim, data, True, drive) as storage:
        job.onto(storage, print)
        _leave_copy(storage, drive)


@app.command()
def export(
    file: File,
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    backup: Annotated[Path | None, typer.Option(help="A backup, in place of a board.")] = None,
) -> None:
    """Write the cards, squires and kinds taught on a gadget as a TOML pack, to name and share."""
    from satchel_tools.boards.backup import read_backup
    from satchel_tools.files import outputs
    from satchel_tools.packs.export import taught_pack
    from satchel_tools.sim.port import MemoryStorage

    if file.is_file() and file.stat().st_size:
        raise InputError(
            f"{file}: this file exists, and any names in it would be lost; choose another"
        )
    if backup:
        text = taught_pack(MemoryStorage(read_backup(backup)), file.stem)
    else:
        with _storage(port, sim, data) as storage:
            text = taught_pack(storage, file.stem)
    outputs.write(file, text.encode(), outputs.NEW)
    print(f"Wrote {file}. Edit its names, then: satchel flash --pack {file}")
