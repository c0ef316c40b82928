"""The last rolls. The `rolls` record, which gives way when storage is short."""

from satchel.apps.dice.tray import FROM_PACK, pack_faces, pack_label, unpack_faces, unpack_label
from satchel.store.packing import fold, join, numbers, read_numbers, split, unfold
from satchel.store.records import EXPENDABLE, Full

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dice.roll import Roll
    from satchel.store.records import Records

KEPT = 50
_MOST_FACES = 12  # of a larger roll, only the totals are kept


class Entry:
    def __init__(self, label: str, totals: list[int], faces: list[int]) -> None:
        self.label = label
        self.totals = totals  # of each separate roll; none for dice that show only symbols
        self.faces = faces


class Log:
    """Newest first. An entry leaves out its label when that is the newer entry's too."""

    def __init__(self, entries: list[bytes]) -> None:
        self._entries = entries

    @staticmethod
    def load(records: "Records") -> "Log":
        """Only the newest entry is checked here, as rolling reads no other."""
        entries = records.load(EXPENDABLE, split) or []
        records.guard(EXPENDABLE, Log(entries[:1]).entries)
        return Log(entries)

    def add(self, text: str, roll: "Roll", has_total: bool = True) -> None:
        label = pack_label(text)
        if self._entries:
            parts = split(self._entries[0])
            if parts[2] == label:
                self._entries[0] = join(parts[:2])
        faces = pack_faces(roll.faces()) if len(roll.dice) <= _MOST_FACES else b""
        totals = numbers([fold(total) for total in roll.totals]) if has_total else b""
        self._entries.insert(0, join((totals, faces, label)))
        del self._entries[KEPT:]

    def entries(self) -> list[Entry]:
        entries: list[Entry] = []
        for entry in self._entries:
            parts = split(entry)
            label = unpack_label(parts[2]) if len(parts) > 2 else entries[-1].label
            totals = [unfold(number) for number in read_numbers(parts[0])]
            if len(entries) == KEPT or not (totals or label[0] == FROM_PACK):
                raise ValueError
            entries.append(Entry(label, totals, unpack_faces(parts[1])))
        return entries

    def save(self, records: "Records") -> None:
        while self._entries:
            try:
                records.save(EXPENDABLE, join(self._entries))
                return
            except Full:
                del self._entries[len(self._entries) // 2 :]
