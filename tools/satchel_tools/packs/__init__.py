"""Finds and reads packs. `satchel.packs` checks and compiles them."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from satchel.packs.deck import DeckPack
from satchel.packs.decompiler import source_of
from satchel.packs.dungeon import DungeonPack
from satchel.packs.kinds import compile_pack
from satchel.packs.names import Names, suggestion
from satchel.packs.tracker import TrackerPack
from satchel_tools import InputError
from satchel_tools.files.toml_file import problems_in, read_toml
from satchel_tools.packs.built_in import gadget_stock
from satchel_tools.packs.shared_file import read_shared
from satchel_tools.paths import CONTENT

Pack = DungeonPack | DeckPack | TrackerPack
P = TypeVar("P", bound=Pack)
_NOUNS = {DungeonPack: "a dungeon", DeckPack: "a deck", TrackerPack: "a tracker pack"}

# In the order of the gadget's lists.
STOCK_DECK = "odd-jobs"
STOCK_DUNGEONS = ("goblins-lair", "drowned-mill", "clockwork-tower", "ember-mine")
STOCK_TRACKERS = (
    "life-duel",
    "score-pad",
    "yacht",
    "party",
    "chess-clock",
    "turn-timer",
    "first-to",
    "commander",
    "hearts",
    "bidding",
    "categories",
)
STOCK = (*STOCK_DUNGEONS, STOCK_DECK, *STOCK_TRACKERS, "table-dice")


def read_pack(path: Path) -> Pack:
    """From TOML, or from the keys of a `.satchel` file."""
    if not (shared := read_shared(path)):
        return compiled_from(read_toml(path), path)
    pack = compiled_from(shared.get("source") or _decompiled(shared, path), path)
    if shared["data"].get("stamp") != pack.data["stamp"]:
        raise InputError(
            f"{path}: this file's compiled rules differ from its source; ask for it again"
        )
    return pack


def _decompiled(shared: dict[str, Any], path: Path) -> dict[str, Any]:
    """A pack that came as a link has no source."""
    from satchel_tools.sharing.compiled import checked  # which imports this module

    return source_of(checked(shared, path).shared())


def compiled_from(source: dict[str, Any], path: Path) -> Pack:
    with problems_in(path):
        pack = compile_pack(source, gadget_stock())
    pack.path = path
    return pack


def check_fit(pack: Pack) -> None:
    """For a pack that goes to a gadget."""
    with problems_in(pack.path):
        pack.check_fit()


@cache
def stock_pack(pack_id: str) -> Pack:
    return read_pack(CONTENT / "packs" / f"{pack_id}.toml")


def stock_packs() -> list[Pack]:
    return [stock_pack(pack_id) for pack_id in STOCK]


def load_pack(name: str, folder: Path = Path()) -> Pack:
    """A built-in id, or a path from `folder`."""
    ids = Names("pack", (([pack_id], pack_id) for pack_id in STOCK))
    if name in ids:
        return stock_pack(ids[name])
    for path in (folder / name, folder / name.replace("\\", "/")):
        if len(name) < 200 and path.exists():
            return read_pack(path)
    hint = "" if name.endswith(".toml") else f" {suggestion(name, STOCK)}"
    raise InputError(f"{folder / name}: no such file, and no built-in pack of that name.{hint}")


def _load_as(kind: type[P], name: str, folder: Path) -> P:
    if not isinstance(pack := load_pack(name, folder), kind):
        raise InputError(f"{name}: this is {_NOUNS[type(pack)]}, and {_NOUNS[kind]} is needed")
    return pack


def load_dungeon(name: str, folder: Path = Path()) -> DungeonPack:
    return _load_as(DungeonPack, name, folder)


def load_deck(name: str, folder: Path = Path()) -> DeckPack:
    return _load_as(DeckPack, name, folder)


def load_dungeon_or_deck(name: str, folder: Path = Path()) -> DungeonPack | DeckPack:
    if isinstance(pack := load_pack(name, folder), TrackerPack):
        raise InputError(f"{name}: this is a tracker pack, and a dungeon or a deck is needed")
    return pack
