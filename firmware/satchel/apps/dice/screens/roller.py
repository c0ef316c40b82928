"""The tray on the screen: A rolls, and any arrow opens the picker."""

from satchel.apps.dice.custom import faces, symbols_of
from satchel.apps.dice.screens import screens, spread
from satchel.apps.dice.tray import COIN, COIN_SIDES, D20_TESTS, D20_WORDS
from satchel.rules.dice.expression import Die, dice_terms
from satchel.ui.buttons import LEFT, A, B
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import BAR, FOOT, footer, header
from satchel.ui.pips import TUMBLE_FRAMES, TUMBLE_MS, tumbling
from satchel.ui.screen import BACK, Reply, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.mode import Dice
    from satchel.apps.dice.screens.spread import Spot
    from satchel.rules.dice.roll import Roll
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part

_TOTAL = WIDTH - spread.RESULT_LEFT  # the width for the total
_MIDDLE = WIDTH - _TOTAL // 2


def _draw_totals(canvas: "Canvas", text: str, rows: int) -> None:
    """Of a repeated roll such as `6x4d6dl1`, as many as fit. History has them all."""
    lines = canvas.font.wrap(text, _TOTAL - 8)
    if len(lines) > rows:
        lines = lines[:rows]
        lines[-1] += "…"
    for row, line in enumerate(lines):
        canvas.text(line, _MIDDLE, 13 + 5 * (rows - len(lines)) + 10 * row, MIDDLE)


class Tumbling(Screen):
    """`frame` counts down to 0 while something is in the air."""

    frame = 0

    def tumble(self, frames: int = TUMBLE_FRAMES) -> None:
        self.frame, self.wait = frames, TUMBLE_MS if frames else None

    def tick(self) -> None:
        self.tumble(self.frame - 1)


class Roller(Tumbling):
    result_rows = 4  # lines of text that the result has room for

    def __init__(self, mode: "Dice", tumbles: bool) -> None:
        self.mode = mode
        if tumbles:
            self.tumble()

    def dice(self) -> list[Die]:
        """While they tumble, added dice are left out: they would give the result away."""
        tray = self.mode.tray
        if tray.roll:
            return [die for die in tray.roll.dice if not (self.frame and die.depth)]
        return [Die(term, 0, 0) for term in dice_terms(tray.terms) for _ in range(term.count)]

    def arrange(self, dice: list[Die]) -> "tuple[list[Spot], int]":
        held = self.mode.tray.held
        return spread.arrange(dice, held, spread.RESULT_LEFT, not self.frame or bool(held))

    def draw(self, canvas: "Canvas") -> None:
        tray, dice = self.mode.tray, self.dice()
        spots, size = self.arrange(dice)
        note = "+%d" % (len(dice) - len(spots)) if len(dice) > len(spots) else ""
        if tray.rolls and not tray.freed and (tray.in_turns or tray.held):
            count = "%d/%d" % (tray.rolls, tray.most_rolls) if tray.most_rolls else tray.rolls
            note = (note + " " + canvas.say("dice.nth_roll", count)).strip()
        name = self.mode.name(tray.label())
        test = tray.label()[:8].rstrip("+-")
        if not note and test in D20_TESTS and test != "d20":  # kh and kl are one letter apart
            word = canvas.say(D20_WORDS[D20_TESTS.index(test)])
            note = word if canvas.font.width(name + word) <= WIDTH - 8 else ""
        room = WIDTH - 4 - (canvas.font.width(note) + 2 if note else 0)
        header(canvas, canvas.shortened(name, room), note)
        if tray.roll and tray.label() == COIN:
            face, hop = tumbling(self.frame, 0, 2) if self.frame else (tray.roll.total, 0)
            canvas.icon(COIN_SIDES[face - 1], 23, 17 + hop)
        else:
            spread.draw(canvas, spots, size, tray.held, self.frame, not tray.roll)
        if not tray.roll:
            canvas.text("?", _MIDDLE, 21, MIDDLE, font=canvas.huge)
        elif not self.frame:
            self._draw_result(canvas, tray.roll)
        footer(canvas, self.verb(), arrows="arrows")

    def verb(self) -> str:
        tray = self.mode.tray
        return "dice.free" if tray.is_spent() else "dice.roll_rest" if tray.held else "dice.roll"

    def _draw_result(self, canvas: "Canvas", roll: "Roll") -> None:
        if symbols_of(roll.terms):
            screens.custom_faces.draw_tally(canvas, roll, self.result_rows)
            return
        text = str(roll.total)
        top = 1 + 5 * self.result_rows
        if len(roll.totals) > 1:
            text = " ".join([str(total) for total in roll.totals])
            _draw_totals(canvas, text, self.result_rows)
        elif self.mode.tray.label() == COIN:
            canvas.text(canvas.say("dice." + COIN_SIDES[roll.total - 1]), _MIDDLE, 28, MIDDLE)
            return
        elif self.result_rows > 2 and canvas.huge.width(text) <= _TOTAL:
            canvas.text(text, _MIDDLE, top, MIDDLE, font=canvas.huge)
        elif canvas.bold.width(text) <= _TOTAL:
            canvas.text(text, _MIDDLE, top + 6, MIDDLE, font=canvas.bold)
        else:
            canvas.text(canvas.shortened(text, _TOTAL), WIDTH - 1, top + 7, END)
        if canvas.describes:
            canvas.describe(canvas.say("dice.total", text), WIDTH, spread.CAPTION)

    def press(self, button: int) -> "Go | None":
        if button == A:
            return self.mode.roll()
        if button != B:
            return self.mode.pick(button)
        tray = self.mode.tray
        return (
            Reply(faces(tray.roll)) if self.mode.kit.argument and tray.roll and tray.rolls else BACK
        )

    def touch_mark(self, canvas: "Canvas") -> None:
        canvas.target(0, 0, WIDTH, BAR, LEFT)
        canvas.target(0, BAR, WIDTH, FOOT - BAR, A)

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """The caption names the total, so its figures are left out."""
        captions = [text for x, y, text, _, _ in canvas.texts if (x, y) == (WIDTH, spread.CAPTION)]
        if not captions:
            figures = [each for each in canvas.texts if each[3] is canvas.huge]
            return [((x, y, 1, 1), "") for x, y, _, _, _ in figures]
        return [
            ((spread.RESULT_LEFT, BAR, _TOTAL, 10 * self.result_rows), ""),
            ((WIDTH, spread.CAPTION, 1, 1), captions[0]),
        ]
