"""A dungeon, as its pack lays it out. Rooms and items are known by their place in the pack."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

WILD = 7
_STEPS = 32  # a route's length is its damage * _STEPS + its steps, so that damage comes first
_NO_WAY = 1 << 20


class Room:
    def __init__(self, index: int, data: "dict[str, Any]") -> None:
        self.index = index
        self.id: str = data["id"]
        self.number: int = data.get("number", 0)  # none: the room is never cleared
        self.zero: int = data.get("zero", 0)  # the face that counts as 0 in the fight
        self.hurt: int = data.get("hurt", 0)  # HP that the fight costs
        self.exact: bool = data.get("exact", False)  # no wild or shifted number takes it
        self.needs: Sequence[int] = data.get("needs", ())  # rooms to clear first
        self.choose: Sequence[int] = data.get("choose", ())  # items on offer
        self.dice: int = data.get("dice", 0)  # in the next own roll
        self.heal: int = data.get("heal", 0)
        self.warp: int | None = data.get("warp")
        self.warrior: bool = data.get("warrior", False)  # gives the Warrior roll back


class Item:
    def __init__(self, index: int, data: "dict[str, Any]") -> None:
        self.index = index
        self.id: str = data["id"]
        self.heal: int = data.get("heal", 0)
        self.shift: int = data.get("shift", 0)


class Path:
    def __init__(self, data: "list[Any]") -> None:
        self.ends: tuple[int, int] = (data[0], data[1])
        self.opened_by: int | None = data[2]
        self.guards: list[list[int]] = data[3]  # [room, damage]

    def is_open(self, cleared: int) -> bool:
        return self.opened_by is None or bool(cleared >> self.opened_by & 1)

    def damage(self, cleared: int) -> int:
        damage = 0
        for room, amount in self.guards:
            if not cleared >> room & 1:
                damage += amount
        return damage


class Routes:
    """The way of least damage, then of fewest steps, from one room to each of the others."""

    def __init__(self, dungeon: "Dungeon", start: int, cleared: int) -> None:
        self.start = start
        self.cleared = cleared
        self._length = length = [_NO_WAY] * len(dungeon.rooms)
        self._previous = [start] * len(dungeon.rooms)
        length[start] = 0
        reached = [start]
        for room in reached:
            for other, path in dungeon.exits[room]:
                if length[other] > length[room] and path.is_open(cleared):
                    through = length[room] + path.damage(cleared) * _STEPS + 1
                    if through < length[other]:
                        length[other], self._previous[other] = through, room
                        reached.append(other)

    def damage(self, room: int) -> int:
        return self._length[room] // _STEPS

    def way(self, room: int) -> list[int]:
        """The rooms walked through, both ends included."""
        way = [room]
        while way[0] != self.start:
            way.insert(0, self._previous[way[0]])
        return way


class Dungeon:
    def __init__(self, pack: "dict[str, Any]") -> None:
        self.id: str = pack["id"]
        self.stamp: int = pack["stamp"]
        self.hp: int = pack["hp"]
        self.max_hp: int = pack["max_hp"]
        self.rooms = [Room(index, data) for index, data in enumerate(pack["rooms"])]
        self.items = [Item(index, data) for index, data in enumerate(pack["items"])]
        self.paths = [Path(data) for data in pack["paths"]]  # the track in order, then shortcuts
        self.numbered = [room for room in self.rooms if room.number]
        self.exits: list[list[tuple[int, Path]]] = [[] for _ in self.rooms]
        for path in self.paths:
            first, second = path.ends
            self.exits[first].append((second, path))
            self.exits[second].append((first, path))

    def step_from(self, room: int) -> tuple[int, Path]:
        """The advanced step: one room on along the track, or one back from its end."""
        if room == len(self.rooms) - 1:
            return room - 1, self.paths[room - 1]
        return room + 1, self.paths[room]
