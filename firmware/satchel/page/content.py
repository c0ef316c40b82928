"""The gadget's own texts, icons and limits, for the touch scorer to show."""

from satchel.apps.squire.model.sitting import MOST_SEATS
from satchel.page.replies import request
from satchel.rules.squire.scoring import PARTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit


@request
def use_language(kit: "Kit", wanted: str) -> str:
    """As the gadget does at power-on. Gives the language that then applies."""
    kit.load_settings(wanted)
    kit.do_chores()
    return kit.settings.language


def facts(kit: "Kit") -> dict[str, object]:
    return {"languages": kit.content("languages"), "parts": PARTS, "seats": MOST_SEATS}


def text(kit: "Kit", key: str) -> str:
    return kit.say(key)


def icon(kit: "Kit", name: str) -> list[int]:
    """The width, the height, then for each 8 rows a byte for each column."""
    return list(kit.assets.read(name))
