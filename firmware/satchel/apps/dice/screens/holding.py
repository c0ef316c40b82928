"""Holds dice while the rest are rolled again: in the tray itself, or on a screen with all dice."""

from satchel.apps.dice.screens import spread
from satchel.apps.dice.screens.roller import Roller
from satchel.apps.dice.tray import FROM_PACK
from satchel.assets import id_of
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import footer, header
from satchel.ui.screen import MOVED, RESTART, Only, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice
    from satchel.apps.dice.screens.spread import Spot
    from satchel.rules.dice.expression import Die
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_HINTS = spread.RESULT_LEFT + 3


def _arrange_with_marks(dice: "list[Die]", room: int) -> "tuple[list[Spot], int]":
    """Every die has room for a mark, so that none moves when it is held."""
    return spread.arrange(dice, [die.family for die in dice], room)


def _underline(canvas: "Canvas", spot: "Spot", size: int) -> None:
    _, x, y, width = spot
    canvas.fill(x, y + size + 1, width, 1 + (size > 17))
    if size <= 17:  # between two rows, a line alone could belong to either
        canvas.icon("less", x + width + 1, y + 6)
    canvas.describe(">", x - 1, y + size // 2 - 4)


def _touch_mark_dice(
    canvas: "Canvas", spots: "list[Spot]", size: int, button: int, first: int = 0
) -> None:
    for at, (_, x, y, width) in enumerate(spots):
        canvas.target(x, y, width + 4, size, button, first + at)


def _hint(canvas: "Canvas", arrow: str, key: str, y: int) -> None:
    canvas.icon(arrow, _HINTS, y + 3)
    canvas.describe("↑" if arrow == "up" else "↓", _HINTS, y)
    canvas.text(canvas.say(key), _HINTS + 7, y)


class Turn(Roller):
    """The tray for games that roll again: LEFT and RIGHT choose a die, UP holds, DOWN frees all."""

    repeats = False
    result_rows = 2

    def __init__(self, mode: "Dice", tumbles: bool) -> None:
        super().__init__(mode, tumbles)
        self.guarded = bool(mode.tray.most_rolls)  # a double press must not use up a roll
        self.at = 0

    def _is_done(self) -> bool:
        """Has the turn of a game with these dice no roll left? Its next turn frees them."""
        tray, game = self.mode.tray, self.mode.kit.argument
        is_own = game and tray.source.startswith(FROM_PACK + id_of(game) + " ")
        return bool(is_own and tray.most_rolls and tray.is_spent())

    def verb(self) -> str:
        return "ui.done" if self._is_done() else super().verb()

    def _roll(self) -> "Go":
        """The cursor stays where it is for the rest of the turn."""
        tray = self.mode.tray
        is_new_turn = tray.freed or tray.is_spent()
        go = self.mode.roll()
        for screen in go.screens if isinstance(go, Only) else ():
            if isinstance(screen, Turn) and not is_new_turn:
                screen.at = self.at
        return go

    def arrange(self, dice: "list[Die]") -> "tuple[list[Spot], int]":
        self.spots, self.size = _arrange_with_marks(dice, spread.RESULT_LEFT)
        self.at = min(self.at, len(self.spots) - 1)
        return self.spots, self.size

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        _hint(canvas, "down", "dice.down_picks" if self.mode.tray.freed else "dice.free", 44)

    def draw_focus(self, canvas: "Canvas") -> None:
        is_held = self.spots[self.at][0].family in self.mode.tray.held
        _hint(canvas, "up", "dice.up_frees" if is_held else "dice.up_holds", 34)
        if not self.frame:
            _underline(canvas, self.spots[self.at], self.size)

    def press(self, button: int) -> "Go | None":
        mode = self.mode
        if button in (LEFT, RIGHT):
            self.at = (self.at + (1 if button == RIGHT else -1)) % len(self.spots)
            return MOVED
        if button == UP:
            mode.tray.toggle(self.spots[self.at][0].family)
            mode.kit.later(mode.save)
            return None
        if button == DOWN and not mode.tray.freed:
            return mode.free()
        # With every die held, A frees them. Hurrying on from the last roll must not.
        if button == A and self.frame and mode.tray.is_spent():
            return None
        if button == A and not self._is_done():
            return self._roll()
        return super().press(B if button == A else button)

    def touch_mark(self, canvas: "Canvas") -> None:
        """A die is held or freed. Only the footer rolls, as a miss must not use up a roll."""
        canvas.target(_HINTS, 34, WIDTH - _HINTS, 10, UP)
        canvas.target(_HINTS, 44, WIDTH - _HINTS, 10, DOWN)
        _touch_mark_dice(canvas, self.spots, self.size, UP)


class Hold(Screen):
    """Every die of the roll, a page at a time."""

    def __init__(self, mode: "Dice") -> None:
        self.mode = mode
        self.dice = mode.tray.roll.dice if mode.tray.roll else []
        self.at = 0
        self._turn_page()

    def _turn_page(self) -> None:
        """Find the page with the cursor."""
        self.start = 0
        while True:
            self.spots, self.size = _arrange_with_marks(self.dice[self.start :], WIDTH)
            if self.at < self.start + len(self.spots):
                return
            self.start += len(self.spots)

    def draw(self, canvas: "Canvas") -> None:
        shown = "%d-%d/%d" % (self.start + 1, self.start + len(self.spots), len(self.dice))
        header(canvas, canvas.say("dice.hold"), shown if len(self.spots) < len(self.dice) else "")
        spread.draw(canvas, self.spots, self.size, self.mode.tray.held, 0)
        _touch_mark_dice(canvas, self.spots, self.size, A, self.start)
        footer(canvas, "dice.toggle", "ui.done")

    def draw_focus(self, canvas: "Canvas") -> None:
        _underline(canvas, self.spots[self.at - self.start], self.size)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return RESTART
        if button == A:
            self.mode.tray.toggle(self.dice[self.at].family)
            self.mode.kit.later(self.mode.save)
            return None
        self.at = (self.at + (1 if button in (RIGHT, DOWN) else -1)) % len(self.dice)
        if 0 <= self.at - self.start < len(self.spots):
            return MOVED
        self._turn_page()
        return None
