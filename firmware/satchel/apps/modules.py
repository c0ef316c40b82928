"""Frees the heap that code takes, by unloading it."""

import sys


def loaded() -> list[str]:
    return list(sys.modules)


def unload_since(kept: list[str]) -> None:
    """Go back to what `loaded` gave. No module that was loaded then can need a later one."""
    if len(kept) == len(sys.modules):
        return
    # A module is freed only when both sys.modules and its package let go of it.
    for name in loaded():
        if name not in kept and name.startswith("satchel."):
            del sys.modules[name]
            package, child = name.rsplit(".", 1)
            if package in kept:
                delattr(sys.modules[package], child)
