"""The games under way. Each has a record of its own, so starting one ends no other."""

from satchel.apps.tracker.preset import Preset
from satchel.apps.tracker.save import INDEX, RECORDS, OutsideUndo, is_over_in
from satchel.apps.tracker.screens import screens
from satchel.store.journal import Journal
from satchel.store.packing import join, numbers, read_numbers, split
from satchel.store.records import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.screen import Go


def _glance(data: bytes) -> tuple[int, bool]:
    state = Journal.decode(data).state
    return OutsideUndo.of(state).number, is_over_in(state)


class Slots:
    def __init__(self, table: "Tracker") -> None:
        self._table, records = table, table.kit.records
        table.flush()
        table.kit.do_chores()
        try:
            self.number, *slots = records.load(INDEX, read_numbers) or [0]
        except Unreadable:
            self.number, slots = 0, []
        self.used: list[str] = []  # the open one first, and then the latest
        self.finished: list[str] = []
        self.games: list[int] = []  # their numbers
        for record in [table.record] + [RECORDS[at % len(RECORDS)] for at in slots] + list(RECORDS):
            try:
                found = None if record in self.used else records.load(record, _glance)
            except Unreadable:
                found = 0, False  # it is kept until its owner drops it
            if found:
                self.used.append(record)
                self.finished += [record] * found[1]
                self.games.append(found[0])
                self.number = max(self.number, found[0])

    def save(self) -> None:
        """With the table's record as the open one."""
        table = self._table
        self.used = [table.record] + [each for each in self.used if each != table.record]
        table.has_others = len(self.used) > 1
        table.kit.memo["games"] = numbers(self.games + [self.number])  # Dice forgets all others
        index = numbers([self.number] + [RECORDS.index(each) for each in self.used])
        table.kit.later(lambda: table.kit.records.save(INDEX, index))


def start(table: "Tracker", preset: Preset, seats: list[list[int]]) -> "Go | None":
    """In place of a finished game, or else beside the others. None if there is no room."""
    slots = Slots(table)
    free = slots.finished + [record for record in RECORDS if record not in slots.used]
    if not free:
        return None
    table.turn_to(free[0])
    slots.number += 1
    slots.save()
    return table.replace(lambda: table.lay_out(preset, seats, slots.number))


def for_next_game(earlier: Preset) -> Preset:
    """In the pack's current version, with the players' adjustments if its rules are the same.

    A set-up with the players' own name or counters stays with the rules that it was made for.
    """
    fresh = Preset(earlier.kit, earlier.kit.newest("tracker", earlier.pack_id) or earlier.pack_id)
    parts = split(earlier.encode())
    if fresh.stamp == earlier.stamp:
        parts[0] = fresh.pack_id.encode()
    elif not parts[2:]:
        return fresh
    return screens.restoring.restore_preset(earlier.kit, join(parts))


def start_over(table: "Tracker") -> None:
    """With the same players, but for those who have left."""
    slots, game, preset = Slots(table), table.game, for_next_game(table.preset)
    seats = [players_in(table, seat) for seat in game.seats if seat not in game.left]
    preset.setup.players = len(seats)
    preset.first = min(preset.first, len(seats) - 1)
    slots.number += 1
    slots.save()
    table.lay_out(preset, seats, slots.number)


def players_in(table: "Tracker", seat: int) -> list[int]:
    return table.seated_players[seat] if seat < len(table.seated_players) else [seat + 1]
