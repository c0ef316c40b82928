"""The tracked game and its moves, with the cursor and the clock that its screens share."""

from binascii import crc32

from satchel.apps.tracker.clock import Clock
from satchel.apps.tracker.preset import DRAWN, Preset
from satchel.apps.tracker.save import (
    OUTSIDE_UNDO,
    PRESET,
    OutsideUndo,
    dump_game,
    is_over_in,
)
from satchel.apps.tracker.screens import screens
from satchel.rules.tracker.game import Game
from satchel.rules.tracker.setup import MOST_SEATS, within
from satchel.shell.table import Table
from satchel.store.packing import numbers
from satchel.ticks import since
from satchel.ui.screen import RESTART, Open
from satchel.ui.sound import FANFARE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.shell.checkpoints import Checkpoints
    from satchel.shell.kit import Kit
    from satchel.shell.table import FinalScores
    from satchel.ui.screen import Go

PAD = -1  # the page of the pad's totals; a counter's page is its index
RUN_MS = 3000  # presses that are closer together than this are one change
_SAVE_MS = 300  # a run is saved when the presses pause, so that a held arrow spares the flash


class Tracker(Table):
    record = "tracker"
    title = "home.tracker"
    rules = "help.tracker"
    has_others = False  # other games are under way
    preset: Preset
    game: Game

    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self.clock = Clock(kit)
        self._kept_time: Checkpoints | None = kit.alarms.clocks.get(kit.alarms.app)
        self.seat = self.page = 0  # the cursor
        self.changed_seat = self.changed_by = 0  # the last change, while it is shown
        self.remark = ""  # why a press did nothing, or that it was undone
        self.announces_first = False  # the first player was drawn, and has yet to be shown
        self.run_at: int | None = None  # the last press of a run that is still open
        self.run_unsaved = False
        self.outside = OutsideUndo()
        self.undo_paused = False  # the clock ran until Undo, and Redo starts it again

    def _checkpoints(self) -> "Checkpoints":
        """Only a game with a timer loads them."""
        self._kept_time = self._kept_time or screens.checkpoints.Checkpoints(self.kit)
        return self._kept_time

    def turn_to(self, record: str) -> None:
        """Put the open game aside, with its clock paused. `resume` then opens this record's."""
        if self.begun:
            self.clock.set(self.clock.left(), False)
            if record != self.record or not self._recorded:  # or it is over, and is being replaced
                self.save()
        self.record, self.begun, self._waiting = record, False, ()
        self.announces_first = self.undo_paused = False
        self.end_run()

    def lay_out(self, preset: Preset, seats: list[list[int]], number: int) -> None:
        """No two games have the same `number`."""
        first = preset.first
        self.announces_first = first == DRAWN
        if self.announces_first:
            first = self.kit.chance.below(preset.setup.players)
        self.preset, self.game = preset, Game(preset.setup, first)
        self.outside, self.undo_paused = OutsideUndo(number), False
        self.seat_players(seats)
        self.end_run()
        self.start_turn(False)

    def dump(self) -> list[bytes]:
        return dump_game(
            self.preset, self.game, self.journal.state[OUTSIDE_UNDO] if self.begun else b""
        )

    def restore(self, state: list[bytes]) -> None:
        restoring = screens.restoring
        if self.begun:
            if state[PRESET] != self.preset.encode():  # a player has joined
                self.preset, self.seat = restoring.restore_preset(self.kit, state[PRESET]), 0
                self.page = self.pages()[0]
            self.game = restoring.restore_game(self.preset.setup, state)
            return
        self.preset = restoring.restore_preset(self.kit, state[PRESET])
        game = self.game = restoring.restore_game(self.preset.setup, state)
        for draw in self.journal.draws():
            within("the seat", draw[0], 0, MOST_SEATS - 1)
        outside = self.outside = OutsideUndo.of(state)
        left = self._checkpoints().time_left(self._checksum(OUTSIDE_UNDO)) if game.times else 0
        self.clock = Clock(
            self.kit, min(outside.left if left is None else left, self._time_at_start())
        )
        seat, page = outside.cursor or (game.turn, 0)
        self.seat = within("the seat", seat, 0, len(game.seats) - 1)
        self.page, outside.cursor = self.pages()[page], (seat, page)

    def _cursor(self) -> tuple[int, int]:
        return self.seat, self.pages().index(self.page)

    def save(self) -> None:
        self.run_unsaved = False
        self.outside.left, self.outside.cursor = self.clock.left(), self._cursor()
        self.journal.state[OUTSIDE_UNDO] = self.outside.encode()
        super().save()
        if self.game.times:
            self._checkpoints().follow(self._checksum(OUTSIDE_UNDO), self.kit.now)
        if self.clock.is_running():
            alarms, game = self.kit.alarms, self.game
            alarms.whose[alarms.app] = self.preset.name(game.turn), game.hangs_on_clock()

    def _needs_saving(self) -> bool:
        """Is there a run of presses, or a move of the cursor, that is not saved yet?"""
        return self.run_unsaved or self.outside.cursor != self._cursor()

    def flush(self) -> None:
        if self.begun and self._needs_saving():
            self.kit.later(self.save)

    def _checksum(self, first: int) -> int:
        """Field by field, since a long pad is too large to join at each press."""
        checksum = 0
        for field in self.journal.state[first:]:
            checksum = crc32(field, checksum)
        return checksum & 0x1FFFFF

    def stamp(self) -> int:
        return self._checksum(PRESET) if self.begun else 0

    def is_finished(self) -> bool:
        return self.game.is_over()

    def final_scores(self) -> "FinalScores | None":
        return screens.result.final_scores(self) if self.game.is_over() else None

    def was_finished(self, state: list[bytes]) -> bool:
        return is_over_in(state)

    def pages(self) -> list[int]:
        """A game of turns alone has one page, with nothing on it."""
        setup = self.preset.setup
        end = min(len(setup.counters), setup.versus + len(self.game.seats))
        return list(range(PAD if setup.pad else 0, end)) or [0]

    def time_of(self, seat: int) -> int:
        """The milliseconds left on a chess clock, or in the present turn."""
        game = self.game
        left = game.time_for(seat) - self.outside.used.get(seat, 0)
        return min(game.times[seat], self.clock.left() if seat == game.turn else max(0, left))

    def _time_at_start(self) -> int:
        return self.game.time_for(self.game.turn)

    def spent(self) -> int:
        """The milliseconds that the present turn has taken."""
        return self._time_at_start() - self.clock.left()

    def clock_number(self) -> int:
        """Numbers the running clock. Chess has one for each seat, a countdown one for each turn."""
        game, timer = self.game, self.game.setup.timer
        return game.turn + (0 if timer and timer.chess else game.round * MOST_SEATS)

    def note_time(self) -> int:
        """Record the time used, before the turn may change. Gives the clock's number."""
        used, clock = self.outside.used, self.clock_number()
        used[clock] = max(used.get(clock, 0), self.spent())
        return clock

    def charge(self, clock: int, milliseconds: int) -> None:
        used = self.outside.used
        used[clock] = max(0, used.get(clock, 0) + milliseconds)

    def set_clock(self, runs: bool) -> None:
        used = self.outside.used.get(self.clock_number(), 0)
        self.clock.set(max(0, self._time_at_start() - used), runs)

    def start_turn(self, runs: bool) -> None:
        self.seat, self.page = self.game.turn, self.pages()[0]
        self.set_clock(runs)

    def end_run(self) -> None:
        """Stop showing the last change. The next press starts a new undo step."""
        self.run_at, self.changed_by, self.remark = None, 0, ""

    def stop_clock_at_end(self) -> None:
        if self.clock.is_running() and self.game.is_over():
            self.clock.set(self.clock.left(), False)

    def end_turn(self) -> "Go":
        self.play(self.game.end_turn)
        return RESTART

    def write(self, seat: int, row: int, score: "int | None") -> None:
        game = self.game
        before = game.total(seat)
        self.play(lambda spent: game.write(seat, score, row, spent))
        self.changed_seat, self.changed_by = seat, game.total(seat) - before

    def stop(self) -> "Go":
        self.play(self.game.stop)
        return RESTART

    def play(self, move: "Callable[[int], None]") -> None:
        """Make a move, given the time that the turn has taken. It may start the next turn."""
        game, runs = self.game, not self.clock.is_paused()
        turn, was_over = (game.round, game.turn), game.is_over()
        clock = self.note_time()
        move(self.spent())
        game = self.game  # another, if a player has joined
        self.end_run()
        self.run_unsaved = self.undo_paused = False
        if (game.round, game.turn) != turn:
            self.charge(clock, -game.spent)
            if game.spent and game.setup.timer and not game.setup.timer.chess:
                self.outside.used = {}  # each new turn of a countdown has all its time
            self.start_turn(runs)
        self.stop_clock_at_end()
        if game.is_over() and not (was_over or self.kit.alarms.rung):
            self.kit.sound.play(FANFARE)
        self.decided()

    def run_clock(self, runs: bool) -> None:
        self.clock.set(self.clock.left(), runs)
        self.undo_paused = False
        self.kit.later(self.save)

    def visit_dice(self) -> "Go":
        """Dice saves which game and turn its dice and bags belong to."""
        game = self.game
        self.kit.memo["dice"] = numbers((self.outside.number, game.round, game.turn))
        return Open("dice", True, self.preset.pack_id)

    def undo(self) -> "Go":
        return screens.undoing.undo(self, super().undo)

    def redo(self) -> "Go":
        return screens.undoing.redo(self, super().redo)

    def next_tick(self) -> "int | None":
        """Milliseconds until `tick` has something to save or to show."""
        waits = []
        if self.clock.is_running():
            waits.append((self.clock.left() - 1) % 1000 + 1)
        if self._needs_saving():
            waits.append(_SAVE_MS)
        if self.run_at is not None:
            waits.append(max(0, RUN_MS - since(self.kit.now, self.run_at)))
        return min(waits) if waits else None

    def tick(self) -> None:
        age = RUN_MS if self.run_at is None else since(self.kit.now, self.run_at)
        if age >= _SAVE_MS:
            self.flush()
        if age >= RUN_MS and self.run_at is not None:
            self.end_run()
