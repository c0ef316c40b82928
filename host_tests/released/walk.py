"""Prints each released name that is gone, or cannot be called as it was. Reads lists from stdin.

A list has a line for each module, and under it an indented line for each name. Arguments follow
in brackets; `=` marks one that may be left out.
"""

import importlib
import inspect
import sys
from functools import reduce
from unittest import mock

BOARD_MODULES = """analogio bitmaptools busio digitalio displayio framebuf keypad machine
microcontroller micropython pwmio satchel_board satchel_page supervisor vfs"""


def check(module, line):
    path, called, listed = line.removesuffix(")").partition("(")
    *owners, found = [
        reduce(getattr, path.split(".")[: depth + 1], module)
        for depth in range(path.count(".") + 1)
    ]
    if not called:
        return
    signature = inspect.signature(found)
    is_bound = owners and inspect.isfunction(inspect.getattr_static(owners[0], path.split(".")[1]))
    this, arguments = ["self"] * bool(is_bound), [each for each in listed.split(",") if each]
    signature.bind(*this, *[name for name in arguments if not name.endswith("=")])
    names = [name.removesuffix("=") for name in arguments]
    bound = signature.bind(*this, *names).arguments
    if renamed := [name for name in names if bound.get(name) != name]:
        raise TypeError(f"the argument {renamed[0]} is renamed or moved")


sys.modules.update({name: mock.MagicMock() for name in BOARD_MODULES.split()})
with mock.patch.multiple("time", create=True, ticks_ms=None, sleep_ms=None, ticks_us=None):
    for line in sys.stdin.read().splitlines():
        try:
            if line.startswith(" "):
                check(importlib.import_module(name), line.strip())  # noqa: F821
            else:
                importlib.import_module(name := line)
        except (ImportError, AttributeError, TypeError) as error:
            print(f"{name}{line if line != name else ''}: {error}")
