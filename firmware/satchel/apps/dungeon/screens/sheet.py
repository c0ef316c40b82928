"""What all screens of a turn share: whose sheet it is, the map, the dice, and a line of words."""

from satchel.apps.dungeon.screens.describe_map import describe_sheet
from satchel.apps.dungeon.sheet_view import PANEL
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import BAR, avatar, header
from satchel.ui.pips import draw_die
from satchel.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.mode import DungeonTable
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Part

LINE_Y = 44
_TITLE_WIDTH = 80  # between the avatar and the HP
READ_MS = 1300  # for a line that leaves by itself
NAME_WIDTH = 104  # the most for the name of a room, an item or a dungeon
LABEL_WIDTH, AUTHOR_WIDTH = 74, 92  # at set-up


def room_name_width(hits: int) -> int:
    """A boss's hits follow its name."""
    return NAME_WIDTH - 15 * (hits > 1)


class SheetScreen(Screen):
    def __init__(self, table: "DungeonTable", seat: int) -> None:
        self.table = table
        self.game = table.game
        self.seat = seat
        self.sheet = table.game.sheets[seat]
        self.free = seat != table.game.roller
        table.map.follow(self.sheet.room)

    def heading(self) -> str:
        if self.free:
            return "dungeon.free"
        return "dungeon.turn_of" if self.table.is_computer(self.seat) else "dungeon.turn"

    def room_name(self, index: int) -> str:
        """For a boss, with the hits that it still needs."""
        room, name = self.game.dungeon.rooms[index], self.table.text("room", index)
        left = self.sheet.hits_left(room) if room.hits > 1 else 0
        return "%s ×%d" % (name, left) if left else name

    def _title(self, canvas: "Canvas") -> str:
        """Where a name and the heading do not both fit, the one that says more."""
        key, name = self.heading(), canvas.words.tag(self.seat)
        if name.isdigit():
            is_title = key in ("dungeon.turn_of", "dungeon.sheet_of")
            return canvas.say(key, canvas.say("ui.seat" if is_title else "dungeon.guest", name))
        title = canvas.say(key, name)
        if canvas.font.width(title) <= _TITLE_WIDTH:
            return title
        if key in ("dungeon.turn", "dungeon.turn_of", "dungeon.sheet_of"):
            return canvas.short_for(title, canvas.font.shorten(name, _TITLE_WIDTH))
        return canvas.short_for(title, canvas.say(key, "").lstrip(": "))

    def draw(self, canvas: "Canvas") -> None:
        header(canvas, self._title(canvas), icon=avatar(self.seat))
        self.table.map.draw(canvas, self.sheet)
        self.table.map.draw_belongings(canvas, self.sheet)
        self.draw_dice(canvas)

    def draw_dice(self, canvas: "Canvas") -> None:
        if self.free and self.game.dice:  # a free chance is a number, not dice
            canvas.icon("gift", PANEL, 15)
            canvas.text(str(sum(self.game.dice)), PANEL + 24, 15, MIDDLE, font=canvas.bold)
        else:
            for index, face in enumerate(self.game.dice):
                place_die(canvas, face, index, len(self.game.dice))

    def draw_hp(self, canvas: "Canvas", after: "int | None" = None) -> None:
        hp = self.sheet.hp
        text = str(hp) if after in (None, hp) else "%d→%s" % (hp, after)
        font = canvas.small if len(text) > 3 else None
        left = WIDTH - 2 - canvas.text(text, WIDTH - 2, 2 if font else 1, END, 0, font) - 7
        canvas.icon("heart", left, 2, 0)
        canvas.describe("♥", left, 1)

    def draw_line(self, canvas: "Canvas", text: str, icon: str = "") -> None:
        if icon:
            canvas.icon(icon, WIDTH // 2 - canvas.font.width(text) // 2 - 5, LINE_Y + 1)
        canvas.text(text, WIDTH // 2 + (4 if icon else 0), LINE_Y, MIDDLE)

    def describe_map(self) -> list[str]:
        return describe_sheet(self.table, self.sheet)

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """The HP by name, the dice with their total, and the map after the line of words."""
        parts: list[Part] = []
        if lines := self.describe_map():
            parts.append(((0, BAR, PANEL, LINE_Y - BAR), ""))
            parts.append(((0, LINE_Y + 1, 0, 0), "\n".join(lines)))
        for left, y, text, _, _ in canvas.texts:
            if (text, y) == ("♥", 1):
                hp = [each[2] for each in canvas.texts if each[0] > left and each[1] < BAR]
                parts.append(((left, 1, WIDTH, BAR - 1), canvas.say("spoken.hp", hp[0])))
        dice = [each[:3] for each in canvas.texts if each[0] >= PANEL and BAR < each[1] < LINE_Y]
        faces = [text for _, _, text in dice if text.startswith("[")]
        if dice and len(self.game.dice) == 2:  # a free chance shows its total alone
            faces.append(canvas.say("spoken.total", sum(self.game.dice)))
        return parts + [((PANEL, BAR + 1, WIDTH, LINE_Y - BAR - 1), " ".join(faces))]


def place_die(
    canvas: "Canvas", face: int, index: int, count: int, lit: bool = True, hop: int = 0
) -> None:
    size = 11 if count == 3 else 17
    x = PANEL + (9 if count == 1 else index * (size + 1))
    draw_die(canvas, face, x, 13 + (17 - size) // 2 + hop, size, lit)
