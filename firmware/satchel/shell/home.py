"""Home: a grid of the built-in apps and the other language, then a list of any other apps."""

from satchel.shell.charge import charge, on_usb
from satchel.shell.mode import Mode
from satchel.shell.routes import APPS, home_apps
from satchel.ui.buttons import LEFT, RIGHT, A
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import LINE, LINES, TOP, header
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, MOVED, OPTIONS, Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_LANGUAGE = len(APPS)  # its cell, which is the last
CELLS = _LANGUAGE + 1
COLUMN = CELLS // 2  # cells in each of the two
_RIGHT = 66  # where the second column starts
_CELL_HEIGHT = LINES * LINE // COLUMN


def _place(at: int) -> "tuple[int, int, int, int]":
    """The box of a cell, or of a row of the list."""
    if at >= CELLS:
        return 0, TOP + (at - CELLS) % LINES * LINE, WIDTH, LINE
    x, width = (0, _RIGHT) if at < COLUMN else (_RIGHT, WIDTH - _RIGHT)
    return x, TOP + at % COLUMN * _CELL_HEIGHT, width, _CELL_HEIGHT


class HomeScreen(Menu):
    leave = "ui.menu"

    def __init__(self, kit: "Kit") -> None:
        self.kit = kit
        self.tenths = charge(kit)
        self._apps = home_apps(kit.assets)
        self._languages: list[tuple[str, str]] = kit.content("languages")  # code, own name
        at = self._apps.index(kit.came_from) if kit.came_from in self._apps else 0
        super().__init__("Satchel", at=at + (at >= _LANGUAGE))
        self.note = "USB" if on_usb(kit) else ""

    def build(self) -> None:
        kit, languages = self.kit, self._languages
        spoken = [code for code, _ in languages].index(kit.settings.language)
        code, name = languages[(spoken + 1) % len(languages)]
        self.rows = [Row(kit.say("home." + app), call(Open, app), app) for app in self._apps]
        self.rows.insert(_LANGUAGE, Row(name, call(self._speak, code), "language"))

    def _speak(self, code: str) -> None:
        self.kit.settings.language = code
        self.kit.save_settings()

    def verb(self) -> str:
        return "ui.choose" if self.at == _LANGUAGE else "ui.open"

    def page_of(self, at: int) -> int:
        return 0 if at < CELLS else 1 + (at - CELLS) // LINES

    def draw(self, canvas: "Canvas") -> None:
        header(canvas, self.title, self.note)
        page = self.page_of(self.at)
        for at, row in enumerate(self.rows):
            if self.page_of(at) != page:
                continue
            x, y, width, height = _place(at)
            canvas.target(x, y, width, height, A, at)
            label = row.label
            if at < _LANGUAGE:
                label = canvas.short_for(label, canvas.say("short." + APPS[at]))
            x, y = x + self.indent, y + (height - LINE) // 2
            canvas.icon(row.icon, x, y + 1)
            canvas.text(label, x + (9 if at < CELLS else 11), y)  # a plug-in's icon may be wider
        self.draw_foot(canvas)
        if self.tenths is not None:
            canvas.frame(WIDTH - 17, 2, 14, 7, 0)
            canvas.fill(WIDTH - 3, 4, 1, 3, 0)
            canvas.fill(WIDTH - 15, 4, self.tenths, 3, 0)
            canvas.describe(canvas.say("home.battery", self.tenths * 10), WIDTH - 17, 1)

    def draw_focus(self, canvas: "Canvas") -> None:
        x, y, _, height = _place(self.at)
        y += (height - LINE) // 2
        canvas.icon("pointer", x, y + 1)
        canvas.describe(">", x, y)

    def press(self, button: int) -> "Go | None":
        if button in (LEFT, RIGHT) and self.at < CELLS:
            verb, self.at = self.verb(), (self.at + COLUMN) % CELLS
            return MOVED if self.verb() == verb else None
        go = super().press(button)
        return OPTIONS if go is BACK else go


class Home(Mode):
    def screen(self) -> HomeScreen:
        return HomeScreen(self.kit)


def start(kit: "Kit") -> Mode:
    return Home(kit)
