"""Saving a form under a name."""

from binascii import unhexlify

from satchel.apps.tracker.save import FORM_PREFIX
from satchel.apps.tracker.saved import MOST_SAVED, Saved
from satchel.apps.tracker.screen_limits import SETUP_NAME
from satchel.apps.tracker.screens import screens
from satchel.apps.tracker.screens.naming import Naming
from satchel.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.screens.detour import Detour
    from satchel.ui.screen import Go

_OF_THE_TABLE = ("players", "teams", "by_lot")  # a saved set-up lacks these, so its form keeps them


def ask_for_name(detour: "Detour") -> Naming:
    """It offers the name that the set-up has, or else a free one."""
    kit, state = detour.table.kit, detour.state
    saved, say, own = Saved(kit), kit.say, state["own"]
    preset = screens.restoring.restore_preset(kit, unhexlify(state["pack"]))
    title = "tracker.save_as"
    offered = [say("tracker.new_setup", number + 1) for number in range(MOST_SAVED + 1)]

    def store() -> None:
        """If storage is full, the detour leads back to the form as it was."""
        saved.put(preset)
        kit.remember(state["name"], b"")  # what was set there is in the saved set-up now
        edits = {name: value for name, value in state["edits"].items() if name in _OF_THE_TABLE}
        state["name"], state["at"], state["edits"] = FORM_PREFIX + "=" + preset.title, 0, edits
        kit.remember(state["name"], b"")

    def save() -> "Go":
        if not saved.has_room_for(preset):
            return Dialog(say(title), say("tracker.setups_large"))
        kit.later(store)
        return detour.go("form")

    def use(name: str) -> "Go":
        preset.title = name
        if name not in saved.names and len(saved.names) == MOST_SAVED:
            return Dialog(say(title), say("tracker.setups_full", MOST_SAVED))
        if name in saved.names and name != own:
            return Dialog(say(title), say("tracker.setup_exists"), save, "ui.save", "ui.keep")
        return save()

    name = own or next(each for each in offered if each not in saved.names)
    naming = Naming(detour, title, name, SETUP_NAME, use)
    naming.offered = "" if own else name
    return naming
