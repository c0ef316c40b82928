"""What the players have given for rows whose score is a formula.

A seat's field has as many numbers for each row as any row has inputs: 0 for an input that is not
given, or else its place in its range, from 1. Zeros at the end are left out.
"""

from satchel.rules import RuleError
from satchel.rules.tracker.formula import work_out
from satchel.store.packing import numbers, read_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.rules.tracker.game import Game
    from satchel.rules.tracker.setup import InputData


def _asked_by_row(game: "Game") -> "list[list[InputData]]":
    """All rounds ask alike, so they have one entry."""
    rows = game.setup.categories or [game.setup.plain]
    return [row.scoring.get("inputs", []) if row.scoring else [] for row in rows]


def asked(game: "Game", row: int) -> "list[InputData]":
    rule = game.pad and game.pad.category(row).scoring
    return rule.get("inputs", []) if rule else []


def _slots(game: "Game") -> int:
    return max(map(len, _asked_by_row(game)))


def given(game: "Game", row: int) -> "list[list[int | None]]":
    """For each seat, a value for each of the row's inputs."""
    inputs, start, seats = asked(game, row), row * _slots(game), []
    for seat in game.seats:
        places = read_numbers(game.inputs[seat])[start:] + [0] * len(inputs)
        seats.append([each["low"] + at - 1 if at else None for each, at in zip(inputs, places)])
    return seats


def check_inputs(game: "Game") -> None:
    """Raises ValueError for what nobody can have given."""
    slots, rows = _slots(game), game.pad.rows() + 1 if game.pad else 0
    counts = []  # of the values that each place can have
    for inputs in _asked_by_row(game):
        counts += [each["high"] - each["low"] + 1 for each in inputs] + [0] * (slots - len(inputs))
    counts = counts + [0] * slots if game.setup.categories else counts * rows
    for seat, field in enumerate(game.inputs):
        places = read_numbers(field)
        if len(places) > len(counts) * (seat in game.seats):
            raise ValueError
        for place, count in zip(places, counts):
            if place > count:
                raise ValueError


def give(table: "Tracker", seat: int, row: int, values: "list[int | None]") -> None:
    """One decision: the inputs of a box, and its score once all are there.

    Raises ArithmeticError or RuleError, and changes nothing, if that score cannot be written.
    """
    game = table.game
    pad, before = game.pad, game.inputs[seat]
    rule = pad and pad.category(row).scoring
    if not (pad and rule):
        raise RuleError("this row has no inputs")
    known = [value for value in values if value is not None]
    score = work_out(rule["score"], known, row + 1) if len(known) == len(values) else None
    places, start = read_numbers(before), row * _slots(game)
    places += [0] * (start + len(values) - len(places))
    for at, each in enumerate(rule["inputs"]):
        value = values[at]
        places[start + at] = 0 if value is None else value - each["low"] + 1
    game.inputs[seat] = numbers(places).rstrip(b"\0")
    try:
        if score is None and (known or pad.score(seat, row) is None):
            table.play(lambda _: None)
        else:
            table.write(seat, row, score)
    except RuleError:
        game.inputs[seat] = before
        raise
