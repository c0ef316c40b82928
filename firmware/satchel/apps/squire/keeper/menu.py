"""The scorekeeper's rows in the menu that holding B opens."""

from satchel.apps.squire.editor.open_form import new_kind_row
from satchel.apps.squire.keeper.screens import screens
from satchel.apps.squire.model.violations import violation_text
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row, call
from satchel.ui.screen import RESTART, Only, Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.keeper.mode import Keeper
    from satchel.apps.squire.model.catalogue import SquireCard
    from satchel.ui.menu import Menu
    from satchel.ui.screen import Go


def keeper_options(keeper: "Keeper") -> list[Row]:
    say = keeper.kit.say
    rows = [
        Row(say("squire.compare"), keeper.results, "flag"),
        Row(say("squire.look"), lambda: keeper.main_screen().look(), "eye"),
        Row(say("squire.change_squire"), call(squires_for_player, keeper), "helmet"),
        new_kind_row(keeper.kit),
        Row(say(keeper.again), lambda: Only(keeper.setup_screen()), "plus"),
    ]
    if not keeper.library.pack and keeper.library.own.cards:
        rows.insert(3, Row(say("squire.correct_card"), call(Open, "deck", True, "cards"), "deck"))
    if any(player.violations for player in keeper.players):
        rows.append(Row(say("squire.violations"), call(_violations, keeper), "warning"))
    if not keeper.is_finished():
        rows.insert(3, Row(say("squire.end_game"), call(_end, keeper), "crown"))
    return rows


def _end(keeper: "Keeper") -> "Go":
    keeper.is_over, keeper.last_step = True, None
    return keeper.decided()


def squires_for_player(keeper: "Keeper") -> "Menu":
    seat = keeper.seat

    def use(squire_card: "SquireCard") -> "Go":
        keeper.last_step = None
        if squire_card.ref == keeper.squire_cards[seat].ref:
            return RESTART
        keeper.squire_cards[seat], keeper.players[seat].squire = squire_card, squire_card.squire
        keeper.kit.later(keeper.keep_squires)
        return keeper.decided()

    menu = screens.squire_menu.SquireMenu(keeper.library, use, keeper.squire_cards[seat])
    menu.tag = keeper.kit.words.tag(seat)
    return menu


def _violations(keeper: "Keeper") -> "Go":
    say = keeper.kit.say
    pages = [
        violation_text(keeper.library, keeper.kit.words.player(seat), violation)
        for seat, player in enumerate(keeper.players)
        for violation in player.violations
    ]
    pages.append(say("squire.violations_advice"))
    return Dialog(say("squire.violations"), "\n\n".join(pages), icon="warning")
