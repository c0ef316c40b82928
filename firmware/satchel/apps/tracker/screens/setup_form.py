"""The form that adjusts a pack's set-up before a game. It is remembered for each set-up.

`opening` fills it in, and `starting` reads it.
"""

from satchel.apps.tracker.preset import DRAWN
from satchel.apps.tracker.screens import screens
from satchel.rules.tracker.setup import MOST_ROUNDS, MOST_TOTAL
from satchel.shell.seating import tag
from satchel.ui.dialog import Dialog
from satchel.ui.form import Choice, Field, Form, Number, Toggle
from satchel.ui.menu import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.form_changes import Outline
    from satchel.apps.tracker.preset import Preset
    from satchel.apps.tracker.table import Tracker
    from satchel.rules.tracker.setup import Setup
    from satchel.shell.next_table import NextTable
    from satchel.ui.form import Value

NO_TURNS, UNTIMED, COUNTDOWN, CHESS = range(4)
START = "start%d"  # the attribute for a counter's start, by its place in the pack
OWN_TIME = "clock%d"  # the field for a seat's time
_TURNS = ("ui.off", "ui.on", "tracker.countdown", "tracker.chess")
_TARGET_STEP = 10
_MOST_TEAMS = 4


class Adjustments:
    """What the form sets. Each kind of timer keeps its time while the other is chosen."""

    players = first = teams = target = rounds = turns = increment = delay = 0
    countdown, clock = 60, 300
    by_lot = lowest_wins = False
    changes = ""  # to the counters and rows, in hexadecimal
    by_seat: list[int]  # the times that differ from `clock`
    times: list[int]  # to choose from, beside the usual ones


class _Changes(Field):
    setup: "Setup"

    def allows(self, value: "Value") -> bool:
        """What was remembered may not fit a new version of the pack."""
        return screens.form_changes.fits(self.setup, value)


class SetUpForm(Form):
    """`preset` is the pack's own, but for the title of a saved set-up."""

    long = True
    values: Adjustments

    def __init__(
        self, table: "Tracker", name: str, preset: "Preset", chosen: Adjustments, who: "NextTable"
    ) -> None:
        self.table, self.preset, self.who = table, preset, who
        self.outline: Outline = ("?", False, {})
        title = preset.text("name")
        super().__init__(
            table.kit, name, title, chosen, self._list, lambda: screens.starting.start(self)
        )

    def seats(self) -> int:
        return self.values.teams or self.values.players

    def seat_name(self, seat: int) -> str:
        kit, who = self.table.kit, self.who
        if seat == DRAWN or self.values.teams:
            return kit.say("tracker.drawn" if seat == DRAWN else "tracker.team", seat + 1)
        player = who.players(seat + 1)[seat]
        return kit.words.titled(self.preset.named(tag(kit, who.people, player)))

    def row_of(self, field: Field) -> Row:
        if isinstance(field, _Changes):
            return Row(field.label, lambda: screens.starting.edit(self))
        return super().row_of(field)

    def _counter_fields(self) -> "list[Field]":
        chosen, preset, say = self.values, self.preset, self.table.kit.say
        counters, fields = preset.setup.counters[: preset.setup.versus], []

        def put(place: int, mark: int) -> None:
            chosen.changes = screens.form_changes.with_mark(
                preset.setup, chosen.changes, place, mark
            )

        for at, counter in enumerate(counters):
            if at in self.outline[2]:
                (low, high), label = counter.starts(), say(preset.key("counter", at))
                fields.append(Number(START % at, label, low, high, counter.step))
            if marks := self.outline[2].get(at):
                field = Number(
                    "win%d" % at, say("tracker.wins_at"), marks[1], marks[2], counter.step
                )
                field.is_remembered = False  # the changes are, and it is one of them
                field.bind(lambda mark=marks[0]: mark, lambda mark, at=at: put(at, mark))  # type: ignore[misc]
                fields.append(field)
        return list(fields)

    def _list(self) -> "list[Field | Row]":
        chosen, preset, say = self.values, self.preset, self.table.kit.say
        if chosen.teams >= chosen.players:
            chosen.teams = 0
        setup, count = preset.setup, self.seats()
        if self.outline[0] != chosen.changes:
            counters = setup.counters[: setup.versus]
            self.outline = "", False, dict.fromkeys(range(len(counters)))
            if chosen.changes or [each for each in counters if each.win_at is not None]:
                self.outline = screens.form_changes.outline(setup, chosen.changes)

        def or_none(number: int) -> str:
            return str(number or say("tracker.open"))

        def wins(lowest_wins: bool) -> str:
            return say("tracker.lowest" if lowest_wins else "tracker.highest")

        def winner() -> Field:
            return Choice("lowest_wins", say("tracker.winner"), (False, True), wins)

        fields: list[Field | Row] = [self.who]
        fields += self._counter_fields()
        has_rows = setup.categories or self.outline[1]
        if setup.pad and not has_rows:
            label = say("tracker.target")
            fields.append(Number("target", label, 0, MOST_TOTAL, _TARGET_STEP, or_none))
        if setup.pad:
            fields.append(winner())
        kinds = range(NO_TURNS if setup.has_totals() else UNTIMED, len(_TURNS))
        fields.append(Choice("turns", say("tracker.turns"), kinds, lambda n: say(_TURNS[n])))
        if chosen.turns > UNTIMED:
            fields += screens.clock_fields.timer_fields(self)
        if (setup.pad or chosen.turns != NO_TURNS) and not has_rows:
            fields.append(Number("rounds", say("tracker.rounds"), 0, MOST_ROUNDS, 1, or_none))
        if chosen.first >= count or count == 1:
            chosen.first = 0  # that seat has left
        if count > 1:
            first = Choice("first", say("tracker.first"), range(DRAWN, count), self.seat_name)
            fields.append(first.styled(is_long=True))
        if chosen.players > 2:
            teams = [0] + list(range(2, min(chosen.players, _MOST_TEAMS + 1)))
            fields.append(Choice("teams", say("tracker.teams"), teams, or_none))
        if chosen.teams:
            fields.append(Toggle("by_lot", say("tracker.teams_by_lot")))
        changes = _Changes("changes", say("tracker.parts"))
        changes.setup = setup
        fields.append(changes)
        if has_rows and not setup.pad:
            fields.append(winner())
        fields.append(Row(say("tracker.save_as"), lambda: screens.starting.save(self)))
        if preset.title:
            fields.append(
                Row(say("ui.delete"), lambda: screens.saved.ask_to_delete(self.table, preset.title))
            )
        if preset.has_about():
            fields.append(Row(say("tracker.about"), lambda: Dialog(self.title, preset.about())))
        return fields
