"""The scorekeeper's screens."""

from satchel.screens import BRIEF, LASTING, Screens

TYPE_CHECKING = False


class KeeperScreens(Screens):
    if TYPE_CHECKING:
        from satchel.apps.squire.editor import card_editor, squire_menu
        from satchel.apps.squire.keeper import (
            choosing,
            drafts,
            ending,
            laying,
            main_screen,
            menu,
            restoring,
            setup,
        )
        from satchel.rules.squire import cards, player


if TYPE_CHECKING:
    screens = KeeperScreens
else:
    screens = KeeperScreens(
        {
            "satchel.apps.squire.editor.card_editor": "laying",
            "satchel.apps.squire.editor.squire_menu": "",
            "satchel.apps.squire.keeper.choosing": "laying card_editor",
            "satchel.apps.squire.keeper.drafts": BRIEF,
            "satchel.apps.squire.keeper.ending": "main_screen",
            "satchel.apps.squire.keeper.laying": "main_screen",
            "satchel.apps.squire.keeper.main_screen": "choosing menu",
            "satchel.apps.squire.keeper.menu": "restoring setup",
            "satchel.apps.squire.keeper.restoring": BRIEF,
            "satchel.apps.squire.keeper.setup": "player main_screen",
            "satchel.rules.squire.cards": LASTING,
            "satchel.rules.squire.player": LASTING,
        }
    )
