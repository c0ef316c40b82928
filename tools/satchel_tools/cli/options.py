"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from satchel_tools import InputError

if TYPE_CHECKING:
    from satchel_tools.apps import App
    from satchel_tools.packs import Pack

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
PackName = Annotated[str, typer.Argument(metavar="PACK", help="A built-in id, or a path.")]
ExtraPacks = Annotated[
    list[str] | None, typer.Option("--pack", metavar="PACK", help="Add a pack; may be repeated.")
]
ExtraApps = Annotated[
    list[Path] | None,
    typer.Option("--app", metavar="DIR", help="Add the app in this folder; may be repeated."),
]
Port = Annotated[str | None, typer.Option(help="The board's port, as mpremote takes it.")]


def extra_packs(names: list[str] | None) -> "list[Pack]":
    from satchel_tools.packs import load_pack

    packs = [load_pack(name) for name in names or ()]
    for index, pack in enumerate(packs):
        for other in packs[:index]:
            if other.id == pack.id and other.path != pack.path:
                raise InputError(f"{pack.path}: id: '{pack.id}' is the id of {other.path} too")
    return packs


def extra_apps(folders: list[Path] | None) -> "list[App]":
    from satchel_tools.apps.plug_ins import load_apps

    return load_apps(folders or [])


def language(code: str) -> str:
    from satchel_tools.content.strings import languages

    if code.lower() not in languages():
        raise InputError(
            f"--lang: unknown language '{code}'. Choose from: {', '.join(languages())}."
        )
    return code.lower()
