"""Moving what a gadget has stored: between boards, the simulator and files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import Data, Drive, Port, Sim, gadget

if TYPE_CHECKING:
    from satchel.port import Storage

app = typer.Typer()

File = Annotated[Path, typer.Argument(metavar="FILE")]


def _leave_copy(storage: "Storage", drive: Path | None) -> None:
    from satchel_tools.boards.backup import BoardStorage
    from satchel_tools.boards.drive_copy import leave_copy

    if isinstance(storage, BoardStorage) and (note := leave_copy(storage, drive)):
        print(note)


def _app_folder(storage: "Storage", drive: Path | None) -> "Storage | None":
    from satchel.remote.layout import APP_FOLDER
    from satchel_tools.boards.backup import BoardStorage
    from satchel_tools.boards.folders import folder_on

    return folder_on(storage.link, drive, APP_FOLDER) if isinstance(storage, BoardStorage) else None


@app.command()
def backup(
    file: File, port: Port = None, sim: Sim = False, data: Data = None, drive: Drive = None
) -> None:
    """Save all games, taught cards, favourites, settings, packs and apps to a file."""
    from satchel.packs.stored import read_all
    from satchel_tools.boards.backup import everything
    from satchel_tools.files import outputs
    from satchel_tools.files.backup_file import BACKUP, Backup, keep_earlier, write_backup
    from satchel_tools.files.restore import Contents, app_sources

    outputs.check(file, BACKUP)
    with gadget(port, sim, data, drive) as (storage, pack_files):
        apps = app_sources(_app_folder(storage, drive))
        found = Backup(everything(storage), read_all(pack_files), apps)
        if not any(found):
            where = data or port or "This gadget"
            raise InputError(f"{where}: nothing is stored there yet, so {file} is not written")
        if earlier := keep_earlier(file, found):
            print(f"What {file} held is kept as {earlier}.")
        write_backup(file, *found)
        print(
            f"Wrote {len(found.records)} records to {file}: {', '.join(found.records) or 'none'}."
        )
        if found.packs:
            print(f"With them, the packs {Contents.pack_ids(found.packs)}.")
        if apps:
            print(f"With them, the apps {', '.join(map(repr, apps))}.")
        if faults := Contents(*found).faults():
            print(f"Warning: on the gadget, {faults}.")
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
    """Replace a gadget's saves by a backup's, and add its packs and apps. What it had is kept."""
    from satchel_tools.files.restore import Restore

    job = Restore(file, skip_damaged, without or [])
    with gadget(port, sim, data, drive, writes=True) as (storage, packs):
        job.apply(storage, packs, _app_folder(storage, drive), print)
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
    from satchel.shell.verify import MemoryStorage
    from satchel_tools.files import outputs
    from satchel_tools.files.backup_file import read_backup
    from satchel_tools.packs.export import taught_pack

    if file.is_file() and file.stat().st_size:
        raise InputError(
            f"{file}: this file exists, and any names in it would be lost; choose another"
        )
    if backup:
        text = taught_pack(MemoryStorage(read_backup(backup)), file.stem)
    else:
        with gadget(port, sim, data, None) as (storage, _):
            text = taught_pack(storage, file.stem)
    outputs.write(file, text.encode(), outputs.NEW)
    print(f"Wrote {file}. Edit its names, then: satchel packs add {file}")
