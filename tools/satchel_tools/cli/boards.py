"""Building for boards, flashing them, and checking them."""

from pathlib import Path
from typing import Annotated

import typer

from satchel_tools import InputError
from satchel_tools.cli.options import ExtraApps, ExtraPacks, Port, extra_apps, extra_packs

app = typer.Typer()

_BOARD = typer.Option("--board", help="A built-in profile's id, or a path.")
_PLAIN = typer.Option(
    "--plain", help="Keep every module as it is, for work at the REPL. It takes more memory."
)


@app.command()
def build(
    board: Annotated[str, _BOARD] = "pico",
    out: Annotated[
        Path, typer.Option(help="The folder to write; with --uf2, a .uf2 file too.")
    ] = Path("build"),
    runtime: Annotated[str | None, typer.Option(help="micropython or circuitpython.")] = None,
    pack: ExtraPacks = None,
    uf2: Annotated[
        Path | None, typer.Option(help="Add Satchel to this stock MicroPython image.")
    ] = None,
    plain: Annotated[bool, _PLAIN] = False,
    apps: ExtraApps = None,
    module: Annotated[
        str | None, typer.Option(help="Put the profile on a pico-w, pico-2 or pico-2-w.")
    ] = None,
) -> None:
    """Write exactly the files that go on a board, or one drag-and-drop file."""
    from satchel_tools.boards import build
    from satchel_tools.boards.profile import load_board

    profile = load_board(board).on_module(module) if module else load_board(board)
    runtime = profile.runtime(runtime)
    if uf2 and runtime != "micropython":
        raise InputError("--uf2 is for MicroPython; for CircuitPython, use satchel flash")
    files = build.build(profile, runtime, extra_packs(pack), plain, extra_apps(apps))
    if not uf2:
        build.write_build(files, out)
        size = sum(map(len, files.values())) // 1024
        print(f"Wrote {len(files)} files ({size} KB) for '{profile.id}' on {runtime} to {out}.")
        return
    from satchel_tools.boards.bootsel import copy_uf2
    from satchel_tools.boards.discovery import chip_of
    from satchel_tools.boards.images import combined_uf2
    from satchel_tools.files import outputs

    path = out if out.suffix.lower() == ".uf2" else out / f"satchel-{profile.id}.uf2"
    if path.resolve() == uf2.resolve():
        raise InputError(f"{path}: this would overwrite the stock image; use another --out")
    data = combined_uf2(uf2, profile, files)
    if chip_of(path.parent):
        copy_uf2(path.parent, data)
        print(f"Copied it to the board at {path.parent}, which restarts.")
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        outputs.write(path, data, outputs.UF2)
        print(f"Wrote {path}. Plug the board in with BOOTSEL held, and drop the file on its drive.")
    print(
        "Warning: it replaces all files on the board, saves, packs and apps included. "
        "Run satchel backup first."
    )


@app.command()
def flash(
    board: Annotated[str | None, _BOARD] = None,
    port: Port = None,
    drive: Annotated[Path | None, typer.Option(help="The CIRCUITPY drive.")] = None,
    image: Annotated[
        Path | None, typer.Option(help="A stock .uf2 for a board in BOOTSEL mode.")
    ] = None,
    pack: ExtraPacks = None,
    plain: Annotated[bool, _PLAIN] = False,
    apps: ExtraApps = None,
    drop: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Remove an app, or a pack that cannot be kept."),
    ] = None,
) -> None:
    """Install Satchel on the board that is plugged in. Saves, packs and apps are kept."""
    from rich.progress import track

    from satchel_tools.boards.flash import Flash
    from satchel_tools.boards.profile import load_board

    profile = load_board(board) if board else None
    Flash(
        profile,
        extra_packs(pack),
        print,
        lambda names: track(names, "Copying"),
        plain,
        extra_apps(apps),
        drop or (),
    ).run(port, drive, image)


@app.command()
def doctor(
    port: Port = None,
    clear: Annotated[bool, typer.Option("--clear", help="Then forget the logged error.")] = False,
    report: Annotated[
        Path | None, typer.Option(help="Write a report to pass on. It holds nothing personal.")
    ] = None,
) -> None:
    """Check a board's display, buttons, randomness, storage and memory. Exits 1 on a fault."""
    from satchel.shell.trouble import CRASH_RECORD
    from satchel_tools.boards.backup import BoardStorage
    from satchel_tools.boards.discovery import find_port
    from satchel_tools.boards.doctor import examine
    from satchel_tools.boards.link import connect
    from satchel_tools.boards.report import REPORT, board_facts, write_report
    from satchel_tools.files import outputs

    if report:
        outputs.check(report, REPORT)
    try:
        with connect(find_port(port)) as link:
            findings = examine(link)
            if report:
                write_report(report, board_facts(link), findings)
            if clear:
                BoardStorage(link).delete(CRASH_RECORD)
    except InputError as error:
        if not report:
            raise
        write_report(report, {"Board": "could not be examined"}, [])
        raise InputError(f"{error} {report} has only this computer's versions.") from error
    for finding in findings:
        print(finding)
    if report:
        print(f"Wrote {report}.")
    raise typer.Exit(0 if all(finding.good for finding in findings) else 1)


@app.command()
def wiring(
    out: Annotated[Path, typer.Option("--out", "-o", help="The PNG file to write.")],
    board: Annotated[str, _BOARD] = "pico",
) -> None:
    """Draw what a profile wires where."""
    from satchel_tools.boards.profile import load_board
    from satchel_tools.boards.wiring import draw_wiring
    from satchel_tools.files import outputs

    outputs.write_png(out, draw_wiring(load_board(board)))
    print(f"Wrote {out}.")
