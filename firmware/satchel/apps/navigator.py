"""The open mode and its stack of screens."""

import sys

from satchel.apps.mode import Mode
from satchel.apps.modules import loaded, unload_since
from satchel.apps.options import Options
from satchel.apps.routes import HOME, PLACE, ROUTES
from satchel.store.records import Full, Unreadable
from satchel.ui.screen import BACK, OPTIONS, RESTART, Only, Open, Screen, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.kit import Kit
    from satchel.ui.screen import Go


class Navigator:
    def __init__(self, kit: "Kit", lean: bool) -> None:
        self.kit = kit
        self.route = HOME
        self.mode: Mode | None = None
        self.stack: list[Screen] = []
        self._saved_route = HOME
        self._resident = loaded() if lean else None
        self._thrifty = lean and kit.port.cramped  # so a screen's code goes with the screen
        self._mode_needs: list[str] = []

    def resume(self, wanted: str) -> None:
        """Open the mode that was open, unless another is `wanted`."""
        try:
            self._saved_route = self.kit.records.load(PLACE, bytes.decode) or HOME
        except Unreadable:
            self._saved_route = ""  # only a bookmark: start at Home and write a new one
        self.route = next(each for each in (wanted, self._saved_route, HOME) if each in ROUTES)
        self.stack = [self._load().screen()]

    def follow(self, go: "Go | None") -> None:
        if isinstance(go, Screen):
            self.stack.append(go)
        elif isinstance(go, Only):
            self.stack = list(go.screens)
        elif isinstance(go, Swap):
            self.stack[-1] = go.screen
        elif isinstance(go, Open):
            self._open(go.route)
        elif go is BACK and len(self.stack) > 1:
            self.stack.pop()
            self.stack[-1].uncovered()
        elif go is BACK:
            self._open(ROUTES[self.route][1])
        elif go is RESTART and self.mode:
            self._restart(self.mode)
        elif go is OPTIONS:
            self._toggle_options()
        if self._thrifty:
            screen = self.stack[-1]
            screen.needs = screen.needs or loaded()
            unload_since(screen.needs)

    def abandon(self) -> None:
        """Drop a mode that has failed, and free its memory."""
        self.mode = None
        self.stack = []
        self.kit.words.forget()
        if self._resident:
            unload_since(self._resident)

    def reload(self) -> None:
        """Open the mode anew from its save, without the screens that it has loaded since."""
        self.kit.do_chores()
        self.stack = [self._load().screen()]

    def _restart(self, mode: Mode) -> None:
        """The first screen's code mostly serves the next as well. If not, it gives way."""
        for kept in (self.stack[0].needs or self._mode_needs, self._mode_needs):
            self.stack = []
            if self._thrifty:
                unload_since(kept)
            self.stack = [mode.screen()]
            if not self._thrifty or kept is self._mode_needs or len(loaded()) == len(kept):
                return

    def _toggle_options(self) -> None:
        for depth, screen in enumerate(self.stack):
            if isinstance(screen, Options):
                del self.stack[depth:]
                self.stack[-1].uncovered()
                return
        self.stack.append(Options(self.mode or Mode(self.kit)))

    def _open(self, route: str) -> None:
        self.kit.do_chores()
        self.kit.came_from, self.route = self.route, route
        self.stack = [self._load().first_screen()]

    def _load(self) -> Mode:
        self.abandon()
        name = "satchel.apps." + ROUTES[self.route][0]
        __import__(name)
        mode: Mode = sys.modules[name].start(self.kit)
        self.mode, self._mode_needs = mode, loaded()
        if self.route != self._saved_route:
            self.kit.later(self._bookmark)
        return mode

    def _bookmark(self) -> None:
        try:
            self.kit.records.save(PLACE, self.route.encode())
            self._saved_route = self.route
        except Full:
            pass  # nothing of the user's is lost, and a notice would bar every menu
