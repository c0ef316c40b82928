"""Checking, balancing, printing and sharing packs."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import Json, PackName, language

app = typer.Typer()


@app.command()
def check(pack: PackName) -> None:
    """Say what is wrong with a pack."""
    from satchel_tools.packs import check_fit, load_pack

    found = load_pack(pack)
    check_fit(found)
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

    from satchel.packs.dungeon import DungeonPack
    from satchel_tools.balance import decks, dungeons
    from satchel_tools.balance.figures import by_range
    from satchel_tools.balance.greedy import contest, contest_lines
    from satchel_tools.packs import load_dungeon_or_deck

    found = load_dungeon_or_deck(pack)
    console = Console(file=sys.__stderr__)  # it may steer the cursor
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
        plays = dungeons.study(found, rounds, random.Random(seed), players, advanced, gentle)
        report, lines = {**plays, "lengths": by_range(plays["lengths"])}, dungeons.lines(plays)
    elif found.is_playable:
        report = deals = decks.study(found, rounds, random.Random(seed))
        lines = decks.lines(deals)
    else:
        raise InputError(f"{pack}: this is {found.summary()}")
    print(json.dumps(report) if as_json else "\n".join(lines))


@app.command()
def sheet(
    pack: PackName,
    out: Annotated[
        Path, typer.Option("--out", "-o", help="The PDF file to write; for a dungeon, or a .png.")
    ],
    lang: Annotated[str, typer.Option(help="en or ko.")] = "en",
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    per_page: Annotated[int, typer.Option(min=1, max=2, help="A dungeon's sheets to a page.")] = 1,
    picture: Annotated[
        list[str] | None,
        typer.Option(metavar="ROOM=FILE", help="A picture for a room; may be repeated."),
    ] = None,
) -> None:
    """Print a dungeon's sheet, or a deck's cards."""
    from satchel.packs.dungeon import DungeonPack
    from satchel.packs.sheet.layout import PAPERS
    from satchel_tools.files import outputs
    from satchel_tools.packs import load_dungeon_or_deck
    from satchel_tools.printing.cards import deck_pdf
    from satchel_tools.printing.pictures import room_pictures
    from satchel_tools.printing.sheet import write_sheet

    found, code = load_dungeon_or_deck(pack), language(lang)
    if paper.lower() not in PAPERS:
        raise InputError(f"--paper: unknown paper '{paper}'. Choose from: {', '.join(PAPERS)}.")
    if isinstance(found, DungeonPack):
        pictures = room_pictures(found, picture or [])
        written = write_sheet(found, out, code, paper.lower(), per_page, pictures)
    elif picture or per_page > 1:
        raise InputError(f"{pack}: --picture and --per-page are for a dungeon, and this is a deck")
    else:
        outputs.write(out, deck_pdf(found, code, PAPERS[paper.lower()]), outputs.PDF)
        written = [out]
    print(f"Wrote {', '.join(map(str, written))}.")


@app.command()
def share(
    pack: PackName,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="The file to write; else ID.satchel.")
    ] = None,
    url: Annotated[
        str | None, typer.Option(metavar="SITE", help="A Satchel page: give a link and a QR code.")
    ] = None,
    qr: Annotated[
        Path | None, typer.Option(help="The QR code's PNG; else beside the file.")
    ] = None,
) -> None:
    """Write a pack as one checked file that the web page opens, and as a link."""
    from satchel_tools.files import outputs
    from satchel_tools.packs import load_pack
    from satchel_tools.sharing.compiled import SHARED, compiled, file_bytes
    from satchel_tools.sharing.link import LONGEST_LINK, link, qr_code, site_address

    if qr and url is None:
        raise InputError("--qr needs --url, the address of the page that the code opens")
    site, found = None if url is None else site_address(url), load_pack(pack)
    out = out or Path(f"{found.id}.satchel")
    outputs.check(out, SHARED)
    qr = qr or out.with_suffix(".qr.png")
    if site:
        outputs.check(qr, outputs.PNG)
    shared = compiled(found)
    outputs.write(out, data := file_bytes(found, shared), SHARED)
    print(f"Wrote {out} ({len(data):,} bytes). '{found.id}' is {found.summary()}.")
    if not site:
        return
    address = link(site, shared)
    if len(address) > LONGEST_LINK:
        size = f"{len(address):,} characters, and the most is {LONGEST_LINK:,}"
        print(f"The pack is too large for a link or a QR code ({size}). Send the file.")
    elif picture := qr_code(address):
        outputs.write_png(qr, picture)
        print(f"Wrote {qr}, a QR code of this link:\n{address}")
        return
    else:
        print(f"The pack is too large for a QR code. Send the file, or this link:\n{address}")
    if qr.is_file():
        qr.unlink()  # as a new code would have replaced it
        print(f"Removed {qr}, the code of an earlier version.")


@app.command()
def schema() -> None:
    """Print the JSON Schema of packs, for editors."""
    from satchel_tools.packs.schema import pack_schema

    print(json.dumps(pack_schema(), indent=1))
