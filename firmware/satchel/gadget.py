"""The core's one entry: the port hands in time and button edges, and is told when to call again."""

from satchel.apps.kit import Kit
from satchel.apps.navigator import Navigator
from satchel.ticks import after, since
from satchel.ui.buttons import MENU, A, B, Buttons
from satchel.ui.canvas import Canvas
from satchel.ui.screen import DOUBLE_PRESS_MS, MOVED, OPTIONS, STILL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.port import Edge, Port
    from satchel.ui.screen import Go, Screen

OFF, DIM, BRIGHT = range(3)
DIM_AFTER_MS = 45_000
OFF_AFTER_MS = 180_000
_RELOAD_MS = 20_000


class Gadget:
    def __init__(self, port: "Port", lean: bool = True) -> None:
        """A `lean` gadget unloads a mode's modules on leaving it."""
        self.kit = Kit(port)
        self.canvas = Canvas(port.surface, self.kit.assets, self.kit.words)
        self.navigator = Navigator(self.kit, lean)
        self.light = BRIGHT
        self._buttons = Buttons()
        self._wishes = ("", "")
        self._active_at: int | None = None
        self._tick_at: int | None = None
        self._reloaded_at: int | None = None
        self._reloads = False
        self._last_press = (MENU, 0)  # button, when
        self._moved_on = False  # to another screen, since then

    @property
    def screen(self) -> "Screen":
        return self.navigator.stack[-1]

    def step(self, now: int, edges: "list[Edge]") -> "int | None":
        """Do what is due. Gives the milliseconds until more is; None, not before a press."""
        if self._active_at is None:
            self._active_at = now
            self._act(self._boot, now)
        elif self._reloads:
            self._reloads = False
            self._act(self.navigator.reload, now)
        presses = self._buttons.feed(now, edges)
        if self.light == OFF:
            if not any(down for _, down, _ in edges):
                return None
            self._buttons.swallow()
            self._active_at, presses = now, []
        for button, at in presses:
            self._active_at = now
            if not self._reloads:
                self._press(button, at, now)
        if self._reloads:
            return 0
        if self._tick_at is not None and since(now, self._tick_at) >= 0:
            self._active_at = now
            self._act(lambda: self.screen.tick(), now)
        self.kit.sound.advance(now)
        wait = 0 if self._reloads else self._dim(since(now, self._active_at))
        if wait is None:
            return None
        for due in self._buttons.deadlines() + [self._tick_at, self.kit.sound.due]:
            if due is not None:
                wait = min(wait, max(0, since(due, now)))
        return wait

    def start_with(self, language: str, route: str) -> None:
        """Before the first step: choose the language or the mode, where one is given."""
        self._wishes = (language, route)

    def _boot(self) -> None:
        language, route = self._wishes
        self.kit.load_settings(language)
        self.navigator.resume(route)

    def _dim(self, idle: int) -> "int | None":
        """Set the display's light, and give the time until it next changes."""
        light = BRIGHT if idle < DIM_AFTER_MS else DIM if idle < OFF_AFTER_MS else OFF
        if light != self.light:
            self.light = light
            self.kit.port.surface.light(light)
        return (None, OFF_AFTER_MS - idle, DIM_AFTER_MS - idle)[light]

    def _press(self, button: int, at: int, now: int) -> None:
        """No local holds the screen: one that closes must be freed before the next is loaded."""
        last_button, last_at = self._last_press
        self._last_press = (button, at)
        repeated = button == last_button and 0 <= since(at, last_at) < DOUBLE_PRESS_MS
        if repeated and self._moved_on and self.screen.guarded and button in (A, B):
            return
        self._moved_on = False
        if button == MENU and not self.screen.captures:
            self._act(lambda: OPTIONS, now)
        else:
            self._act(lambda: self.screen.press(button), now)

    def _act(self, action: "Callable[[], Go | None]", now: int) -> None:
        """One line from cause to effect: act, go where that leads, draw, then save."""
        try:
            go = action()
            if go is MOVED:
                self.canvas.present(self.screen, False)
            elif go is not STILL:
                self._moved_on = self._moved_on or go is not None
                self.navigator.follow(go)
                self.canvas.present(self.screen, True)
            self._make_room()
            if self.kit.do_chores():
                self._make_room()
        except Exception as error:  # not KeyboardInterrupt: Ctrl-C must reach the REPL
            self._recover(error, now)
        wait = None if self._reloads else self.screen.wait
        self._tick_at = None if wait is None else after(now, wait)

    def _make_room(self) -> None:
        """Keep a cramped heap's free space in large pieces.

        Caches lie strewn over it, and so would whatever is made next, among the garbage.
        """
        if self.kit.port.cramped:
            self._forget()
            self.kit.port.free_memory()

    def _forget(self) -> None:
        self.canvas.forget()
        self.kit.words.forget()

    def _recover(self, error: Exception, now: int) -> None:
        if isinstance(error, MemoryError):
            self._forget()
            # A full or cut-up heap is cured by starting the mode again, unless that was just tried.
            tried, self._reloaded_at = self._reloaded_at, now
            if tried is None or not 0 <= since(now, tried) < _RELOAD_MS:
                print("Satchel: %r; opening the mode anew" % error)
                self._reloads = True  # in the next step: until then, callers hold the old mode
                return
            self.navigator.abandon()
        from satchel.apps.trouble import explain

        screen, goes_on = explain(self.kit, error, self.navigator.route)
        if not goes_on:
            self.kit.drop_chores()
            self.navigator.abandon()
        self.navigator.stack.append(screen)
        self.canvas.present(screen, True)
