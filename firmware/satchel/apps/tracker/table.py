"""The tracked game and its moves, with the cursor and the clock that its screens share."""

from binascii import crc32

from satchel.apps.tracker.clock import Clock
from satchel.apps.tracker.preset import DRAWN, Preset
from satchel.apps.tracker.saving import (
    CLOCK,
    COUNTS,
    PRESET,
    TURN,
    counts_field,
    dump_game,
    is_over_in,
    restore_game,
    turn_field,
)
from satchel.rules.tracker.game import Game
from satchel.rules.tracker.setup import within
from satchel.shell.table import Table
from satchel.store.packing import numbers, read_numbers
from satchel.ticks import since
from satchel.ui.screen import RESTART, Open
from satchel.ui.sound import BAD, FANFARE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go, Screen

PAD = -1  # the page of the pad's totals; a counter's page is its index
RUN_MS = 3000  # presses that are closer together than this are one change
_SAVE_MS = 300  # a run is saved when the presses pause, so that a held arrow spares the flash
_CURSOR = "tracker-cursor"  # in the kit's memo, during a visit to the dice
_DICE_TURN = "tracker-dice"  # in the memo too: the turn that last had the dice


def speed(held: int) -> int:
    """How many steps a press is worth, once its arrow has repeated so often."""
    return 1 if held < 15 else 5 if held < 25 else 10 if held < 45 else 100


class Tracker(Table):
    record = "tracker"
    title = "home.tracker"
    rules = "help.tracker"
    preset: Preset
    game: Game

    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self.clock = Clock(kit)
        self.seat = self.page = 0  # the cursor
        self.changed_seat = self.changed_by = 0  # the last change, while it is shown
        self.remark = ""  # why a press did nothing, or that it was undone
        self._run_at: int | None = None  # the last press of a run that is still open
        self._owes_save = False

    def sheet_screen(self) -> "Screen":
        raise NotImplementedError

    def entry_screen(self, seat: int, row: int) -> "Screen":
        raise NotImplementedError

    def lay_out(self, preset: Preset) -> None:
        first = preset.first
        if first == DRAWN:
            first = self.kit.chance.below(preset.setup.players)
        self.preset, self.game = preset, Game(preset.setup, first)
        self.kit.memo.pop(_CURSOR, None)
        self.kit.memo[_DICE_TURN] = b""
        self.end_run()
        self._start_turn(False)

    def dump(self) -> list[bytes]:
        return dump_game(self.preset, self.game, self.clock.saved)

    def restore(self, state: list[bytes]) -> None:
        if self.begun:
            if state[PRESET] != self.preset.encode():
                raise ValueError
            self.game = restore_game(self.preset.setup, state)
            return
        self.preset = Preset.decode(self.kit, state[PRESET])
        game = self.game = restore_game(self.preset.setup, state)
        for draw in self.journal.draws():
            within("the seat", draw[0], 0, len(game.seats) - 1)
        (left,) = read_numbers(state[CLOCK])
        self.clock = Clock(self.kit, min(left, self._allowance()))
        seat, page = self.kit.memo.pop(_CURSOR, bytes((game.turn, self.pages()[0] - PAD)))
        self.seat, self.page = seat, page + PAD
        self.kit.memo.setdefault(_DICE_TURN, numbers((game.round, game.turn)))

    def save(self) -> None:
        self._owes_save = False
        self.clock.saved = self.clock.left()
        self.journal.state[CLOCK] = numbers((self.clock.saved,))
        super().save()

    def stamp(self) -> int:
        """Field by field, since a long pad is too large to join at each press; without the clock."""
        stamp = 0
        for field in self.journal.state[PRESET:] if self.begun else ():
            stamp = crc32(field, stamp)
        return stamp & 0x1FFFFF

    def is_finished(self) -> bool:
        return self.game.is_over()

    def was_finished(self, state: list[bytes]) -> bool:
        return is_over_in(state)

    def pages(self) -> list[int]:
        """A game of turns alone has one page, with nothing on it."""
        setup = self.preset.setup
        return list(range(PAD if setup.pad else 0, len(setup.counters))) or [0]

    def time_of(self, seat: int) -> int:
        return self.clock.left() if seat == self.game.turn else self.game.times[seat]

    def _allowance(self) -> int:
        return self.game.times[self.game.turn] if self.game.times else 0

    def _start_turn(self, runs: bool) -> None:
        self.seat, self.page = self.game.turn, self.pages()[0]
        self.clock.set(self._allowance(), runs)

    def end_run(self) -> None:
        """The next change is one of its own, and the last is no longer shown."""
        self._run_at, self.changed_by, self.remark = None, 0, ""
        self._save_run()

    def _save_run(self) -> None:
        if self._owes_save:
            self._owes_save = False
            self.kit.later(self.save)

    def nudge(self, direction: int) -> None:
        """Step the counter under the cursor."""
        kit, game, seat = self.kit, self.game, self.seat
        if self._run_at is None or not 0 <= since(kit.now, self._run_at) < RUN_MS:
            self.end_run()
        step, was_out = game.setup.counters[self.page].step, game.is_out(seat)
        by = game.change(seat, direction * step * speed(kit.held), self.page)
        self._run_at, self.remark = kit.now, ""
        if not by:
            self.remark = "tracker.at_most" if direction > 0 else "tracker.at_least"
            return
        state = list(self.journal.state)
        state[TURN], state[COUNTS] = turn_field(game), counts_field(game)
        self.journal.commit(state, bool(self.changed_by))
        self.changed_seat, self.changed_by, self._owes_save = seat, self.changed_by + by, True
        if not self.changed_by:
            self.journal.past.pop()  # the run has cancelled itself out
        if game.is_out(seat) and not was_out:
            kit.sound.play(BAD)
        self._stop_clock_at_end()

    def _stop_clock_at_end(self) -> None:
        if self.clock.is_running() and self.game.is_over():
            self.clock.set(self.clock.left(), False)

    def end_turn(self) -> "Go":
        self._play(self.game.end_turn)
        return RESTART

    def write(self, seat: int, row: int, score: "int | None") -> None:
        game = self.game
        before = game.total(seat)
        self._play(lambda spent: game.write(seat, score, row, spent))
        self.changed_seat, self.changed_by = seat, game.total(seat) - before

    def stop(self) -> "Go":
        self._play(lambda _: self.game.stop())
        return RESTART

    def draw_first(self) -> None:
        players = len(self.game.seats)
        seat = self.journal.draw(lambda: bytes((self.kit.chance.below(players),)))[0]
        self.game.choose_first(seat)
        self._start_turn(False)
        self.decided()

    def _play(self, move: "Callable[[int], None]") -> None:
        """Make a move, given the time that the turn has taken. It may start the next turn."""
        game, runs = self.game, not self.clock.is_paused()
        turn, was_over = (game.round, game.turn), game.is_over()
        move(self._allowance() - self.clock.left())
        self.end_run()
        if (game.round, game.turn) != turn:
            self._start_turn(runs)
        self._stop_clock_at_end()
        if game.is_over() and not was_over:
            self.kit.sound.play(FANFARE)
        self.decided()

    def run_clock(self, runs: bool) -> None:
        self.clock.set(self.clock.left(), runs)
        if not runs:
            self.kit.later(self.save)

    def visit_dice(self) -> "Go":
        memo, turn = self.kit.memo, numbers((self.game.round, self.game.turn))
        if memo[_DICE_TURN] != turn:
            memo["dice"] = b"new turn"  # Dice then frees what the last player held
        memo[_CURSOR], memo[_DICE_TURN] = bytes((self.seat, self.page - PAD)), turn
        return Open("dice", True, self.preset.pack_id if self.preset.has_dice else "")

    def undo(self) -> "Go":
        before = self.game
        go = super().undo()
        self._point_out(before, before.spent, "tracker.undone")
        return go

    def redo(self) -> "Go":
        before = self.game
        go = super().redo()
        self._point_out(before, 0, "tracker.redone")
        return go

    def _point_out(self, before: Game, spent: int, remark: str) -> None:
        """Show what undo or redo has changed. A turn that comes back has its time as it ended."""
        game = self.game
        self.end_run()
        self.remark = remark
        if (game.round, game.turn) != (before.round, before.turn):
            self._start_turn(False)
            self.clock.set(max(0, self._allowance() - spent), False)
        self._stop_clock_at_end()
        for seat in game.seats:
            if game.pad and before.pad and game.pad.columns[seat] != before.pad.columns[seat]:
                self._point_at(seat, PAD, game.total(seat) - before.total(seat))
            for page, value in enumerate(game.counts[seat]):
                if value != before.counts[seat][page]:
                    self._point_at(seat, page, value - before.counts[seat][page])

    def _point_at(self, seat: int, page: int, by: int) -> None:
        self.seat = self.changed_seat = seat
        self.page, self.changed_by = page, by

    def next_tick(self) -> "int | None":
        """Milliseconds until `tick` has something to save or to show."""
        waits = []
        if self.clock.is_running() or self.clock.needs_saving():
            waits.append((self.clock.left() - 1) % 1000 + 1)
        if self._run_at is not None:
            waits.append(max(0, (_SAVE_MS if self._owes_save else RUN_MS) - self._run_age()))
        return min(waits) if waits else None

    def _run_age(self) -> int:
        return 0 if self._run_at is None else since(self.kit.now, self._run_at)

    def tick(self) -> None:
        if self.clock.needs_saving():
            self.kit.later(self.save)
        if self._run_age() >= RUN_MS:
            self.end_run()
        elif self._run_age() >= _SAVE_MS:
            self._save_run()
