"""The open mode and its stack of screens."""

from satchel.shell.drafts import Drafts
from satchel.shell.loader import Loader
from satchel.shell.mode import Mode
from satchel.shell.options import Options
from satchel.shell.routes import HOME, PLACE, find_route
from satchel.store.records import Full, Records, Unreadable
from satchel.ui.screen import BACK, LEAVE, OPTIONS, RESTART, STILL, Only, Open, Reply, Screen, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go


class NeedsRestart(Exception):
    """The mode that is bookmarked must open on a new interpreter."""


class Navigator:
    def __init__(self, kit: "Kit", lean: bool) -> None:
        self.kit = kit
        self.loader = Loader(lean)
        self.route = HOME
        self.mode: Mode | None = None
        self.stack: list[Screen] = []
        self.drafts: Drafts | None = None
        self._records = kit.records  # the shell's own: a plug-in is handed others
        self._caller = ""  # the mode that this one is visited from
        self._back = HOME
        self._saved_place = HOME
        self._opened = {HOME}  # the routes whose names are in the heap

    def resume(self, wanted: str) -> None:
        """Open the mode that was open, unless another is `wanted`."""
        try:
            self._saved_place = self._records.load(PLACE, bytes.decode) or HOME
        except Unreadable:
            self._saved_place = ""  # only a bookmark: start at Home and write a new one
        for place in (wanted, self._saved_place, HOME):
            words = (place + "   ").split(" ")
            self.route, self._caller, self.kit.argument, self.kit.came_from = words[:4]
            if find_route(self.kit.assets, self.route):
                break
        self._load(bool(self.kit.came_from))

    def follow(self, go: "Go | None") -> None:
        if isinstance(go, Screen):
            self.stack.append(go)
        elif isinstance(go, Only):
            self.stack = list(go.screens)
        elif isinstance(go, Swap):
            self.stack[-1] = go.screen
        elif isinstance(go, Open):
            if go.visits and self.drafts:  # the screen that asks may have a draft only from now on
                self.drafts.note(self.stack)
            self._head_for(go.route, self.route if go.visits else "", go.argument)
            self._load(True)
        elif isinstance(go, Reply):
            self.kit.reply = go.value
            try:
                self.follow(BACK)
            finally:
                self.kit.reply = None
            self.follow(self.stack[-1].replied(go.value))
        elif go is BACK and len(self.stack) > 1:
            self.stack.pop()
            self.stack[-1].uncovered()
        elif go is BACK or go is LEAVE:
            if self.drafts:  # a visit is over, and a form has closed
                self.drafts.note([] if self._caller else self.stack)
            from_menu = not self._caller
            self._head_for(self._caller or self._back, "", "")
            self._load(from_menu)
        elif go is RESTART and self.mode:
            self.stack = []
            self.stack = [self.mode.screen()]
        elif go is OPTIONS:
            self._toggle_options()

    def abandon(self) -> None:
        """Drop the open mode, and free its memory."""
        self.mode = self.drafts = None
        self.stack = []
        self.kit.records = self._records
        self.kit.words.forget()
        self.kit.words.tags, self.kit.words.avatars = [], {}
        self.loader.close_mode()

    def reload(self) -> None:
        """Open the mode anew from its save, without the screens that it has loaded since."""
        self.save()
        self._load(False)

    def may_restart(self) -> bool:
        """Would that free other apps' names, as nothing else does, and lose no alarm?"""
        alarms, has_names = self.kit.alarms, bool(self._opened - {HOME, self.route, self._back})
        return has_names and hasattr(self.kit.port, "restart") and not (alarms.due or alarms.rung)

    def _toggle_options(self) -> None:
        for depth, screen in enumerate(self.stack):
            if isinstance(screen, Options):
                del self.stack[depth:]
                self.stack[-1].uncovered()
                return
        self.stack.append(Options(self.mode or Mode(self.kit)))

    def save(self) -> "Go":
        """Whatever is still unsaved."""
        if self.mode:
            self.mode.flush()
        self.kit.do_chores()
        if self.drafts:
            self.drafts.save()
        return STILL

    def _head_for(self, route: str, caller: str, argument: str) -> None:
        self.save()
        self.kit.came_from, self.kit.argument = self.route, argument
        self.route, self._caller = route, caller
        if not self.mode:
            self._saved_place = ""  # a crash has moved the bookmark to Home

    def _load(self, from_menu: bool) -> None:
        self.abandon()
        self._back = HOME
        route = find_route(self.kit.assets, self.route)
        if not route:
            raise KeyError(self.route)
        self._back = route.back
        is_new = from_menu and not self._caller and self.route not in self._opened
        if is_new and self.may_restart() and getattr(self.kit.port, "lacks_room", bool)():
            self._bookmark(self.kit.came_from)
            raise NeedsRestart
        self._opened.add(self.route)
        self.kit.alarms.app = self.route if route.back == HOME else route.back
        if self._caller and not find_route(self.kit.assets, self._caller):
            self._caller = ""  # a plug-in that this build lacks
        if route.plug_in:
            self.kit.records = Records(self.kit.port.storage, route.plug_in)
        mode = self.mode = self.loader.open_mode(route, self.kit)
        self.drafts = Drafts(self._records, self.route, mode)
        self.stack = self.drafts.screens() or [mode.first_screen() if from_menu else mode.screen()]
        self.kit.later(self._bookmark)
        if go := mode.arrived():
            self.follow(go)

    def _bookmark(self, came_from: str = "") -> None:
        """With `came_from`, the next start opens the mode as from that menu."""
        place = " ".join((self.route, self._caller, self.kit.argument, came_from)).rstrip()
        try:
            if place != self._saved_place:
                self._records.save(PLACE, place.encode())
                self._saved_place = place
        except Full:
            pass  # nothing of the user's is lost, and a notice would bar every menu
