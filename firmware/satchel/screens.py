"""A mode's table of screens. Each file of them is loaded when it is first asked for.

    class DungeonScreens(Screens):
        if TYPE_CHECKING:
            from satchel.apps.dungeon.screens import setup, turn, watch

    if TYPE_CHECKING:
        screens = DungeonScreens  # mypy follows a module through a class, not through an instance
    else:
        screens = DungeonScreens({
            "satchel.apps.dungeon.screens.setup": "turn",
            "satchel.apps.dungeon.screens.turn": "watch",
            "satchel.apps.dungeon.screens.watch": "turn",
        })

A row names a module, and the files that are likely to follow it. `screens.turn.RollScreen(table)`
then opens a screen, and the type checker follows it. `shell.loader` loads ahead and unloads by the
rows, so ask the table each time, and keep nothing from it for longer than the screen that asked.
In place of what follows it, a row may have `BRIEF` or `LASTING`.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")

BRIEF = "-"  # no screen keeps this module: it does its work at once, as a decoder does
LASTING = "+"  # it stays until the mode closes, as the mode's state has objects of its classes

# The loader takes these over after each step.
asked: "list[tuple[Screens, str]]" = []  # tables, each with a row
lasting: set[str] = set()  # the modules that stay until the mode closes
making_room: "list[Callable[[], None]]" = []  # what the gadget does if something does not fit


def with_room(action: "Callable[..., T]", *arguments: object) -> "T":
    """For what can be done twice. A heap with plenty free may have it only in small pieces."""
    try:
        return action(*arguments)
    except MemoryError:
        for make_room in making_room:
            make_room()
    return action(*arguments)


def load(module: str) -> object:
    if module not in sys.modules:
        with_room(__import__, module)
    return sys.modules[module]


def module_of(row: str) -> str:
    """A row may be `MODULE as NAME`."""
    return row.split(" ")[0]


class Screens:
    def __init__(self, rows: dict[str, str]) -> None:
        self._rows = rows

    def _row(self, name: str) -> str:
        dotted, spaced = "." + name, " " + name
        for row in self._rows:
            if row.endswith(spaced) or (row.endswith(dotted) and " " not in row):
                return row
        raise AttributeError(name)

    def likely_after(self, row: str) -> list[str]:
        return [
            module_of(self._row(name)) for name in self._rows[row].strip(BRIEF + LASTING).split()
        ]

    if TYPE_CHECKING:
        pass  # to a type checker, a table has only what its class imports
    else:

        def __getattr__(self, name: str) -> object:
            row = self._row(name)
            module, after = module_of(row), self._rows[row]
            found = load(module)
            if after == LASTING:
                lasting.add(module)
            elif after != BRIEF and (self, row) not in asked:
                asked.append((self, row))
            return found
