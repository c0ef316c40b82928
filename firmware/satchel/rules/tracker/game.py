"""A tracked game. Seats, counters, rows and rounds count from 0; time is handed in, in ms."""

from satchel.rules import RuleError
from satchel.rules.tracker.pad import Pad
from satchel.rules.tracker.setup import MOST_SEATS, within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.tracker.setup import Setup

MOST_MS = 11_999_000  # 199:59, which increments cannot take a clock past


class Game:
    def __init__(self, setup: "Setup", first: int = 0) -> None:
        setup.check()
        self.setup = setup
        self.seats = range(setup.players)
        self.first = self.turn = self._seat(first)
        self.round = 0
        self.stopped = False  # the players have ended it
        self.counts = [
            [counter.by_seat.get(seat, counter.start) for counter in setup.counters]
            for seat in self.seats
        ]
        self.pad = Pad(setup) if setup.pad else None
        # What each seat has on the clock as its turn starts, and how long the last turn took.
        times = setup.timer.by_seat + [setup.timer.seconds] * setup.players if setup.timer else []
        self.times = [seconds * 1000 for seconds in times[: setup.players]]
        self.spent = 0
        self.outs: list[int] = []  # the seats that are out, in the order that they went
        self.left: list[int] = []  # the seats whose players have left; they are out
        self.inputs = [b""] * MOST_SEATS  # for score formulas, laid out by whoever asks for them
        self.roll: list[int] = []  # likewise: the last roll, and its turn
        self.order = list(self.seats)  # of the turns, round and round; a pad goes by the seats

    def _seat(self, seat: int) -> int:
        return within("the seat", seat, 0, self.setup.players - 1)

    def change(self, seat: int, by: int, counter: int = 0) -> int:
        """Add to a counter, as far as its bounds allow. Gives how much was added."""
        counts, counters = self.counts[self._seat(seat)], self.setup.counters
        if not counters:
            raise RuleError("this game has no counters")
        bounds = counters[within("the counter", counter, 0, len(counters) - 1)]
        if not isinstance(by, int):
            raise RuleError("a counter changes by a whole number, not %r" % (by,))
        if bounds.per_opponent and self._seat(counter - self.setup.versus) == seat:
            raise RuleError("seat %d is not its own opponent" % seat)
        before = counts[counter]
        counts[counter] = max(bounds.low, min(bounds.high, before + by))
        if (other := bounds.takes_from) is not None:
            bounds, left = counters[other], counts[other] + before - counts[counter]
            counts[other] = max(bounds.low, min(bounds.high, left))
        turn = (self.round, self.turn)
        self.follow()
        if (self.round, self.turn) != turn:
            self.spent = 0
        return counts[counter] - before

    def write(
        self, seat: int, score: "int | None", row: "int | None" = None, spent: int = 0
    ) -> None:
        """Score the present round, or any `row`. A seat's new score ends its turn."""
        pad = self.pad
        if not pad:
            raise RuleError("this game has no score pad")
        if row is None:
            if self.setup.categories:
                raise RuleError("say which row the score is for")
            if pad.score(seat, self.round) is not None:
                raise RuleError("seat %d has scored this round: give the row to correct it" % seat)
            row = self.round
        is_new = score is not None and pad.score(seat, row) is None
        if is_new:
            self._must_go_on(spent)
            if self.is_out(seat):
                raise RuleError("seat %d is out" % seat)
        pad.write(seat, row, score)
        self.spent = 0
        if is_new and seat == self.turn:
            self._charge(spent)
        self.follow()

    def may_write(self, seat: int, row: int) -> bool:
        """Once the game is over or the seat is out, a score can be corrected, but none added."""
        pad = self.pad
        if not (pad and 0 <= row < pad.rows() and row <= len(pad.columns[seat])):
            return False
        return pad.score(seat, row) is not None or not (self.is_over() or self.is_out(seat))

    def open_rows(self, seat: int) -> list[int]:
        """Those in which the seat may write a new score."""
        if not self.pad or self.is_over() or self.is_out(seat):
            return []
        column = (self.pad.columns[seat] + [None])[: self.pad.rows()]
        return [row for row, score in enumerate(column) if score is None]

    def has_scored(self, seat: int) -> bool:
        """In the present round."""
        return bool(self.pad and self.pad.filled[seat] > self.round)

    def follow(self) -> None:
        """Work out who is out and, with a pad, the round and who is due."""
        outs = [seat for seat in self.outs if self.is_out(seat)]
        self.outs = outs + [seat for seat in self.seats if seat not in outs and self.is_out(seat)]
        if self.pad:
            self.pad.out = self.outs
            self.round, self.turn = self.pad.rounds_done(), self.pad.due(self.first)

    def end_turn(self, spent: int = 0) -> None:
        """Pass the turn to the next seat that is not out."""
        if self.pad or not self.setup.has_turns():
            raise RuleError("a score ends the turn" if self.pad else "this game has no turns")
        self._must_go_on(spent)
        self._charge(spent)
        self.follow()
        for _ in self.seats:
            self.turn = self.order[self.order.index(self.turn) + 1 - len(self.seats)]
            self.round += self.turn == self.first
            if not self.is_out(self.turn):
                break

    def _must_go_on(self, spent: int) -> None:
        within("the time spent", spent, 0, MOST_MS)
        if self.is_over():
            raise RuleError("the game is over")

    def time_for(self, seat: int) -> int:
        """How long the seat's next turn may take: its clock, and the delay."""
        timer = self.setup.timer
        return min(MOST_MS, self.times[seat] + timer.delay * 1000) if timer else 0

    def _charge(self, spent: int) -> None:
        timer = self.setup.timer
        if timer:
            self.spent = min(spent, self.time_for(self.turn))
            if timer.chess:
                left = min(self.times[self.turn], self.time_for(self.turn) - self.spent)
                added = timer.increment * 1000 if left or self.pad else 0
                self.times[self.turn] = min(MOST_MS, left + added)

    def may_choose_first(self) -> bool:
        """Only until somebody has had a turn."""
        return (self.round, self.turn) == (0, self.first) and not self.is_over()

    def choose_first(self, seat: int) -> None:
        if not self.may_choose_first():
            raise RuleError("the first turn has been played")
        self.first = self.turn = self._seat(seat)
        self.spent = 0
        self.follow()

    def round_order(self) -> list[int]:
        """The seats, from the one that begins each round."""
        at = self.order.index(self.first)
        return self.order[at:] + self.order[:at]

    def is_mid_round(self) -> bool:
        """Have some of those who are playing had one turn more than others?"""
        if self.pad:
            return self.pad.is_mid_round()
        gone = self.round_order()
        gone = gone[: gone.index(self.turn)]
        return bool([seat for seat in gone if not self.is_out(seat)])

    def flag_falls(self, spent: int) -> bool:
        """Does a turn that has taken this long put its player out?"""
        timer = self.setup.timer
        return bool(timer and timer.chess and not self.pad and spent >= self.time_for(self.turn))

    def hangs_on_clock(self) -> bool:
        """Would the game be over if the present turn's time ran out?"""
        is_last = len(self.seats) - len(self.outs) <= 2 - self.setup.together
        return is_last and self.flag_falls(MOST_MS) and not self.is_over()

    def stop(self, spent: int = 0) -> None:
        """End the game as it stands, `spent` into the present turn."""
        if self.flag_falls(spent):
            self.times[self.turn] = 0
            self.follow()
        self.stopped = True

    def is_out(self, seat: int) -> bool:
        """By a counter; or by a chess clock, unless there is a pad to settle the game."""
        for counter, value in zip(self.setup.counters, self.counts[self._seat(seat)]):
            if value != counter.start and counter.reaches(value, counter.lose_at):
                return True
        return seat in self.left or (bool(self.times) and not self.pad and not self.times[seat])

    def won_by(self, seat: int) -> "int | None":
        """The counter with which a seat has reached `win_at`, if it has."""
        for at, counter in enumerate(self.setup.counters):
            mark = counter.win_at
            if mark is not None and counter.reaches(self.counts[seat][at], mark):
                return None if self.is_out(seat) else at
        return None

    def is_over(self) -> bool:
        setup = self.setup
        if self.stopped or (self.pad.is_complete() if self.pad else 0 < setup.rounds <= self.round):
            return True
        if self.pad and not (setup.counters or self.left):
            return False  # nobody can be out
        playing = [seat for seat in self.seats if not self.is_out(seat)]
        if len(playing) < (1 if setup.together else min(2, setup.players)):
            return True
        return bool([seat for seat in playing if self.won_by(seat) is not None])

    def total(self, seat: int) -> int:
        """What the seats are ranked by: the pad's total, or else the first counter."""
        counts = self.counts[self._seat(seat)]
        return self.pad.totals[seat] if self.pad else counts[0] if counts else 0

    def result(self, seat: int) -> "tuple[int | None, int]":
        """What a seat's place rests on: a counter, or None for the pad; and its value."""
        counter = self.won_by(seat)
        if counter is not None:
            return counter, self.counts[seat][counter]
        return None if self.pad else 0, self.total(seat)

    def rank(self, seat: int) -> tuple[bool, int, bool, int]:
        """The higher rank is ahead. Of those who are out, whoever lasted longer is."""
        total = self.total(seat)
        return (
            not self.is_out(seat),
            self.outs.index(seat) if seat in self.outs else 0,
            self.won_by(seat) is not None,
            -total if self.setup.lowest_wins else total,
        )

    def standings(self) -> list[int]:
        """The seats, best first."""
        return sorted(self.seats, key=lambda seat: (self.rank(seat), -seat), reverse=True)

    def leaders(self) -> list[int]:
        """The best of the seats that are not out; several in a tie."""
        if self.pad and not (self.setup.counters or self.left):
            totals = self.pad.totals
            top = min(totals) if self.setup.lowest_wins else max(totals)
            return [seat for seat in self.seats if totals[seat] == top]
        ranks = [self.rank(seat) for seat in self.seats]
        best = max(ranks)
        return [seat for seat in self.seats if ranks[seat] == best] if best[0] else []

    def winners(self) -> list[int]:
        """Nobody, while the game goes on or if it is played together."""
        return self.leaders() if self.is_over() and not self.setup.together else []
