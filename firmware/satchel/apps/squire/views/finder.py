"""Finds a card by its picture, or by an item on it."""

from satchel.apps.squire.model.my_deck import BY_ITEM, NEW, kinds_on
from satchel.apps.squire.views.bag_view import draw_face
from satchel.apps.squire.views.describe_cards import describe_face, describe_number
from satchel.rules.squire.cards import Face
from satchel.ui.buttons import ARROWS, LEFT, UP, A, B
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import FOOT, LINE, footer
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, MOVED, STILL, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.model.library import Library
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part, Tap, Touched

_COLUMNS, _PAGE = 3, 6
_PITCH_X, _PITCH_Y = 42, 27


class Finder(Screen):
    """`use` gets a card, or NEW: without a pack, one can be taught."""

    touch_pitch = (0, _PITCH_Y)

    def __init__(
        self, library: "Library", cards: list[int], use: "Callable[[int], Go | None]"
    ) -> None:
        self.library = library
        self.cards = cards
        self.use = use
        self.teaches = not library.pack
        self._show(cards)

    def _face(self, card: int) -> Face:
        """Sideways."""
        data = self.library.face_data(card)
        return Face.unpack(data, self.library.kinds, data[0] % 2)

    def _show(self, cards: list[int]) -> "Go":
        self.entries = cards + [NEW] * self.teaches + [BY_ITEM] * (len(self.cards) >= _PAGE)
        self.at = 0
        return BACK

    def _corner(self, at: int) -> tuple[int, int]:
        return 6 + at % _COLUMNS * _PITCH_X, at % _PAGE // _COLUMNS * _PITCH_Y

    def draw(self, canvas: "Canvas") -> None:
        start = self.at - self.at % _PAGE
        for at in range(start, min(start + _PAGE, len(self.entries))):
            entry, (x, y) = self.entries[at], self._corner(at)
            canvas.target(x, y, 33, 25, A, at)
            if entry >= 0:
                draw_face(canvas, self._face(entry), self.library.icons, x, y, 8)
            else:
                canvas.frame(x, y, 33, 25)
                canvas.icon("plus" if entry == NEW else "search", x + 13, y + 3)
                canvas.text(
                    canvas.say("squire.new" if entry == NEW else "squire.find"),
                    x + 16,
                    y + 12,
                    MIDDLE,
                )
        if not self.cards:
            why = "squire.no_cards_left" if self.library.own.cards else "squire.no_cards_yet"
            for row, line in enumerate(canvas.font.wrap(canvas.say(why), WIDTH - 2)):
                canvas.text(line, 1, _PITCH_Y + 2 + row * LINE)
        footer(canvas, "ui.choose")
        if len(self.entries) > _PAGE:
            pages = "%d/%d" % (self.at // _PAGE + 1, (len(self.entries) - 1) // _PAGE + 1)
            canvas.text(pages, WIDTH - 1, FOOT + 2, END, font=canvas.small)

    def draw_focus(self, canvas: "Canvas") -> None:
        x, y = self._corner(self.at)
        canvas.icon("pointer", x - 6, y + 9)
        entry = self.entries[self.at]
        if entry >= 0 and canvas.describes:
            canvas.describe(describe_number(self.library, entry), 0, 0)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if button == A:
            entry = self.entries[self.at]
            return self._by_item() if entry == BY_ITEM else self.use(entry)
        page, self.at = self.at // _PAGE, self.beside(self.at, button)
        return MOVED if self.at // _PAGE == page else None

    def beside(self, at: int, arrow: int) -> int:
        across, down = ARROWS[arrow]
        count = len(self.entries)
        if across:
            return (at + across) % count
        rows = (count - 1) // _COLUMNS + 1
        return min(count - 1, (at + down * _COLUMNS) % (rows * _COLUMNS))

    def _by_item(self) -> Menu:
        library = self.library
        having: dict[int, list[int]] = {}
        for card in self.cards:
            for kind in kinds_on(library.face_data(card)):
                having[kind] = having.get(kind, []) + [card]
        rows = [Row(library.kit.say("squire.all_cards"), call(self._show, self.cards))]
        for kind in sorted(having):
            name, show = library.kind_name(library.kind(kind)), call(self._show, having[kind])
            rows.append(Row(name, show, library.icons[kind], str(len(having[kind]))))
        return Menu(library.kit.say("squire.which_item"), rows)

    def touch_drag(self, arrow: int, start: "Tap") -> "Touched":
        """The pages follow the finger."""
        first = self.at - self.at % _PAGE + (_PAGE if arrow in (UP, LEFT) else -_PAGE)
        if not 0 <= first < len(self.entries):
            return STILL
        self.at = first
        return []

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """Only the card at the pointer: six would take too long to hear at each move."""
        entry, say = self.entries[self.at], canvas.say
        if entry >= 0:
            name = describe_number(self.library, entry)
            words = describe_face(self.library, self._face(entry), name, True)
        else:
            words = (
                say("squire.new" if entry == NEW else "squire.find") + ", " + say("spoken.chosen")
            )
        return [((0, 0, 1, 1), words)]
