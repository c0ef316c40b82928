"""What the page asks about shared packs. web/page/packs.js is the other half."""

import json

from satchel.page.pack_assets import with_packs
from satchel.page.pack_check import BadPack, CheckedPack
from satchel.shell.kit import Kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.page.pack_check import Shared
    from satchel.port import Port


def check(kit: Kit, shared: "Shared", font_path: str) -> dict[str, object]:
    """The `pack` as it is to be kept and the name of one that it `replaces`.

    For a bad pack, the `part` at fault and the `cause`.
    """
    font = b""
    if font_path:
        with open(font_path, "rb") as file:
            font = file.read()
    try:
        pack = CheckedPack(kit, shared, font)
    except BadPack as error:
        return {"part": error.part, "cause": str(error)}
    try:
        replaces = kit.pack_text(pack.id, "name")
    except KeyError:
        replaces = ""
    return {"pack": pack.shared(), "replaces": replaces}


def install(port: "Port", kept: str) -> tuple[bytes, list[int]]:
    """The port's assets with the `kept` packs, and the places of those that cannot be opened.

    They are checked at every start, as the limits belong to the build.
    """
    kit, packs, refused = Kit(port), [], []
    for at, shared in enumerate(json.loads(kept)):
        try:
            packs.append(CheckedPack(kit, shared))
        except BadPack:
            refused.append(at)
    kit.assets.file.seek(0)
    return with_packs(kit.assets.file.read(-1), packs), refused
