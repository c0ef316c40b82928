"""A port opens this route when it cannot read its storage, or has lost it but has a backup."""

from satchel.shell.mode import Mode
from satchel.shell.routes import HOME, PLACE
from satchel.store.records import EXPENDABLE, Full, is_sealed, unseal
from satchel.store.settings import RECORD, Settings
from satchel.ui.buttons import B
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row
from satchel.ui.screen import RESTART, Open, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from satchel.port import Storage
    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go, Screen

    class MirroredStorage(Storage, Protocol):
        """CircuitPython's log in the nvm, which has a copy on the drive."""

        unknown: bool  # the nvm holds something that this version cannot read

        def spare_copy(self) -> dict[str, bytes]: ...
        def rewrite(self, records: dict[str, bytes], /) -> None: ...
        def needs_rescue(self) -> bool: ...
        def decline_rescue(self) -> None: ...
        def erase_unknown(self) -> None: ...


class Offer(Dialog):
    def __init__(self, mode: "Rescue") -> None:
        self._say = say = mode.kit.say
        self._decline = mode.decline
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
            return Dialog(self.title, self._say("rescue.sure"), self._decline, "rescue.without")
        return super().press(button)


class Rescue(Mode):
    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self._storage: MirroredStorage = kit.port.storage  # type: ignore[assignment]
        self._is_mirrored = hasattr(kit.port.storage, "spare_copy")  # any board can open the route
        copy = self._storage.spare_copy() if self._is_mirrored else {}
        self._copy = {name: copy[name] for name in copy if name != PLACE and is_sealed(copy[name])}
        if RECORD in self._copy and not self._storage.read(RECORD):
            self._use_language_of_copy()

    def _use_language_of_copy(self) -> None:
        language = Settings.decode(unseal(self._copy[RECORD])).language
        if language in [code for code, _ in self.kit.content("languages")]:
            self.kit.settings.language = self.kit.words.language = language
            self.kit.words.forget()

    def screen(self) -> "Screen":
        if self._is_mirrored and self._storage.unknown:
            return self._keep_or_erase()
        return Offer(self) if self._copy else self._notice("rescue.none", self.decline)

    def _keep_or_erase(self) -> "Screen":
        say = self.kit.say
        title = say("rescue.unknown_title")
        sure = Dialog(title, say("rescue.erase_sure"), self._erase, "ui.delete", "ui.keep")
        choice = Menu(
            title, [Row(say("rescue.keep"), _home), Row(say("rescue.erase"), lambda: sure)]
        )
        return Dialog(title, say("rescue.unknown"), lambda: choice, "ui.next", icon="warning")

    def _notice(self, key: str, action: "Callable[[], Go]") -> "Screen":
        return Dialog(self.kit.say("rescue.title"), self.kit.say(key), action, leave="")

    def _erase(self) -> "Go":
        _write(self._storage.erase_unknown)
        return RESTART if self._storage.needs_rescue() else _home()

    def decline(self) -> "Go":
        if self._is_mirrored:
            _write(self._storage.decline_rescue)
        return _home()

    def load(self) -> "Go":
        """A record that survived is newer than its copy, and stays."""
        records = dict(self._copy)
        for name in self._storage.names():
            records[name] = self._storage.read(name) or b""
        for last_try in (False, True):
            try:
                self._storage.rewrite(records)
                break
            except OSError:
                if last_try:
                    raise Full(EXPENDABLE)
                records.pop(EXPENDABLE, None)
        self.kit.load_settings("")
        return Swap(self._notice("rescue.loaded", _home))


def _write(change: "Callable[[], None]") -> None:
    """The shell reports a failure as full storage."""
    try:
        change()
    except OSError:
        raise Full(PLACE)


def _home() -> "Go":
    return Open(HOME)


def start(kit: "Kit") -> Rescue:
    return Rescue(kit)
