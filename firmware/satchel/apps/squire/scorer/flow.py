"""A sitting on the gadget: which screen its state calls for, and its menu."""

from satchel.apps.squire.editor.open_form import ASKING, FORMS_ROUTE
from satchel.apps.squire.scorer.screens import screens
from satchel.apps.squire.scorer.table import SittingTable
from satchel.ui.dialog import Dialog
from satchel.ui.menu import call
from satchel.ui.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.ui.menu import Action, Row
    from satchel.ui.screen import Go, Screen


class Scorer(SittingTable):
    again = "squire.new_bag"
    counts = False  # the way that a new sitting's first bag is entered

    def is_finished(self) -> bool:
        return all(seat.scored or seat.is_blank() for seat in self.sitting.seats)

    def replace(self, set_up: "Action") -> "Go | None":
        """Finished scores are worth a question too."""
        if not self.begun or all(seat.is_blank() for seat in self.sitting.seats):
            return super().replace(set_up)
        start, say = call(self._begin, set_up), self.kit.say
        return Dialog(say(self.again), say("sitting.replace"), start, "ui.start", "ui.keep")

    def finish(self) -> "Go":
        seat, say = self.sitting.seat, self.kit.say
        if not seat.has_doubts():
            return super().finish()

        def accept() -> "Go":
            seat.reading = b""
            return self.finish()

        return Dialog(say("sitting.unfinished"), say("sitting.doubts"), accept, "sitting.accept")

    def setup_screen(self) -> "Screen":
        return (screens.count_setup if self.counts else screens.setup).new_sitting(self)

    def game_screen(self) -> "Screen":
        sitting = self.sitting
        self.rules = "help.count" if sitting.seat.count else "help.bag"
        if not sitting.seat.scored:
            if sitting.seat.count:
                return screens.clicker.Clicker(self, sitting.seat.count)
            return screens.bag_editor.editing_screen(self)
        for at, seat in enumerate(sitting.seats):
            if seat.count and seat.scored and (missing := sitting.missing(seat)):
                sitting.at = at
                return screens.question.Question(self, seat.count, missing[0])
        if len(sitting.seats) > 1:
            return screens.standings.SittingScores(self)
        return screens.solo_score.SoloScore(self)

    def form_screens(self, name: str) -> "list[Screen]":
        return screens.corrections.resumed(self, name) if self.begun else [self.screen()]

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        if draft[0] == ASKING:
            return screens.setup.resumed(self, draft) if self.kit.came_from == FORMS_ROUTE else []
        if not self.begun:
            return []
        if self.sitting.seat.scored:
            return screens.question.resumed(self, draft)
        return [] if self.sitting.seat.count else screens.bag_editor.resumed(self, draft)

    def leave_bag(self) -> "Go":
        """B with nothing to take back: back to the score, or a new player is not added after all."""
        sitting, before = self.sitting, self.seat_before()
        if before and sitting.is_finished(before):
            return self.undo()
        if sitting.seat.reopened or not 0 < sitting.at == len(sitting.seats) - 1:
            return BACK
        sitting.remove_seat()
        go = self.decided()
        return go if sitting.seat.scored else BACK  # or the next B would delete in another's bag

    def options(self) -> "list[Row]":
        return screens.options.seat_options(self, super().options()) if self.begun else []
