"""A bag's score in its four parts."""

from satchel.apps.squire.views.screens import view_screens
from satchel.rules.squire.scoring import PARTS
from satchel.ui.buttons import UP, A, B
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import LINE, TOP, draw_total, footer, header, signed
from satchel.ui.screen import BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.catalogue import Catalogue, SquireCard
    from satchel.rules.squire.bag import Bag
    from satchel.rules.squire.scoring import Score
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part

PARTS_RIGHT = 72  # where the points of the parts end


class ScoreScreen(Screen):
    note = "squire.score"  # the key of the text at the right of the title
    leads_to_check = True  # so that is worked out while the score is read
    _check: "Screen | None" = None

    def __init__(
        self, library: "Catalogue", squire_card: "SquireCard", bag: "Bag", points: "Score"
    ) -> None:
        self.library = library
        self.squire_card = squire_card
        self.bag = bag
        self.points = points
        if self.leads_to_check and bag.items:
            library.kit.later(self._prepare_check)

    def _prepare_check(self) -> None:
        check = view_screens.check.Check
        self._check = self._check or check(self.library, self.squire_card.squire, self.bag)

    def draw(self, canvas: "Canvas") -> None:
        self.draw_parts(canvas)
        draw_total(canvas, self.points["total"], 103, 21)
        if canvas.describes and self.bag.items:
            canvas.target(0, TOP, WIDTH, 4 * LINE, UP)
        footer(canvas, "squire.check" if self.bag.items else "")

    def draw_parts(self, canvas: "Canvas", right: int = PARTS_RIGHT, lines: int = 4) -> None:
        """A rule beside the first `lines` sets them apart from the total."""
        header(canvas, self.library.squire_name(self.squire_card), canvas.say(self.note))
        for row, part in enumerate(PARTS):
            canvas.text(canvas.say("part." + part), 1, TOP + row * LINE)
            canvas.text(signed(self.points[part]), right, TOP + row * LINE, END)
        canvas.fill(right + 5, TOP, 1, lines * LINE - 1)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if not self.bag.items:
            return None
        if button == A:
            self._prepare_check()
            check, self._check = self._check, None
            return check
        return view_screens.look.Look(self.library, self.bag)

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """The total follows its parts."""
        figures = [each for each in canvas.texts if each[3] in (canvas.huge, canvas.bold)]
        total = ((0, TOP + 4 * LINE - 1, 1, 1), canvas.say("spoken.total", self.points["total"]))
        return [((x, y, 1, 1), "") for x, y, _, _, _ in figures] + [total]
