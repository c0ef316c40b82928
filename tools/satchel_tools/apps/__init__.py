"""Finds apps, and the routes, texts and icons in their folders."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import decode_source
from pathlib import Path

from satchel.shell.routes import APPS, HOME, Route
from satchel_tools.paths import PACKAGE

ENTRY = "mode.py"
APP_NAME = "[a-z][a-z0-9_-]{0,19}"


@dataclass(frozen=True)
class App:
    folder: Path
    is_plug_in: bool = False  # from outside Satchel

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def package(self) -> str:
        return f"satchel.apps.{self.name}"

    def files(self, pattern: str) -> list[Path]:
        """At any depth, but not in hidden folders or under hidden names."""
        found = ((path, path.relative_to(self.folder)) for path in self.folder.rglob(pattern))
        return sorted(path for path, at in found if not any(p.startswith(".") for p in at.parts))

    def sources(self) -> dict[str, Path]:
        """By module name. A package's is `<package>.__init__`. Tests are left out."""
        return {
            ".".join((self.package, *path.relative_to(self.folder).with_suffix("").parts)): path
            for path in self.files("*.py")
            if not path.name.startswith(("test_", "conftest."))
        }

    def source(self, name: str) -> str:
        return decode_source(self.sources()[name].read_bytes())

    def routes(self) -> dict[str, Route]:
        """The app's own, and one for each folder in it that has a mode."""
        plug_in = self.name if self.is_plug_in else ""
        inner = sorted(path.parent.name for path in self.folder.glob(f"*/{ENTRY}"))
        return {self.name: Route(f"{self.package}.mode", HOME, plug_in)} | {
            name: Route(f"{self.package}.{name}.mode", self.name, plug_in) for name in inner
        }


@cache
def built_in() -> tuple[App, ...]:
    """In the order of Home."""
    found = sorted(path.parent.name for path in (PACKAGE / "apps").glob(f"*/{ENTRY}"))
    return tuple(App(PACKAGE / "apps" / name) for name in dict.fromkeys([*APPS, *found]))


def routes(plug_ins: Sequence[App] = ()) -> dict[str, Route]:
    found = {name: at for app in (*built_in(), *plug_ins) for name, at in app.routes().items()}
    return {HOME: Route("satchel.shell.home", HOME, "")} | found
