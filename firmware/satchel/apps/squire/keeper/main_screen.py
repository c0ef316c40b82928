"""The scorekeeper's main screen."""

from satchel.apps.squire.keeper.mode import BAGS
from satchel.apps.squire.views.bag_view import draw_face
from satchel.apps.squire.views.describe_cards import describe_face, describe_number
from satchel.apps.squire.views.summary import TOTAL_X, Summary
from satchel.ui.buttons import DOWN, UP, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import footer
from satchel.ui.screen import OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.keeper.mode import Keeper
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part


class KeeperScreen(Summary):
    """LEFT and RIGHT change player, UP shows the bag, and DOWN compares the players."""

    def __init__(self, keeper: "Keeper") -> None:
        super().__init__(keeper.library, keeper.squire_cards, keeper.players, keeper.seat)
        self.keeper = keeper

    def draft(self) -> bytes:
        return bytes((BAGS,)) if self.keeper.is_over else b""

    def draw_panel(self, canvas: "Canvas", total: int) -> None:
        way, card = self.keeper.last_step or ("", -1)
        violations = self.players[self.seat].violations
        self.goal = (
            canvas.say("squire.violation") if violations else way and canvas.say("ui." + way)
        )
        if card < 0:
            super().draw_panel(canvas, total)
            return
        face = self.keeper.face(card)
        draw_face(canvas, face.turned(face.width % 2), self.library.icons, WIDTH - 35, 13, 8)
        canvas.icon(way, WIDTH - 44, 22)
        if canvas.describes:
            name = describe_number(self.library, card)
            canvas.describe("%s: %s" % (canvas.say("ui." + way), name), TOTAL_X, 13)
        canvas.text(str(total), TOTAL_X + 5, 40, MIDDLE, font=canvas.bold)

    def draw_footer(self, canvas: "Canvas") -> None:
        footer(canvas, "squire.add_card", "ui.menu", "arrows")

    def press(self, button: int) -> "Go | None":
        keeper = self.keeper
        keeper.last_step = None
        if button == A:
            return keeper.find_card()
        if button == B:
            return OPTIONS
        if button == DOWN:
            return keeper.results()
        if button == UP:
            return self.look()
        super().press(button)
        if self.seat != keeper.seat:
            keeper.show(self.seat)
            keeper.kit.later(keeper.save)
        return None

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        parts, card = super().describe_parts(canvas), (self.keeper.last_step or ("", -1))[1]
        if card >= 0:
            name = describe_number(self.library, card)
            words = describe_face(self.library, self.keeper.face(card), name)
            parts.insert(1, (parts[0][0], words))
        return parts
