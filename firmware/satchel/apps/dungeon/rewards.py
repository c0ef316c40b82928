"""Choosing one of a room's items."""

from satchel.apps.dungeon.saving import REWARD_DRAFT
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.dungeon.state import DungeonState
    from satchel.rules.dungeon.dungeon import Item
    from satchel.rules.dungeon.play import Offer
    from satchel.ui.screen import Go


class Rewards(Menu):
    guarded = True

    def __init__(
        self,
        table: "DungeonState",
        offer: "Offer",
        items: "list[Item]",
        take: "Callable[[Offer, Item], Go | None]",
    ) -> None:
        self._offer = offer
        rows = [
            Row(table.text("item", item.index), call(take, offer, item), table.map.item_icon(item))
            for item in items
        ]
        super().__init__(table.kit.say("dungeon.reward"), rows)

    def draft(self) -> bytes:
        tool = self._offer.tool
        return bytes((REWARD_DRAFT, self._offer.room.index, tool.index + 1 if tool else 0, self.at))
