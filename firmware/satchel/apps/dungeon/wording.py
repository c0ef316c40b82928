"""A room's rule in words, made from its effects. The gadget and the printed sheet share it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.rules.dungeon.dungeon import Dungeon


def room_rules(
    dungeon: "Dungeon", index: int, say: "Callable[..., str]", name: "Callable[[str, int], str]"
) -> list[str]:
    """`name` gives the name of a "room" or an "item"."""
    room = dungeon.rooms[index]
    rules = []
    if not index:
        rules.append(say("room.start", dungeon.hp, dungeon.max_hp))
    if room.number:
        rules.append(say("room.exact" if room.exact else "room.number", room.number))
    if room.needs:
        rules.append(say("room.needs", ", ".join([name("room", other) for other in room.needs])))
    for key, value in (("zero", room.zero), ("hurt", room.hurt), ("heal", room.heal)):
        if value:
            rules.append(say("room." + key, value))
    for path in dungeon.paths:
        first, second = path.ends
        for guard, damage in path.guards:
            if guard == index:
                rules.append(say("room.guards", name("room", first + second - index), damage))
        if path.opened_by == index:
            rules.append(say("room.opens", name("room", first), name("room", second)))
    if room.dice:
        rules.append(say("room.dice%d" % room.dice))
    if room.warrior:
        rules.append(say("room.warrior"))
    if room.warp is not None:
        rules.append(say("room.warp", name("room", room.warp)))
    if room.choose:
        rules.append(say("room.choose" if len(room.choose) > 1 else "room.gives"))
    for item in [dungeon.items[choice] for choice in room.choose]:
        key = "room.potion" if item.heal else "room.shift"
        rules.append(say(key, name("item", item.index), item.heal or item.shift))
    return rules or [say("room.empty")]
