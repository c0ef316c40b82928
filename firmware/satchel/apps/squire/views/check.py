"""The check of a bag's score, step by step, with what is counted lit."""

from satchel.apps.squire.views.bag_view import BagView
from satchel.apps.squire.views.screens import view_screens
from satchel.rules.squire.bag import bounds, cell_at
from satchel.rules.squire.scoring import PARTS
from satchel.ui.buttons import DOWN, LEFT, UP, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import signed
from satchel.ui.screen import BACK, MOVED, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.catalogue import Catalogue
    from satchel.rules.squire.abilities import Squire
    from satchel.rules.squire.bag import Bag, Item
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part

_COLUMNS, _ROWS, _SIZE = 10, 8, 8
_PANEL = 84
_OF_TWO = ("pairs", "bonus")
_BLINKS, _BLINK_MS = 6, 250


class Check(Screen):
    """A or RIGHT goes a step on, LEFT a step back; UP and DOWN go by whole parts.

    A large bag has hundreds of steps, so each is one number, as `check_steps` lays it out.
    """

    def __init__(self, library: "Catalogue", squire: "Squire", bag: "Bag") -> None:
        self.library = library
        self.bag = bag
        self.items = sorted(bag.items, key=lambda item: (item.kind.number << 20) + item.first)
        self.steps = view_screens.check_steps.step_codes(bag, self.items, squire, (_COLUMNS, _ROWS))
        self.at = 0
        self.view = BagView(library.icons, _COLUMNS, _ROWS, _SIZE)
        self.view.centre(bag.cells)
        self._blinks, self.wait = _BLINKS, _BLINK_MS

    def part(self, at: int) -> str:
        return PARTS[self.steps[at] >> 26]

    def counted(self, at: int) -> "list[Item]":
        items, start, last = self.items, self.steps[at] >> 17 & 511, self.steps[at] >> 8 & 511
        return [items[start], items[last]] if self.part(at) in _OF_TWO else items[start : last + 1]

    def points(self, at: int) -> int:
        count = 1 if self.part(at) in _OF_TWO else len(self.counted(at))
        return count * ((self.steps[at] & 255) - 128)

    def _so_far(self) -> int:
        return sum([self.points(at) for at in range(self.at + 1)])

    def tick(self) -> "Go":
        self._blinks -= 1
        self.wait = _BLINK_MS if self._blinks else None
        return MOVED

    def draw_focus(self, canvas: "Canvas") -> None:
        """A single lit cell is easy to miss among 60, so what is counted blinks at first."""
        for item in () if self._blinks % 2 else self.counted(self.at):
            self.view.light(canvas, item)

    def draw(self, canvas: "Canvas") -> None:
        part, items, middle = self.part(self.at), self.counted(self.at), (_PANEL + WIDTH) // 2
        left, top, width, height = bounds([cell for item in items for cell in item.cells])
        self.view.follow(cell_at(left, top), width, height)
        self.view.draw(canvas, self.bag)
        canvas.fill(_PANEL, 0, WIDTH - _PANEL, 11)
        canvas.text(canvas.say("part." + part), middle, 1, MIDDLE, 0)
        is_pair = part in _OF_TWO
        for index, item in enumerate(items if is_pair else items[:1]):
            canvas.icon(self.library.icons[item.kind.number], _PANEL + 10 + 15 * index, 15)
            if canvas.describes:
                canvas.describe(self.library.kind_name(item.kind), _PANEL + index, 14)
        canvas.text("·" if is_pair else "×%d" % len(items), _PANEL + 19, 14)
        canvas.text(signed(self.points(self.at)), middle, 26, MIDDLE, font=canvas.bold)
        canvas.text("= %d" % self._so_far(), middle, 40, MIDDLE)
        canvas.fill(_PANEL, 51, (WIDTH - _PANEL) * (self.at + 1) // len(self.steps), 1)
        verb = "ui.done" if self.at == len(self.steps) - 1 else "ui.next"
        canvas.icon("A", _PANEL, 54)
        canvas.text(canvas.say(verb), _PANEL + 11, 54)

    def press(self, button: int) -> "Go | None":
        steps = self.steps
        self._blinks, self.wait = _BLINKS, _BLINK_MS
        if button == B or (button == A and self.at == len(steps) - 1):
            return BACK
        if button in (UP, DOWN):
            starts = [
                at for at in range(len(steps)) if not at or self.part(at) != self.part(at - 1)
            ]
            later, earlier = [s for s in starts if s > self.at], [s for s in starts if s < self.at]
            self.at = (later or starts)[0] if button == DOWN else (earlier or starts)[-1]
        else:
            self.at = (self.at + (-1 if button == LEFT else 1)) % len(steps)
        return None

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        return [((_PANEL, 40, WIDTH, 1), canvas.say("spoken.total", self._so_far()))]
