"""Checks apps from outside Satchel, and makes them importable for the simulator."""

import ast
import io
import re
import sys
import zipfile
import zlib
from collections.abc import Sequence
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

from satchel.shell.routes import APPS
from satchel.shell.verify import checks
from satchel.store.result_pages import page_of
from satchel_tools import InputError
from satchel_tools.apps import APP_NAME, ENTRY, App, routes
from satchel_tools.apps.contents import icons_of, texts_of
from satchel_tools.content.bitmaps import ICONS
from satchel_tools.content.strings import TEXTS, languages
from satchel_tools.paths import PACKAGE
from satchel_tools.slimming.imports import bound_by, make_absolute, statements
from satchel_tools.slimming.stripping import strip

_MOST_UNZIPPED = 16 * 1024 * 1024  # no board holds as much
_RESERVED = ("probe", "draft")
# What MicroPython, CircuitPython and the browser all have.
_STANDARD = "array binascii collections errno gc io json math os random re struct sys time".split()  # noqa: SIM905
_TOOLKIT = ("shell", "ui", "store", "rules", "ticks", "chance", "screens")


def load_apps(folders: Sequence[Path]) -> list[App]:
    """Raises InputError, with the file and the line, for an app that a board could not run."""
    apps: list[App] = []
    for folder in dict.fromkeys(folder.resolve() for folder in folders):
        if not (folder / ENTRY).is_file():
            raise InputError(f"{folder}: an app is a folder that holds a {ENTRY}")
        app = App(folder, True)
        _check_names(app, apps)
        for name, path in app.sources().items():
            _check_code(app, name, path)
        apps.append(app)
    for code in languages():
        texts_of(apps, code)
    icons_of(apps)
    return apps


def zipped(app: App) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for path in sorted([*app.sources().values(), *app.files(TEXTS), *app.files(ICONS)]):
            entry = zipfile.ZipInfo(path.relative_to(app.folder).as_posix())  # with a fixed date
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def unzip(data: bytes, folder: Path) -> Path:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(entry.file_size for entry in archive.infolist()) > _MOST_UNZIPPED:
            raise InputError("its source is too large")
        archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise InputError("its source is damaged") from error
    return folder


def _shares_a_record(app: str) -> bool:
    """An app's records have its name, or begin with that and a hyphen."""
    built_in = checks(list(APPS))
    return page_of(app) is not None or any(f"{name}-".startswith(f"{app}-") for name in built_in)


def _check_names(app: App, others: list[App]) -> None:
    taken = {*routes(others), *languages()["en"].sections["saves"], *_RESERVED}
    if _shares_a_record(app.name):
        taken.add(app.name)
    for name in [app.name, *(path.parent.name for path in app.folder.glob(f"*/{ENTRY}"))]:
        if not re.fullmatch(APP_NAME, name):
            rule = "up to 20 of a-z, 0-9, - and _, starting with a letter"
            raise InputError(f"{app.folder}: '{name}' becomes a route, which is {rule}")
        if name in taken or name.startswith("draft-"):
            raise InputError(f"{app.folder}: the name '{name}' is taken; rename the folder")
        taken.add(name)


def _check_code(app: App, name: str, path: Path) -> None:
    try:
        module = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", 0) or 1, getattr(error, "msg", error)
        raise InputError(f"{path}: line {line}: {cause}") from error
    strip(module)
    make_absolute(name, module)
    bound = {word for each in statements(module) for word in bound_by(each)}
    if name in {route.module for route in app.routes().values()} and "start" not in bound:
        raise InputError(f"{path}: this needs a function start(kit) that returns a Mode")
    for node in statements(module):
        if isinstance(node, ast.Import):
            faults = [_import_fault(app, alias.name, "") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            faults = [_import_fault(app, str(node.module), alias.name) for alias in node.names]
        else:
            continue
        if any(faults):
            raise InputError(f"{path}: line {node.lineno}: {next(filter(None, faults))}")


def _import_fault(app: App, module: str, name: str) -> str:
    parts = module.split(".")
    if parts[0] != "satchel":
        if f"{app.package}.{module}" in app.sources():
            return f"import the app's own modules relatively: from . import {module}"
        return "" if module in _STANDARD else f"boards have no module '{module}' for apps"
    if parts[:3] == app.package.split("."):
        path = app.folder.joinpath(*parts[3:])
    elif [*parts, name][1] in (*_TOOLKIT, "__version__", ""):
        path = PACKAGE.joinpath(*parts[1:])
    else:
        return f"an app may import from satchel.{', .'.join(_TOOLKIT)}, and not from {module}"
    source = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    if not (path.is_dir() or source.is_file()):
        return f"there is no module {module}"
    if name in ("", "*") or (path / name).is_dir() or (path / f"{name}.py").is_file():
        return ""
    is_there = source.is_file() and re.search(rf"\b{name}\b", source.read_text("latin-1"))
    return "" if is_there else f"{module} has no '{name}'"


class _Finder(MetaPathFinder):
    def __init__(self, apps: Sequence[App]) -> None:
        self._folders = {app.package: app.folder for app in apps}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._folders:
            return None
        start = self._folders[name] / "__init__.py"
        if start.is_file():
            return spec_from_file_location(name, start)
        spec = ModuleSpec(name, None)
        spec.submodule_search_locations = [str(start.parent)]
        return spec


def mount(apps: Sequence[App]) -> None:
    """Let this process import each app as `satchel.apps.NAME`, where a build puts it."""
    packages = tuple(f"{app.package}." for app in apps)
    for name in [name for name in sys.modules if f"{name}.".startswith(packages)]:
        del sys.modules[name]
    sys.meta_path.insert(0, _Finder(apps))
