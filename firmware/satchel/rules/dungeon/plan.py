"""Makes a dungeon from a plan: a pack's keys as plain dicts and lists. The gadget never loads it."""

from satchel.rules.dungeon.dungeon import Dungeon
from satchel.rules.dungeon.limits import (
    ITEM_EFFECTS,
    MOST_CHOICES,
    MOST_HERO_ITEMS,
    MOST_ROOMS,
    MOST_SHORTCUTS,
    NUMBERS,
    BadDungeon,
    check_rules,
    must_list,
)
from satchel.rules.dungeon.play import wins_fight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from satchel.rules.dungeon.compiled import ItemData, PathData, RoomData, RulesData

    Plan = dict[str, Any]  # as a programmer typed it, so not yet of any known shape

# The keys of each table. Names, texts, places and icons are allowed, and play no part in the rules.
_PACK = "hp max_hp rooms shortcuts items hero kind id name text label author"
_ROOM = "id number from hits guards choose before after name at icon rule"
_BEFORE = "zero doubles hurt exact needs"
_AFTER = "dice heal warp warrior hurt skip"


def make_dungeon(plan: "Plan") -> Dungeon:
    """Raises RuleError, naming the key. Only `satchel check` tests that it can be finished."""
    data: Any = compile_rules(plan)
    data["id"], data["stamp"] = plan.get("id", ""), 0
    dungeon = Dungeon(data)
    check_fights(dungeon)
    return dungeon


def _table(key: str, table: object, keys: str = "") -> "Plan":
    """Without what is empty or off."""
    if not isinstance(table, dict):
        raise BadDungeon(key, "this must be a dict")
    for name in table:
        if keys and name not in keys.split():
            raise BadDungeon("%s.%s" % (key, name), "unknown key")
    return {n: v for n, v in table.items() if v is not None and v is not False and v != []}


def _find(key: str, what: str, name: str, names: list[str]) -> int:
    if name not in names:
        raise BadDungeon(key, "there is no %s '%s'" % (what, name), name, names)
    return names.index(name)


class _Compiler:
    def __init__(self, plan: "Plan") -> None:
        self.plan = plan = _table("plan", plan, _PACK)
        rooms = must_list("rooms", plan.get("rooms"), 2, MOST_ROOMS)
        self.rooms = [_table("rooms", room, _ROOM) for room in rooms]
        self.ids: list[str] = []
        for room in self.rooms:
            if not isinstance(room.get("id"), str) or room["id"] in self.ids:
                raise BadDungeon("rooms", "each needs an id of its own")
            self.ids.append(room["id"])
        self.items = _table("items", plan.get("items", {}))

    def rules(self) -> "RulesData":
        plan = self.plan
        rules: RulesData = {
            "hp": plan.get("hp", 0),
            "max_hp": plan.get("max_hp", plan.get("hp", 0)),
            "rooms": [self._room(room) for room in self.rooms],
            "paths": self._paths(),
            "items": [self._item(name) for name in self.items],
        }
        hero = plan.get("hero", {})
        if items := _table("hero", hero, "warrior items").get("items"):
            rules["hero_items"] = self._item_places("hero.items", items, MOST_HERO_ITEMS)
        if hero.get("warrior", 1) != 1:
            rules["warrior"] = hero["warrior"] or 0
        return rules

    def _item_places(self, key: str, names: object, most: int) -> list[int]:
        known = list(self.items)
        return [_find(key, "item", name, known) for name in must_list(key, names, 1, most)]

    def _item(self, name: str) -> "ItemData":
        item = _table("items." + name, self.items[name], " ".join(ITEM_EFFECTS) + " name icon")
        data: Any = {effect: item[effect] for effect in ITEM_EFFECTS if effect in item}
        data["id"] = name
        checked: ItemData = data
        return checked

    def _cleared_room(self, key: str, name: str) -> int:
        index = _find(key, "room", name, self.ids)
        if "number" not in self.rooms[index]:
            raise BadDungeon(key, "'%s' has no number, so it is never cleared" % name)
        return index

    def _room(self, room: "Plan") -> "RoomData":
        key = "rooms." + room["id"]
        data: Any = {"id": room["id"]}
        if "number" in room:
            given = room["number"]
            numbers = list(given) if isinstance(given, (list, tuple)) else [given]
            if not numbers or any(number not in NUMBERS for number in numbers):
                cause = "a room's number is 2 to 12, and not 7, which is wild"
                raise BadDungeon(key + ".number", cause)
            if len(set(numbers)) < len(numbers):
                raise BadDungeon(key + ".number", "a number stands twice")
            data["number"] = numbers[0]
            if numbers[1:]:
                data["also"] = numbers[1:]
        if room.get("hits", 1) != 1:
            data["hits"] = room["hits"]
        if "choose" in room:
            data["choose"] = self._item_places(key + ".choose", room["choose"], MOST_CHOICES)
        data.update(_table(key + ".before", room.get("before", {}), _BEFORE))
        for name, value in _table(key + ".after", room.get("after", {}), _AFTER).items():
            data["after_hurt" if name == "hurt" else name] = value
        if data.get("skip") is True:
            data["skip"] = 1
        if "needs" in data:
            names = must_list(key + ".before.needs", data["needs"], 1, MOST_ROOMS)
            data["needs"] = [self._cleared_room(key + ".before.needs", name) for name in names]
        if "warp" in data:
            data["warp"] = _find(key + ".after.warp", "room", data["warp"], self.ids)
        checked: RoomData = data
        return checked

    def _track(self) -> "list[PathData]":
        paths: list[PathData] = []
        for index, room in enumerate(self.rooms):
            before = index - 1
            if "from" in room:
                key = "rooms.%s.from" % room["id"]
                before = _find(key, "room", room["from"], self.ids)
                if before >= index:
                    raise BadDungeon(key, "'%s' must stand earlier in the pack" % room["from"])
            if index:
                paths.append((before, index, None, []))
        return paths

    def _paths(self) -> "list[PathData]":
        ids, paths = self.ids, self._track()
        shortcuts = must_list("shortcuts", self.plan.get("shortcuts", ()), 0, MOST_SHORTCUTS)
        for index, given in enumerate(shortcuts):
            key = "shortcuts[%d]" % (index + 1)
            shortcut = _table(key, given, "between opened_by")
            ends = must_list(key + ".between", shortcut.get("between"), 2, 2)
            first, second = [_find(key + ".between", "room", name, ids) for name in ends]
            if first == second or second in _exits(paths, first):
                cause = "a shortcut joins two rooms that no other path joins"
                raise BadDungeon(key + ".between", cause)
            opener = shortcut.get("opened_by")
            opened_by = self._cleared_room(key + ".opened_by", opener) if opener else None
            paths.append((first, second, opened_by, []))
        for index, room in enumerate(self.rooms):
            exits = _exits(paths, index)
            for name, damage in _table(
                "rooms.%s.guards" % ids[index], room.get("guards", {})
            ).items():
                key = "rooms.%s.guards.%s" % (ids[index], name)
                other = _find(key, "room", name, ids)
                if other not in exits:
                    near = ", ".join([ids[each] for each in sorted(exits)])
                    cause = "no path joins '%s' and '%s'; its paths lead to %s"
                    raise BadDungeon(key, cause % (ids[index], name, near))
                _, _, _, guards = exits[other]
                guards.append((index, damage))
        return paths


def _exits(paths: "list[PathData]", room: int) -> "dict[int, PathData]":
    return {sum(path[:2]) - room: path for path in paths if room in path[:2]}


def compile_rules(plan: "Plan") -> "RulesData":
    rules = _Compiler(plan).rules()
    check_rules(rules)
    return rules


def check_fights(dungeon: Dungeon) -> None:
    """Each room can be won by some plain two-dice roll of one of its numbers."""
    rolls = [(first, second) for first in range(1, 7) for second in range(1, 7)]
    for room in dungeon.numbered:
        own = [dice for dice in rolls if sum(dice) in room.numbers()]
        if not any(wins_fight(room, dice) for dice in own):
            key, numbers = "rooms.%s.before." % room.id, " or ".join(map(str, room.numbers()))
            cause = "no roll can clear this room: "
            if room.doubles and all(first != second for first, second in own):
                raise BadDungeon(key + "doubles", cause + "no doubles make " + numbers)
            which = "double " * room.doubles + numbers
            raise BadDungeon(key + "zero", cause + "every %s has a %d in it" % (which, room.zero))
