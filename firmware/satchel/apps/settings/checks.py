"""The checks that need no person. The self-test and `satchel doctor` both run them."""

from satchel.chance import Chance, StuckSource
from satchel.rules.dice.fairness import FAIR, verdict
from satchel.store.records import Full, Records, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.port import Port

SELF_TEST_RECORD = "self-test"  # the checks that failed in the last one, for `satchel doctor`
_PROBE = "probe"
_THROWS = 120
ENOUGH_MEMORY = 30_000


def randomness(port: "Port") -> bool:
    """A fair source fails one test in 1,000, so only two failures in a row count."""
    chance = Chance(port.random_bytes)
    for _ in range(2):
        counts = [0] * 6
        try:
            for _ in range(_THROWS):
                counts[chance.below(6)] += 1
        except StuckSource:
            return False
        if verdict(counts) == FAIR:
            return True
    return False


def storage(port: "Port") -> bool:
    records, pattern = Records(port.storage), bytes(range(0, 256, 15))
    try:
        records.save(_PROBE, pattern)
        found = records.load(_PROBE, bytes)
        records.delete(_PROBE)
    except (Full, Unreadable):
        return False
    return found == pattern


def memory(port: "Port") -> "tuple[bool, int | None]":
    free = port.free_memory()
    return free is None or free >= ENOUGH_MEMORY, free
