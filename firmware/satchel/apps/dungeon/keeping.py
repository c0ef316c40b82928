"""Keeping two dice of three."""

from satchel.apps.dungeon.sheet_screen import place_die
from satchel.apps.dungeon.turn import Choice, Decision
from satchel.rules.dungeon.play import pairs
from satchel.ui.menu import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.ui.canvas import Canvas


class KeepScreen(Decision):
    def list_choices(self) -> list[Choice]:
        choices = []
        for pair in pairs(self.game.dice):
            label = self.table.kit.say("dungeon.pair", pair[0], pair[1], sum(pair))
            choice = Choice(label, "dungeon.keep", call(self.table.keep, pair))
            for offer in self.game.offers(self.seat, pair, True):
                if sum(pair) in offer.room.numbers() and not offer.tool:
                    choice.room = offer.room.index
            choices.append(choice)
        return choices

    def computer_choice(self) -> int:
        from satchel.rules.dungeon import computer

        return computer.choose_pair(self.game)

    def draw_dice(self, canvas: "Canvas") -> None:
        """They belong to the focus: the one left out changes with the choice."""

    def draw_focus(self, canvas: "Canvas") -> None:
        super().draw_focus(canvas)
        for index, face in enumerate(self.game.dice):
            place_die(canvas, face, index, 3, index != 2 - self.at)
