"""Running the gadget, scoring a bag and replaying a game."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import ExtraPacks, Json, extra_packs, language

app = typer.Typer()


@app.command()
def sim(
    keys: Annotated[
        str | None, typer.Option(help='Press these, as in "A A B:hold", and print the screen.')
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Make chance repeat.")] = None,
    data: Annotated[
        Path | None, typer.Option(help="The folder that is the gadget's storage.")
    ] = None,
    lang: Annotated[str | None, typer.Option(help="en or ko.")] = None,
    png: Annotated[Path | None, typer.Option(help="Save the last screen.")] = None,
    gif: Annotated[Path | None, typer.Option(help="Save the whole run.")] = None,
    pack: ExtraPacks = None,
) -> None:
    """Run the gadget in the terminal, or press keys without one."""
    from satchel_tools.content.bundle import bundle
    from satchel_tools.paths import simulator_saves
    from satchel_tools.sim.pictures import Film, picture
    from satchel_tools.sim.player import Player, parse_keys
    from satchel_tools.sim.port import FolderStorage, HostPort, MemoryStorage

    headless = keys is not None or png is not None or gif is not None
    code, assets = language(lang) if lang else "", bundle(extra_packs(pack))
    parse_keys(keys or "")
    folder = data or (None if headless else simulator_saves())
    if not headless and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError('The gadget needs a terminal. Without one, try: satchel sim --keys "A A"')
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    port = HostPort(assets, FolderStorage(folder) if folder else MemoryStorage(), seed)
    if not headless:
        from satchel_tools.sim.terminal import Terminal

        Terminal(port, code).run()
        return
    film = Film()
    player = Player(port, code, film.watch if gif else None)
    player.settle()
    player.press(keys or "")
    if png:
        picture(port.surface.pages()).save(png, "PNG")
    if gif:
        film.save(gif)
    print(player.text())


@app.command()
def web(
    out: Annotated[
        Path | None, typer.Option(help="Write a static site here, and do not serve.")
    ] = None,
    pack: ExtraPacks = None,
    host: Annotated[str, typer.Option(help="The address to serve on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
) -> None:
    """Serve the gadget to a browser, or write it as a static site."""
    from satchel_tools.web import site

    files = site.site_files(extra_packs(pack))
    if out:
        site.write_site(files, out)
        print(f"Wrote {len(files)} files to {out}. Any web server can serve them, under any path.")
        return
    with site.server(files, host, port) as server:
        print(f"Satchel is at http://{host}:{server.server_port}/ (Ctrl-C stops it)", flush=True)
        server.serve_forever()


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
        from satchel_tools.reports.bag_picture import scored_bag

        scored_bag(found.bag, found.squire, deck).save(png, "PNG")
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
