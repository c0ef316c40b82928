"""A pack in the form that is shared."""

import json
from typing import TYPE_CHECKING

from satchel.page.pack_check import CheckedPack
from satchel.shell.kit import Kit
from satchel_tools import InputError
from satchel_tools.content import fonts
from satchel_tools.content.bitmaps import icon_asset
from satchel_tools.content.bundle import stock_bundle
from satchel_tools.content.strings import languages
from satchel_tools.files import outputs
from satchel_tools.packs import Pack
from satchel_tools.packs.common import in_language
from satchel_tools.packs.shared_file import MAGIC, deflated, read_source
from satchel_tools.sim.port import HostPort, MemoryStorage

if TYPE_CHECKING:
    from satchel.page.pack_check import Shared

SHARED = outputs.matching("a pack that Satchel shared", MAGIC)


def compiled(pack: Pack) -> "Shared":
    """It has passed the very check that a friend's browser will make."""
    pack.check_fit()
    source = read_source(pack.path)[0]
    author = source.get("author")
    author = {"en": author} if isinstance(author, str) else author
    whole: Shared = {
        "kind": source["kind"],
        "id": pack.id,
        "data": json.loads(json.dumps(pack.data)),
        "texts": {
            code: {"author": " ".join(in_language(author, code).split())} | pack.texts(code)
            for code in languages()
        },
        "icons": {name: icon_asset(picture).hex() for name, picture in pack.icons.items()},
        "glyphs": {},
    }
    try:
        kit = Kit(HostPort(stock_bundle(), MemoryStorage()))
        shared = CheckedPack(kit, whole, fonts.source("text")).shared()
    except ValueError as error:
        raise InputError(f"{pack.path}: a browser would refuse this pack: {error}") from error
    english = shared["texts"]["en"]
    shared["texts"] = {
        code: {
            name: text
            for name, text in texts.items()
            if text != ("" if code == "en" else english[name])
        }
        for code, texts in shared["texts"].items()
    }
    return shared


def file_bytes(pack: Pack, shared: "Shared") -> bytes:
    """With the pack's keys too, from which the host's commands check and compile it anew."""
    try:
        return MAGIC + deflated({**shared, "source": read_source(pack.path)[0]})
    except ValueError as error:
        raise InputError(f"{pack.path}: {error}") from error
