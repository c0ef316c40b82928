"""The core's one entry: the port hands in time and button edges, and is told when to call again.

A Pico's call stack holds about 27 calls, so a press reaches its screen through as few as it can.
"""

from satchel.screens import making_room
from satchel.shell.battery import BatteryWatch
from satchel.shell.kit import Kit
from satchel.shell.light import OFF, Light
from satchel.shell.navigator import Navigator, NeedsRestart
from satchel.ticks import after, since
from satchel.ui.buttons import MENU, A, B, Buttons
from satchel.ui.canvas import Canvas
from satchel.ui.screen import DOUBLE_PRESS_MS, MOVED, OPTIONS, STILL
from satchel.ui.sound import ALARM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.port import Edge, Pausing, Port
    from satchel.ui.screen import Go, Screen, Touched

_DRAFT_MS = 300  # a draft is saved when the presses pause for this long, to spare the flash
_NO_PRESS = -1


def _is_due(when: "int | None", now: int) -> bool:
    return when is not None and since(now, when) >= 0


class Gadget:
    def __init__(self, port: "Port", lean: bool = True) -> None:
        """A `lean` gadget unloads a mode's modules on leaving it."""
        self.kit = Kit(port)
        self.canvas = Canvas(port.surface, self.kit.assets, self.kit.words)
        self.navigator = Navigator(self.kit, lean)
        self._light = Light(self.kit)
        self._battery = BatteryWatch(self.kit)
        self._buttons = Buttons()
        self._ringing: Screen | None = None
        self._start_with: tuple[str, str] | None = ("", "")  # until the first step
        self._tick_at: int | None = None
        self._draft_at: int | None = None
        self._reloads = False
        self._pressed_at = 0
        self._arrival: tuple[int, int] | None = None  # the button that led to this screen, and when
        self._touch_presses: list[int] = []
        making_room[:] = [self._make_room] * lean

    @property
    def screen(self) -> "Screen":
        if not self.kit.alarms.rung:
            self._ringing = None
            return self.navigator.stack[-1]
        if not self._ringing:
            from satchel.shell.ringing import Ringing

            self._ringing = Ringing(self.kit)
        return self._ringing

    @property
    def light(self) -> int:
        return self._light.level

    def start_with(self, language: str, route: str) -> None:
        """Before the first step: choose the language or the mode, where one is given."""
        self._start_with = (language, route)

    def step(self, now: int, edges: "list[Edge]") -> "int | None":
        """Do what is due. Gives the milliseconds until more is; None, not before a press."""
        kit = self.kit
        kit.now = now
        if self._start_with:
            self._light.wake(now)
            self._act(self._boot)
        elif self._reloads:
            self._reloads = False
            if self.navigator.may_restart():
                if self.navigator.stack:  # or the heap filled while the mode was opening
                    self._act(self.navigator.save)
                kit.port.restart()  # type: ignore[attr-defined]
            self._act(self.navigator.reload)
        presses = self._presses(now, edges)
        self._touch_join(presses)
        if not self._reloads:
            self._ring(now)  # before the presses, which came too late
        while presses and not self._reloads:
            button, at = presses.pop(0)
            self._light.wake(now)
            kit.held = 0 if presses else self._buttons.repeated
            if (self.screen.repeats or not kit.held) and not self._is_too_soon(button, at):
                # What lies beneath an alarm has not been seen yet when that goes.
                self._arrival = (_NO_PRESS, at) if kit.alarms.rung else None
                self._act(None, (button, at))
        if not self._reloads:
            self._keep_time(now)
        if self._reloads:
            return 0
        wait = self._light.update(now)
        own = [self._tick_at, self._draft_at, kit.sound.due]
        own += kit.alarms.deadlines()
        for due in self._buttons.deadlines() + own:
            if due is not None:
                left = max(0, since(due, now))
                wait = left if wait is None or left < wait else wait
        return wait

    def touch_step(self, now: int, answer: "Callable[[Screen], Touched]", is_tap: bool) -> None:
        """A step in which the screen's `answer` to a touch is followed. A tap is guarded as A is."""
        self.kit.now = now
        if is_tap and self._is_too_soon(A, now):
            return

        def point() -> "Go | None":
            found = answer(self.screen)
            if not isinstance(found, list):
                return found
            self._touch_presses = found
            return None

        self._arrival = None
        self._act(point, (A, now))
        self.step(now, [])
        if self._arrival and self._arrival[0] != _NO_PRESS:
            self._arrival = (A, now)  # whichever button the touch stood for

    def _touch_join(self, presses: list[tuple[int, int]]) -> None:
        presses += [(button, self.kit.now) for button in self._touch_presses]
        self._touch_presses = []

    def save(self, now: int) -> None:
        """All that is unsaved, for a port that is about to be stopped."""
        self.kit.now = now
        self._act(self.navigator.save)
        for clock in self.kit.alarms.clocks.values():
            clock.write(now)

    def look_ahead(self, port: "Pausing") -> None:
        loader, canvas = self.navigator.loader, self.canvas
        try:
            loader.use_pause(port)
        except Exception:
            pass  # it is reported if that screen is opened
        cached = self.kit.port.surface.cached * (1 if loader.was_crowded else 2)
        if cached < canvas.cached:
            canvas.forget()
        canvas.cached = cached

    def _boot(self) -> None:
        language, route = self._start_with or ("", "")
        self._start_with = None
        self.kit.load_settings(language)
        self.navigator.resume(route)

    def _presses(self, now: int, edges: "list[Edge]") -> list[tuple[int, int]]:
        presses = self._buttons.feed(now, edges)
        if self._light.level != OFF:
            return presses
        if any(down for _, down, _ in edges):  # a press only wakes it
            self._buttons.swallow()
            self._light.wake(now)
        return []

    def _is_too_soon(self, button: int, at: int) -> bool:
        """Was this A or B meant for the screen before?"""
        last, self._pressed_at = self._pressed_at, at
        if self._arrival is None or button not in (A, B) or self.kit.alarms.rung:
            return False
        cause, when = self._arrival
        # A third quick press is ignored too, but steady tapping gets through after that.
        blind = DOUBLE_PRESS_MS * (
            2 if since(last, when) >= 0 and since(at, last) < DOUBLE_PRESS_MS else 1
        )
        # A press can be older than the screen, if it came while that was being drawn.
        if not -blind < since(at, when) < blind:
            return False
        return cause == _NO_PRESS or (cause == button and self.screen.guarded)

    def _ring(self, now: int) -> None:
        if self.kit.alarms.ring(now):
            self.kit.sound.play(ALARM)
            self._light.wake(now)
            self._ringing = None
            self._act(None, (_NO_PRESS, now))
            self._act(self.navigator.save)  # the screen beneath gets no ticks to do that in

    def _keep_time(self, now: int) -> None:
        kit = self.kit
        if _is_due(self._tick_at, now):
            if not self.screen.idles:
                self._light.wake(now)
            self._act(None, (_NO_PRESS, now))
        elif self._may_interrupt() and self._battery.is_newly_flat(now):
            self._act(self._battery.warning, (_NO_PRESS, now))
        if _is_due(self._draft_at, now):
            self._draft_at = None
            if self.navigator.drafts:
                self.navigator.drafts.save()
        kit.sound.advance(now)

    def _may_interrupt(self) -> bool:
        """Not an animation, nor a screen that counts every click, nor a display that is off."""
        return self._tick_at is None and self.screen.repeats and self.light != OFF

    def _act(
        self, action: "Callable[[], Go | None] | None", cause: "tuple[int, int] | None" = None
    ) -> None:
        """Act, go where that leads, draw, then save. `cause` is a button and its time.

        Without an `action`, the screen answers the cause. No local holds the screen: one that
        closes must be freed before the next is loaded.
        """
        navigator, now = self.navigator, self.kit.now
        self._tick_at = None
        try:
            if action:
                go = action()
            elif not cause or cause[0] == _NO_PRESS:
                go = self.screen.tick()
            elif cause[0] == MENU and not self.screen.captures:
                go = OPTIONS
            else:
                go = self.screen.press(cause[0])
            if go is MOVED:
                self.canvas.present(self.screen, False)
            elif go is not STILL:
                if go is not None:
                    self._arrival = cause
                navigator.follow(go)
                self.canvas.present(self.screen, True)
            if self.screen.tune:
                self.kit.sound.play(self.screen.tune)
                self.screen.tune = ()
            self.kit.do_chores()
            navigator.loader.settle(navigator.stack)
            unsaved = (
                go is not STILL and navigator.drafts and navigator.drafts.note(navigator.stack)
            )
            # Only a press puts the save off: a screen may tick for ever.
            if unsaved and (self._draft_at is None or (cause and cause[0] != _NO_PRESS)):
                self._draft_at = after(now, _DRAFT_MS)
            if self.screen.wait is not None:
                self._tick_at = after(now, self.screen.wait)
        except NeedsRestart:
            self._reloads = True
        except (Exception, SystemExit) as error:  # not KeyboardInterrupt: Ctrl-C is for the REPL
            self.recover(error)

    def _make_room(self) -> None:
        self._forget_caches()
        self.navigator.loader.unload_spare(self.navigator.stack)

    def _forget_caches(self) -> None:
        self.canvas.forget()
        self.kit.words.forget()

    def recover(self, error: BaseException) -> None:
        navigator = self.navigator
        if isinstance(error, MemoryError):
            self._forget_caches()
            if navigator.loader.may_reload(self.kit.now):
                print("Satchel: %r; opening the mode anew" % error)
                self._reloads = True  # in the next step: until then, callers hold the old mode
                return
            navigator.abandon()
        from satchel.shell.trouble import take_over

        take_over(navigator, error)
        self.canvas.present(self.screen, True)
