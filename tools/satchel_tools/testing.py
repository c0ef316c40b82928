"""Tests a plug-in app by its buttons, in pytest or any other test. See docs/apps.md."""

from pathlib import Path

from satchel.port import Edge
from satchel.store.records import Unreadable
from satchel.ui.buttons import B
from satchel_tools.apps.plug_ins import load_apps, mount
from satchel_tools.content.bundle import bundle
from satchel_tools.sim.finger import Finger
from satchel_tools.sim.folder import check_name
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.pictures import picture
from satchel_tools.sim.player import LONG_MS


def _fail(error: BaseException) -> None:
    """For a save that the app cannot read back, the cause is in its own code."""
    raise (error.__context__ or error) if isinstance(error, Unreadable) else error


class _Strict(Guide):
    """Raises what the gadget would report on its screen and outlive."""

    def step(self, edges: list[Edge]) -> None:
        self.gadget.recover = _fail  # type: ignore[method-assign]
        super().step(edges)
        for name in self.storage.records:
            check_name(name)


class AppTester:
    """A new gadget with the app open. The same `seed` gives the same dice."""

    def __init__(self, folder: Path | str, seed: int = 0, language: str = "en") -> None:
        apps = load_apps([Path(folder)])
        mount(apps)
        self._guide = _Strict(seed, language, assets=bundle(apps), route=apps[0].name)
        self._guide.settle()

    @property
    def lines(self) -> list[str]:
        return self._guide.gadget.canvas.lines()

    @property
    def text(self) -> str:
        return self._guide.text()

    def press(self, keys: str) -> None:
        """As for `satchel sim --keys`."""
        self._guide.press(keys)

    def choose(self, label: str) -> None:
        """Move to the row of a menu or a form, and press A."""
        self._guide.choose(label)

    def choose_in_menu(self, label: str) -> None:
        """In the menu that holding B opens."""
        self._guide.key(B, LONG_MS)
        self.choose(label)

    def tap(self, x: int, y: int) -> None:
        """As on the page's display."""
        Finger(self._guide).tap(x, y)

    def drag(self, x: int, y: int, across: int, down: int) -> None:
        Finger(self._guide).drag(x, y, across, down)

    def restart(self) -> None:
        """Switch off and on. Only what was saved is left."""
        self._guide.power_cycle()

    def load_dice(self, *faces: int) -> None:
        """The next calls of `kit.chance.below(n)` give each of these, less 1."""
        self._guide.load_dice(*faces)

    def save_png(self, path: Path | str) -> None:
        picture(self._guide.port.surface.pages()).save(path)
