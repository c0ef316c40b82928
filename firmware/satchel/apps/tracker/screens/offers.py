"""The whole pad after a roll: it shows the dice, and what each open row would score."""

from satchel.apps.tracker.save import ROLL
from satchel.apps.tracker.screen_limits import ROW_NAME
from satchel.apps.tracker.screens import play_screen
from satchel.apps.tracker.screens.fitting import shortened
from satchel.apps.tracker.screens.pad import Scores
from satchel.rules import RuleError
from satchel.rules.tracker.formula import work_out
from satchel.store.packing import fold, numbers, unfold
from satchel.ui.buttons import A
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import BAR, FOOT
from satchel.ui.pips import draw_die
from satchel.ui.screen import BACK, RESTART, Only
from satchel.ui.sound import BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


def rolled(table: "Tracker", faces: list[int]) -> "Offers | None":
    """Keep a roll with the turn, outside Undo, and offer its scores."""
    game = table.game
    game.roll = [game.round, game.turn] + [fold(face) for face in faces]
    table.journal.state[ROLL] = numbers(game.roll)
    table.kit.later(table.save)
    table.seat = game.turn
    sheet = Offers(table)
    return sheet if sheet.offers else None


class Offers(Scores):
    """The cursor starts on the best row. Of equal ones that is the last, which is the hardest to fill."""

    def __init__(self, table: "Tracker") -> None:
        super().__init__(table)
        if self.offers and self.seat == table.game.turn:
            sign = -1 if table.game.setup.lowest_wins else 1
            _, row = max([(sign * self.offers[row], row) for row in self.offers])
            self.line = self.lines.index(row)
            self.scroll()

    def uncovered(self) -> None:
        super().uncovered()
        game, pad = self.table.game, self.pad
        self.offers: dict[int, int] = {}  # by row
        self.faces = [unfold(face) for face in game.roll[2:]]
        self._refusal = ""
        for row in game.open_rows(game.turn) if game.roll[:2] == [game.round, game.turn] else ():
            category = pad.category(row)
            if (rule := category.scoring) and rule.get("dice") == len(self.faces):
                try:
                    score = work_out(rule["score"], (), row + 1, self.faces)
                    category.check_new(score)
                except (ArithmeticError, RuleError):
                    continue  # other dice than the pack's were rolled
                self.offers[row] = score
        if self.offers:
            self.left = ROW_NAME

    def _is_offered(self, seat: int, row: int) -> bool:
        return seat == self.table.game.turn and row in self.offers

    def box(self, seat: int, row: int) -> str:
        return "%+d" % self.offers[row] if self._is_offered(seat, row) else super().box(seat, row)

    def may_be_wide(self, seat: int) -> bool:
        """An offer has a sign too."""
        return max([0] + list(map(abs, self.offers.values()))) > 99 or super().may_be_wide(seat)

    def verb(self) -> str:
        offered = self._is_offered(self.seat, self.lines[self.line])
        return "tracker.take" if offered else super().verb()

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        faces = sorted(self.faces)
        if not self.offers:
            return
        if self._refusal or len(faces) > 5 or faces[0] < 1 or faces[-1] > 6:
            text = canvas.say(self._refusal) if self._refusal else " ".join(map(str, faces))
            canvas.text(shortened(canvas, ROW_NAME - 7, text), 2, 1, ink=0)
            return
        canvas.fill(0, 0, len(faces) * (BAR + 2), BAR, 0)
        for at, face in enumerate(faces):
            draw_die(canvas, face, at * (BAR + 2), 0, BAR, False)

    def draw_name(self, canvas: "Canvas") -> None:
        if not self.offers:
            super().draw_name(canvas)
            return
        name = shortened(canvas, self.corner, self.table.preset.name(self.seat))
        canvas.text(name, WIDTH - 1, FOOT, END)

    def press(self, button: int) -> "Go | None":
        table, row = self.table, self.lines[self.line]
        if button != A or not self._is_offered(self.seat, row):
            go = super().press(button)
            return Only(play_screen(table)) if go is BACK else go  # after a roll, none lies beneath
        try:
            table.write(self.seat, row, self.offers[row])
        except RuleError:
            self._refusal, self.tune = "tracker.too_large", BAD
            return None
        table.seat = table.game.turn
        return RESTART
