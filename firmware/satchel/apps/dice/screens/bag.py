"""A draw bag in the tray: A draws, and any arrow opens a menu to look inside or change it."""

from satchel.apps.dice.bags import DrawBag
from satchel.apps.dice.pack_data import icon_name, text_name
from satchel.apps.dice.screens import screens
from satchel.apps.dice.screens.paged_menu import PagedMenu
from satchel.apps.dice.screens.roller import Tumbling
from satchel.apps.dice.screens.spread import CAPTION
from satchel.apps.dice.sets import find_set
from satchel.ui.buttons import RIGHT, A, B
from satchel.ui.canvas import END, MIDDLE, WIDTH
from satchel.ui.chrome import LINE, LINES, TOP, footer, header
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, RESTART, Only
from satchel.ui.sound import RATTLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.dice.mode import Dice
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part

_HALF = WIDTH // 2  # the token is on the left, and what is left on the right
_TOKEN = _HALF // 2


class BagScreen(Tumbling):
    guarded = True

    def __init__(self, mode: "Dice") -> None:
        self.mode = mode
        label = mode.tray.source
        self._pack, data = find_set(mode.kit, label)
        self._stamp = data["stamp"]
        self._pictures = data.get("pictures") or [-1] * len(data["tokens"])
        self.bag = DrawBag(mode.kit, label, data["tokens"], mode.tray.game())
        self._moved, self._news = -1, ""  # the kind that was just put back or set aside, and which

    def _word(self, kind: int) -> str:
        return self.mode.kit.pack_text(self._pack, text_name(self._stamp, kind))

    def _icon(self, kind: int, scale: int = 1) -> str:
        picture = self._pictures[kind]
        return icon_name(self._pack, picture, scale) if picture >= 0 else ""

    def draw(self, canvas: "Canvas") -> None:
        bag = self.bag
        note = canvas.say("dice.left", sum(bag.left))
        name = self.mode.name(self.mode.tray.source)
        header(canvas, canvas.shortened(name, WIDTH - 6 - canvas.font.width(note)), note)
        if self._moved >= 0:
            canvas.text(self._word(self._moved), _TOKEN, 22, MIDDLE)
            canvas.text(canvas.say(self._news), _TOKEN, 34, MIDDLE)
        elif bag.drawn and not self.frame:
            self._draw_token(canvas, bag.drawn[-1])
        else:
            canvas.icon("big-pouch", _TOKEN - 10 + (self.frame and self.frame % 2 * 6 - 3), 21)
        if bag.aside:
            canvas.icon("held", 0, TOP + 1)
            canvas.text(str(len(bag.aside)), 6, TOP, font=canvas.small)
            canvas.describe(canvas.say("dice.aside_list"), 0, TOP)
        canvas.fill(_HALF, TOP, 1, LINES * LINE - 1)
        if not self.frame:  # the counts would give the token away
            self._draw_left(canvas)
        verb = "dice.draw" if sum(bag.left) else "dice.refill" if bag.drawn else "ui.change"
        canvas.target(0, TOP, _HALF, LINES * LINE, A)
        canvas.target(_HALF, TOP, _HALF, LINES * LINE, RIGHT)
        footer(canvas, verb, arrows="arrows")

    def _draw_token(self, canvas: "Canvas", kind: int) -> None:
        word, icon = self._word(kind), self._icon(kind, 3)
        is_number = word.lstrip("+-").isdigit() and len(word) == len(word.encode())
        if icon:
            canvas.icon(icon, _TOKEN - 10, 16)
            canvas.text(word, _TOKEN, 42, MIDDLE)
        elif is_number and canvas.huge.width(word) < _HALF:
            canvas.text(word, _TOKEN, 21, MIDDLE, font=canvas.huge)
        else:
            canvas.tile(0, 21, _HALF - 1, 23)
            canvas.text(word, _TOKEN - 1, 28, MIDDLE, 0)
        canvas.describe(canvas.say("dice.drew", word), 0, CAPTION)

    def _draw_left(self, canvas: "Canvas") -> None:
        """Counted by icon or by name where that fits; otherwise only how many."""
        left, pictures = self.bag.left, self._pictures
        firsts = [kind for kind, each in enumerate(pictures) if pictures.index(each) == kind]
        if min(pictures) >= 0 and len(firsts) <= 2 * LINES:
            across = 1 + (len(firsts) > LINES)
            for at, kind in enumerate(firsts):
                count = sum([n for n, each in zip(left, pictures) if each == pictures[kind]])
                x = _HALF + (3 + at % 2 * 31 if across > 1 else 20)
                y = TOP + at // across * LINE
                canvas.icon(self._icon(kind), x, y + 1)
                canvas.text(str(count), x + 10, y)
        elif len(left) <= LINES:
            for kind, count in enumerate(left):
                y = TOP + kind * LINE
                room = _HALF - 6 - canvas.text(str(count), WIDTH - 1, y, END)
                canvas.text(canvas.shortened(self._word(kind), room), _HALF + 3, y)
        else:
            canvas.icon("pouch", _HALF + 8, 29)
            canvas.text(str(sum(left)), _HALF + 20, 27, font=canvas.bold)

    def press(self, button: int) -> "Go | None":
        if button == B:
            return BACK
        if self.frame:
            return None  # no token may be drawn past unseen
        if button != A:
            return self._menu()
        if not sum(self.bag.left):
            return self._ask_to_refill()
        self.bag.draw(self.mode.kit.chance)
        self.mode.kit.sound.play(RATTLE)
        self.tumble()
        return self.changed()

    def changed(self, kind: int = -1, news: str = "dice.is_back") -> "Go":
        """Save the bag and show it. `news` says what became of a token of this `kind`."""
        self._moved, self._news = kind, news
        self.mode.kit.later(self.bag.save)
        return Only(self)

    def _menu(self) -> "Go":
        say, drawn = self.mode.kit.say, self.bag.drawn
        rows = [Row(say("dice.inside"), self._inside, "eye")]
        rows.append(Row(say("dice.tokens"), lambda: screens.tokens.Tokens(self), "plus"))
        if drawn:
            rows = [Row(say("dice.back_last"), call(self._put_back, -1), "undo")] + rows
            rows.insert(2, Row(say("dice.back_one"), self._drawn, "clock"))
            rows.append(Row(say("dice.back_all"), self._ask_to_refill, "pouch"))
        rows.append(Row(say("dice.other"), self.mode.sets, "dice"))
        return Menu(self.mode.name(self.mode.tray.source), rows)

    def _inside(self) -> "Go":
        return self.kinds_left("dice.inside", "ui.done", lambda _: RESTART)

    def kinds_left(self, title: str, confirm: str, choose: "Callable[[int], Go]") -> "Go":
        left, say = self.bag.left, self.mode.kit.say
        kinds = [kind for kind, count in enumerate(left) if count]
        if not kinds:
            return self._ask_to_refill()

        def fill(row: Row, at: int) -> None:
            self.show_in(row, kinds[at], "×%d" % left[kinds[at]])

        menu = PagedMenu(say(title), len(kinds), fill, lambda at: choose(kinds[at]))
        menu.note, menu.confirm, menu.guarded = str(sum(left)), confirm, True
        return menu

    def _drawn(self) -> "Go":
        """The last drawn first, each with the number of its draw."""
        drawn = self.bag.drawn

        def fill(row: Row, at: int) -> None:
            self.show_in(row, drawn[-1 - at], "#%d" % (len(drawn) - at))

        title = self.mode.kit.say("dice.drawn")
        menu = PagedMenu(title, len(drawn), fill, lambda at: self._put_back(-1 - at))
        menu.guarded, menu.confirm = True, "dice.put_back"
        return menu

    def _put_back(self, place: int) -> "Go":
        return self.changed(self.bag.put_back(place))

    def _ask_to_refill(self) -> "Go":
        if not self.bag.drawn:  # all were taken out or set aside
            return screens.tokens.Tokens(self)
        say = self.mode.kit.say
        text = say("dice.sure_refill", len(self.bag.drawn))
        return Dialog(say("dice.back_all"), text, self._refill, "dice.refill")

    def _refill(self) -> "Go":
        self.bag.refill()
        return self.changed()

    def show_in(self, row: Row, kind: int, value: str) -> None:
        row.label, row.icon, row.value = self._word(kind), self._icon(kind), value

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        """The token apart from what is left, where each count has its token's name."""
        if self.frame:
            return []
        bag, say = self.bag, canvas.say
        token = say("dice.drew", self._word(bag.drawn[-1])) if bag.drawn else ""
        if self._moved >= 0:
            token = self._word(self._moved) + " " + say(self._news)
        kinds = range(len(bag.left) if len(bag.left) <= 2 * LINES else 0)
        left = ", ".join(["%s ×%d" % (self._word(kind), bag.left[kind]) for kind in kinds])
        return [
            ((0, TOP + 1, _HALF, LINES * LINE), token),
            ((_HALF, TOP + 2, _HALF, LINES * LINE - 2), left),
            ((_HALF, TOP, _HALF, 2), ""),
        ]
