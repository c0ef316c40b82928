"""Packs: dungeons and decks, written in TOML, checked, and compiled for the gadget."""

from functools import cache
from pathlib import Path

from satchel_tools import InputError
from satchel_tools.files.names import Names, suggestion
from satchel_tools.files.toml_file import Problem, read_toml, validate
from satchel_tools.packs.deck import DeckPack, DeckSpec
from satchel_tools.packs.dungeon import DungeonPack
from satchel_tools.packs.dungeon_spec import DungeonSpec
from satchel_tools.paths import CONTENT

Pack = DungeonPack | DeckPack

# In the order of the gadget's lists.
STOCK_DECK = "odd-jobs"
STOCK = ("goblins-lair", "drowned-mill", "clockwork-tower", STOCK_DECK)


def read_pack(path: Path) -> Pack:
    data = read_toml(path)
    try:
        if data.get("kind") == "dungeon":
            return DungeonPack(validate(DungeonSpec, data, path), path)
        if data.get("kind") == "deck":
            return DeckPack(validate(DeckSpec, data, path), path)
        raise Problem("kind", 'a pack starts with kind = "dungeon" or kind = "deck"')
    except Problem as problem:
        raise InputError(f"{path}: {problem}") from problem


@cache
def stock_pack(pack_id: str) -> Pack:
    return read_pack(CONTENT / "packs" / f"{pack_id}.toml")


def stock_packs() -> list[Pack]:
    return [stock_pack(pack_id) for pack_id in STOCK]


def load_pack(name: str, folder: Path = Path()) -> Pack:
    """A built-in id, or a path from `folder`."""
    stock = Names("pack", (([pack_id], pack_id) for pack_id in STOCK))
    if name in stock:
        return stock_pack(stock[name])
    for path in (folder / name, folder / name.replace("\\", "/")):
        if len(name) < 200 and path.exists():
            return read_pack(path)
    hint = "" if name.endswith(".toml") else f" {suggestion(name, STOCK)}"
    raise InputError(f"{folder / name}: no such file, and no built-in pack of that name.{hint}")


def load_dungeon(name: str, folder: Path = Path()) -> DungeonPack:
    if not isinstance(pack := load_pack(name, folder), DungeonPack):
        raise InputError(f"{name}: this is a deck, and a dungeon is needed")
    return pack


def load_deck(name: str, folder: Path = Path()) -> DeckPack:
    if not isinstance(pack := load_pack(name, folder), DeckPack):
        raise InputError(f"{name}: this is a dungeon, and a deck is needed")
    return pack
