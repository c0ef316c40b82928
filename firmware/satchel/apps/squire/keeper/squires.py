"""Changing a player's squire, and coming back from the squire form."""

from satchel.apps.squire.editor.heroes import HeroMenu
from satchel.apps.squire.visiting import take_reply
from satchel.ui.screen import RESTART, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.catalogue import Hero
    from satchel.apps.squire.keeper.table import KeeperTable
    from satchel.ui.screen import Go

_CHANGE = "change"  # any other errand is the set-up's


def squires_for_player(keeper: "KeeperTable") -> HeroMenu:
    seat = keeper.seat

    def use(hero: "Hero") -> "Go":
        keeper.travelled = None
        if hero.ref == keeper.heroes[seat].ref:
            return RESTART
        keeper.heroes[seat], keeper.players[seat].squire = hero, hero.squire
        return keeper.decided()

    return HeroMenu(keeper.library, use, keeper.heroes[seat], _CHANGE)


def after_form(keeper: "KeeperTable") -> "Go | None":
    number, errand = take_reply(keeper.kit)
    if errand == _CHANGE:
        return squires_for_player(keeper).after_form(number) if keeper.begun else None
    from satchel.apps.squire.keeper.setup import KeeperSetup

    setup = KeeperSetup(keeper)
    setup.after_form(number, errand)
    return Only(keeper.first_screen(), setup) if keeper.begun else Only(setup)
