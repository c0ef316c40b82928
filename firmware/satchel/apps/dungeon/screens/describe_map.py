"""A sheet's map in words, for a screen reader. Boards do not get this file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.mode import DungeonTable
    from satchel.rules.dungeon.dungeon import Room
    from satchel.rules.dungeon.sheet import Sheet


def _numbers(table: "DungeonTable", sheet: "Sheet", room: "Room") -> str:
    words = "/".join([str(number) for number in room.numbers()])
    if room.hits > 1:
        words += " ×%d" % sheet.hits_left(room)
    return table.kit.say("spoken.locked", words) if sheet.is_locked(room) else words


def describe_sheet(table: "DungeonTable", sheet: "Sheet") -> list[str]:
    """It is heard after every press, so the rooms go by their numbers, as on the display."""
    say = table.kit.say
    rooms = sorted([(room.number, room.index) for room in sheet.rooms_left()])
    left = [_numbers(table, sheet, sheet.dungeon.rooms[index]) for _, index in rooms]
    held = [say("spoken.shield", sheet.shield)] * bool(sheet.shield)
    held += [say("dungeon.warrior")] * sheet.warrior
    held += [table.text("item", item.index) for item in sheet.items]
    return (
        [say("spoken.pawn", table.text("room", sheet.room))]
        + [say("spoken.to_clear", ", ".join(left))] * bool(left)
        + [say("spoken.belongings", ", ".join(held))] * bool(held)
        + [say("dungeon.will_miss", sheet.skips)] * bool(sheet.skips)
    )


def describe_room(table: "DungeonTable", sheet: "Sheet", index: int) -> list[str]:
    """Its state, and where each of its paths leads."""
    say = table.kit.say
    room, lines, paths = sheet.dungeon.rooms[index], [], []
    if sheet.has_cleared(index):
        lines.append(say("spoken.cleared"))
    elif room.number:
        lines.append(say("spoken.number", _numbers(table, sheet, room)))
    for path in sheet.dungeon.paths_at[index]:
        words, damage = table.text("room", path.beyond(index)), path.damage(sheet.cleared)
        if not path.is_open(sheet.cleared):
            words = say("spoken.locked", words)
        elif damage:
            words = say("spoken.costs", words, damage)
        paths.append(words)
    return lines + [say("spoken.paths", ", ".join(paths))]
