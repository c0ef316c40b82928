"""Who won."""

from satchel.apps.tracker.screens import play_screen, screens
from satchel.apps.tracker.screens.fitting import draw_name, draw_number, shortened
from satchel.assets import id_of
from satchel.ui.buttons import DOWN, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import BAR, FOOT, avatar, footer, header
from satchel.ui.screen import Only, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.shell.table import FinalScores
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part

_TEXT_MIDDLE = 79
_TEXT_WIDTH = 94
_TIE_PITCH = 11


class Outcome(Screen):
    guarded = True

    def __init__(self, table: "Tracker") -> None:
        self._table = table

    def draw(self, canvas: "Canvas") -> None:
        game, preset, say = self._table.game, self._table.preset, canvas.say
        has_totals = game.setup.has_totals()
        winners, text = game.winners(), say("tracker.game_over")
        if not has_totals and len(winners) == len(game.seats):
            winners = []  # only the time was kept, and nobody ran out
        header(canvas, preset.text("name"))
        canvas.icon("trophy" if winners else "finish", 3, 21)
        if len(winners) == 1:
            canvas.icon(avatar(winners[0]), 10, 23, 0)
            name, wins = preset.name(winners[0]), say("ui.wins", "{}")
            is_long = canvas.font.width(say("ui.wins", name)) > _TEXT_WIDTH
            if is_long and canvas.words.mates(winners[0]):
                text = ""
                self._draw_team(canvas, winners[0], 14 if has_totals else 28)
            elif len(game.seats) > 1:
                text = shortened(canvas, _TEXT_WIDTH, name, wins)
        elif winners:
            text, x = say("tracker.tie"), _TEXT_MIDDLE - _TIE_PITCH * len(winners) // 2
            for at, seat in enumerate(winners):
                canvas.icon(avatar(seat), x + at * _TIE_PITCH, 26)
                canvas.describe(preset.short_name(seat), x + at * _TIE_PITCH, 26)
        if winners and has_totals:
            self._draw_result(canvas, winners[0], 26 if len(winners) == 1 else 37)
        canvas.text(
            text, _TEXT_MIDDLE, 14 if winners and (has_totals or winners[1:]) else 28, MIDDLE
        )
        canvas.target(0, BAR, WIDTH, FOOT - BAR, DOWN)
        footer(canvas, "ui.again", arrows="upright")

    def _draw_team(self, canvas: "Canvas", seat: int, y: int) -> None:
        """The winners by their avatars."""
        wins = canvas.say("ui.wins", "").strip()
        width = canvas.font.width(wins) + 3
        room = min(10 * len(canvas.words.mates(seat)), _TEXT_WIDTH - 10 - width)
        x = _TEXT_MIDDLE - (10 + room + width) // 2
        canvas.icon(avatar(seat), x, y)
        draw_name(canvas, seat, self._table.preset.name(seat), x + 10, y, room)
        canvas.text(wins, x + 13 + room, y)

    def _draw_result(self, canvas: "Canvas", seat: int, top: int) -> None:
        """The number that won, after its name if it is a counter's."""
        counter, value = self._table.game.result(seat)
        left, height = 0, 52 - top
        if counter is not None:
            name = canvas.say(self._table.preset.key("counter", counter))
            left = 3 + canvas.text(name, _TEXT_MIDDLE - _TEXT_WIDTH // 2 + 2, top + height // 4)
        middle, room = _TEXT_MIDDLE + left // 2, _TEXT_WIDTH - left - 2
        draw_number(canvas, str(value), middle, top, room, height, MIDDLE)

    def press(self, button: int) -> "Go | None":
        table = self._table
        if button == A:
            return screens.opening.as_before(table, table.preset)
        return Only(play_screen(table)) if button == B else screens.ranking.standings(table)

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """The number that won, after its name."""
        game, winners = self._table.game, self._table.game.winners()
        if not (winners and game.setup.has_totals()):
            return []
        counter, value = game.result(winners[0])
        key = "tracker.total" if counter is None else self._table.preset.key("counter", counter)
        top = 26 if len(winners) == 1 else 37
        return [((0, top, WIDTH, FOOT - top), "%s %s" % (canvas.say(key), value))]


def final_scores(table: "Tracker") -> "FinalScores":
    game = table.game
    has_totals, winners = game.setup.has_totals(), len(game.winners())
    # If all are level, only totals make that a tie. Alone, only a counter can win.
    has_places = (
        winners < len(game.seats) or (has_totals and winners > 1) or game.won_by(0) is not None
    )
    title = table.preset.title
    return "tracker:" + ("=" + title if title else id_of(table.preset.pack_id)), [
        (
            game.result(seat)[1] if has_totals else None,
            game.rank(seat) if winners and has_places else None,
        )
        for seat in game.seats
    ]
