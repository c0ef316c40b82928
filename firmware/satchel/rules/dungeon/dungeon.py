"""A dungeon, as its pack lays it out. Rooms and items are known by their place in the pack."""

from satchel.rules import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from satchel.rules.dungeon.compiled import DungeonData, ItemData, PathData, RoomData

WILD = 7
_STEPS = 32  # a route's length is its damage * _STEPS + its steps, so that damage comes first
_NO_WAY = 1 << 20


def _has_any(data: "RoomData", keys: "tuple[str, ...]") -> bool:
    for key in keys:  # noqa: SIM110 (a generator for each room would scatter them over the heap)
        if key in data:
            return True
    return False


class Room:
    """A room stores only the groups of effects that it has, and shares these defaults otherwise."""

    also: "Sequence[int]" = ()  # its other numbers
    hits = 1  # fights to win; a boss needs several
    zero = 0  # the face that counts as 0 in the fight
    doubles = False  # only doubles win the fight
    hurt = 0  # HP that the fight costs
    exact = False  # no wild or shifted number takes it
    needs: "Sequence[int]" = ()  # rooms to clear first
    dice = 0  # in the next own roll
    heal = 0
    warp: "int | None" = None
    warrior = False  # gives the Warrior roll back
    after_hurt = 0  # HP that clearing it costs
    skip = 0  # turns to miss

    def __init__(self, index: int, data: "RoomData") -> None:
        self.index = index
        self.id: str = data["id"]
        self.number: int = data.get("number", 0)  # none: the room is never cleared
        self.choose: Sequence[int] = tuple(data.get("choose", ()))  # items on offer
        if _has_any(data, ("also", "hits", "zero", "doubles", "hurt", "exact", "needs")):
            self.also, self.hits = data.get("also", ()), data.get("hits", 1)
            self.zero, self.doubles = data.get("zero", 0), data.get("doubles", False)
            self.hurt, self.exact = data.get("hurt", 0), data.get("exact", False)
            self.needs = data.get("needs", ())
        if _has_any(data, ("dice", "heal", "warp", "warrior", "after_hurt", "skip")):
            self.dice, self.heal = data.get("dice", 0), data.get("heal", 0)
            self.warp, self.warrior = data.get("warp"), data.get("warrior", False)
            self.after_hurt, self.skip = data.get("after_hurt", 0), data.get("skip", 0)

    def numbers(self) -> list[int]:
        return [self.number] + list(self.also) if self.number else []


class Item:
    """It stores only the effect that it has."""

    heal = shift = absorb = 0
    reroll = False

    def __init__(self, index: int, data: "ItemData") -> None:
        self.index = index
        self.id: str = data["id"]
        if "heal" in data:
            self.heal = data["heal"]
        if "shift" in data:
            self.shift = data["shift"]
        if "absorb" in data:
            self.absorb = data["absorb"]
        if "reroll" in data:
            self.reroll = data["reroll"]


class Path:
    opened_by: "int | None" = None
    guards: "tuple[tuple[int, int], ...]" = ()  # each with its room and its damage

    def __init__(self, data: "PathData") -> None:
        first, second, opened_by, guards = data
        self.ends = (first, second)
        if opened_by is not None:
            self.opened_by = opened_by
        if guards:
            self.guards = tuple([(room, damage) for room, damage in guards])

    def beyond(self, room: int) -> int:
        """Its other end."""
        return self.ends[self.ends[0] == room]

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
        self._previous = bytearray(len(dungeon.rooms))
        length[start] = 0
        reached = [start]
        for room in reached:
            for path in dungeon.paths_at[room]:
                other = path.beyond(room)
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
    def __init__(self, pack: "DungeonData") -> None:
        self.id: str = pack["id"]
        self.stamp: int = pack["stamp"]
        self.hp: int = pack["hp"]
        self.max_hp: int = pack["max_hp"]
        self.rooms = [Room(index, data) for index, data in enumerate(pack["rooms"])]
        self.items = [Item(index, data) for index, data in enumerate(pack["items"])]
        self.paths = [Path(data) for data in pack["paths"]]  # the track in order, then shortcuts
        self.warrior: int = pack.get("warrior", 1)  # how many Warrior's rolls the hero has
        self.hero_items = [self.items[item] for item in pack.get("hero_items", ())]
        self.numbered = [room for room in self.rooms if room.number]
        self.paths_at: list[tuple[Path, ...]] = [()] * len(self.rooms)
        for path in self.paths:
            for end in path.ends:
                self.paths_at[end] += (path,)

    @property
    def exits(self) -> list[list[tuple[int, Path]]]:
        """For each room, its neighbours and the paths to them."""
        return [[(p.beyond(room), p) for p in paths] for room, paths in enumerate(self.paths_at)]

    def room(self, name: str) -> Room:
        return self.rooms[place_of("room", name, [room.id for room in self.rooms])]

    def item(self, name: str) -> Item:
        return self.items[place_of("item", name, [item.id for item in self.items])]

    def step_from(self, room: int) -> tuple[int, Path]:
        """The advanced step: to the first room that follows from this one, or else one back."""
        for path in self.paths[: len(self.rooms) - 1]:
            if path.ends[0] == room:
                return path.ends[1], path
        path = self.paths[room - 1]
        return path.ends[0], path


def place_of(what: str, name: str, names: list[str]) -> int:
    if name not in names:
        raise RuleError("there is no %s '%s'" % (what, name))
    return names.index(name)
