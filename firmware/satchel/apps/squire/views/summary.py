"""One player at a glance: the live score, and the items and cells of each class."""

from satchel.apps.squire.model.catalogue import CLASS_ICONS
from satchel.apps.squire.views.screens import view_screens
from satchel.rules.squire.scoring import score_of
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import BAR, FOOT, avatar, draw_total, footer, header
from satchel.ui.screen import BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.catalogue import Catalogue, SquireCard
    from satchel.rules.squire.player import Player
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part


TOTAL_X = 104  # the middle of the panel at the right


class Summary(Screen):
    goal = ""  # under the total

    def __init__(
        self,
        library: "Catalogue",
        squire_cards: "list[SquireCard]",
        players: "list[Player]",
        seat: int,
    ) -> None:
        self.library = library
        self.squire_cards = squire_cards
        self.players = players
        self.seat = seat

    def draw(self, canvas: "Canvas") -> None:
        player, library = self.players[self.seat], self.library
        place = "%d/%d" % (self.seat + 1, len(self.players)) if len(self.players) > 1 else ""
        title, tag = library.squire_name(self.squire_cards[self.seat]), canvas.words.tag(self.seat)
        if not tag.isdigit():
            place = canvas.shortened(tag, WIDTH - 19 - canvas.font.width(title))
        header(canvas, title, place, avatar(self.seat))
        for x in (0, 42):
            canvas.text("×", x + 19, 12, END, font=canvas.small)
            canvas.icon("cell", x + 29, 13)
        for group, (items, cells) in enumerate(player.squire.holdings(player.bag)):
            x, y = group // 3 * 42, 21 + group % 3 * 11
            canvas.icon(CLASS_ICONS[group], x, y + 1)
            if canvas.describes:
                canvas.describe(library.class_name(group), x, y)
            for count, right in ((items, x + 20), (cells, x + 35)):
                font = canvas.small if count > 99 or (count > 9 and right == x + 20) else None
                canvas.text(str(count), right, y + (2 if font else 0), END, font=font)
        canvas.fill(38, 13, 1, 39)
        canvas.fill(80, 13, 1, 39)
        self.draw_panel(canvas, score_of(player)["total"])
        canvas.target(0, BAR, 80, FOOT - BAR, UP)
        canvas.target(80, BAR, WIDTH - 80, FOOT - BAR, DOWN)
        if canvas.describes and len(self.players) > 1:
            canvas.target(0, 0, WIDTH, BAR, RIGHT)
        self.draw_footer(canvas)

    def draw_panel(self, canvas: "Canvas", total: int) -> None:
        draw_total(canvas, total, TOTAL_X, 16 if self.goal else 21)
        canvas.text(self.goal, TOTAL_X, 42, MIDDLE)

    def draw_footer(self, canvas: "Canvas") -> None:
        footer(canvas, "squire.abilities", arrows="arrows")

    def look(self) -> "Go | None":
        bag = self.players[self.seat].bag
        return view_screens.look.Look(self.library, bag) if bag.cells else None

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if button == A:
            return view_screens.abilities.about(self.library, self.squire_cards[self.seat])
        if button in (UP, DOWN):
            return self.look()
        self.seat = (self.seat + (-1 if button == LEFT else 1)) % len(self.players)
        return None

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        player, say = self.players[self.seat], canvas.say
        total = say("spoken.total", score_of(player)["total"])
        held = [
            say("spoken.holding", self.library.class_name(group), items, cells)
            for group, (items, cells) in enumerate(player.squire.holdings(player.bag))
        ]
        return [
            (
                (80, BAR, WIDTH, FOOT - BAR),
                "%s: %s" % (canvas.words.player(self.seat), total)
                + (", " + self.goal if self.goal else ""),
            ),
            ((0, BAR + 1, 80, FOOT - BAR - 1), "\n".join(held)),
        ]
