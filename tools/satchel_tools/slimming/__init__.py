"""Takes out of the firmware what a board would only pay for in heap and time.

The source stays as it is written, and runs as it is written on CPython and in a plain build.
"""

import ast
from dataclasses import dataclass
from functools import cache

from satchel_tools.apps import routes
from satchel_tools.paths import MAIN, PACKAGE
from satchel_tools.slimming.constants import inline_constants
from satchel_tools.slimming.linking import Modules, Parts, grouped, join, top_names
from satchel_tools.slimming.listing import listing
from satchel_tools.slimming.names import identifiers, interface, shorten_names
from satchel_tools.slimming.stripping import strip
from satchel_tools.slimming.tracebacks import line_map

_PORT_MODULES = {
    "micropython": ("common", "micropython", "frame", "oled"),
    "circuitpython": ("common", "circuitpython", "oled"),
    "browser": ("common", "browser", "frame"),
}
# `satchel backup` and `satchel doctor` import these at a board's REPL.
_STORES = {"satchel.ports.micropython.files", "satchel.ports.circuitpython.nvm_log"}
_CHECKS = "satchel.apps.settings.checks"


@dataclass
class Firmware:
    sources: dict[str, str]  # by module
    lines: str  # for `tracebacks.in_source`


def _read() -> Modules:
    paths = {
        path.relative_to(PACKAGE.parent).with_suffix(""): path for path in PACKAGE.rglob("*.py")
    }
    return {".".join(name.parts): ast.parse(paths[name].read_bytes()) for name in sorted(paths)}


@cache
def _slimmed(plain: bool) -> tuple[dict[str, str], Parts]:
    """All ports are slimmed together, so that the core's bytecode is the same for each."""
    modules, main = _read(), ast.parse(MAIN.read_bytes())
    # What these name may be the interpreter's, or be used from outside the build.
    outward = [m for name, m in modules.items() if name.startswith(("satchel.port", _CHECKS))]
    kept = identifiers(main).union(*map(interface, outward))
    del modules["satchel.port"]
    modules.pop("satchel.forwarding", None)
    for name, module in list(modules.items()):
        strip(module)
        if not module.body:
            del modules[name]  # a folder is a package without an __init__
    parts: Parts = {name: [(0, name)] for name in modules}
    if not plain:
        inline_constants(modules)
        started = {str(n.module) for n in ast.walk(main) if isinstance(n, ast.ImportFrom)}
        roots = started & set(modules) | _STORES
        later = {route.module for route in routes().values()} | {_CHECKS}
        groups = grouped(modules, roots, {"satchel.shell.loader": later})
        shorten_names(modules, kept, [top_names(modules, group) for group in groups])
        parts = join(modules, groups, roots | later)
    return {name: listing(module) for name, module in modules.items()}, parts


def firmware(runtime: str, plain: bool = False) -> Firmware:
    """A `plain` one keeps its modules and all their names."""
    sources, parts = _slimmed(plain)
    origins = {name: parts[name][-1][1].split(".") for name in sorted(sources)}
    names = [n for n, at in origins.items() if at[1] != "ports" or at[2] in _PORT_MODULES[runtime]]
    return Firmware({n: sources[n] for n in names}, line_map({n: parts[n] for n in names}))
