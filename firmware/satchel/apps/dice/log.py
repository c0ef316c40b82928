"""The last rolls. The `rolls` record, which gives way when storage is short."""

from satchel.apps.dice.tray import pack_faces, unpack_faces
from satchel.store.packing import fold, join, numbers, read_numbers, split, unfold
from satchel.store.records import EXPENDABLE, Full

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dice.roll import Roll
    from satchel.store.records import Records

KEPT = 50
_MOST_FACES = 12  # of a larger roll, only the total is kept


class Log:
    """Newest first. An entry leaves out its expression when that is the newer entry's too."""

    def __init__(self, entries: list[bytes]) -> None:
        self._entries = entries

    @staticmethod
    def load(records: "Records") -> "Log":
        return Log(records.load(EXPENDABLE, split) or [])

    def add(self, text: str, roll: "Roll") -> None:
        expression = text.encode()
        if self._entries:
            parts = split(self._entries[0])
            if parts[2] == expression:
                self._entries[0] = join(parts[:2])
        faces = pack_faces(roll.faces()) if len(roll.dice) <= _MOST_FACES else b""
        self._entries.insert(0, join((numbers((fold(roll.total),)), faces, expression)))
        del self._entries[KEPT:]

    def rolls(self) -> list[tuple[str, int, list[int]]]:
        """Each as (expression, total, faces)."""
        rolls = []
        text = ""
        for entry in self._entries:
            parts = split(entry)
            text = parts[2].decode() if len(parts) > 2 else text
            rolls.append((text, unfold(read_numbers(parts[0])[0]), unpack_faces(parts[1])))
        return rolls

    def save(self, records: "Records") -> None:
        while self._entries:
            try:
                records.save(EXPENDABLE, join(self._entries))
                return
            except Full:
                del self._entries[len(self._entries) // 2 :]
