"""A full game's screens."""

from satchel.screens import BRIEF, Screens

TYPE_CHECKING = False


class GameScreens(Screens):
    if TYPE_CHECKING:
        from satchel.apps.squire.game import (
            drafts,
            ending,
            items,
            loot_placing,
            menu,
            restoring,
            rival,
            setup,
            shown,
            story,
        )
        from satchel.apps.squire.views import summary
        from satchel.rules.squire import computer, search, spots


if TYPE_CHECKING:
    screens = GameScreens
else:
    screens = GameScreens(
        {
            "satchel.apps.squire.game.drafts": BRIEF,
            "satchel.apps.squire.game.ending": BRIEF,
            "satchel.apps.squire.game.items": BRIEF,
            "satchel.apps.squire.game.loot_placing": "story rival computer menu",
            "satchel.apps.squire.game.menu": "restoring",
            "satchel.apps.squire.game.restoring": BRIEF,
            "satchel.apps.squire.game.rival": "shown",
            "satchel.apps.squire.game.setup": "story",
            "satchel.apps.squire.game.shown": "story",
            "satchel.apps.squire.game.story": "spots loot_placing search menu",
            "satchel.apps.squire.views.summary": "",
            "satchel.rules.squire.computer": "",
            "satchel.rules.squire.search": "",
            "satchel.rules.squire.spots": "",
        }
    )
