"""What is only watched: the tumble, the players skipped, and the walk. A press skips it."""

from satchel.apps.dungeon.sheet_screen import SheetScreen, place_die
from satchel.ui.chrome import footer
from satchel.ui.pips import TUMBLE_FRAMES, TUMBLE_MS, tumbling
from satchel.ui.screen import MOVED, RESTART
from satchel.ui.sound import BAD, FANFARE, GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.state import DungeonState
    from satchel.rules.dungeon.sheet import Sheet
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

_STEP_MS = 80
_RESULT_MS = 600
_READ_MS = 1300


class Watched(SheetScreen):
    guarded = True

    def finish(self) -> "Go":
        return self.table.announce()

    def tick(self) -> "Go | None":
        return self.finish()

    def press(self, button: int) -> "Go | None":
        return self.finish()


class Tumble(Watched):
    wait = TUMBLE_MS
    frame = TUMBLE_FRAMES

    def draw_dice(self, canvas: "Canvas") -> None:
        self.draw_hp(canvas)

    def draw_focus(self, canvas: "Canvas") -> None:
        count = len(self.game.dice)
        for index in range(count):
            face, hop = tumbling(self.frame, index, 6)
            place_die(canvas, face, index, count, hop=hop)

    def tick(self) -> "Go | None":
        self.frame -= 1
        return MOVED if self.frame else self.finish()


class Skipped(Watched):
    wait = _READ_MS

    def __init__(self, table: "DungeonState", first: int, asked: int) -> None:
        super().__init__(table, first)
        self.last = (asked - 1) % len(self.game.sheets)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        self.draw_hp(canvas)
        key = "dungeon.skipped" if self.last == self.seat else "dungeon.skipped_many"
        self.draw_line(canvas, canvas.say(key, sum(self.game.dice), self.seat + 1, self.last + 1))
        footer(canvas, "ui.next", "")

    def finish(self) -> "Go":
        return RESTART


class Aftermath(Watched):
    """The pawn walks over the sheet as it was; then the sheet shows what happened."""

    def __init__(
        self,
        table: "DungeonState",
        seat: int,
        before: "Sheet",
        way: list[int],
        what: str,
        free: bool,
    ) -> None:
        super().__init__(table, seat)
        self.after, self.sheet = self.sheet, before
        self.free = free
        self.way = way[1:]
        self.what = "woke" if self.game.woke else "stranded" if self.after.out else what
        self.tick()

    def tick(self) -> "Go | None":
        if self.sheet is self.after:
            return self.finish()
        if len(self.way) > 1:
            self.sheet.room, self.wait = self.way.pop(0), _STEP_MS
        else:
            self._arrive()
        self.table.map.follow(self.sheet.room)
        return None

    def _arrive(self) -> None:
        self.sheet = self.after
        self.wait = {"cleared": _RESULT_MS, "lost": _READ_MS, "stepped": _READ_MS}.get(self.what)
        won = self.game.winner is not None
        self.table.kit.sound.play(FANFARE if won else GOOD if self.what == "cleared" else BAD)

    def draw_dice(self, canvas: "Canvas") -> None:
        self.draw_hp(canvas)
        if self.sheet is self.after:
            self.draw_line(canvas, canvas.say("dungeon." + self.what))
        footer(canvas, "ui.next", "")
