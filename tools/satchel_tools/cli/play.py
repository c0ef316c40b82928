"""Scoring a bag and replaying a game."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import Json

app = typer.Typer()


@app.command()
def score(
    bag: Annotated[Path, typer.Argument(help="A bag file.")],
    squire: Annotated[str | None, typer.Option(help="In place of the file's; or none.")] = None,
    pack: Annotated[str | None, typer.Option(help="A deck with more kinds and squires.")] = None,
    as_json: Json = False,
    png: Annotated[Path | None, typer.Option(help="Save a picture of the scored bag.")] = None,
) -> None:
    """Score a bag of Squire for Hire."""
    from satchel.rules.squire import scoring
    from satchel_tools.files.bag_file import read_bag
    from satchel_tools.packs import STOCK_DECK, load_deck
    from satchel_tools.packs.stock import squire_names
    from satchel_tools.reports.score import score_lines

    deck = load_deck(pack or STOCK_DECK)
    squires = squire_names(deck)
    try:
        chosen = None if squire is None else squires[squire]
    except ValueError as error:
        raise InputError(f"--squire: {error}") from error
    found = read_bag(bag, deck.kinds, squires, chosen)
    if png:
        from satchel_tools.files.outputs import write_png
        from satchel_tools.reports.bag_picture import scored_bag

        write_png(png, scored_bag(found.bag, found.squire, deck))
    for note in found.notes:
        print(note, file=sys.stderr if as_json else sys.stdout)
    if as_json:
        print(json.dumps(scoring.score(found.bag, found.squire)))
    else:
        print("\n".join(score_lines(found.bag, found.squire)))


@app.command()
def replay(
    game: Annotated[Path, typer.Argument(help="A game record.")], as_json: Json = False
) -> None:
    """Check a game record move by move, and print where it ends."""
    from satchel_tools.files import replay
    from satchel_tools.reports.score import ending_lines

    ending = replay.replay(game)
    print(json.dumps(ending) if as_json else "\n".join(ending_lines(ending)))
