"""Games at the stated limits, as the records that a board resumes them from."""

from functools import cache
from pathlib import Path
from random import Random

from satchel.rules.squire.spots import Spots
from satchel.ui.buttons import RIGHT, UP, A
from satchel_tools.files.backup_file import read_backup
from satchel_tools.packs import compiled_from
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.cards import place_card, squire_table
from satchel_tools.sim.routines.dungeon import dungeon_press
from satchel_tools.sim.routines.tracker import open_set_up, start_tracker, tracker_table
from support.dungeon_packs import at_the_limits, set_up
from support.storage import BACKUPS


def _pack(kind, name, **keys):
    return compiled_from({"kind": kind, "id": name, "name": name} | keys, Path(name))


@cache
def packs():
    """A board has all of them at once."""
    card = {
        "story": "encounter",
        "text": "Long story. " * 12,
        "needs": [{"cells": 1, "of": "valuable"}],
        "loot": "coin ring coin ring\nring coin ring coin\ncoin ring coin ring",
    }
    deck = _pack(
        "deck",
        "deck",
        cards={f"c{n}": card for n in range(40)},
        squires={f"s{n}": {"name": f"Squire {n}"} for n in range(40)},
        kinds={f"k{n}": {"name": f"Kind {n}", "class": "magic"} for n in range(64)},
    )
    sheet = _pack(
        "tracker",
        "sheet",
        rows=[{"name": f"Row {n}"} for n in range(24)],
        counters=[{"name": f"C{n}"} for n in range(4)],
        timer={"clock": 10_800},
        dice=[{"roll": "100d1000"}],
        bags=[{"name": "Bingo", "tokens": [*range(1, 101)] * 2}],
    )
    return [deck, sheet, at_the_limits("dense"), at_the_limits("largest")]


def _records(guide):
    guide.gadget.save(guide.now)
    return guide.storage.records


def deck(cards):
    """A solo game with so many of its 40 cards laid, each far from the last."""
    guide = Guide(packs=packs(), route="game")
    guide.keys(UP, RIGHT)
    assert "> deck" in guide.text()
    guide.choose("ui.start")
    guide.key(A)
    game = squire_table(guide).game
    while len(game.player().laid) < cards:
        guide.keys(A, A)
        spots = Spots(game.player().bag).legal(game.faces()[0])
        place_card(guide, 0, max(spots, key=lambda at: (at + 512) % 1024))
    return _records(guide)


def dungeon(name):
    """Nine players, some rolls into the game."""
    guide = Guide(packs=packs())
    set_up(at_the_limits(name), 9, "advanced", computers=(2, 5, 8, 9), guide=guide)
    for _ in range(40):
        dungeon_press(guide)
    return _records(guide)


def pad(pack_id, rows):
    """Nine players, with so many rows filled."""
    guide, random = Guide(packs=packs()), Random(0)
    open_set_up(guide, pack_id, 9)
    start_tracker(guide)
    table = tracker_table(guide)
    for row in range(rows):
        for seat in range(9):
            table.write(seat, row, random.randint(100, 999))
            table.kit.do_chores()
    return _records(guide)


GAMES = {
    "a bag of 250 items": lambda: read_backup(BACKUPS / "250-items.json"),
    "four bags of 250 items": lambda: read_backup(BACKUPS / "four-full-bags.json"),
    "a deck of 40 cards": lambda: deck(30),
    "the densest dungeon": lambda: dungeon("dense"),
    "the largest dungeon": lambda: dungeon("largest"),
    "a pad of 98 rounds": lambda: pad("score-pad", 98),
    "a sheet of 24 rows": lambda: pad("sheet", 23),
}
