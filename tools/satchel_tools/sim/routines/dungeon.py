"""Playing Rolling Dungeons by the buttons."""

from satchel.apps.dungeon.mode import DungeonTable
from satchel.ui.buttons import DOWN, LEFT, RIGHT, A, B
from satchel.ui.dialog import Dialog
from satchel_tools.sim.guide import Guide


def dungeon_table(guide: Guide) -> DungeonTable:
    table = guide.gadget.navigator.mode
    assert isinstance(table, DungeonTable)
    return table


def start_dungeon(guide: Guide, players: int, *rules: str, dungeon: int = 0) -> None:
    """From Home."""
    guide.choose("home.dungeon")
    guide.travel(players - 2, LEFT, RIGHT, 9)
    if dungeon:
        guide.keys(DOWN, *[RIGHT] * dungeon)
    for rule in rules:
        guide.set(f"dungeon.{rule}", 1)
    guide.key(A)


def dungeon_press(guide: Guide) -> None:
    """Take whatever is suggested, but pass when warned against it."""
    screen = guide.gadget.screen
    is_warned = isinstance(screen, Dialog) and screen.confirm == "dungeon.go"
    guide.keys(*((B, B) if is_warned else (A,)))
