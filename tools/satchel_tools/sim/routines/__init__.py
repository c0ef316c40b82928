"""Whole jobs done by buttons, as a person who knows the gadget would do them."""

from satchel_tools.sim.routines.cards import (
    find_card,
    place_card,
    squire_press,
    squire_table,
    teach_card,
)
from satchel_tools.sim.routines.dungeon import dungeon_press, dungeon_table, start_dungeon
from satchel_tools.sim.routines.editor import type_items, use_palette

__all__ = [
    "dungeon_press",
    "dungeon_table",
    "find_card",
    "place_card",
    "squire_press",
    "squire_table",
    "start_dungeon",
    "teach_card",
    "type_items",
    "use_palette",
]
