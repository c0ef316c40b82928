"""Quick count: a sitting whose first bag is counted by clicks."""

from satchel.apps.squire.scorer.flow import Scorer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode


class CountTable(Scorer):
    title = "squire.count"
    rules = "help.count"
    counts = True


def start(kit: "Kit") -> "Mode":
    return CountTable(kit).resume()
