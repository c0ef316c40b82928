"""Running the gadget in the terminal."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import ExtraApps, ExtraPacks, extra_apps, extra_packs, language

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
    apps: ExtraApps = None,
) -> None:
    """Run the gadget in the terminal, or press keys without one."""
    from satchel_tools.content.bundle import bundle
    from satchel_tools.paths import simulator_saves
    from satchel_tools.sim.pictures import Film, picture
    from satchel_tools.sim.player import Player, parse_keys
    from satchel_tools.sim.port import FolderStorage, HostPort, MemoryStorage

    headless = keys is not None or png is not None or gif is not None
    code, assets = language(lang) if lang else "", bundle(extra_packs(pack), extra_apps(apps))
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
