"""A pack's set-up, as the players have adjusted it."""

from satchel.rules.tracker.setup import Setup
from satchel.store.packing import fold, join, numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from satchel.shell.kit import Kit

DRAWN = -1  # in place of the seat that goes first


class Preset:
    def __init__(self, kit: "Kit", pack_id: str, stamp: "int | None" = None) -> None:
        pack: Any = kit.pack(pack_id, stamp)
        self.kit = kit
        self.pack_id: str = pack["id"]  # its key
        self._saved_as = pack_id
        self.setup = Setup.from_pack(pack)
        self.first = 0
        self.title = ""  # the name under which the players saved it
        self.changes = b""  # to its counters and rows: see changes.py
        # For each counter and row: its place in the pack, or the name that the players gave it.
        self.sources: dict[tuple[str, int], int | str] = {}
        self.icons: list[str] = pack["icons"]
        self.stamp: int = pack["stamp"]
        self._named: int = pack["named"]

    def key(self, name: str, index: int) -> str:
        """Of a numbered text of the pack, such as a counter's name."""
        if name == "counter":
            index = min(index, self.setup.versus)
        source = self.sources.get((name, index), index)
        if isinstance(source, str):
            return "=" + source
        return "pack-%s.%s%d" % (self.pack_id, name, source)

    def text(self, name: str) -> str:
        return (name == "name" and self.title) or self.kit.pack_text(self.pack_id, name)

    def has_about(self) -> bool:
        return bool(self.text("text") or self.text("author"))

    def about(self) -> str:
        """The pack's text and its author, if it gives them."""
        text, author = self.text("text"), self.text("author")
        return (text + "\n\n" * bool(text) + self.kit.say("tracker.by", author)) if author else text

    def name(self, seat: int) -> str:
        return self.kit.words.titled(self.short_name(seat))

    def short_name(self, seat: int) -> str:
        return self.named(self.kit.words.tag(seat))

    def named(self, tag: str) -> str:
        """The pack may have names for guests."""
        is_named = tag.isdigit() and int(tag) <= self._named
        return self.kit.say(self.key("player", int(tag) - 1)) if is_named else tag

    def encode(self) -> bytes:
        setup, timer = self.setup, self.setup.timer
        values = [self.stamp, setup.players, self.first + 1, setup.target, setup.rounds]
        values += [int(setup.lowest_wins), int(setup.turns)]
        values += [timer.seconds, int(timer.chess), timer.increment] if timer else [0, 0, 0]
        values += [fold(counter.start) for counter in setup.counters]
        if timer and (timer.delay or timer.by_seat):
            values += [timer.delay] + timer.by_seat
        own = [self.title.encode(), self.changes] if self.title or self.changes else []
        return join([self._saved_as.encode(), numbers(values)] + own)
