"""A port opens this route when its storage is blank or torn, and it has a copy of the records.

The route is bookmarked like any other, so the offer stays open over a power cut.
"""

from satchel.shell.mode import Mode
from satchel.shell.routes import HOME, PLACE
from satchel.store.records import EXPENDABLE, Full, is_sealed, unseal
from satchel.store.settings import RECORD, Settings
from satchel.ui.buttons import B
from satchel.ui.dialog import Dialog
from satchel.ui.screen import Open, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go, Screen


class Offer(Dialog):
    def __init__(self, mode: "Rescue") -> None:
        self._say = say = mode.kit.say
        super().__init__(
            say("rescue.title"),
            say("rescue.offer"),
            mode.load,
            "rescue.load",
            "rescue.no",
            "warning",
        )

    def press(self, button: int) -> "Go | None":
        if button == B:
            return Dialog(self.title, self._say("rescue.sure"), _home, "rescue.without")
        return super().press(button)


class Rescue(Mode):
    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self._storage: Any = kit.port.storage
        copy = self._storage.spare_copy() if hasattr(self._storage, "spare_copy") else {}
        self._copy = {name: copy[name] for name in copy if name != PLACE and is_sealed(copy[name])}
        if RECORD in self._copy and not self._storage.read(RECORD):
            self._speak_as_before()

    def _speak_as_before(self) -> None:
        language = Settings.decode(unseal(self._copy[RECORD])).language
        if language in [code for code, _ in self.kit.content("index")["languages"]]:
            self.kit.settings.language = self.kit.words.language = language
            self.kit.words.forget()

    def screen(self) -> "Screen":
        return Offer(self) if self._copy else self._notice("rescue.none")

    def _notice(self, key: str) -> "Screen":
        return Dialog(self.kit.say("rescue.title"), self.kit.say(key), _home, leave="")

    def load(self) -> "Go":
        """A record that survived is newer than its copy, and stays."""
        records = dict(self._copy)
        for name in self._storage.names():
            records[name] = self._storage.read(name)
        for last_try in (False, True):
            try:
                self._storage.rewrite(records)
                break
            except OSError:
                if last_try:
                    raise Full(EXPENDABLE)
                records.pop(EXPENDABLE, None)
        self.kit.load_settings("")
        return Swap(self._notice("rescue.loaded"))


def _home() -> "Go":
    return Open(HOME)


def start(kit: "Kit") -> Rescue:
    return Rescue(kit)
