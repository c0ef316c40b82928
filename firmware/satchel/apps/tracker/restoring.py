"""Reads a game and its preset from a journal's fields, and checks them."""

from satchel.apps.tracker.preset import DRAWN, Preset
from satchel.apps.tracker.save import (
    COLUMNS,
    COUNTS,
    FIELDS,
    INPUTS,
    LEFT,
    ORDER,
    PLAYED_OUT,
    ROLL,
    STOPPED,
    TIMES,
    TURN,
)
from satchel.apps.tracker.screens import screens
from satchel.rules.tracker.game import MOST_MS, Game
from satchel.rules.tracker.setup import MOST_TOTAL, Timer, within
from satchel.store.packing import read_numbers, split, unfold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.tracker.setup import Setup
    from satchel.shell.kit import Kit


def restore_game(setup: "Setup", state: list[bytes]) -> Game:
    """Fills the `state` up to all fields, in place."""
    state += [b""] * (FIELDS - len(state))
    values = read_numbers(state[TURN])
    ending, first, turn, round_, spent = values[:5]
    game, counts, times = (
        Game(setup, first),
        read_numbers(state[COUNTS]),
        read_numbers(state[TIMES]),
    )
    each, unused = len(setup.counters), state[COLUMNS + setup.players * bool(game.pad) : LEFT]
    if (len(counts), len(times), len(state)) != (each * setup.players, len(game.times), FIELDS):
        raise ValueError
    game.left, game.order = list(state[LEFT]), list(state[ORDER]) or game.order
    if (
        any(unused)
        or sorted(game.order) != list(game.seats)
        or max(game.left + [0]) >= setup.players
    ):
        raise ValueError
    game.inputs, game.roll = state[INPUTS:ROLL], read_numbers(state[ROLL])
    game.stopped = within("the ending", ending, 0, PLAYED_OUT) == STOPPED
    game.turn = within("the turn", turn, 0, setup.players - 1)
    game.round = within("the round", round_, 0, setup.rounds or MOST_TOTAL)
    game.spent = within("the time", spent, 0, MOST_MS)
    game.times = [within("the time", time, 0, MOST_MS) for time in times]
    for at, value in enumerate(counts):
        if not (value or game.counts[at // each][at % each]):
            continue  # as it began, like most of those that are kept for each opponent
        counter = setup.counters[at % each]
        game.counts[at // each][at % each] = within(
            "a counter", unfold(value), counter.low, counter.high
        )
    if game.pad:
        for seat in game.seats:
            column = read_numbers(state[COLUMNS + seat])
            game.pad.put_column(seat, [unfold(box - 1) if box else None for box in column])
    game.outs = [within("a seat", seat, 0, setup.players - 1) for seat in values[5:]]
    if len(set(game.outs)) < len(game.outs):
        raise ValueError
    game.follow()
    # Only a seat that has been out can be more than a round behind.
    is_even = not (setup.categories or setup.counters or game.left)
    rounds = game.pad.filled if game.pad and is_even else [0]
    if max(rounds) > min(rounds) + 1:
        raise ValueError
    return game


def restore_preset(kit: "Kit", data: bytes) -> Preset:
    pack_id, rest, *own = split(data)
    values = read_numbers(rest)
    preset = Preset(kit, pack_id.decode(), values[0])
    setup = preset.setup
    if own:
        preset.title, preset.changes = own[0].decode(), own[1]
        if own[1]:
            screens.changes.Changes(setup, own[1]).apply(preset)
    setup.players, first, setup.target, setup.rounds = values[1:5]
    lowest_wins, turns, seconds, chess, increment = values[5:10]
    setup.lowest_wins, setup.turns = bool(lowest_wins), bool(turns)
    delay, *by_seat = values[10 + len(setup.counters) :] or [0]
    setup.timer = Timer(seconds, bool(chess), increment, delay, by_seat) if seconds else None
    for at, counter in enumerate(setup.counters):
        low, high = counter.starts()
        counter.start = within("the start", unfold(values[10 + at]), low, high)
    setup.check()
    preset.first = within("the seat", first - 1, DRAWN, setup.players - 1)
    return preset
