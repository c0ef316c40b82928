"""What the screens of a running game share: the footer, the clock's ticks, and B for the dice."""

from satchel.apps.tracker.screens.fitting import first_fitting
from satchel.ui.buttons import MENU, RIGHT, A, B
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import FOOT, LINE, footer
from satchel.ui.screen import RESTART, Screen
from satchel.ui.sound import FANFARE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_ROOM = WIDTH - 34  # in the footer, beside the signs of A, B and the dice
_HELD_WIDTH = 22


class PlayScreen(Screen):
    guarded = True
    idles = True

    def __init__(self, table: "Tracker") -> None:
        self.table = table

    def next_verb(self) -> str:
        """The key of what A does while the game runs."""
        raise NotImplementedError

    def next(self) -> "Go | None":
        raise NotImplementedError

    def arrow(self, button: int) -> "Go | None":
        raise NotImplementedError

    def tick(self) -> None:
        self.table.tick()

    def press(self, button: int) -> "Go | None":
        table = self.table
        if button not in (A, B):
            return self.arrow(button)
        table.end_run()
        if button == B:
            return table.visit_dice()
        if table.is_finished():
            table.kit.sound.play(FANFARE)
            return RESTART
        if table.clock.is_paused():
            table.run_clock(True)
            return RESTART
        return self.next()

    def draw_focus(self, canvas: "Canvas") -> None:
        self.wait = self.table.next_tick()

    def draw_footer(self, canvas: "Canvas", over: bool, icon: str = "", name: str = "") -> None:
        """Its corner shows a remark or "Time's up", or else a counter's name and the round."""
        table, say = self.table, canvas.say
        verb = "ui.start" if table.clock.is_paused() else self.next_verb()
        verb, news = "tracker.result" if over else verb, table.remark
        if table.game.times and not (news or over or table.clock.left()):
            news = "ui.time_up"
        room = _ROOM - canvas.font.width(say(verb))
        if news and canvas.font.width(say(news)) > room:
            verb = "ui.next"  # in place of a counter's long name
            room = _ROOM - canvas.font.width(say(verb))
        footer(canvas, verb, "")
        x = WIDTH - room
        canvas.icon("B", x - 20, FOOT)
        canvas.icon("dice", x - 10, FOOT + 1)
        canvas.describe("B " + say("tracker.dice"), x - 20, FOOT)
        canvas.target(x - 20, FOOT, 20, LINE, B)
        if news:
            text = say(news)
        elif name:
            text = "" if over else self._round(canvas, room - _HELD_WIDTH, name)
            text = text or first_fitting(canvas, room, name)
        else:
            text = "" if over else self._round(canvas, room - _HELD_WIDTH)
        width = canvas.text(text, WIDTH - 1, FOOT, END)
        is_seat = icon.startswith("seat")  # it says whose counter this is, so it comes first
        if icon and width + 10 + _HELD_WIDTH * (not is_seat) <= room:
            width += canvas.icon(icon, WIDTH - 11 - width, FOOT + (not is_seat)) + 3
        if canvas.describes and width and len(table.pages()) > 1:
            canvas.target(WIDTH - width, FOOT, width, LINE, RIGHT)
        if width + _HELD_WIDTH <= room:
            self._draw_held(canvas, x, room - width)

    def _draw_held(self, canvas: "Canvas", x: int, room: int) -> None:
        """A long B, and the menu that it opens: by name, or else as a sign."""
        canvas.icon("B-held", x, FOOT)
        canvas.target(x, FOOT, room, LINE, MENU)
        canvas.describe(canvas.say("tracker.held"), x, FOOT)
        word = canvas.say("ui.menu")
        if not canvas.text(first_fitting(canvas, room - 20, word), x + 16, FOOT):
            canvas.icon("menu", x + 15, FOOT + 2)
            canvas.describe(word, x + 16, FOOT)

    def _round(self, canvas: "Canvas", room: int, name: str = "") -> str:
        """In the longest form that fits, with the target if possible. After a `name`, the short form."""
        game = self.table.game
        setup, number = game.setup, game.round + 1
        if not (setup.pad or setup.has_turns()):
            return ""
        count = "%d/%d" % (number, setup.last_round()) if setup.last_round() else str(number)
        target = " →%d" % setup.target if setup.target else ""
        if name:
            text = "%s %s%s" % (name, canvas.say("tracker.short_round", count), target)
            return first_fitting(canvas, room, text)
        for end in (target, "") if target else ("",):
            for key in ("tracker.round", "tracker.short_round"):
                if text := first_fitting(canvas, room, canvas.say(key, count) + end):
                    return text
        return first_fitting(canvas, room, count)
