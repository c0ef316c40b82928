"""Score a bag: a sitting whose first bag is keyed in item by item."""

from satchel.apps.squire.scorer.flow import Scorer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode


class BagTable(Scorer):
    title = "squire.bag"
    rules = "help.bag"


def start(kit: "Kit") -> "Mode":
    return BagTable(kit).resume()
