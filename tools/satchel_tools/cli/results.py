"""Who has won what, from a board or the simulator."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import Data, Drive, Json, Port, Sim, gadget

app = typer.Typer()


@app.command()
def results(
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    as_json: Json = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print a row for each player of each game that is kept.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the CSV to this file.")
    ] = None,
    drive: Drive = None,
) -> None:
    """Show wins and plays by person and by game, and the recent games."""
    from satchel.page.results import csv_text
    from satchel_tools.files import outputs
    from satchel_tools.reports import results as report

    if as_json and (as_csv or out):
        raise InputError("Give either --json, or --csv or --out.")
    if out:
        outputs.check(out, report.CSV)
    if data and not data.is_dir():
        raise InputError(f"{data}: no such folder")
    with gadget(port, sim, data, drive) as (storage, packs):
        summary = report.read(storage, packs)
        if out:
            outputs.write(out, csv_text(summary).encode(), report.CSV)
            print(f"Wrote {len(summary.recent())} games to {out}.")
        elif as_csv:  # UTF-8, whatever the console's encoding
            sys.stdout.buffer.write(csv_text(summary).encode())
        elif as_json:
            print(json.dumps(report.as_data(summary)))
        else:
            print(report.as_text(summary))
