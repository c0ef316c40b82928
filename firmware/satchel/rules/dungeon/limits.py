"""What a dungeon may hold. The pack format takes its ranges from here."""

from satchel.rules import RuleError
from satchel.rules.dungeon.dungeon import WILD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

MOST_ROOMS = MOST_SHORTCUTS = MOST_ITEMS = 16
MOST_HP = 99
LAST_PLACE = 31  # the highest column and row of a map
MOST_CHOICES = 8
MOST_HITS = 9
MOST_SKIPS = MOST_WARRIORS = MOST_HERO_ITEMS = 3
MOST_SHIFT = 10
NUMBERS = tuple([number for number in range(2, 13) if number != WILD])
ITEM_EFFECTS = ("heal", "shift", "absorb", "reroll")

_HP = range(1, MOST_HP + 1)
_ROOM_VALUES: "dict[str, Container[int]]" = {
    "number": NUMBERS,
    "hits": range(1, MOST_HITS + 1),
    "zero": range(1, 7),
    "hurt": _HP,
    "dice": (1, 3),
    "heal": _HP,
    "after_hurt": _HP,
    "skip": range(1, MOST_SKIPS + 1),
}
_ITEM_VALUES: "dict[str, Container[int]]" = {
    "heal": _HP,
    "shift": range(1, MOST_SHIFT + 1),
    "absorb": _HP,
}


class BadDungeon(RuleError):
    """Something wrong at a `key` of a dungeon. `typed` and `known` let a caller suggest a name."""

    def __init__(
        self, key: str, cause: str, typed: str = "", known: "list[str] | None" = None
    ) -> None:
        super().__init__("%s: %s" % (key, cause))
        self.key, self.cause, self.typed, self.known = key, cause, typed, known


def must_be(key: str, value: object, allowed: "Container[int]") -> None:
    # MicroPython's `in` walks through a range.
    if type(value) is not int or not (
        allowed.start <= value < allowed.stop if isinstance(allowed, range) else value in allowed
    ):
        raise BadDungeon(key, "%r is not one of the numbers allowed here" % (value,))


def must_list(key: str, values: "Any", least: int, most: int) -> "list[Any]":  # noqa: ANN401
    if not isinstance(values, (list, tuple)) or not least <= len(values) <= most:
        raise BadDungeon(key, "this must be a list of %d to %d" % (least, most))
    return list(values)


def must_all_be(key: str, values: object, most: int, allowed: "Container[int]") -> None:
    for value in must_list(key, values, 0, most):
        must_be(key, value, allowed)


def _check_entry(
    key: str, entry: object, values: "dict[str, Container[int]]", others: "tuple[str, ...]"
) -> None:
    if not isinstance(entry, dict) or not isinstance(entry.get("id"), str):
        raise BadDungeon(key, "each needs an id")
    for name, value in entry.items():
        at = "%s.%s.%s" % (key, entry["id"], name)
        if name in values:
            must_be(at, value, values[name])
        elif name in ("doubles", "exact", "warrior", "reroll") and value is not True:
            raise BadDungeon(at, "this must be true or false")
        elif name != "id" and name not in others:
            raise BadDungeon(at, "unknown key")


def check_rules(data: "Any") -> None:  # noqa: ANN401
    """Refuse a compiled dungeon that is past a limit, or refers to what it does not hold."""
    must_be("max_hp", data.get("max_hp"), _HP)
    must_be("hp", data.get("hp"), _HP)
    if data["hp"] > data["max_hp"]:
        cause = "players would start with %d, above max_hp %d" % (data["hp"], data["max_hp"])
        raise BadDungeon("hp", cause)
    rooms = must_list("rooms", data.get("rooms"), 2, MOST_ROOMS)
    items = must_list("items", data.get("items"), 0, MOST_ITEMS)
    for item in items:
        _check_entry("items", item, _ITEM_VALUES, ("reroll",))
        if len(item) != 2:
            cause = "an item has either heal or shift or absorb or reroll"
            raise BadDungeon("items." + item["id"], cause)
    others = ("also", "choose", "needs", "warp", "doubles", "exact", "warrior")
    for room in rooms:
        _check_entry("rooms", room, _ROOM_VALUES, others)
    numbered = [index for index, room in enumerate(rooms) if "number" in room]
    if not numbered:
        raise BadDungeon("rooms", "no room has a number, so there is nothing to clear")
    for room in rooms:
        key = "rooms." + room["id"]
        if "number" not in room and len(room) > 1:
            cause = "a room without a number is never cleared, so its effect would never happen"
            raise BadDungeon(key, cause)
        must_all_be(key + ".number", room.get("also", ()), len(NUMBERS) - 1, NUMBERS)
        must_all_be(key + ".choose", room.get("choose", ()), MOST_CHOICES, range(len(items)))
        must_all_be(key + ".before.needs", room.get("needs", ()), MOST_ROOMS, numbered)
        must_be(key + ".after.warp", room.get("warp", 0), range(len(rooms)))
    must_be("hero.warrior", data.get("warrior", 1), range(MOST_WARRIORS + 1))
    must_all_be("hero.items", data.get("hero_items", ()), MOST_HERO_ITEMS, range(len(items)))
    _check_paths(data.get("paths"), len(rooms), numbered)


def _check_paths(paths: object, rooms: int, numbered: list[int]) -> None:
    for index, path in enumerate(must_list("paths", paths, rooms - 1, rooms - 1 + MOST_SHORTCUTS)):
        first, second, opened_by, guards = must_list("paths", path, 4, 4)
        on_track = index < rooms - 1  # the track is always open, and joins every room to the start
        must_be("paths", second, (index + 1,) if on_track else range(rooms))
        must_be("paths", first, [n for n in range(second if on_track else rooms) if n != second])
        if opened_by is not None:
            must_be("paths", opened_by, () if on_track else numbered)
        for guard in must_list("guards", guards, 0, 2):
            room, damage = must_list("guards", guard, 2, 2)
            must_be("guards", room, (first, second))
            must_be("guards", damage, _HP)
