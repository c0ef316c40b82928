"""Dungeon packs for tests: small ones written in place, generated ones, and those at the limits."""

import tomllib
from functools import cache
from itertools import product
from pathlib import Path

from satchel.packs.kinds import compile_pack
from satchel.rules.dungeon.keys import NUMBERS
from satchel.rules.problem import Problem
from satchel.ui.buttons import DOWN, LEFT, A, B
from satchel_tools.packs import read_pack
from satchel_tools.packs.built_in import gadget_stock
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.dungeon import dungeon_press, dungeon_table, step_dungeon
from support import EXAMPLES
from support.interpreter import start_trace
from support.looking import Looking

ITEMS = {
    "potion": {"heal": 2},
    "dagger": {"shift": 1},
    "shield": {"absorb": 2},
    "coin": {"reroll": True},
}


@cache
def every_key():
    return read_pack(EXAMPLES / "every-key.toml")


@cache
def at_the_limits(name):
    return read_pack(Path(__file__).parent / "dungeons" / f"dungeon-{name}.toml")


def compiled(data):
    head = {"kind": "dungeon", "id": "test", "name": "Test"}
    return compile_pack(head | data, gadget_stock())


def small(*rooms, hp=5, max_hp=6, **keys):
    """Each room is an id and TOML's `key = value, …`. They stand in a row after `start`."""
    tables = [{"id": "start"}]
    for room in rooms:
        name, _, rest = room.partition(" ")
        tables.append({"id": name} | tomllib.loads(f"room = {{{rest}}}")["room"])
    for column, table in enumerate(tables):
        table |= {"name": table["id"].title(), "at": [column, 0]}
    items = {name: item | {"name": name.title()} for name, item in ITEMS.items()}
    return compiled({"hp": hp, "max_hp": max_hp, "rooms": tables, "items": items} | keys)


def set_up(pack, players=2, *rules, computers=(), guide=None, **options):
    """A guide that has started a game of a pack by the buttons."""
    guide = guide or Looking(packs=[pack], **options)
    guide.choose("home.dungeon")
    guide.set("ui.players", players - 2)
    while guide.gadget.screen.setup.pack_id != pack.id:
        step_dungeon(guide, -1)
    for rule in rules:
        guide.set(f"dungeon.{rule}", 1)
    for seat in computers:
        guide.set("ui.seat", 1, seat)
    guide.choose("ui.start")
    return guide


def played_with_hints(pack, players, computers):
    guide = Guide(1, packs=[pack])
    start_trace(guide)
    table = dungeon_table(set_up(pack, players, "advanced", computers=computers, guide=guide))
    guide.keys(DOWN, LEFT, A, A, B, B)
    while not table.is_finished():
        if table.game.rolls % 3 == 0 and type(guide.gadget.screen).__name__ == "OfferScreen":
            guide.option("ui.hint")
            guide.keys(B, B)
        dungeon_press(guide)
    guide.option("ui.undo")
    return guide


def _random_room(random, index, count, numbered):
    def sometimes(odds, **keys):
        return {key: value for key, value in keys.items() if random.random() < odds}

    def room():
        return f"r{random.randrange(count)}"

    parent = f"r{random.randrange(index)}" if index and random.random() < 0.4 else f"r{index - 1}"
    art = "\n".join("".join(random.choices("#.", k=7)) for _ in range(7))
    table = {"id": f"r{index}", "name": "H" * random.randint(1, 14)}
    table |= sometimes(0.3, icon=art, rule="Sing a song.")
    if index:
        table |= {"from": parent} | sometimes(0.3, guards={parent: random.choice((1, 2, 12))})
    if index in numbered:
        table["number"] = random.sample(NUMBERS, random.choice((1, 1, 2, 5)))
        table |= sometimes(0.3, hits=random.choice((2, 3, 9)), choose=random.sample(list(ITEMS), 2))
        table["before"] = sometimes(0.2, zero=random.randint(1, 6), hurt=1, exact=True)
        table["before"] |= sometimes(0.1, doubles=True, needs=[f"r{min(numbered)}"])
        table["after"] = sometimes(
            0.2, dice=random.choice((1, 3)), heal=9, warp=room(), warrior=True, hurt=2, skip=3
        )
    return table


def random_pack(random):
    """One that passes `check`, with any of the keys."""
    while True:
        count, hp = random.randint(2, 16), random.choice((3, 12, 90))
        numbered = random.sample(range(count), random.randint(1, min(count, 6)))
        rooms = [_random_room(random, index, count, numbered) for index in range(count)]
        places = random.sample(list(product(range(6), range(5))), count)
        data = {
            "hp": hp,
            "max_hp": hp + random.choice((0, 9)),
            "author": "H" * 15,
            "rooms": [room | {"at": list(at)} for room, at in zip(rooms, places, strict=True)],
            "items": {name: item | {"name": "H" * 17} for name, item in ITEMS.items()},
            "hero": {"warrior": random.randint(0, 3), "items": random.choices(list(ITEMS), k=3)},
            "shortcuts": [{"between": ["r0", f"r{count - 1}"], "opened_by": f"r{max(numbered)}"}]
            * (rooms[-1]["from"] != "r0"),
        }
        try:
            return compiled(data)
        except Problem:
            continue
