"""Checking, balancing and printing packs."""

import json
from pathlib import Path
from typing import Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import Json, PackName, language

app = typer.Typer()


@app.command()
def check(pack: PackName) -> None:
    """Say what is wrong with a pack."""
    from satchel_tools.packs import load_pack

    found = load_pack(pack)
    found.check_fit()
    print(f"{pack}: good. '{found.id}' is {found.summary()}.")


@app.command()
def balance(
    pack: PackName,
    games: Annotated[
        int, typer.Option(min=2, max=1_000_000, help="For a deck: with each kind of player.")
    ] = 2000,
    players: Annotated[int, typer.Option(min=1, max=9, help="For a dungeon.")] = 3,
    advanced: Annotated[bool, typer.Option("--advanced", help="For a dungeon.")] = False,
    gentle: Annotated[bool, typer.Option("--gentle", help="For a dungeon.")] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 0,
    as_json: Json = False,
    greedy: Annotated[
        bool, typer.Option("--greedy", help="For a dungeon: compare with a simple greedy player.")
    ] = False,
) -> None:
    """Have computer players play a pack many times, and report how it went."""
    import random

    from rich.console import Console
    from rich.progress import track

    from satchel_tools.balance import decks, dungeons
    from satchel_tools.balance.greedy import contest, contest_lines
    from satchel_tools.packs import load_dungeon_or_deck
    from satchel_tools.packs.dungeon import DungeonPack

    found, console = load_dungeon_or_deck(pack), Console(stderr=True)
    rounds = track(
        range(games),
        "Playing",
        console=console,
        transient=True,
        disable=as_json or not console.is_terminal,
    )
    report: object
    if isinstance(found, DungeonPack) and greedy:
        report = duel = contest(found, rounds, random.Random(seed), players, advanced, gentle)
        lines = contest_lines(duel)
    elif greedy:
        raise InputError(f"{pack}: --greedy is for a dungeon, and this is a deck")
    elif isinstance(found, DungeonPack):
        report = plays = dungeons.study(
            found, rounds, random.Random(seed), players, advanced, gentle
        )
        lines = dungeons.lines(plays)
    elif found.is_playable:
        report = deals = decks.study(found, rounds, random.Random(seed))
        lines = decks.lines(deals)
    else:
        raise InputError(f"{pack}: this is {found.summary()}")
    print(json.dumps(report) if as_json else "\n".join(lines))


@app.command()
def sheet(
    pack: PackName,
    out: Annotated[Path, typer.Option("--out", "-o", help="The PDF file to write.")],
    lang: Annotated[str, typer.Option(help="en or ko.")] = "en",
) -> None:
    """Print a dungeon's sheet, or a deck's cards."""
    from satchel_tools.files import outputs
    from satchel_tools.packs import load_dungeon_or_deck
    from satchel_tools.packs.dungeon import DungeonPack
    from satchel_tools.printing.cards import deck_pdf
    from satchel_tools.printing.sheet import dungeon_pdf

    found, code = load_dungeon_or_deck(pack), language(lang)
    pdf = dungeon_pdf(found, code) if isinstance(found, DungeonPack) else deck_pdf(found, code)
    outputs.write(out, pdf, outputs.PDF)
    print(f"Wrote {out}.")


@app.command()
def schema() -> None:
    """Print the JSON Schema of packs, for editors."""
    from satchel_tools.packs.schema import pack_schema

    print(json.dumps(pack_schema(), indent=1))
