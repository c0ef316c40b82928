"""The odds of the expression in the tray, and the fairness of the faces so far."""

from satchel.apps.dice.tray import COUNTED_SIDES
from satchel.rules.dice.fairness import verdict
from satchel.rules.dice.odds import Odds
from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import footer, header
from satchel.ui.dialog import Dialog
from satchel.ui.screen import BACK, MOVED, STILL, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

DEPTH = 4  # explosions followed for each die
MOST_WORK = 40_000  # about two seconds on a Pico
MOST_MEMORY = 4_000  # totals times dice: each total's weight grows with the dice
_BARS = 120


def _bars(
    canvas: "Canvas", values: list[int], most: int, floor: int, height: int
) -> tuple[int, int]:
    """Draw a bar for each value, `most` being `height` tall. Gives the left edge and the pitch."""
    pitch = min(12, _BARS // len(values))
    left = (WIDTH - pitch * len(values)) // 2
    for index, value in enumerate(values):
        tall = (value * height + most - 1) // most
        canvas.fill(left + index * pitch, floor - tall, pitch - (pitch > 2), tall)
    return left, pitch


def percent(ways: int, out_of: int) -> str:
    """To a tenth, and never rounded to impossible or certain."""
    tenths = (2000 * ways + out_of) // (2 * out_of)
    if ways == out_of:
        return "100%"
    if tenths in (0, 1000):
        return ">99.9%" if tenths else "<0.1%"
    return "%d.%d%%" % divmod(tenths, 10)


def odds_screen(mode: "Dice") -> Screen:
    terms = mode.tray.terms
    odds = Odds(terms, DEPTH)
    dice = sum([term.count * (DEPTH if term.explodes() else 1) for term in terms if term.sides])
    huge = any(term.count > 99_999 for term in terms)
    if huge or odds.work > MOST_WORK or odds.span * dice > MOST_MEMORY:
        return Dialog(mode.kit.say("dice.odds"), mode.kit.say("dice.too_long"))
    return OddsScreen(mode, odds)


class OddsScreen(Screen):
    """LEFT and RIGHT move the mark away from the present roll."""

    def __init__(self, mode: "Dice", odds: Odds) -> None:
        self.mode = mode
        self.odds = odds
        self._slices = odds.slices()
        self.wait = 0

    def tick(self) -> "Go | None":
        for _ in self._slices:
            return STILL
        self.wait = None
        self.low, self.high = min(self.odds.weights), max(self.odds.weights)
        roll = self.mode.tray.roll
        self.mark = roll.total if roll else (self.low + self.high) // 2
        self.share = (self.high - self.low) // _BARS + 1  # totals to a bar
        return None

    def draw(self, canvas: "Canvas") -> None:
        header(canvas, canvas.font.shorten(self.mode.name(self.mode.tray.text), WIDTH - 4))
        footer(canvas, "", arrows="sideways")
        if self.wait is not None:
            canvas.text(canvas.say("ui.thinking"), WIDTH // 2, 28, MIDDLE)
            return
        bars = [0] * ((self.high - self.low) // self.share + 1)
        for total, weight in self.odds.weights.items():
            bars[(total - self.low) // self.share] += weight
        self.left, self.pitch = _bars(canvas, bars, max(bars), 37, 24)

    def draw_focus(self, canvas: "Canvas") -> None:
        if self.wait is not None:
            return
        bar = (min(self.high, max(self.low, self.mark)) - self.low) // self.share
        canvas.icon("up", self.left + bar * self.pitch + (self.pitch - 1) // 2 - 2, 38)
        about = "~" if any(term.explodes() for term in self.odds.terms) else ""
        canvas.text(canvas.say("dice.or_better", self.mark), 1, 43)
        canvas.text(about + percent(*self.odds.at_least(self.mark)), WIDTH - 1, 43, END)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if button != A and self.wait is None:
            across, down = ARROWS[button]
            self.mark = min(self.high, max(self.low, self.mark + across - down * 10))
        return MOVED


class Fairness(Screen):
    """LEFT and RIGHT choose a face; A goes on to the next kind of die."""

    def __init__(self, mode: "Dice") -> None:
        counts = mode.tray.counts
        self.dice = [counts[sides] for sides in COUNTED_SIDES if sides in counts] or [[0] * 6]
        sides = [len(faces) for faces in self.dice]
        rolled = mode.tray.terms[0].sides or 0
        self.die = sides.index(rolled) if rolled in sides else 0
        self.face = 0

    def draw(self, canvas: "Canvas") -> None:
        counts = self.dice[self.die]
        header(canvas, "d%d" % len(counts), canvas.say("dice." + verdict(counts)))
        most = max(max(counts), 1)
        self.left, self.pitch = _bars(canvas, counts, most, 37, 23)
        level = 37 - sum(counts) * 23 // (most * len(counts))
        for x in range(0, WIDTH, 4):
            canvas.fill(x, level, 2, 1)
            canvas.fill(x + 2, level, 2, 1, 0)
        footer(canvas, "dice.next_die" if len(self.dice) > 1 else "", arrows="sideways")

    def draw_focus(self, canvas: "Canvas") -> None:
        counts = self.dice[self.die]
        canvas.icon("up", self.left + self.face * self.pitch + (self.pitch - 1) // 2 - 2, 38)
        tenths = (20 * sum(counts) + len(counts)) // (2 * len(counts))
        expected = "%d.%d" % divmod(tenths, 10) if tenths < 1000 else str(tenths // 10)
        canvas.text("%d: %d×" % (self.face + 1, counts[self.face]), 1, 43)
        canvas.text(canvas.say("dice.expected", expected), WIDTH - 1, 43, END)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if button == A:
            self.die, self.face = (self.die + 1) % len(self.dice), 0
            return None
        self.face = (self.face + sum(ARROWS[button])) % len(self.dice[self.die])
        return MOVED
