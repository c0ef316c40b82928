"""What is shown between decisions: the tumble, the walk, and notices.

The tumble and the walk leave by themselves, so they offer no key.
"""

from satchel.apps.dungeon.saving import HANDED, MISSED, OWN_RULE, WOKE
from satchel.apps.dungeon.screens.sheet import READ_MS, SheetScreen, place_die
from satchel.ui.buttons import A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import avatar, footer, header
from satchel.ui.dialog import Dialog
from satchel.ui.pips import TUMBLE_FRAMES, TUMBLE_MS, tumbling
from satchel.ui.screen import MOVED, OPTIONS, RESTART, STILL, Swap
from satchel.ui.sound import BAD, FANFARE, GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.mode import DungeonTable
    from satchel.apps.dungeon.saving import Notice
    from satchel.rules.dungeon.sheet import Sheet
    from satchel.ui.canvas import Canvas
    from satchel.ui.menu import Action
    from satchel.ui.screen import Go, Screen

_STEP_MS = 80
_RESULT_MS = 600


class Tumble(SheetScreen):
    guarded = True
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
        return MOVED if self.frame else RESTART

    def press(self, button: int) -> "Go | None":
        return RESTART


class Event:
    """One thing that a move did, with the room that the pawn is shown in."""

    def __init__(self, room: int, line: str, heading: str = "", icon: str = "") -> None:
        self.room = room
        self.line = line
        self.heading = heading
        self.icon = icon


class Aftermath(SheetScreen):
    """The pawn walks over the sheet as it was; then the sheet shows each thing that happened."""

    guarded = True

    def __init__(
        self,
        table: "DungeonTable",
        seat: int,
        before: "Sheet",
        way: list[int],
        result: str,  # "cleared", "lost" or "stepped"
        free: bool,
    ) -> None:
        super().__init__(table, seat)
        self.after, self.sheet = self.sheet, before
        self.free = free
        self.way = way[1:]
        self.result = result
        self._ends_badly = self.game.woke or self.after.out
        self._event: Event | None = None
        self._events = self._list_events(result, way[-1])
        self.tick()

    def _list_events(self, result: str, index: int) -> list[Event]:
        table, before, after = self.table, self.sheet, self.after
        say, room = table.kit.say, self.game.dungeon.rooms[index]
        left = after.hits_left(room)
        clears = result == "cleared" and not left
        key = "dungeon.hit_left" if result == "cleared" and left else "dungeon." + result
        events = [Event(index, say(key, left))]
        heading, items = "dungeon.had_to_use", []
        if result == "stepped":
            items = list(before.items)
            for item in after.items:
                items.remove(item)
        elif clears and room.choose and (len(room.choose) == 1 or table.is_computer(self.seat)):
            heading, items = "dungeon.gets", after.items[-1:]
        for item in items:
            name, icon = table.text("item", item.index), table.map.item_icon(item)
            events.append(Event(index, name, heading, icon))
        if clears and room.warp not in (None, index) and not self._ends_badly:
            events.append(Event(after.room, table.text("room", after.room), "dungeon.carried"))
        if clears and room.skip and not self._ends_badly and self.game.winner is None:
            events.append(Event(after.room, say("dungeon.will_miss", room.skip), "", "clock"))
        return events

    def heading(self) -> str:
        return (self._event and self._event.heading) or super().heading()

    def tick(self) -> "Go | None":
        if self._event or len(self.way) < 2:
            return self._go_on()
        self.sheet.room, self.wait = self.way.pop(0), _STEP_MS
        self.table.map.follow(self.sheet.room)
        return None

    def press(self, button: int) -> "Go | None":
        """A press skips the walk and a lone result. Several events are shown one by one."""
        if not self._event and len(self._events) == 1:
            self._go_on()
        return self._go_on()

    def _go_on(self) -> "Go | None":
        table = self.table
        if not self._events:
            return RESTART
        if not self._event:
            won, is_good = self.game.winner is not None, self.result == "cleared"
            table.kit.sound.play(
                FANFARE if won else GOOD if is_good and not self._ends_badly else BAD
            )
        is_first = not self._event
        self.wait = _RESULT_MS if self.result == "cleared" and is_first else READ_MS
        self._event = self._events.pop(0)
        self.sheet = self.after.copy()
        self.sheet.room = self._event.room
        table.map.follow(self.sheet.room)
        # A later event counts as a new screen, so that a late press does not skip it.
        return None if is_first else Swap(self)

    def draw_dice(self, canvas: "Canvas") -> None:
        self.draw_hp(canvas)
        if self._event:
            self.draw_line(canvas, self._event.line, self._event.icon)


def notice_screen(table: "DungeonTable", notice: "Notice", done: "Action") -> "Screen":
    if notice.kind == OWN_RULE:
        name, rule = table.text("room", notice.room), table.text("rule", notice.room)
        dialog = Dialog(name, rule, done, "ui.ok", "ui.menu")
        dialog.on_leave = OPTIONS
        return dialog
    return (Handed if notice.kind == HANDED else Setback)(table, notice, done)


class NoticeScreen(SheetScreen):
    """A person's notice waits for A; a computer's leaves by itself."""

    guarded = True

    def __init__(self, table: "DungeonTable", notice: "Notice", done: "Action") -> None:
        super().__init__(table, notice.seat)
        self.kind, self._done = notice.kind, done
        self.wait = READ_MS if table.is_computer(notice.seat) else None

    def draw_footer(self, canvas: "Canvas") -> None:
        if self.wait is None:
            footer(canvas, "ui.next", "ui.menu")

    def tick(self) -> "Go | None":
        return self._done()

    def press(self, button: int) -> "Go | None":
        return self.tick() if button == A else OPTIONS if button == B else STILL


class Setback(NoticeScreen):
    """A player misses this turn, wakes at the start, or is stranded."""

    def heading(self) -> str:
        return "dungeon.sheet_of"

    def draw_dice(self, canvas: "Canvas") -> None:
        key = "misses" if self.kind == MISSED else "woke" if self.kind == WOKE else "stranded"
        self.draw_hp(canvas)
        self.draw_line(canvas, canvas.say("dungeon." + key), "clock" * (self.kind == MISSED))
        self.draw_footer(canvas)


class Handed(NoticeScreen):
    """The roll, the players who cannot use it, and who gets it."""

    def draw(self, canvas: "Canvas") -> None:
        game, self.free = self.game, False  # to show the dice, and not the gift
        players, first = len(game.sheets), game.roller + game.passed
        header(canvas, canvas.say("dungeon.skipped", sum(game.dice)))
        for place in range((self.seat - first) % players):
            seat = (first + place) % players
            canvas.icon(avatar(seat), 2 + 11 * place, 16)
            if (tag := canvas.words.tag(seat)).isdigit():
                canvas.text(tag, 6 + 11 * place, 28, MIDDLE, font=canvas.small)
            else:
                canvas.describe(tag, 2 + 11 * place, 28)
        self.draw_dice(canvas)
        name = canvas.words.player(self.seat)
        self.draw_line(canvas, canvas.shortened(name, WIDTH - 2, canvas.say("dungeon.goes_to")))
        self.draw_footer(canvas)

    def describe_map(self) -> list[str]:
        return []
