"""A score pad: a column for each seat, and a row for each round or category."""

from satchel.rules import RuleError
from satchel.rules.tracker.setup import MOST_ROUNDS, MOST_TOTAL, within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from satchel.rules.tracker.setup import Category, Setup


class Pad:
    """Rounds are filled in order, and categories in any. None is an empty box."""

    def __init__(self, setup: "Setup") -> None:
        self._setup = setup
        self.columns: list[list[int | None]] = [
            [None] * len(setup.categories) for _ in range(setup.players)
        ]
        self.totals = [0] * setup.players
        self.filled = [0] * setup.players
        self.out: list[int] = []  # the seats that no round waits for

    def category(self, row: int) -> "Category":
        return self._setup.categories[row] if self._setup.categories else self._setup.plain

    def score(self, seat: int, row: int) -> "int | None":
        column = self.columns[within("the seat", seat, 0, len(self.columns) - 1)]
        return column[row] if 0 <= row < len(column) else None

    def _counts(self) -> list[int]:
        """How many scores each seat that is still playing has."""
        if not self.out:
            return self.filled
        counts = [count for seat, count in enumerate(self.filled) if seat not in self.out]
        return counts or [max(self.filled)]

    def rounds_done(self) -> int:
        return min(self._counts())

    def is_mid_round(self) -> bool:
        return max(self._counts()) > self.rounds_done()

    def rows(self) -> int:
        """How many can be written in: the categories, or the rounds up to the present one."""
        if self._setup.categories:
            return len(self._setup.categories)
        return max(max(self.filled), self.rounds_done() + (not self.is_complete()))

    def is_complete(self) -> bool:
        """A target ends the game only once everybody has scored that round."""
        setup, done = self._setup, self.rounds_done()
        if done >= (setup.last_round() or MOST_ROUNDS):
            return True
        return 0 < setup.target <= max(self.totals) and not self.is_mid_round()

    def due(self, first: int) -> int:
        """The seat that scores next, going round from `first`."""
        done, players = self.rounds_done(), len(self.filled)
        for step in range(players):
            seat = (first + step) % players
            if self.filled[seat] == done and seat not in self.out:
                return seat
        return first

    def towards_bonus(self, seat: int) -> int:
        return self._towards_bonus(self.columns[seat])

    def _towards_bonus(self, column: "Sequence[int | None]") -> int:
        bonus = self._setup.bonus
        return sum([column[row] or 0 for row in bonus.rows]) if bonus else 0

    def write(self, seat: int, row: int, score: "int | None") -> None:
        """Fill or correct a box. None empties a category."""
        within("the seat", seat, 0, len(self.columns) - 1)
        within("the row", row, 0, self.rows() - 1)
        if score is not None:
            self.category(row).check(score)
        column = list(self.columns[seat])
        if row > len(column):
            raise RuleError("seat %d has not scored round %d yet" % (seat, len(column)))
        column[row : row + 1] = [score]
        self.put_column(seat, column)

    def put_column(self, seat: int, column: "list[int | None]") -> None:
        setup = self._setup
        scores = [score for score in column if score is not None]
        if setup.categories:
            within("the number of rows", len(column), len(setup.categories), len(setup.categories))
            for category, score in zip(setup.categories, column):
                if score is not None:
                    category.check(score)
        elif len(scores) < within("the round", len(column), 0, setup.rounds or MOST_ROUNDS):
            raise RuleError("a round's score can be corrected, but not left out")
        elif scores:
            self._setup.plain.check(min(scores))
            self._setup.plain.check(max(scores))
        total, bonus = sum(scores), setup.bonus
        if bonus and self._towards_bonus(column) >= bonus.at_least:
            total += bonus.points
        self.totals[seat] = within("a total", total, -MOST_TOTAL, MOST_TOTAL)
        self.columns[seat], self.filled[seat] = column, len(scores)
