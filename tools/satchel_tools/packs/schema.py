"""The JSON Schema of packs, from the models that check them."""

from typing import Any

from pydantic import TypeAdapter

from satchel_tools.packs.deck import DeckSpec
from satchel_tools.packs.dungeon_spec import DungeonSpec
from satchel_tools.packs.tracker_spec import TrackerSpec


def pack_schema() -> dict[str, Any]:
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Satchel pack"}
    return head | TypeAdapter(DungeonSpec | DeckSpec | TrackerSpec).json_schema()
