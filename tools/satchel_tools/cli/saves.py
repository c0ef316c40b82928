"""Moving what a gadget has stored: between boards, the simulator and files."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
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


@contextmanager
def _storage(port: str | None, sim: bool, data: Path | None) -> "Iterator[Storage]":
    from satchel_tools.boards.backup import BoardStorage
    from satchel_tools.boards.finding import find_port
    from satchel_tools.boards.link import connect
    from satchel_tools.paths import simulator_saves
    from satchel_tools.sim.port import FolderStorage

    if port and (sim or data):
        raise InputError("Give either --port, or --sim or --data.")
    if sim or data:
        yield FolderStorage(data or simulator_saves())
    else:
        with connect(find_port(port)) as link:
            yield BoardStorage(link)


@app.command()
def backup(file: File, port: Port = None, sim: Sim = False, data: Data = None) -> None:
    """Save all games, taught cards, favourites and settings to a file."""
    from satchel_tools.boards.backup import everything, write_backup

    with _storage(port, sim, data) as storage:
        records = everything(storage)
    if not records:
        raise InputError(
            f"{data or port or 'This gadget'}: nothing is stored there yet, so {file} is not written"
        )
    write_backup(file, records)
    print(f"Wrote {len(records)} records to {file}: {', '.join(records)}.")


@app.command()
def restore(file: File, port: Port = None, sim: Sim = False, data: Data = None) -> None:
    """Replace all that a gadget has stored by a backup. What it had is saved beside that."""
    from satchel_tools.boards.backup import everything, read_backup, replace_all, write_backup

    records = read_backup(file)
    with _storage(port, sim, data) as storage:
        if (before := everything(storage)) and before != records:
            names = (file.with_name(f"{file.stem}.replaced{n or ''}.json") for n in count())
            write_backup(aside := next(name for name in names if not name.exists()), before)
            print(f"What the gadget had is saved as {aside}.")
        replace_all(storage, records)
    print(f"Restored {len(records)} records.")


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
    from satchel_tools.packs.export import taught_pack
    from satchel_tools.sim.port import MemoryStorage

    if file.exists():
        raise InputError(
            f"{file}: this file exists, and any names in it would be lost; choose another"
        )
    if backup:
        text = taught_pack(MemoryStorage(read_backup(backup)), file.stem)
    else:
        with _storage(port, sim, data) as storage:
            text = taught_pack(storage, file.stem)
    file.write_text(text, "utf-8")
    print(f"Wrote {file}. Edit its names, then: satchel flash --pack {file}")
