"""Opens the set-up form: for a pack, for a saved set-up, or as an earlier game was."""

from binascii import hexlify

from satchel.apps.tracker.preset import Preset
from satchel.apps.tracker.save import FORM_PREFIX
from satchel.apps.tracker.screens import screens
from satchel.apps.tracker.screens.setup_form import (
    CHESS,
    COUNTDOWN,
    NO_TURNS,
    OWN_TIME,
    START,
    UNTIMED,
    Adjustments,
    SetUpForm,
)
from satchel.assets import id_of
from satchel.rules.tracker.setup import MOST_SEATS
from satchel.shell.next_table import NextTable
from satchel.store.records import NeedsPack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from satchel.apps.tracker.table import Tracker
    from satchel.ui.screen import Screen


def _adjustments(pack: Preset, preset: Preset) -> Adjustments:
    chosen, setup, timer = Adjustments(), preset.setup, preset.setup.timer
    chosen.players, chosen.first = setup.players, preset.first
    chosen.target, chosen.rounds = setup.target, setup.rounds
    chosen.lowest_wins, chosen.changes = setup.lowest_wins, hexlify(preset.changes).decode()
    chosen.turns = UNTIMED if setup.turns else NO_TURNS
    chosen.by_seat, chosen.times = [0] * MOST_SEATS, []
    if timer and timer.chess:
        chosen.turns, chosen.clock = CHESS, timer.seconds
        chosen.increment, chosen.delay = timer.increment, timer.delay
        for seat, seconds in enumerate(timer.by_seat):
            chosen.by_seat[seat] = seconds * (seconds != timer.seconds)
    elif timer:
        chosen.turns, chosen.countdown = COUNTDOWN, timer.seconds
    for each in (pack, preset):
        if each.setup.timer:
            chosen.times += [each.setup.timer.seconds] + each.setup.timer.by_seat
        for at, counter in enumerate(each.setup.counters[: each.setup.versus]):
            source = each.sources.get(("counter", at), at)
            if isinstance(source, int):
                setattr(chosen, START % source, counter.start)
    return chosen


def _form_arguments(
    table: "Tracker", pack: Preset, given: Preset, players: "Sequence[int]" = ()
) -> "tuple[Tracker, str, Preset, Adjustments, NextTable]":
    """For a form that opens as `given`, and seats these `players` or else the last table.

    The caller makes the form, as a board's call stack is short.
    """
    who = NextTable(table.kit, 1, MOST_SEATS, True)
    chosen, pack.title = _adjustments(pack, given), given.title
    chosen.players = who.count(chosen.players)
    who.order = list(players) + [each for each in who.order if each not in players]
    name = FORM_PREFIX + ("=" + given.title if given.title else id_of(given.pack_id))
    return table, name, pack, chosen, who


def as_before(table: "Tracker", earlier: Preset) -> SetUpForm:
    """Filled in as an earlier game was set up; if that is the open one, with those who still play."""
    preset, players = screens.slots.for_next_game(earlier), []
    pack = given = Preset(table.kit, preset.pack_id)
    chosen = _adjustments(pack, preset)
    if table.begun and earlier is table.preset:
        playing = [seat for seat in table.game.seats if seat not in table.game.left]
        seats = [screens.slots.players_in(table, seat) for seat in playing]
        players = [seat[at] for at in range(MOST_SEATS) for seat in seats if at < len(seat)]
        chosen.players = min(MOST_SEATS, len(players))
        chosen.teams = len(seats) * (len(players) > len(seats))
    if preset.title and (saved := screens.saved.Saved(table.kit)).has(preset):
        given = saved.preset(preset.title)
        pack = Preset(table.kit, given.pack_id)
    form, values = SetUpForm(*_form_arguments(table, pack, given, players)), dict(chosen.__dict__)
    for seat, seconds in enumerate(chosen.by_seat):
        values[OWN_TIME % seat] = seconds
    form.resume(0, values, None)
    return form


def named(table: "Tracker", name: str) -> "Screen":
    """By a pack's key, or by = and a saved set-up's name. Raises ValueError if that has been removed."""
    if not name.startswith("="):
        pack = Preset(table.kit, name)
        return SetUpForm(*_form_arguments(table, pack, pack))
    try:
        given = screens.saved.Saved(table.kit).preset(name[1:])
        return SetUpForm(*_form_arguments(table, Preset(table.kit, given.pack_id), given))
    except NeedsPack as error:  # the set-up can only wait or be deleted
        why = table.kit.say("trouble." + error.args[0], error.args[1])
        return screens.saved.ask_to_delete(table, name[1:], why + "\n\n")
