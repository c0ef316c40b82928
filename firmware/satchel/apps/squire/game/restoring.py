"""Makes a full game from a journal's fields."""

from satchel.apps.squire.model.catalogue import read_reference
from satchel.apps.squire.model.places import expect, unpack_laid
from satchel.rules.squire.game import CHOOSING, FREE_CARD, OVER, STORY, TURN_BACK, Game
from satchel.rules.squire.player import seat_squires
from satchel.rules.squire.scoring import score_of
from satchel.store.packing import read_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.mode import GameTable


def restore(table: "GameTable", state: list[bytes]) -> None:
    rival, *squires = read_numbers(state[1])
    if table.begun:  # no step changes the set-up
        deck, players = table.game.deck, table.game.players
        expect(state[0] == table.library.reference())
        expect(rival == table.rival and squires == table.game.squires)
    else:
        deck, players = table.open_deck(*read_reference(state[0])), []
        expect(rival <= 2 and bool(rival) < len(squires) <= 2)
        for order in table.journal.draws():
            deck.check_order(list(order))
    expect(len(state) == 6 + len(squires))
    game = Game(deck, squires, list(range(deck.size)))
    game.stage, game.tries, game.seat, game.failures = read_numbers(state[2])
    game.stories, game.piles = list(state[3]), [list(state[4]), list(state[5])]
    bags = [unpack_laid(data) for data in state[6:]]
    _check(game, [[card for card, _, _ in laid] for laid in bags])
    game.players = players or seat_squires([each.squire for each in game.players], [], deck.size)
    for player, laid in zip(game.players, bags):
        player.lay_all(laid, deck)
    table.rival, table.game = rival, game
    table.kit.later(lambda: [score_of(player) for player in game.players])  # shown or not


def _check(game: Game, bags: list[list[int]]) -> None:
    """Could play have led here? A shuffle is never saved as still due."""
    stage, left, right = game.stage, game.piles[0], game.piles[1]
    expect(max(game.seat, game.tries) < len(bags))
    if stage == CHOOSING:  # the cards that are kept leave the deck when all have chosen
        game.deck.check_order(game.stories)
        expect(not left + right and sum(map(len, bags)) == game.seat)
        expect(not game.seat or bags[0][0] in game.stories[-2:])
        return
    game.deck.check_order(sum(bags, game.stories + left + right))
    expect(all(bags) and stage in (STORY, TURN_BACK, FREE_CARD, OVER))
    expect(stage != STORY or (game.stories and left + right))
    expect(stage != TURN_BACK or (len(left) == len(right) == 1 and not game.stories))
    expect(stage != FREE_CARD or (len(left + right) == 1 and not game.stories))
