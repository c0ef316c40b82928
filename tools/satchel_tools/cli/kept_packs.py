"""Listing, adding and removing a gadget's packs."""

import dataclasses
import json
from typing import Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import Data, Drive, Json, Port, Sim, extra_packs, gadget

app = typer.Typer(help="List, add and remove the packs on a board or the simulator.")


@app.command("list")
def list_packs(
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    drive: Drive = None,
    as_json: Json = False,
) -> None:
    """List the packs that have been added."""
    from satchel_tools.sharing.kept import listing

    with gadget(port, sim, data, drive) as (_, packs):
        found = listing(packs)
    if as_json:
        print(json.dumps([dataclasses.asdict(each) for each in found]))
    else:
        print(
            "\n".join(map(str, found)) or "No packs have been added; the built-in ones are there."
        )


@app.command()
def add(
    names: Annotated[list[str], typer.Argument(metavar="PACK...", help="TOML or .satchel files.")],
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    drive: Drive = None,
) -> None:
    """Add a pack, or a new version of one. A game under way keeps its own version."""
    from satchel.own_packs import PackFile
    from satchel.packs.stored import drop_unneeded, versions
    from satchel_tools.boards.backup import check_reads_packs, records_in_use
    from satchel_tools.packs import STOCK, stock_pack
    from satchel_tools.sharing import kept

    given = extra_packs(names)
    with gadget(port, sim, data, drive, writes=True) as (storage, packs):
        check_reads_packs(storage)
        for pack in given:
            before = packs.names()
            name, pack_id = kept.add(packs, pack), pack.checked.id
            if name in before:
                print(f"'{pack_id}' is there already, in this version.")
            elif len(versions(packs, PackFile(name))) > 1:
                print(
                    f"Updated '{pack_id}'. A game under way keeps the version that it began with."
                )
            elif pack_id in STOCK and stock_pack(pack_id).kind == pack.checked.kind:
                print(f"Added '{pack_id}', in place of the built-in one until you remove it.")
            else:
                print(f"Added '{pack_id}'.")
        if (records := records_in_use(storage)) is not None:
            drop_unneeded(packs, records.values())


@app.command()
def remove(
    pack_id: Annotated[str, typer.Argument(metavar="ID")],
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    drive: Drive = None,
    kind: Annotated[
        str | None, typer.Option(help="dungeon, deck or tracker, where they share the id.")
    ] = None,
) -> None:
    """Remove a pack, with all its versions. Its saved game waits until it is added again."""
    from satchel.own_packs import current, pack_files
    from satchel.packs.names import suggestion
    from satchel.packs.stored import versions
    from satchel.rules.problem import quoted

    with gadget(port, sim, data, drive, writes=True) as (_, packs):
        latest = current(pack_files(packs.names()))
        added = [file for file in latest if (kind or file.kind).lower() == file.kind]
        found = [file for file in added if file.id == pack_id.lower()]
        if not found:
            hint = suggestion(pack_id, [file.id for file in added]) if added else ""
            raise InputError(
                f"No {kind or 'pack'} {quoted(pack_id)} has been added. {hint}".strip()
            )
        if len(found) > 1:
            kinds = " and a ".join(file.kind for file in found)
            raise InputError(f"A {kinds} have the id '{pack_id}'; say which with --kind.")
        for file in reversed(versions(packs, found[0])):
            packs.delete(file.name)
    print(f"Removed '{found[0].id}'. No save was changed.")
