"""The set-ups that were saved under a name. Their record is a list of presets, the latest first."""

from satchel.apps.tracker.preset import Preset
from satchel.apps.tracker.save import SETUPS
from satchel.apps.tracker.screen_limits import MOST_LETTERS
from satchel.apps.tracker.screens import screens
from satchel.assets import id_of
from satchel.store.packing import join, split
from satchel.store.records import NeedsPack
from satchel.ui.dialog import Dialog
from satchel.ui.screen import Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go

MOST_SAVED = 8
_MOST_BYTES, _MOST_NVM_BYTES = 2000, 800


class Saved:
    def __init__(self, kit: "Kit") -> None:
        self._kit = kit
        self.names: list[str] = []
        self._parts: list[bytes] = []
        kit.records.load(SETUPS, self._read)

    def _read(self, data: bytes) -> None:
        self._parts = split(data)
        names = self.names = [split(part)[2].decode() for part in self._parts]
        if not len(set(names)) == len(names) <= MOST_SAVED:
            raise ValueError
        for name in names:
            if not 0 < len(name) <= MOST_LETTERS or min(name.encode()) < 32:
                raise ValueError

    def preset(self, name: str) -> Preset:
        """In its pack's newest version, unless that has other rules. Raises NeedsPack."""
        kit, parts = self._kit, split(self._parts[self.names.index(name)])

        def read() -> Preset:
            try:
                newest = kit.newest("tracker", parts[0].decode()).encode()
                return screens.restoring.restore_preset(kit, join([newest or parts[0]] + parts[1:]))
            except NeedsPack:
                return screens.restoring.restore_preset(kit, join(parts))

        return kit.records.guard(SETUPS, read)

    def has(self, preset: Preset) -> bool:
        """Is the set-up that a game came from still here, and not one of another pack in its place?"""
        if preset.title not in self.names:
            return False
        key = split(self._parts[self.names.index(preset.title)])[0].decode()
        return id_of(key) == id_of(preset.pack_id)

    def _without(self, name: str) -> list[bytes]:
        return [part for each, part in zip(self.names, self._parts) if each != name]

    def _with(self, preset: Preset) -> bytes:
        return join([preset.encode()] + self._without(preset.title))

    def has_room_for(self, preset: Preset) -> bool:
        is_small = hasattr(self._kit.port.storage, "mirror")
        return len(self._with(preset)) <= (_MOST_NVM_BYTES if is_small else _MOST_BYTES)

    def put(self, preset: Preset) -> None:
        """In place of any with its name."""
        self._kit.records.save(SETUPS, self._with(preset))

    def put_first(self, name: str) -> None:
        if name in self.names[1:]:
            data = join([self._parts[self.names.index(name)]] + self._without(name))
            records = self._kit.records
            self._kit.later(lambda: records.save(SETUPS, data))

    def delete(self, name: str) -> None:
        if others := self._without(name):
            self._kit.records.save(SETUPS, join(others))
        else:
            self._kit.records.delete(SETUPS)


def ask_to_delete(table: "Tracker", name: str, why: str = "") -> Dialog:
    def delete() -> "Go":
        Saved(table.kit).delete(name)
        return Only(table.setup_screen())

    return Dialog(name, why + table.kit.say("tracker.delete_sure"), delete, "ui.delete", "ui.keep")
