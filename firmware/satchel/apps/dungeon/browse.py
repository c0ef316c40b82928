"""Looking without deciding: the standings, and each room's rule."""

from satchel.apps.dungeon.sheet_screen import SheetScreen
from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.chrome import avatar, footer
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.state import DungeonState
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


class Standings(Menu):
    confirm = "dungeon.sheet"

    def __init__(self, table: "DungeonState") -> None:
        say, sheets = table.kit.say, table.game.sheets
        rooms = len(table.game.dungeon.numbered)
        rows = []
        for left, _, seat in sorted(
            [(len(s.rooms_left()), -s.hp, n) for n, s in enumerate(sheets)]
        ):
            state = say("dungeon.out") if sheets[seat].out else "♥%d" % sheets[seat].hp
            value = "%s  %d/%d" % (state, rooms - left, rooms)
            rows.append(
                Row(say("ui.seat", seat + 1), call(Rooms, table, seat), avatar(seat), value)
            )
        super().__init__(say("dungeon.standings"), rows)


class Rooms(SheetScreen):
    def __init__(self, table: "DungeonState", seat: int) -> None:
        super().__init__(table, seat)
        self.room = self.sheet.room

    def heading(self) -> str:
        return "dungeon.sheet_of"

    def draw_dice(self, canvas: "Canvas") -> None:
        self.draw_hp(canvas)
        footer(canvas, "dungeon.rule", arrows="arrows")

    def draw_focus(self, canvas: "Canvas") -> None:
        self.table.map.draw_room(canvas, self.sheet, self.room, True)
        self.draw_line(canvas, self.room_name(self.room), self.table.map.room_icon(self.room))

    def press(self, button: int) -> "Go | None":
        table = self.table
        if button == B:
            return BACK
        if button == A:
            from satchel.apps.dungeon.wording import room_rules

            rules = room_rules(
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
