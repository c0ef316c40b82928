"""Makes the firmware smaller and quicker to load. docs/architecture.md lists the steps.

No step changes what a program does: it leaves alone what it cannot handle, or refuses it.
"""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from satchel_tools.apps import App, routes
from satchel_tools.paths import DOCS, MAIN, PACKAGE
from satchel_tools.slimming.imports import Modules, imported, make_absolute, reachable
from satchel_tools.slimming.linking import Parts
from satchel_tools.slimming.listing import listing
from satchel_tools.slimming.private_names import declared_names, words_in
from satchel_tools.slimming.program import Outside, parsed, slim
from satchel_tools.slimming.stripping import drop_page_only, is_page_only
from satchel_tools.slimming.tables import add_needs
from satchel_tools.slimming.tracebacks import line_map

# The host imports these at a board's REPL.
_STORES = {"satchel.ports.micropython.files", "satchel.ports.circuitpython.nvm_log"}
_CHECKS = "satchel.apps.settings.checks"
QUICK_IMPORT = "satchel.ports.micropython.quick_import"
_PROTOCOLS = "satchel.port"
_BROWSER = ("satchel.ports.browser", "satchel.page.", "satchel.packs.", "satchel.remote.")
# These are imported inside functions, and no class of theirs is tested for.
_RELOADABLE = ("satchel.rules.dice.", "satchel.ports.circuitpython.nvm_rewriting")
_LIBRARY = "satchel.rules."
LIBRARY_PAGE = DOCS / "library.md"  # its names are those that a gadget's REPL offers
# What `satchel doctor`, the benchmark and the tests use of a built core. A port keeps its names.
_DRIVEN = """memory randomness storage start_with step look_ahead recover screen navigator stack loader
use_pause kit chance below"""


@dataclass
class Firmware:
    sources: dict[str, str]  # by module
    lines: bytes  # for `remote.last_error.in_source`
    with_every_line: set[str]  # in the other modules, a function knows only its first line


def _sources() -> dict[str, str]:
    paths = (path.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("*.py"))
    return {
        ".".join(path.with_suffix("").parts): (PACKAGE.parent / path).read_text("utf-8")
        for path in paths
    }


def _for_boards(name: str) -> bool:
    last = name.rpartition(".")[2]
    return not (name.startswith(_BROWSER) or last == "verify" or is_page_only(last))


def _used_by(plug_ins: Sequence[App], modules: Modules) -> set[str]:
    """The modules that plug-ins use. Their own code is compiled as it is written."""
    wanted = set[str]()
    for name, path in (entry for app in plug_ins for entry in app.sources().items()):
        make_absolute(name, tree := ast.parse(path.read_bytes()))
        wanted |= imported(tree, modules)
    packages = tuple(name.removesuffix("__init__") for name in wanted if name.count(".") > 1)
    faces = tuple(name for name in packages if name.endswith("."))
    return wanted | {name for name in modules if name.startswith(faces)}


def _slim_for_boards(modules: Modules, plug_ins: Sequence[App]) -> Parts:
    main = ast.parse(MAIN.read_bytes())
    offered = (
        _used_by(plug_ins, modules)
        | {_CHECKS}
        | {name for name in modules if name.startswith(_LIBRARY)}
    )
    modes = {route.module for route in routes().values()} | {_CHECKS}
    roots = imported(main, modules) | _STORES | {QUICK_IMPORT}
    later = {
        "satchel.gadget": modes,  # the loader does it, but only once all of the gadget is loaded
        "satchel.shell.loader": set[str](),
        "satchel.screens": set[str](),
        "satchel.rules.face": set[str](),
    }
    unslimmed = [ast.unparse(main), *(app.source(n) for app in plug_ins for n in app.sources())]
    shown = " ".join(re.findall(r"(?s)```.*?```|`.*?`", LIBRARY_PAGE.read_text("utf-8")))
    keywords = words_in(" ".join([*unslimmed, *re.findall(r"\w+=|`\w+`", shown)]))
    words = keywords | words_in(shown) | words_in(_DRIVEN)
    closed = tuple(name for name in modules if not name.startswith("satchel.ports."))
    declared = declared_names(_sources().values())
    return slim(modules, Outside(roots, later, offered, words, keywords, closed), declared)


def _resident(modules: Modules) -> set[str]:
    """What the gadget and its port import as they start."""
    tops = {
        name: ast.Module([each for each in module.body if isinstance(each, ast.ImportFrom)], [])
        for name, module in modules.items()
    }
    ports = [
        name for name in modules if name.startswith("satchel.ports.") and name.endswith(".port")
    ]
    return reachable(tops, ["satchel.gadget", *ports])


def _built(
    browser: bool, plain: bool, plug_ins: Sequence[App]
) -> tuple[dict[str, str], Parts, dict[str, set[str]]]:
    """The sources, where their lines come from, and the modules that each port loads.

    Both boards' ports are slimmed together, so that the core's bytecode is the same for each.
    """
    modules = parsed({name: text for name, text in _sources().items() if name != _PROTOCOLS})
    if not browser:
        for name, module in modules.items():
            if not name.startswith(_BROWSER):
                drop_page_only(name, module)
        needed = reachable(modules, filter(_for_boards, modules))
        modules = {name: module for name, module in modules.items() if name in needed}
    by_port = {
        port: reachable(modules, (n for n in modules if n.startswith(f"satchel.ports.{port}")))
        for port in ("micropython", "circuitpython", "browser")
    }
    parts: Parts = {name: [(0, name)] for name in modules}
    if not plain:
        parts = _slim_for_boards(modules, plug_ins)
    reloadable = {n for n in parts if all(part.startswith(_RELOADABLE) for _, part in parts[n])}
    add_needs(modules, _resident(modules), reloadable)
    return {name: listing(module) for name, module in modules.items()}, parts, by_port


_stock = cache(_built)


def firmware(runtime: str, plain: bool = False, plug_ins: Sequence[App] = ()) -> Firmware:
    """A `plain` one keeps every module as it is, and so does the browser's."""
    browser = runtime == "browser"
    make = _built if plug_ins else _stock
    sources, parts, by_port = make(browser, plain or browser, tuple(plug_ins))
    names = [
        name
        for name in sorted(sources)
        if any(
            not part.startswith("satchel.ports.") or part in by_port[runtime]
            for _, part in parts[name]
        )
    ]
    own = {name: app.source(name) for app in plug_ins for name in app.sources()}
    lines = {name: parts[name] for name in names} | {name: [(0, name)] for name in own}
    code = {name: sources[name] for name in names} | own
    exact = set(code if plain or browser else own)
    return Firmware(code, line_map(lines, exact), exact)
