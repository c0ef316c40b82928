"""Everything that a mode is handed: texts, records, chance, sound and packs."""

import json

from satchel.assets import Assets, id_of
from satchel.chance import Chance
from satchel.screens import with_room
from satchel.shell.alarms import Alarms
from satchel.store.packing import join, split
from satchel.store.records import PACK_CHANGED, PACK_MISSING, Full, NeedsPack, Records, Unreadable
from satchel.store.settings import RECORD, Settings
from satchel.ui.sound import Sound
from satchel.ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from satchel.port import Port

FORMS = "forms"  # the record of what was last set in each form: its name, then that
_MOST_FORMS = 8


class Kit:
    def __init__(self, port: "Port") -> None:
        self.port = port
        self.records = Records(port.storage)
        self.chance = Chance(port.random_bytes)
        self.settings = Settings()
        self.assets = Assets(port)
        self.words = Words(self.assets.read, self.settings.language)
        self.say = self.words.say
        self.sound = Sound(port.tone, self.settings.sound)
        self.came_from = ""  # the mode before this one; none after power-on
        self.argument = ""  # what that mode asked of this one, through `Open`
        self.reply: object = None  # while a mode opens after its visit has closed with a `Reply`
        self.now = 0  # milliseconds, which wrap: see `satchel.ticks`
        self.held = 0  # how often the arrow that is being pressed has repeated
        self.alarms = Alarms()
        self.memo: dict[str, bytes] = {}  # by app: what outlasts a mode, but not a power cut
        self._chores: list[Callable[[], object]] = []

    @property
    def alarm(self) -> "int | None":
        """When the open app's alarm rings, whichever app is open by then."""
        return self.alarms.due.get(self.alarms.app)

    @alarm.setter
    def alarm(self, when: "int | None") -> None:
        self.alarms.set(when)

    def load_settings(self, wanted: str) -> None:
        """Switch to the language that is `wanted`, if there is such a one."""
        self.settings = self.records.load(RECORD, Settings.decode) or self.settings
        saved, usual = self.settings.language, self.words.language
        codes = [usual]
        if wanted or saved != usual:
            codes = [code for code, _ in self.content("languages")]
        self.settings.language = next(code for code in (wanted, saved, usual) if code in codes)
        if wanted in codes and wanted != saved:
            self.save_settings()
        self._obey_settings()

    def save_settings(self) -> None:
        self._obey_settings()
        self.later(lambda: self.records.save(RECORD, self.settings.encode()))

    def _obey_settings(self) -> None:
        self.sound.enabled = self.settings.sound
        self.words.language = self.settings.language
        self.words.forget()

    def later(self, chore: "Callable[[], object]") -> None:
        """Do something slow, such as saving, once the next frame is on the display."""
        self._chores.append(chore)

    def do_chores(self) -> None:
        while self._chores:
            self._chores.pop(0)()

    def drop_chores(self) -> None:
        self._chores = []

    def _forms(self) -> "list[bytes]":
        try:
            return self.records.load(FORMS, split) or []
        except Unreadable:
            return []

    def recall(self, form: str) -> bytes:
        start = form.encode() + b"\n"
        return b"".join(
            [each[len(start) :] for each in self._forms() if each.startswith(start)][:1]
        )

    def remember(self, form: str, data: bytes) -> None:
        def save() -> None:
            start = form.encode() + b"\n"
            others = [each for each in self._forms() if not each.startswith(start)]
            try:
                self.records.save(FORMS, join(([start + data] * bool(data) + others)[:_MOST_FORMS]))
            except Full:
                pass  # it is only a convenience

        if data != self.recall(form):
            self.later(save)

    def will_decode(self, size: int) -> None:
        """As many objects are about to be made as from so many bytes of JSON."""
        getattr(self.port, "will_decode", id)(size)

    def content(self, name: str) -> "Any":  # noqa: ANN401
        """A compiled table of plain data."""
        data = with_room(self.assets.read, name + ".json")
        self.will_decode(len(data))
        return with_room(json.loads, data)

    def packs(self, listed: str) -> "list[str]":
        """The keys of the packs in a list, such as `dungeon`, each in its current version."""
        try:
            keys = self.assets.read("list/" + listed).decode().split()
        except KeyError:
            keys = []
        if self.assets.own:
            self.assets.own.add_to(keys, listed, self.assets)
        return keys

    def newest(self, listed: str, key: str) -> str:
        """The key that the next game takes in place of this one; empty if the list has none."""
        return "".join([each for each in self.packs(listed) if id_of(each) == id_of(key)])

    def versions(self, pack_id: str) -> "list[str]":
        """The keys that an id may have: the owner's, the latest first, then the built-in one's."""
        own = self.assets.own
        return [file.key for file in (own.versions(pack_id) if own else ())] + [pack_id]

    def pack(self, key: str, stamp: "int | None" = None) -> "dict[str, Any]":
        """A pack, with its key as `id`. A save gives the `stamp` of the rules that it was made with.

        A save from before packs had versions gives only an id, and gets the earliest that fits.
        """
        own = self.assets.own
        files = own.versions(id_of(key)) if own and stamp is not None else []
        early = [file for file in reversed(files) if file.id == key]
        keys = [file.key for file in early if not file.added] + [key] + [file.key for file in early]
        is_known = bool(files)
        for each in keys:
            try:
                pack: dict[str, Any] = self.content("packs/" + each)
            except KeyError:
                continue
            if stamp in (None, pack["stamp"]):
                return pack
            is_known = True
        raise NeedsPack(PACK_CHANGED if is_known else PACK_MISSING, id_of(key))

    def pack_text(self, key: str, name: str) -> str:
        return self.say("pack-%s.%s" % (key, name))
