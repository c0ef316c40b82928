"""A mode that holds a game: it saves each decision, and can undo and redo them."""

from binascii import crc32

from satchel.screens import BRIEF, Screens, with_room
from satchel.shell.mode import Mode
from satchel.store.journal import Journal, checked
from satchel.store.packing import join, numbers
from satchel.store.records import Full, NeedsPack
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import RESTART, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from satchel.ui.menu import Action
    from satchel.ui.screen import Go, Screen

    # The game, then for each seat its score, if the game has scores, and its rank. A higher rank is
    # ahead, and the highest wins. A seat with None has no place, as after a lost solo game.
    FinalScores = tuple[str, list[tuple[int | None, Any]]]


class _TableFiles(Screens):
    if TYPE_CHECKING:
        from satchel.shell import recording, seating


if TYPE_CHECKING:
    _files = _TableFiles
else:
    _files = _TableFiles({"satchel.shell.seating": BRIEF, "satchel.shell.recording": BRIEF})


class Table(Mode):
    record = ""  # the name of the save
    title = ""  # the key of the mode's name
    again = "ui.new_game"
    journal: Journal
    begun = False
    seated_players: list[list[int]] = []  # noqa: RUF012 - the players in each; if none, guests in order
    result_serial = 0  # of its entry in the results, once it has finished; 1 until it is given one
    _recorded: object = None  # what the results have of it; () if that is not known
    _unsaved = False
    _waiting: tuple[str, ...] = ()  # the arguments of NeedsPack, if the save waits for its pack
    _sets_up = True

    def dump(self) -> list[bytes]:
        """The state, as the fields of a journal."""
        raise NotImplementedError

    def restore(self, state: list[bytes]) -> None:
        raise NotImplementedError

    def setup_screen(self) -> "Screen":
        raise NotImplementedError

    def game_screen(self) -> "Screen":
        raise NotImplementedError

    def is_finished(self) -> bool:
        raise NotImplementedError

    def final_scores(self) -> "FinalScores | None":
        """For the results: how the game has ended, or None while it goes on."""
        return None

    def seat_players(self, seats: list[list[int]]) -> None:
        """Say who plays, as a game is laid out or later. Undo does not change it."""
        is_plain = seats == [[seat + 1] for seat in range(len(seats))]
        self.seated_players, words = [] if is_plain else seats, self.kit.words
        words.tags, words.avatars = [], {}
        if self.seated_players:
            _files.seating.show(self.kit, seats)

    def _state(self) -> list[bytes]:
        return checked(self.dump(), "dump must give a list of bytes")

    def resume(self) -> "Table":
        try:
            self.kit.records.load(self.record, self._open)
        except NeedsPack as error:
            self._waiting = error.args
        return self

    def resume_or_begin(self) -> "Table":
        """For a mode without set-up or ending: it opens on its game, from the state that it has."""
        self._sets_up = False
        if not self.resume().begun:
            self.journal, self.begun = Journal(self._state()), True
        return self

    def was_finished(self, state: list[bytes]) -> bool:
        """Whether a saved game is over, as far as can be told without its pack."""
        return False

    def _open(self, data: bytes) -> None:
        self.journal = Journal.decode(data)
        self.result_serial = self.journal.serial
        self.seat_players(self.journal.seats)
        self.restore(self.journal.state)
        self.begun, self._recorded = True, None
        if self.result_serial:  # the power may have gone before its entry was written
            self._recorded = ()
            self.kit.later(self._record)

    def screen(self) -> "Screen":
        if self.begun:
            return self.game_screen()
        if not self._waiting:
            return self.setup_screen()
        say, (reason, pack_id) = self.kit.say, self._waiting
        title, text = say(self.title), say("trouble." + reason, pack_id)
        return Dialog(title, text, lambda: Swap(self.setup_screen()), self.again, icon="warning")

    def first_screen(self) -> "Screen":
        if not (self.begun and self._sets_up):
            return self.screen()
        say = self.kit.say
        rows = [Row(say("ui.continue"), lambda: RESTART), Row(say(self.again), self.setup_screen)]
        return Menu(say(self.title), rows, int(self.is_finished()))

    def form_screens(self, name: str) -> "list[Screen]":
        return [self.game_screen(), self.setup_screen()] if self.begun else [self.setup_screen()]

    def replace(self, set_up: "Action") -> "Go | None":
        """Start the game that `set_up` lays out; ask first if that ends an unfinished one."""
        waits = self._waiting and not self.was_finished(self.journal.state)
        if waits or (self.begun and not self.is_finished()):
            say = self.kit.say
            start = call(self._begin, set_up)
            return Dialog(say(self.again), say("ui.replace"), start, "ui.start", "ui.keep")
        return self._begin(set_up)

    def _begin(self, set_up: "Action") -> "Go":
        if self.begun and self._recorded == ():  # storage was full, and this is the last chance
            self._record()
        set_up()
        self.result_serial, self._recorded = 0, None
        self.journal = Journal(self._state())
        self.begun, self._waiting = True, ()
        self.at_once(self.save)
        return RESTART

    def decided(self, follows: bool = False) -> "Go":
        """Record the change just made. It is drawn first and saved after."""
        self._unsaved = True
        self.kit.later(lambda: self.commit(follows))
        return RESTART

    def at_once(self, save: "Callable[[], None]") -> None:
        """For a deal or a shuffle, which must be saved before it shows."""
        try:
            save()
        except Full:
            self.kit.later(self.save)  # to fail again, and be reported, over the right screen

    def stamp(self) -> int:
        return crc32(b"".join(self.journal.state)) & 0x1FFFFF if self.begun else 0

    def can_undo(self) -> bool:
        return self.begun and (self._unsaved or bool(self.journal.past))

    def commit(self, follows: bool = False) -> None:
        self._unsaved = False
        state = self._state()
        if len(state) != len(self.journal.state):
            raise TypeError("dump must give as many parts as when the game began")
        # This and `encode` read stored undo steps, which may be damaged.
        self.kit.records.guard(self.record, lambda: self.journal.commit(state, follows))
        self.save()

    def save(self) -> None:
        scores = self.final_scores()
        self.result_serial = self.result_serial or int(bool(scores))
        self._store()
        if self.result_serial:
            self._record(scores)

    def _store(self) -> None:
        records, journal = self.kit.records, self.journal
        journal.serial, journal.seats = self.result_serial, self.seated_players
        payload = with_room(records.guard, self.record, journal.encode)
        with_room(records.save, self.record, payload)

    def _record(self, scores: "FinalScores | None" = None) -> None:
        """Bring the results up to date with the game as it is saved."""
        scores = scores or self.final_scores()
        latest = scores and (scores, join(map(numbers, self.seated_players)))
        if latest != self._recorded:
            is_retry, self._recorded = self._recorded == (), ()
            if _files.recording.record(self, scores, self._store, is_retry):
                self._recorded = latest

    def undo(self) -> "Go":
        return self._travel(self.journal.undo)

    def redo(self) -> "Go":
        return self._travel(self.journal.redo)

    def _travel(self, step: "Callable[[], None]") -> "Go":
        self.kit.records.guard(self.record, step)
        self.kit.records.guard(self.record, lambda: self.restore(self.journal.state))
        self.kit.later(self.save)
        return RESTART

    def history(self) -> "list[Row]":
        rows = []
        if self.can_undo():
            rows.append(Row(self.kit.say("ui.undo"), self.undo, "undo"))
        if self.begun and self.journal.future:
            rows.append(Row(self.kit.say("ui.redo"), self.redo, "redo"))
        return rows

    def options(self) -> "list[Row]":
        if not (self.begun and self._sets_up):
            return []
        return [Row(self.kit.say(self.again), self.setup_screen, "plus")]
