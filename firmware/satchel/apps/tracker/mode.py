"""The tracker: the screen that each state calls for, and its rows in the menu."""

from satchel.apps.tracker.save import (
    DETOUR_DRAFT,
    FIRST_DRAFT,
    FORM_PREFIX,
    INDEX,
    OLD_FORM_DRAFT,
    RECORDS,
)
from satchel.apps.tracker.screens import play_screen, screens
from satchel.apps.tracker.table import Tracker
from satchel.store.packing import read_numbers
from satchel.store.records import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.menu import Row
    from satchel.ui.screen import Go, Screen


class TrackerMode(Tracker):
    def restore(self, state: list[bytes]) -> None:
        super().restore(state)
        if any(self.game.inputs):
            screens.inputs.check_inputs(self.game)

    def arrived(self) -> "Go | None":
        """A game that was lost on time ends, unless the players have undone just that."""
        is_lost = self.begun and self.game.hangs_on_clock() and not self.clock.left()
        if is_lost and (self.kit.alarms.rung or not self.journal.future):
            return self.end_turn()
        return None

    def first_screen(self) -> "Screen":
        return self.setup_screen() if self.begun else self.screen()

    def setup_screen(self) -> "Screen":
        return screens.setup_list.SetUps(self)

    def game_screen(self) -> "Screen":
        if self.announces_first:
            return screens.first.FirstDrawn(self)
        if self.is_finished():
            return screens.result.Outcome(self)
        return self._offers() or play_screen(self)

    def _offers(self) -> "Screen | None":
        """If Dice has closed after a roll that a row can score."""
        faces, setup = self.kit.reply, self.game.setup
        if isinstance(faces, list):
            for row in setup.categories or [setup.plain]:
                if "dice" in (row.scoring or ()):
                    return screens.offers.rolled(self, faces)
        return None

    def form_screens(self, name: str) -> "list[Screen]":
        is_over = self.begun and self.is_finished()
        under = self.game_screen() if is_over else self.setup_screen()
        name = name[len(FORM_PREFIX) :]
        key = name if name.startswith("=") else self.kit.newest("tracker", name)
        if not key:
            raise ValueError  # its pack has been removed
        return [under, screens.opening.named(self, key)]

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        if draft.startswith(OLD_FORM_DRAFT):
            preset = screens.restoring.restore_preset(self.kit, draft[len(OLD_FORM_DRAFT) :])
            return [self.setup_screen(), screens.opening.as_before(self, preset)]
        if draft.startswith(DETOUR_DRAFT):
            return screens.detour.resumed(self, draft)
        if not self.begun:
            raise ValueError
        if draft == FIRST_DRAFT:
            self.announces_first = True
            return [self.game_screen()]
        return [play_screen(self)] + screens.pad.from_draft(self, draft)

    def history(self) -> "list[Row]":
        return screens.menu.with_games(self, super().history()) if self.begun else []

    def options(self) -> "list[Row]":
        return screens.menu.rows(self) if self.begun else []


def start(kit: "Kit") -> "Mode":
    mode = TrackerMode(kit)
    try:
        _, *records = kit.records.load(INDEX, read_numbers) or [0]
        mode.record, mode.has_others = RECORDS[records[0]], len(records) > 1
    except (Unreadable, IndexError):
        pass  # only a bookmark: the list of games looks into every record
    return mode.resume()
