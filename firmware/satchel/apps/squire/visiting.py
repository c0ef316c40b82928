"""How another mode visits a form, and learns what came of it.

An `errand` is a word of the caller's own, which comes back and tells it where it left off.
"""

from satchel.ui.menu import Row, call
from satchel.ui.screen import Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit

SQUIRE, KIND = "s", "k"


def visit_form(form: str, number: int = 0, errand: str = "") -> Open:
    """Correct the taught squire or kind with this number, counted from 1, or with 0 add one."""
    return Open("teach", True, "%s:%d:%s" % (form, number, errand))


def new_kind_row(kit: "Kit") -> Row:
    return Row(kit.say("squire.new_kind"), call(visit_form, KIND), "unknown")


def take_reply(kit: "Kit") -> tuple[int, str]:
    """The number of what was saved, or 0; and the errand."""
    number, errand = kit.memo.pop("teach", b"0:").decode().split(":", 1)
    return int(number), errand
