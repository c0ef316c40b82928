"""The ways to look inside a draw bag, and to put tokens back."""

from satchel.ui.chrome import LINES
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import RESTART

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.dice.bags import DrawBag
    from satchel.apps.dice.protocol import DiceMode
    from satchel.ui.canvas import Canvas
    from satchel.ui.menu import Action
    from satchel.ui.screen import Go


class TokenList(Menu):
    """Only the page that is shown has its rows filled in: a bag may have 200 tokens."""

    def __init__(
        self, title: str, count: int, fill: "Callable[[Row, int], None]", action: "Action"
    ) -> None:
        self._fill = fill
        page = [Row("", action) for _ in range(LINES)]
        super().__init__(title, [page[at % LINES] for at in range(count)])

    def draw(self, canvas: "Canvas") -> None:
        first = self.at - self.at % LINES
        for at in range(first, min(first + LINES, len(self.rows))):
            self._fill(self.rows[at], at)
        super().draw(canvas)


class BagMenus:
    def __init__(
        self,
        mode: "DiceMode",
        bag: "DrawBag",
        show_in: "Callable[[Row, int, str], None]",
        changed: "Callable[[int], Go]",
    ) -> None:
        """`show_in` fills a row with a kind of token. `changed` takes the kind put back, or -1."""
        self.mode = mode
        self.bag = bag
        self._show_in = show_in
        self._changed = changed

    def menu(self) -> "Go":
        say, drawn = self.mode.kit.say, self.bag.drawn
        rows = [Row(say("dice.inside"), self._inside, "eye")]
        if drawn:
            rows = [Row(say("dice.back_last"), call(self._put_back, -1), "undo")] + rows
            rows.append(Row(say("dice.back_one"), self._drawn, "clock"))
            rows.append(Row(say("dice.back_all"), self.ask_to_refill, "pouch"))
        rows.append(Row(say("dice.other"), self.mode.sets, "dice"))
        return Menu(self.mode.name(self.mode.tray.source), rows)

    def _inside(self) -> "Go":
        left, say = self.bag.left, self.mode.kit.say
        kinds = [kind for kind, count in enumerate(left) if count]
        if not kinds:
            return self.ask_to_refill()

        def fill(row: Row, at: int) -> None:
            self._show_in(row, kinds[at], "×%d" % left[kinds[at]])

        menu = TokenList(say("dice.inside"), len(kinds), fill, lambda: RESTART)
        menu.note, menu.confirm = str(sum(left)), "ui.done"
        return menu

    def _drawn(self) -> "Go":
        """The last drawn first, each with the number of its draw."""
        drawn = self.bag.drawn

        def fill(row: Row, at: int) -> None:
            self._show_in(row, drawn[-1 - at], "#%d" % (len(drawn) - at))

        title = self.mode.kit.say("dice.drawn")
        menu: Menu = TokenList(title, len(drawn), fill, lambda: self._put_back(-1 - menu.at))
        menu.guarded, menu.confirm = True, "dice.put_back"
        return menu

    def _put_back(self, place: int) -> "Go":
        return self._changed(self.bag.put_back(place))

    def ask_to_refill(self) -> "Go":
        say = self.mode.kit.say
        text = say("dice.sure_refill", len(self.bag.drawn))
        return Dialog(say("dice.back_all"), text, self._refill, "dice.refill")

    def _refill(self) -> "Go":
        self.bag.refill()
        return self._changed(-1)
