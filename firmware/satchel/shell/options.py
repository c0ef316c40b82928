"""The menu that holding B opens, anywhere."""

from satchel.shell.routes import HOME
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row
from satchel.ui.screen import Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.mode import Mode


class Options(Menu):
    def __init__(self, mode: "Mode") -> None:
        say = mode.kit.say
        rules = Row(say("ui.rules"), lambda: Dialog(say("ui.rules"), say(mode.rules)), "book")
        # Home is last, so that UP reaches it in one press however long the list is.
        home = Row(say("ui.home"), lambda: Open(HOME), "home")
        super().__init__(say("ui.menu"), mode.history() + mode.options() + [rules, home])
