"""The list of apps."""

from satchel.shell.charge import charge, on_usb
from satchel.shell.mode import Mode
from satchel.shell.routes import home_apps
from satchel.ui.canvas import WIDTH
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, OPTIONS, Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


class HomeScreen(Menu):
    confirm = "ui.open"
    leave = "ui.menu"

    def __init__(self, kit: "Kit") -> None:
        self.tenths = charge(kit)
        apps = home_apps(kit.assets)
        rows = [Row(kit.say("home." + app), call(Open, app), app) for app in apps]
        at = apps.index(kit.came_from) if kit.came_from in apps else 0
        super().__init__("Satchel", rows, at)
        self.note = "USB" if on_usb(kit) else ""

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self.tenths is not None:
            canvas.frame(WIDTH - 17, 2, 14, 7, 0)
            canvas.fill(WIDTH - 3, 4, 1, 3, 0)
            canvas.fill(WIDTH - 15, 4, self.tenths, 3, 0)
            canvas.describe(canvas.say("home.battery", self.tenths * 10), WIDTH - 17, 1)

    def press(self, button: int) -> "Go | None":
        go = super().press(button)
        return OPTIONS if go is BACK else go


class Home(Mode):
    def screen(self) -> HomeScreen:
        return HomeScreen(self.kit)


def start(kit: "Kit") -> Mode:
    return Home(kit)
