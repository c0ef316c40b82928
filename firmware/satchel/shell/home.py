"""The list of apps."""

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

# Three cells in series, or one lithium cell, from nearly flat to full.
_EMPTY_MV, _FULL_MV = 3100, 4200


class HomeScreen(Menu):
    confirm = "ui.open"
    leave = "ui.menu"

    def __init__(self, kit: "Kit") -> None:
        self.millivolts = kit.port.millivolts()
        apps = home_apps(kit.assets)
        rows = [Row(kit.say("home." + app), call(Open, app), app) for app in apps]
        at = apps.index(kit.came_from) if kit.came_from in apps else 0
        super().__init__("Satchel", rows, at)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self.millivolts is not None:
            charge = (self.millivolts - _EMPTY_MV) * 10 // (_FULL_MV - _EMPTY_MV)
            charge = max(0, min(10, charge))
            canvas.frame(WIDTH - 17, 2, 14, 7, 0)
            canvas.fill(WIDTH - 3, 4, 1, 3, 0)
            canvas.fill(WIDTH - 15, 4, charge, 3, 0)
            canvas.describe(canvas.say("home.battery", charge * 10), WIDTH - 17, 1)

    def press(self, button: int) -> "Go | None":
        go = super().press(button)
        return OPTIONS if go is BACK else go


class Home(Mode):
    def screen(self) -> HomeScreen:
        return HomeScreen(self.kit)


def start(kit: "Kit") -> Mode:
    return Home(kit)
