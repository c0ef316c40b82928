"""Takes out of the firmware what a board would only pay for in heap and time.

Every statement stays on its line, so a board's traceback points into the checkout.
"""

import ast
from functools import cache

from satchel_tools.paths import MAIN, PACKAGE
from satchel_tools.slimming.constants import inline_constants
from satchel_tools.slimming.listing import listing
from satchel_tools.slimming.names import identifiers, shorten_names
from satchel_tools.slimming.stripping import strip

_PORT_MODULES = {
    "micropython": ("common", "micropython", "frame", "oled"),
    "circuitpython": ("common", "circuitpython", "oled"),
    "browser": ("common", "browser", "frame"),
}
# What these name is used from outside the build: by the interpreter's own modules, by main.py,
# or by `satchel doctor` and `satchel backup`.
_OUTWARD = ("satchel.port", "satchel.apps.settings.checks")


@cache
def _sources(plain: bool) -> dict[str, str]:
    """All ports are slimmed together, so that the core's bytecode is the same for each."""
    modules = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): ast.parse(
            path.read_bytes()
        )
        for path in sorted(PACKAGE.rglob("*.py"))
    }
    outward = [ast.parse(MAIN.read_bytes())]
    outward += [module for name, module in modules.items() if name.startswith(_OUTWARD)]
    kept = {name for module in outward for name in identifiers(module) if name[0] != "_"}
    del modules["satchel.port"]
    for module in modules.values():
        strip(module)
    if not plain:
        inline_constants(modules)
        shorten_names(modules, kept)
    # A folder is a package without an __init__.
    return {
        name: listing(module)
        for name, module in modules.items()
        if module.body or not name.endswith("__init__")
    }


def firmware(runtime: str, plain: bool = False) -> dict[str, str]:
    """The source of a runtime's modules, by their names. A `plain` one keeps all its names."""
    return {
        name: source
        for name, source in _sources(plain).items()
        if not name.startswith("satchel.ports.") or name.split(".")[2] in _PORT_MODULES[runtime]
    }
