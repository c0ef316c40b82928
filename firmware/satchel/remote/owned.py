"""The owner's apps and packs that a new build would replace, and so has to carry over."""

import json
from binascii import crc32, hexlify

from satchel.packs.json_text import canonical
from satchel.packs.kinds import check_compiled
from satchel.remote.layout import APP_FOLDER, ASSETS, FORMAT_OF_PACK_FILES
from satchel.remote.target import read_or_empty
from satchel.remote.versions import format_of
from satchel.shell.routes import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from satchel.assets import Archive
    from satchel.remote.target import Target

    Document = dict[str, Any]  # a pack as it is shared, but with no glyphs

# `_checksum` of each pack that came with Satchel 1.0 or 1.1. Any other is the owner's.
_CAME_WITH_SATCHEL = (
    (0x0080F94E, 0x0E3EE779, 0x15EF9937, 0x184EA0E0, 0x2241A66D)
    + (0x2F26158E, 0x3649347B, 0x8576E841, 0x986C70B5, 0xC9164B22)
    + (0xE6F1B5FD, 0xED02B86A, 0xF2FA52A0, 0xF4DB04D5, 0xFBE2AB50)
)
# Built in since 1.2, so an owner's earlier pack with such an id was never meant to replace one.
_NEW_TRACKERS = ("first-to", "commander", "hearts", "bidding", "categories")
_DIGITS = 6  # of each number in the assets of 1.0 and 1.1


def apps_among(files: "Iterable[str]") -> list[str]:
    return sorted([name[:-4] for name in files if name.endswith(".zip") and name[0] != "."])


async def stored_apps(target: "Target") -> list[str]:
    return apps_among(await target.names(APP_FOLDER))


def source_file(app: str) -> str:
    return app + ".zip"


def source_of(app: str) -> str:
    return APP_FOLDER + "/" + source_file(app)


def _number(data: bytes, place: int) -> int:
    return int(data[_DIGITS * place : _DIGITS * (place + 1)].decode(), 16)


def _all_assets(data: bytes) -> dict[str, bytes]:
    """As 1.0 and 1.1 wrote them: a count of buckets, their bounds, then `name=START SIZE` lines."""
    assets = {}
    for line in data[: _number(data, _number(data, 0) + 1)].split(b"\n")[1:]:
        name, _, place = line.rpartition(b"=")
        if name and len(place) == 2 * _DIGITS:
            start = _number(place, 0)
            assets[name.decode()] = data[start : start + _number(place, 1)]
    return assets


def _document(assets: dict[str, bytes], pack_id: str, languages: "Iterable[str]") -> "Document":
    def starting(*starts: str) -> list[tuple[str, bytes]]:
        return [(name, data) for name, data in assets.items() if name.startswith(starts)]

    data = json.loads(assets["packs/%s.json" % pack_id])
    texts = {
        code: {n.split(".", 1)[1]: t.decode() for n, t in starting("%s/pack-%s." % (code, pack_id))}
        for code in languages
    }
    icons = starting(pack_id + "/", "pack-%s." % pack_id)
    return {
        "kind": "dungeon" if "rooms" in data else "deck" if "faces" in data else "tracker",
        "id": pack_id,
        "data": data,
        "texts": texts,
        "icons": {name: hexlify(icon).decode() for name, icon in icons},
    }


def _checksum(document: "Document") -> int:
    return crc32(canonical(document).encode())


async def built_in(
    target: "Target", languages: "Iterable[str]"
) -> "tuple[list[str], list[Document]]":
    """The owner's apps and packs in a build of 1.0 or 1.1, which has no source of either."""
    if await format_of(target) >= FORMAT_OF_PACK_FILES:
        return [], []
    try:
        assets = _all_assets(await read_or_empty(target, ASSETS))
    except ValueError:  # none, or an interrupted flash, which had carried everything over
        return [], []
    routes = [data.decode().split(" ") for n, data in assets.items() if n.startswith("route/")]
    apps = {Route(*each).plug_in for each in routes} - set([""] + await stored_apps(target))
    ids = [name[6:-5] for name in assets if name.startswith("packs/") and name.endswith(".json")]
    documents = [_document(assets, pack_id, languages) for pack_id in sorted(ids)]
    return sorted(apps), [each for each in documents if _checksum(each) not in _CAME_WITH_SATCHEL]


def hidden_by(document: "Document", assets: "Archive") -> "list[Document]":
    """The new built-in pack that an owner's earlier one would hide, as a copy with a free id.

    The owner's pack must keep the id, as its saves hold that.
    """
    pack_id = document["id"]
    if document["kind"] != "tracker" or pack_id not in _NEW_TRACKERS:
        return []
    data = json.loads(assets.read("packs/%s.json" % pack_id))
    names = check_compiled("tracker", data).texts
    texts = {
        code: {n: assets.read("%s/pack-%s.%s" % (code, pack_id, n)).decode() for n in names}
        for code in document["texts"]
    }
    data["id"] = "built-in-" + pack_id
    return [{"kind": "tracker", "id": data["id"], "data": data, "texts": texts, "icons": {}}]
