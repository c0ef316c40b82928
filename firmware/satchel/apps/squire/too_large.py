"""What the gadget says to a deck or a bag that low-memory mode cannot hold."""

from satchel.apps.squire.deck_limits import (
    LOW_MEMORY_CARD_ITEMS,
    LOW_MEMORY_CARDS,
    LOW_MEMORY_KINDS,
    LOW_MEMORY_SQUIRES,
)
from satchel.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit


def _notice(kit: "Kit", key: str) -> Dialog:
    text = kit.say(
        key, LOW_MEMORY_CARDS, LOW_MEMORY_CARD_ITEMS, LOW_MEMORY_KINDS, LOW_MEMORY_SQUIRES
    )
    return Dialog(kit.say("squire.too_large"), text, icon="warning")


def deck_too_large(kit: "Kit") -> Dialog:
    return _notice(kit, "squire.large_deck")


def too_many_cards(kit: "Kit") -> Dialog:
    return _notice(kit, "squire.many_cards")
