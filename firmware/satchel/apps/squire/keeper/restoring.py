"""Makes the scorekeeper's players from a journal's fields: on opening, and for Undo and Redo."""

from satchel.apps.squire.keeper.screens import screens
from satchel.apps.squire.model.keeper_bags import cards_of, load, make_players
from satchel.apps.squire.model.keeper_record import SHOWN
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.places import expect
from satchel.rules.squire.abilities import Squire
from satchel.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.keeper.mode import Keeper
    from satchel.ui.screen import Go


def was_finished(state: list[bytes]) -> bool:
    return len(state[SHOWN]) > 1 or not cards_of(load(state)[2])


def restore(keeper: "Keeper", state: list[bytes]) -> None:
    deck, keeper.seat, saved = load(state)
    keeper.is_over = len(state[SHOWN]) > 1
    if keeper.begun:
        expect(deck == keeper.library.reference() and len(saved) == len(keeper.players))
    else:
        keeper.library = Library.find(keeper.kit, deck)
        # Made through the table, so that their class stays loaded. `make_players` fills them in.
        keeper.players = screens.player.seat_squires([Squire()] * len(saved), [])
    keeper.squire_cards, keeper.players = make_players(keeper.library, saved, keeper.players)
    keeper.kit.later(lambda: [player.bag for player in keeper.players])  # those that are not shown


def take_step(keeper: "Keeper", way: str, step: "Callable[[], Go]") -> "Go":
    """Take the step, and turn to the player whose card or squire it changes."""
    kit, may_lack_cards = keeper.kit, way == "redo" and not keeper.library.pack
    if may_lack_cards and (gone := kit.records.guard(keeper.record, lambda: _gone_on_redo(keeper))):
        return Dialog(kit.say("ui.redo"), kit.say("squire.card_gone", gone[0]))
    refs = [squire_card.ref for squire_card in keeper.squire_cards]
    bags = [list(player.laid) for player in keeper.players]
    go = step()
    keeper.last_step = (way, -1)
    for seat, player in enumerate(keeper.players):
        if player.laid != bags[seat]:
            keeper.last_step = (way, max(player.laid, bags[seat], key=len)[-1][0])
            keeper.show(seat)
        if keeper.squire_cards[seat].ref != refs[seat]:
            keeper.show(seat)
            kit.later(keeper.keep_squires)
    return go


def _gone_on_redo(keeper: "Keeper") -> list[int]:
    """The cards that the next step would lay, but that have been deleted since."""
    journal = keeper.journal
    journal.redo()
    saved = cards_of(load(journal.state)[2])
    journal.undo()
    known = keeper.library.cards() + cards_of(load(journal.state)[2])
    return [card for card in saved if card not in known]
