"""Leaving the set-up form to edit or save it, and coming back.

The heap has no room for the form, the editor and the letter picker together. So each closes before
the next opens, and what they have to tell each other is plain data, which is their draft too.
"""

import json

from satchel.apps.tracker.save import DETOUR_DRAFT
from satchel.apps.tracker.screens import screens
from satchel.ui.chrome import header
from satchel.ui.screen import Only, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from satchel.apps.tracker.screens.setup_form import SetUpForm
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go

    class State(TypedDict, total=False):
        step: str  # "form", "edit", "rename" or "save"
        name: str  # of the form; `at` and `edits` are its draft's too
        at: int
        edits: dict[str, Any]
        pack: str  # its key; for saving, the whole preset in hexadecimal
        own: str  # the name that a saved set-up has
        names: list[str]  # of the seats
        starts: list[int]  # of the pack's counters
        cursors: list[int]  # in the editor's list, and in the counter or row that is open
        is_row: bool
        typed: str | None  # on the keypad or the letter picker
        renamed: str


class Detour(Screen):
    """Shown for the moment in which the loader drops the last step's code."""

    wait = 0

    def __init__(self, table: "Tracker", state: "State") -> None:
        self.table, self.state = table, state

    def go(self, step: str) -> "Go":
        self.state["step"], self.state["typed"] = step, None
        return Only(self)

    def draft(self) -> bytes:
        return DETOUR_DRAFT + json.dumps(self.state, separators=(",", ":")).encode()

    def draw(self, canvas: "Canvas") -> None:
        header(canvas, "")

    def press(self, button: int) -> None:
        return None

    def tick(self) -> "Go":
        return Only(*self.opened())

    def opened(self) -> "list[Screen]":
        state, step = self.state, self.state["step"]
        if step == "edit":
            return screens.editor.opened(self)
        if step == "form":
            stack: list[Any] = self.table.form_screens(state["name"])
            stack[-1].resume(state["at"], state["edits"], None)
            return stack
        naming = screens.saving.ask_for_name if step == "save" else screens.naming.rename
        return [naming(self)]


def from_form(form: "SetUpForm", pack: str) -> Detour:
    name, at, edits, _ = json.loads(form.draft())
    return Detour(form.table, {"name": name, "at": at, "edits": edits, "pack": pack})


def resumed(table: "Tracker", draft: bytes) -> "list[Screen]":
    return Detour(table, json.loads(draft[len(DETOUR_DRAFT) :])).opened()
