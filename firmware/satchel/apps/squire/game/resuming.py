"""Goes on with a card that was being placed when the power went."""

from satchel.apps.squire.game.story import Loot, StoryScreen, card_choice
from satchel.apps.squire.places import expect
from satchel.rules.squire.game import FREE_CARD
from satchel.store.packing import read_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.table import GameTable
    from satchel.ui.screen import Screen


def resumed_placing(table: "GameTable", draft: bytes) -> "list[Screen]":
    expect(table.begun and not table.computer_moves() and table.game.uses() is not None)
    is_free = table.game.stage == FREE_CARD
    loot = card_choice(table) if is_free else Loot(table, "game.take", None)
    assert isinstance(loot, Loot)
    placing = loot.placing(loot.at)
    placing.resume(read_numbers(draft))
    loot.at = placing.placement.choice
    return [loot, placing] if is_free else [StoryScreen(table), loot, placing]
