"""Loads and unloads code, which is most of the heap, in the same way on every board.

A mode's own modules stay until it closes. A file from its table of screens stays while a screen
that asked for it is open, and, unless the heap is crowded, while it is likely to follow one that is
open. A build tells each module what it imports, in `_NEEDS`, so that nothing goes which another
still uses. Whatever else has been loaded goes when the top screen changes.
"""

import sys

from satchel.screens import asked, lasting, load, module_of
from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Pausing
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.shell.routes import Route
    from satchel.ui.screen import Screen

_RELOAD_MS = 20_000


def loaded() -> list[str]:
    return list(sys.modules)


def _unload(name: str) -> None:
    """A module is freed only when both sys.modules and its package let go of it."""
    del sys.modules[name]
    package, child = name.rsplit(".", 1)
    if package in sys.modules:
        delattr(sys.modules[package], child)


def unload_since(kept: list[str]) -> None:
    """Go back to what `loaded` gave. No module that was loaded then can need a later one."""
    for name in loaded():
        if name not in kept and name.startswith("satchel."):
            _unload(name)


class Loader:
    def __init__(self, unloads: bool) -> None:
        self._resident = loaded() if unloads else None
        self._sweeps = False
        self._reloaded_at: int | None = None
        self._forget()

    def _forget(self) -> None:
        del asked[:]
        lasting.clear()
        self._top: Screen | None = None
        self._held: list[tuple[Screen | None, str]] = []  # who asked for a module; None: the mode
        self._likely: dict[str, list[str]] = {}  # by module
        self._ahead: list[str] = []
        self.was_crowded = False  # since this mode opened
        self._too_large: list[tuple[str, str]] = []  # a screen, and what did not fit beside it
        self._in_use: list[str] = []  # by the open screens, until a pause has looked at the heap

    def open_mode(self, route: "Route", kit: "Kit") -> "Mode":
        self._sweeps = bool(self._resident) and not route.plug_in  # whose code has no `_NEEDS`
        __import__(route.module)
        lasting.update(loaded())
        mode: Mode = sys.modules[route.module].start(kit)
        self._hold(None)
        return mode

    def close_mode(self) -> None:
        self._forget()
        if self._resident:
            unload_since(self._resident)

    def _hold(self, owner: "Screen | None") -> None:
        while asked:
            table, row = asked.pop()
            module = module_of(row)
            if module not in self._likely:
                self._likely[module] = table.likely_after(row)
            if (owner, module) not in self._held:
                self._held.append((owner, module))

    def _drop_closed(self, stack: "list[Screen]") -> None:
        """A screen that is still held here would keep its code in the heap, unloaded or not."""
        self._held = [each for each in self._held if each[0] is None or each[0] in stack]
        if self._top not in stack:
            self._top = None

    def settle(self, stack: "list[Screen]") -> None:
        """After a step: unload what the open screens neither use nor are likely to lead to."""
        top = stack[-1]
        self._hold(top)
        if top is self._top:
            return
        self._drop_closed(stack)
        self._top = top
        self._in_use = [module for owner, module in self._held if owner is None]
        likely = []
        for screen in stack:
            own = [type(screen).__module__] + [m for owner, m in self._held if owner is screen]
            leading = own if screen is top else own[:1]  # a menu's other rows are no longer likely
            self._ahead = [each for module in leading for each in self._likely.get(module, ())]
            self._in_use += own
            likely += self._ahead
        for name in self._unused(self._in_use + likely):
            _unload(name)

    def unload_spare(self, stack: "list[Screen]") -> None:
        """Within a step: all that neither it nor an open screen uses."""
        self._drop_closed(stack)
        in_use = [module for _, module in self._held]
        in_use += [type(screen).__module__ for screen in stack]
        for name in self._unused(in_use + [module_of(row) for _, row in asked]):
            _unload(name)

    def _unused(self, wanted: list[str]) -> list[str]:
        if not self._sweeps:
            return []
        unused = [name for name in sys.modules if name not in lasting and name not in wanted]
        users = [name for name in sys.modules if name not in unused] if unused else []
        spare = {name.encode()[8:]: name for name in unused if name.startswith("satchel.")}
        while users and spare:
            for need in getattr(sys.modules[users.pop()], "_NEEDS", b"").split():
                if need in spare:
                    users.append(spare.pop(need))
        return [name for name in spare.values() if not hasattr(sys.modules[name], "__path__")]

    def use_pause(self, port: "Pausing") -> None:
        """Load what is likely to follow the top screen, as far as that leaves the heap uncrowded."""
        if self._in_use:
            spare, self._in_use = self._unused(self._in_use), []
            if (spare or not self.was_crowded) and port.is_crowded():
                self.was_crowded = True
                for name in spare:
                    _unload(name)
        while self._ahead:
            name = self._ahead[0]
            pair = (type(self._top).__name__, name)
            if name not in sys.modules and pair not in self._too_large:
                if not port.may_load():
                    return
                kept = loaded()
                load(name)
                if port.is_crowded():
                    unload_since(kept)
                    self._too_large += [pair] * self.was_crowded  # else, smaller caches may do
                    self.was_crowded = True
            self._ahead.pop(0)

    def may_reload(self, now: int) -> bool:
        """Reloading a mode cures a full or fragmented heap, unless that has just been tried."""
        tried, self._reloaded_at = self._reloaded_at, now
        return tried is None or not 0 <= since(now, tried) < _RELOAD_MS
