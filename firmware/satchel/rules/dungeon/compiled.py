"""The types of a compiled dungeon, which is plain JSON. Only type checkers read this module.

Rooms and items are named by their place in the pack. A key whose value is the default is left out,
so that a pack's stamp stays the same when a new key is added to the format.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    class RoomData(TypedDict, total=False):
        id: str
        number: int
        also: list[int]
        hits: int
        choose: list[int]
        zero: int
        doubles: bool
        hurt: int
        exact: bool
        needs: list[int]
        dice: int
        heal: int
        warp: int
        warrior: bool
        after_hurt: int
        skip: int

    class ItemData(TypedDict, total=False):
        id: str
        heal: int
        shift: int
        absorb: int
        reroll: bool

    # Rows, as the stamps of released packs were computed over them. `Path` names their parts.
    Guard = tuple[int, int]  # the guarding room, its damage
    PathData = tuple[int, int, int | None, list[Guard]]  # both ends, the room that opens it, guards

    class RulesData(TypedDict):
        """What a stamp covers."""

        hp: int
        max_hp: int
        rooms: list[RoomData]
        paths: list[PathData]  # to each room but the first, in order; then the shortcuts
        items: list[ItemData]
        warrior: NotRequired[int]
        hero_items: NotRequired[list[int]]

    class DungeonData(RulesData):
        id: str
        stamp: int

    class MapData(TypedDict):
        """In the gadget's pixels."""

        places: list[list[int]]  # each room's x, y
        lines: list[
            list[int]
        ]  # each path: its mark's x, y; then x, y, width, height of each stretch
        size: list[int]

    class DungeonPackData(DungeonData, MapData):
        own: NotRequired[list[str]]  # its icons ("room3", "item0") and rule texts ("rule3")
