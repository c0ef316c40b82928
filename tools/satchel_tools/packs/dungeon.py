"""Checks a dungeon pack, and compiles it."""

from itertools import product
from pathlib import Path
from typing import Any

from satchel.apps.dungeon.sheet_screen import NAME_WIDTH
from satchel.rules.dungeon.dungeon import WILD, Dungeon
from satchel.rules.dungeon.game import wins_fight
from satchel.rules.dungeon.sheet import Sheet
from satchel_tools.files.names import suggestion
from satchel_tools.files.toml_file import Problem
from satchel_tools.packs.common import BasePack, must_differ, stamp
from satchel_tools.packs.drawing import draw_map
from satchel_tools.packs.dungeon_spec import After, Before, DungeonSpec, RoomSpec

_LABEL_WIDTH = 74


def _find(key: str, what: str, name: str, names: list[str]) -> int:
    if name not in names:
        raise Problem(key, f"there is no {what} '{name}'. {suggestion(name, names)}")
    return names.index(name)


class DungeonPack(BasePack):
    def __init__(self, spec: DungeonSpec, path: Path) -> None:
        super().__init__(spec, path)
        self.spec = spec
        self._room_ids = [room.id for room in spec.rooms]
        self._check_outline()
        rules: dict[str, Any] = {
            "hp": spec.hp,
            "max_hp": spec.max_hp,
            "rooms": [self._room(room) for room in spec.rooms],
            "paths": self._paths(),
            "items": [
                {"id": name} | item.model_dump(exclude={"name"}, exclude_none=True)
                for name, item in spec.items.items()
            ],
        }
        places = [(room.at[0], room.at[1]) for room in spec.rooms]
        drawing = draw_map(places, [(path[0], path[1]) for path in rules["paths"]])
        self.data = {"id": spec.id, "stamp": stamp(rules)} | rules | drawing
        self._check_play(Dungeon(self.data))
        self.labels = {
            "name": ("name", spec.name, NAME_WIDTH),
            "label": ("label", spec.label, _LABEL_WIDTH),
            "text": ("text", spec.text, None),
        }
        for index, room in enumerate(spec.rooms):
            self.labels[f"room{index}"] = f"rooms.{room.id}.name", room.name, NAME_WIDTH
        for index, (name, item) in enumerate(spec.items.items()):
            self.labels[f"item{index}"] = f"items.{name}.name", item.name, NAME_WIDTH

    def item_names(self) -> list[list[str]]:
        return [[name, *item.name.values()] for name, item in self.spec.items.items()]

    def summary(self) -> str:
        numbered = sum(room.number is not None for room in self.spec.rooms)
        return f"a dungeon of {len(self.spec.rooms)} rooms, {numbered} to clear"

    def _check_outline(self) -> None:
        spec = self.spec
        if spec.hp > spec.max_hp:
            raise Problem("hp", f"players would start with {spec.hp}, above max_hp {spec.max_hp}")
        must_differ("rooms", self._room_ids)
        must_differ("items", list(spec.items))
        for index, room in enumerate(spec.rooms):
            key = f"rooms.{room.id}"
            if room.number is not None and (room.number == WILD or not 2 <= room.number <= 12):
                raise Problem(
                    f"{key}.number", "a room's number is 2 to 12, and not 7, which is wild"
                )
            for other in spec.rooms[:index]:
                if other.at == room.at:
                    raise Problem(
                        f"{key}.at",
                        f"'{other.id}' stands at {room.at} too; one place holds one room",
                    )
                if room.number and other.number == room.number:
                    raise Problem(f"{key}.number", f"'{other.id}' has the number {room.number} too")
            if not room.number and (
                room.choose or room.before != Before() or room.after != After()
            ):
                raise Problem(
                    key,
                    "a room without a number is never cleared, so its effect would never happen",
                )
        if not any(room.number for room in spec.rooms):
            raise Problem("rooms", "no room has a number, so there is nothing to clear")
        for name, item in spec.items.items():
            if (item.heal is None) == (item.shift is None):
                raise Problem(f"items.{name}", "an item has either heal or shift")

    def _cleared_room(self, key: str, name: str) -> int:
        index = _find(key, "room", name, self._room_ids)
        if not self.spec.rooms[index].number:
            raise Problem(key, f"'{name}' has no number, so it is never cleared")
        return index

    def _room(self, room: RoomSpec) -> dict[str, Any]:
        key = f"rooms.{room.id}"
        data = room.before.model_dump() | room.after.model_dump() | {"number": room.number}
        data["needs"] = [
            self._cleared_room(f"{key}.before.needs", name) for name in room.before.needs
        ]
        data["choose"] = [
            _find(f"{key}.choose", "item", n, list(self.spec.items)) for n in room.choose
        ]
        data = {name: value for name, value in data.items() if value}
        if room.after.warp:
            data["warp"] = _find(f"{key}.after.warp", "room", room.after.warp, self._room_ids)
        return {"id": room.id} | data

    def _paths(self) -> list[list[Any]]:
        ids = self._room_ids
        paths: dict[frozenset[int], list[Any]] = {
            frozenset((room, room + 1)): [room, room + 1, None, []] for room in range(len(ids) - 1)
        }
        for index, shortcut in enumerate(self.spec.shortcuts, 1):
            key = f"shortcuts[{index}]"
            ends = [_find(f"{key}.between", "room", name, ids) for name in shortcut.between]
            if ends[0] == ends[1] or frozenset(ends) in paths:
                raise Problem(
                    f"{key}.between", "a shortcut joins two rooms that no other path joins"
                )
            opener = shortcut.opened_by
            opened_by = self._cleared_room(f"{key}.opened_by", opener) if opener else None
            paths[frozenset(ends)] = [*ends, opened_by, []]
        for index, room in enumerate(self.spec.rooms):
            for name, damage in room.guards.items():
                key = f"rooms.{room.id}.guards.{name}"
                path = paths.get(frozenset((index, _find(key, "room", name, ids))))
                if not path:
                    near = ", ".join(ids[sum(ends) - index] for ends in paths if index in ends)
                    raise Problem(
                        key, f"no path joins '{room.id}' and '{name}'; its paths lead to {near}"
                    )
                path[3].append([index, damage])
        return list(paths.values())

    def _check_play(self, dungeon: Dungeon) -> None:
        for room in dungeon.numbered:
            rolls = [dice for dice in product(range(1, 7), repeat=2) if sum(dice) == room.number]
            if not any(wins_fight(room, dice) for dice in rolls):
                cause = f"no roll can clear this room: every {room.number} has a {room.zero} in it"
                raise Problem(f"rooms.{room.id}.before.zero", cause)
        if left := furthest(dungeon).rooms_left():
            names = ", ".join(f"'{room.id}'" for room in left)
            cause = f"the best order leaves {names} locked, or out of reach alive"
            raise Problem("rooms", f"the dungeon cannot be finished: {cause}")


def furthest(dungeon: Dungeon) -> Sheet:
    """The most that a player can clear, given any dice."""
    best = Sheet(dungeon)
    sheets, most_hp = [best], dict[tuple[int, int, tuple[int, ...]], int]()
    while sheets and best.rooms_left():
        sheet = sheets.pop()
        state = sheet.room, sheet.cleared, tuple(sorted(item.heal for item in sheet.potions()))
        if most_hp.get(state, 0) >= sheet.hp:
            continue
        most_hp[state] = sheet.hp
        best = min(best, sheet, key=lambda each: len(each.rooms_left()))
        open_rooms = [room for room in sheet.rooms_left() if not sheet.is_locked(room)]
        if any(sheet.hp <= sheet.cost(room) < dungeon.max_hp for room in open_rooms):
            for potion in set(sheet.potions()):
                sheets.append(sheet.copy())
                sheets[-1].drink(potion)
        for room in sorted(open_rooms, key=sheet.cost, reverse=True):
            if sheet.cost(room) < sheet.hp:
                rewards = [dungeon.items[item] for item in room.choose]
                sheets.append(sheet.copy())
                sheets[-1].walk(room.index, sheet.cost(room))
                sheets[-1].clear(room, max(rewards, key=lambda item: item.heal, default=None))
    return best
