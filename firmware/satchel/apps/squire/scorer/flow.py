"""A sitting on the gadget: which screen its state calls for, and its menu."""

from satchel.apps.squire.scorer.table import SittingTable
from satchel.apps.squire.sitting import MOST_SEATS
from satchel.ui.dialog import Dialog
from satchel.ui.menu import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.catalogue import Hero
    from satchel.apps.squire.scorer.desk import BagDesk
    from satchel.ui.menu import Action, Row
    from satchel.ui.screen import Go, Screen


class Scorer(SittingTable):
    again = "squire.new_bag"
    counts = False  # the way that a new sitting's first bag is entered

    @property
    def desk(self) -> "BagDesk":
        from satchel.apps.squire.scorer.desk import BagDesk

        return BagDesk(self, self.sitting.library)

    @property
    def hero(self) -> "Hero":
        return self.sitting.seat.hero

    @property
    def scored(self) -> bool:
        return self.sitting.seat.scored

    def is_finished(self) -> bool:
        return all(seat.scored or seat.is_blank() for seat in self.sitting.seats)

    def replace(self, set_up: "Action") -> "Go | None":
        """Finished scores are worth a question too."""
        if not self.begun or all(seat.is_blank() for seat in self.sitting.seats):
            return super().replace(set_up)
        start, say = call(self._begin, set_up), self.kit.say
        return Dialog(say(self.again), say("sitting.replace"), start, "ui.start", "ui.keep")

    def setup_screen(self) -> "Screen":
        from satchel.apps.squire.scorer.setup import new_sitting

        return new_sitting(self, self.counts)

    def game_screen(self) -> "Screen":
        sitting = self.sitting
        self.rules = "help.count" if sitting.seat.count else "help.bag"
        if sitting.seat.scored:
            return self._finished_screen()
        if sitting.seat.count:
            from satchel.apps.squire.scorer.clicker import Clicker

            return Clicker(self, sitting.seat.count)
        from satchel.apps.squire.editor.typewriter import Typewriter

        return Typewriter(self.desk)

    def _finished_screen(self) -> "Screen":
        """The scores, once no count lacks a number."""
        sitting = self.sitting
        for at, seat in enumerate(sitting.seats):
            if seat.count and seat.scored:
                for tally in seat.count.missing(seat.hero.squire, sitting.library.kind):
                    from satchel.apps.squire.scorer.numbers import Question

                    sitting.at = at
                    return Question(self, seat.count, tally)
        from satchel.apps.squire.scorer.scores import SittingScores, SoloScore

        onward = self._next_player if len(sitting.seats) < MOST_SEATS else None
        return SittingScores(self, onward) if len(sitting.seats) > 1 else SoloScore(self, onward)

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        if not self.begun:
            return []
        screen = self.game_screen()
        if self.sitting.seat.count:
            from satchel.apps.squire.scorer.numbers import Question

            return [screen.resumed(draft)] if isinstance(screen, Question) else []
        from satchel.apps.squire.editor.mending import resume
        from satchel.apps.squire.editor.typewriter import Typewriter

        return [screen] + resume(screen.desk, draft) if isinstance(screen, Typewriter) else []

    def arrived(self) -> "Go | None":
        if self.kit.came_from != "teach" or "teach" not in self.kit.memo:
            return None
        from satchel.apps.squire.scorer.setup import after_form

        return after_form(self)

    def _next_player(self) -> "Go":
        from satchel.apps.squire.scorer.setup import next_player

        return next_player(self)

    def options(self) -> "list[Row]":
        if not self.begun:
            return []
        from satchel.apps.squire.scorer.options import seat_options

        return seat_options(self, super().options())
