"""Looking without deciding: the standings, and each room's rule."""

from satchel.apps.dungeon.screens import screens
from satchel.apps.dungeon.screens.describe_map import describe_room
from satchel.apps.dungeon.screens.sheet import SheetScreen
from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.chrome import footer
from satchel.ui.dialog import Dialog
from satchel.ui.menu import call
from satchel.ui.screen import BACK, MOVED
from satchel.ui.standings import Standing, Standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.mode import DungeonTable
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Tap, Touched


def standings(table: "DungeonTable") -> Standings:
    say, game, players = table.kit.say, table.game, []
    for seat, sheet in enumerate(game.sheets):
        rank, name = table.rank(seat), table.kit.words.player(seat)
        health = say("dungeon.out") if sheet.out else "♥%d" % sheet.hp
        value = "%s  %d/%d" % (health, rank[1], len(game.dungeon.numbered))
        players.append(Standing(seat, name, rank, value, call(Rooms, table, seat)))
    screen = Standings(say("dungeon.standings"), players, game.winner is not None)
    screen.confirm = "dungeon.sheet"
    return screen


class Rooms(SheetScreen):
    def __init__(self, table: "DungeonTable", seat: int) -> None:
        super().__init__(table, seat)
        self.room = self.sheet.room

    def heading(self) -> str:
        return "dungeon.sheet_of"

    def draw_dice(self, canvas: "Canvas") -> None:
        self.draw_hp(canvas)
        self.table.map.touch_mark(canvas)
        footer(canvas, "dungeon.rule", arrows="arrows")

    def draw_focus(self, canvas: "Canvas") -> None:
        self.table.map.draw_room(canvas, self.sheet, self.room, True)
        self.draw_line(canvas, self.room_name(self.room), self.table.map.room_icon(self.room))

    def press(self, button: int) -> "Go | None":
        table = self.table
        if button == B:
            return BACK
        if button == A:
            rules = screens.wording.room_rules(
                self.game.dungeon, self.room, table.kit.say, table.text, table.map.own
            )
            return Dialog(table.text("room", self.room), "\n".join(rules))
        self.room = self._next_room(*ARROWS[button])
        return None if table.map.follow(self.room) else MOVED

    def _next_room(self, across: int, down: int) -> int:
        """Sideways in reading order, which reaches every room; up and down to the nearest."""
        places = self.table.map.rooms
        here_x, here_y = places[self.room]
        if across:
            order = [room for _, _, room in sorted([(y, x, n) for n, (x, y) in enumerate(places)])]
            return order[(order.index(self.room) + across) % len(order)]
        ahead = [
            (abs(y - here_y), abs(x - here_x), room)
            for room, (x, y) in enumerate(places)
            if (y - here_y) * down > 0
        ]
        return min(ahead)[2] if ahead else self.room

    def describe_map(self) -> list[str]:
        return describe_room(self.table, self.sheet, self.room) + super().describe_map()

    def touch_point(self, at: int) -> None:
        self.room = at
        self.table.map.follow(at)

    def touch_tap(self, tap: "Tap") -> "Touched":
        """The first tap names a room, and the second gives its rule."""
        is_new = tap.at not in (None, self.room)
        pressed = super().touch_tap(tap)
        return [] if is_new else pressed
