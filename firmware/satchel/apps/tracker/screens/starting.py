"""What the set-up form leads to: a game, the editor of its counters and rows, or a saved set-up."""

from binascii import hexlify, unhexlify

from satchel.apps.tracker.preset import Preset
from satchel.apps.tracker.screens import screens
from satchel.apps.tracker.screens.setup_form import CHESS, COUNTDOWN, NO_TURNS, START
from satchel.rules import RuleError
from satchel.rules.tracker.setup import Timer
from satchel.ui.dialog import Dialog
from satchel.ui.screen import Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.screens.setup_form import SetUpForm
    from satchel.ui.screen import Go


def _preset(form: "SetUpForm") -> "Preset | Dialog":
    """What the form gives, or why it gives nothing."""
    kit, chosen, why = form.table.kit, form.values, "tracker.bad_start"
    preset = Preset(kit, form.preset.pack_id)
    setup, preset.title = preset.setup, form.preset.title
    for at, counter in enumerate(setup.counters[: setup.versus]):
        counter.start = getattr(chosen, START % at)
    try:
        if chosen.changes:
            changes = screens.changes.Changes(setup, unhexlify(chosen.changes))
            preset.changes = changes.encode()
            changes.apply(preset)
        why = "tracker.nothing"
        setup.players, preset.first = form.seats(), chosen.first
        setup.target = 0 if setup.categories else chosen.target
        setup.lowest_wins = chosen.lowest_wins
        setup.turns, setup.timer = chosen.turns != NO_TURNS, None
        setup.rounds = chosen.rounds if (setup.pad or setup.turns) and not setup.categories else 0
        if chosen.turns == CHESS:
            own = chosen.by_seat[: setup.players]
            own = [seconds or chosen.clock for seconds in own if any(own)]
            setup.timer = Timer(chosen.clock, True, chosen.increment, chosen.delay, own)
        elif chosen.turns == COUNTDOWN:
            setup.timer = Timer(chosen.countdown)
        setup.check()
    except RuleError:
        return Dialog(form.title, kit.say(why))
    return preset


def start(form: "SetUpForm") -> "Go | None":
    table, chosen, preset, count = form.table, form.values, _preset(form), form.seats()
    if isinstance(preset, Dialog):
        return preset
    players, is_drawn = form.who.players(chosen.players), chosen.teams and chosen.by_lot
    if is_drawn:
        players = [players[at] for at in table.kit.chance.order(len(players))]
    # Partners sit apart: with two teams, the first and third players are one.
    seats = [[players[at] for at in range(seat, len(players), count)] for seat in range(count)]
    go = screens.slots.start(table, preset, seats)
    if not go:
        return screens.games.no_room(table, lambda: start(form))
    form.who.keep(chosen.players)
    if preset.title:
        screens.saved.Saved(table.kit).put_first(preset.title)
    return Only(table.screen(), screens.players.Players(table)) if is_drawn else go


def edit(form: "SetUpForm") -> "Go":
    detour = screens.detour.from_form(form, form.preset.pack_id)
    detour.state["names"] = [form.seat_name(seat) for seat in range(form.seats())]
    places = range(form.preset.setup.versus)
    detour.state["starts"] = [getattr(form.values, START % at) for at in places]
    detour.state["edits"]["changes"] = form.values.changes
    return detour.go("edit")


def save(form: "SetUpForm") -> "Go":
    preset = _preset(form)
    if isinstance(preset, Dialog):
        return preset
    preset.setup.players = form.values.players  # teams belong to a table, not to a set-up
    detour = screens.detour.from_form(form, hexlify(preset.encode()).decode())
    detour.state["own"] = preset.title
    return detour.go("save")
