"""Changes to the counters and rows as the set-up form holds them: in hexadecimal."""

from binascii import hexlify, unhexlify

from satchel.apps.tracker.changes import WINS, Changes, marks
from satchel.rules import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.tracker.setup import Setup

    # The changes, whether there are rows, and the pack's counters that are left.
    # For one that wins, its mark and the bounds of that.
    Outline = tuple[str, bool, dict[int, tuple[int, int, int] | None]]


def outline(setup: "Setup", text: str) -> "Outline":
    changes, kept = Changes(setup, unhexlify(text)), {}
    for at, counter in enumerate(setup.counters[: setup.versus]):
        if entry := changes.find(at):
            mark = entry.mark if entry.end == WINS else counter.win_at
            kept[at] = None if mark is None else (mark,) + marks(counter)
    return text, bool(changes.rows), kept


def fits(setup: "Setup", text: str) -> bool:
    try:
        outline(setup, text)
    except (IndexError, RuleError, TypeError, ValueError):
        return False
    return True


def with_mark(setup: "Setup", text: str, place: int, mark: int) -> str:
    changes = Changes(setup, unhexlify(text))
    if entry := changes.find(place):
        entry.end, entry.mark = WINS, mark
    return hexlify(changes.encode()).decode()
