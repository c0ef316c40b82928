"""A room's rule in words, made from its effects. The gadget and the printed sheet share it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from satchel.rules.dungeon.dungeon import Dungeon, Item, Room

    Say = Callable[..., str]
    Name = Callable[[str, int], str]


def count_rolls(say: "Say", rolls: int) -> str:
    return say("dungeon.one_roll" if rolls == 1 else "dungeon.rolls", rolls)


def number_rule(room: "Room", say: "Say") -> str:
    numbers = ", ".join([str(number) for number in room.numbers()])
    return say("room.exact" if room.exact else "room.number", numbers)


def _item_rule(item: "Item", say: "Say", name: "Name") -> str:
    key = (
        "potion" if item.heal else "shift" if item.shift else "absorb" if item.absorb else "reroll"
    )
    return say("room." + key, name("item", item.index), item.heal or item.shift or item.absorb)


def _hero_rules(dungeon: "Dungeon", say: "Say", name: "Name") -> list[str]:
    rules = [say("room.start", dungeon.hp, dungeon.max_hp)]
    if dungeon.warrior:
        rules.append(
            say("room.hero" if dungeon.warrior == 1 else "room.hero_often", dungeon.warrior)
        )
    if dungeon.hero_items:
        rules.append(say("room.hero_items"))
    return rules + [_item_rule(item, say, name) for item in dungeon.hero_items]


def room_rules(
    dungeon: "Dungeon", index: int, say: "Say", name: "Name", own: "Sequence[str]" = ()
) -> list[str]:
    """`name` gives the name of a "room" or an "item", and a "rule" that the pack lists in `own`."""
    room = dungeon.rooms[index]
    rules = [] if index else _hero_rules(dungeon, say, name)
    if room.number:
        rules.append(number_rule(room, say))
    if room.needs:
        rules.append(say("room.needs", ", ".join([name("room", other) for other in room.needs])))
    for key, value in (
        ("room.hits", room.hits * (room.hits > 1)),
        ("room.zero", room.zero),
        ("room.doubles", room.doubles),
        ("room.walk_first", room.zero or room.doubles),
        ("room.hurt", room.hurt),
        ("room.after_hurt", room.after_hurt),
        ("room.heal", room.heal),
        ("room.skip" if room.skip == 1 else "room.skips", room.skip),
    ):
        if value:
            rules.append(say(key, value))
    for path in dungeon.paths:
        first, second = path.ends
        for guard, damage in path.guards:
            if guard == index:
                rules.append(say("room.guards", name("room", path.beyond(index)), damage))
        if path.opened_by == index:
            rules.append(say("room.opens", name("room", first), name("room", second)))
    if room.dice:
        rules.append(say("room.dice%d" % room.dice))
    if room.warrior:
        rules.append(say("room.warrior" if dungeon.warrior else "room.new_warrior"))
    if room.warp is not None:
        rules.append(say("room.warp", name("room", room.warp)))
    if room.choose:
        rules.append(say("room.choose" if len(room.choose) > 1 else "room.gives"))
    rules += [_item_rule(dungeon.items[item], say, name) for item in room.choose]
    if "rule%d" % index in own:
        rules.append(name("rule", index))
    return rules or [say("room.empty")]
