"""Everybody's total of one counter or of the pad, with a cursor on one player."""

from satchel.apps.tracker.clock import minutes
from satchel.apps.tracker.screens import open_box, screens, whole_pad
from satchel.apps.tracker.screens.fitting import shortened
from satchel.apps.tracker.screens.play import PlayScreen
from satchel.apps.tracker.table import PAD
from satchel.ui.buttons import ARROWS, DOWN, RIGHT, UP, A
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import BAR, FOOT, avatar, header, signed
from satchel.ui.screen import MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.port import Rect
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part, Sign, Tap, Touched

_MARKS = {"skull": "tracker.out", "crown": "tracker.leads", "yes": "tracker.scored"}  # by icon


class Board(PlayScreen):
    def __init__(self, table: "Tracker") -> None:
        super().__init__(table)
        self._tiles = Tiles(table)
        setup = table.game.setup
        self._ends_turns = setup.has_turns() and not setup.pad

    def draw(self, canvas: "Canvas") -> None:
        table = self.table
        over, icon, name = table.is_finished(), "", ""
        self._tiles.draw(canvas, over)
        if table.page != PAD and not (self._ends_turns and len(table.pages()) == 1):
            opponent = table.page - table.game.setup.versus
            icon = table.preset.icons[table.page] if opponent < 0 else avatar(opponent)
            if opponent >= 0:
                canvas.describe(table.preset.name(opponent), WIDTH, FOOT)
            name = canvas.say(table.preset.key("counter", table.page))
        self.draw_footer(canvas, over, icon, name)

    def draw_focus(self, canvas: "Canvas") -> None:
        super().draw_focus(canvas)
        self._tiles.draw_cursor(canvas)

    def _page_after(self, by: int) -> int:
        """For A, which gives 0, the next that the marked player can change."""
        table = self.table
        own = table.game.setup.versus + table.seat
        pages = [page for page in table.pages() if by or page != own or page == table.page]
        return pages[(pages.index(table.page) + (by or 1)) % len(pages)]

    def _replaces(self) -> bool:
        """Would A open a score that is there already?"""
        game = self.table.game
        return not game.setup.categories and game.has_scored(self.table.seat)

    def next_verb(self) -> str:
        table, page = self.table, self._page_after(0)
        if table.page == PAD:
            return "ui.change" if self._replaces() else "tracker.score"
        if self._ends_turns or page == table.page or page > table.page >= table.game.setup.versus:
            return "ui.next"
        return "tracker.score" if page == PAD else table.preset.key("counter", page)

    def next(self) -> "Go | None":
        table = self.table
        if table.page == PAD:
            if table.game.is_out(table.seat) and not self._replaces():
                table.seat = table.game.turn
            table.flush()
            game = table.game
            if game.setup.categories or game.roll[:2] == [game.round, table.seat]:
                return whole_pad(table)
            return open_box(table, table.seat, game.round, None)
        if self._ends_turns:
            return table.end_turn()
        if len(table.pages()) > 1:
            table.page = self._page_after(0)
            if table.page == PAD:
                table.seat = table.game.turn
        else:
            table.seat = (table.seat + 1) % len(table.game.seats)
        return None

    def arrow(self, button: int) -> "Go | None":
        table = self.table
        across, down = ARROWS[button]
        if down and table.page != PAD:
            screens.counting.step_counter(table, -down)
            return None
        is_plain, page = not (table.changed_by or table.remark), table.page
        verb = self.next_verb()
        table.end_run()
        if down:
            table.flush()
            return whole_pad(table)
        seat, players = table.seat + across, len(table.game.seats)
        # Where A does not change the page, the arrows go on past the last player to the next counter.
        walks = self._ends_turns or table.game.pad or table.is_finished()
        if not 0 <= seat < players:
            if walks and len(table.pages()) > 1:
                table.page = self._page_after(across)
            elif players == 2:
                seat = table.seat  # left is always the left player
        table.seat = seat % players
        return MOVED if is_plain and (page, verb) == (table.page, self.next_verb()) else None

    def touch_place(self, seat: int) -> "Rect":
        return self._tiles.place(seat)

    def touch_mark(self, canvas: "Canvas") -> None:
        """A counter's left half subtracts, and its right half adds."""
        for seat in self.table.game.seats:
            x, y, width, height = self.touch_place(seat)
            if self.table.page == PAD:
                canvas.target(x, y, width, height, A, seat)
            else:
                canvas.target(x, y, width // 2, height, DOWN, seat)
                canvas.target(x + width // 2, y, width - width // 2, height, UP, seat)

    def touch_signs(self) -> "list[Sign]":
        """Small tiles have no room for them, and on an edge they would be a neighbour's too."""
        signs, seats = [], self.table.game.seats
        for seat in seats if self.table.page != PAD and len(seats) <= 4 else ():
            x, y, width, height = self.touch_place(seat)
            y += height // 2
            signs += [("−", x + 2, y), ("+", x + width - 2, y)]
        return signs

    def touch_point(self, at: int) -> None:
        if at != self.table.seat:
            self.table.end_run()
            self.table.seat = at

    def touch_tap(self, tap: "Tap") -> "Touched":
        """The counter's name in the corner leads to the next one."""
        if tap.button != RIGHT:
            return super().touch_tap(tap)
        self.table.end_run()
        self.table.page = self._page_after(1)
        return []

    def touch_drag(self, arrow: int, start: "Tap") -> "Touched":
        if start.at is not None and arrow in (UP, DOWN):
            self.touch_point(start.at)
        return [arrow]

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """A line for each player, with every number after its name."""
        table, tiles, say = self.table, self._tiles, canvas.say
        lines = []
        for seat in table.game.seats:
            words = []
            for page in [table.page] + tiles.other_pages:
                name = say("tracker.total" if page == PAD else table.preset.key("counter", page))
                words.append(name + " " + tiles.value(seat, page))
            if change := tiles.change(seat):
                words[0] += " (%s)" % change
            if time := tiles.time(seat):
                words.append(say("tracker.time") + " " + time)
            words += self._describe_marks(canvas, seat)
            lines.append("%s: %s" % (table.preset.name(seat), ", ".join(words)))
        return [((0, 0, WIDTH, FOOT), "\n".join(lines))]

    def _describe_marks(self, canvas: "Canvas", seat: int) -> list[str]:
        """Those that the seat's tile has described, in words."""
        left, top, width, height = self.touch_place(seat)
        words = {">": "spoken.chosen", "*": "spoken.turn"}
        words.update({canvas.say(key): key for key in _MARKS.values()})
        return [
            canvas.say(words[text])
            for x, y, text, font, _ in canvas.texts
            if left <= x < left + width and top <= y < top + height and not font and text in words
        ]


class Tiles:
    """Two tall panels, four wide ones, or nine small ones under a title bar.

    Dotted lines part them. A player who is out has a skull, and dim figures.
    """

    def __init__(self, table: "Tracker") -> None:
        self.table = table
        self.other_pages: list[int] = []  # that a tile may show beside its number, once drawn
        players = self._players = len(table.game.seats)
        if players <= 2:
            self._draw_tile = screens.tall_tile.draw_tile
        else:
            self._draw_tile = (
                screens.wide_tile.draw_tile if players <= 4 else screens.small_tile.draw_tile
            )

    def place(self, seat: int) -> "Rect":
        players = self._players
        if players <= 2:
            return seat * 65, 0, 63 if players == 2 else WIDTH, FOOT - 1
        if players <= 4:
            return seat % 2 * 65, seat // 2 * 27, 63, 26
        height = 21 if players <= 6 else 14
        return seat % 3 * 43, BAR + seat // 3 * height, 42, height - 1

    def draw(self, canvas: "Canvas", over: bool) -> None:
        table, players = self.table, self._players
        game, on_pad = table.game, table.page == PAD
        versus = game.setup.versus  # what opponents have dealt has no room there
        self.other_pages = [page for page in table.pages() if table.page != page < versus]
        leaders = game.winners() if over else game.leaders() if on_pad else []
        for seat in game.seats:
            x, y, _, _ = self.place(seat)
            if x and y <= BAR:
                canvas.icon("dots-down", x - 1, 0)
            if y > BAR and not x:
                canvas.icon("dots-across", 0, y - 1)
            mark = "skull" if seat in game.outs else ""
            if seat in leaders and len(leaders) < players:
                mark = "crown"
            elif on_pad and game.has_scored(seat) and not mark:
                mark = "yes"
            has_turn = seat == game.turn and game.setup.has_turns() and not over
            self._draw_tile(self, canvas, seat, self.value(seat, table.page), mark, has_turn)
            if mark and canvas.describes:
                canvas.describe(canvas.say(_MARKS[mark]), x + 12, y + 2)

    def draw_cursor(self, canvas: "Canvas") -> None:
        table = self.table
        x, y, width, height = self.place(table.seat)
        grown = self._players > 6  # over the dotted lines, clear of the figures
        canvas.frame(x, y - grown, width, height + 2 * grown)
        canvas.describe(">", x, y + 2)
        if self._players > 4:
            seat = table.changed_seat if table.changed_by else table.seat
            note, change = self.time(table.game.turn), self.change(seat)
            if self._players > 6 and (change or not note):
                for page in self.other_pages[:1]:
                    key = "tracker.total" if page == PAD else table.preset.key("counter", page)
                    note = "%s %s" % (canvas.say(key), self.value(seat, page))
            room = WIDTH - 18 - canvas.font.width(note)
            around = "{} " + change if change else "{}"
            name = shortened(canvas, room, table.preset.name(seat), around)
            header(canvas, name, note * (canvas.font.width(name) <= room), avatar(seat))

    def value(self, seat: int, page: int) -> str:
        game = self.table.game
        if page - game.setup.versus == seat:
            return "-"
        return str(game.total(seat) if page == PAD else game.counts[seat][page])

    def time(self, seat: int) -> str:
        game = self.table.game
        timer = game.setup.timer
        is_shown = timer and (timer.chess or seat == game.turn)
        return minutes(self.table.time_of(seat)) if is_shown else ""

    def change(self, seat: int) -> str:
        table = self.table
        return signed(table.changed_by) if table.changed_by and seat == table.changed_seat else ""

    def icon(self, page: int) -> str:
        return "flag" if page == PAD else self.table.preset.icons[page]

    def draw_others(self, canvas: "Canvas", seat: int, x: int, y: int, right: int) -> None:
        """The seat's other counters in small figures, as far as they fit."""
        for page in self.other_pages:
            text = self.value(seat, page)
            if x + 8 + canvas.small.width(text) > right:
                break
            canvas.icon(self.icon(page), x, y)
            x += 10 + canvas.text(text, x + 8, y, font=canvas.small)

    def draw_avatar(self, canvas: "Canvas", seat: int, x: int, y: int, has_turn: bool) -> None:
        if has_turn:
            canvas.tile(x - 1, y - 1, 11, 11)
            canvas.describe("*", x + 1, y)
        canvas.icon(avatar(seat), x, y, int(not has_turn))
