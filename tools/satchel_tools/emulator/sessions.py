"""The scripted sessions that are measured on the emulated Pico, and repeated in the tests."""

from collections.abc import Callable
from random import Random

from satchel.apps.squire.keeper_mode import Keeper
from satchel.rules.squire.bag import Item
from satchel.rules.squire.computer import EXPERT
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.balance.decks import play_game
from satchel_tools.packs import STOCK_DECK, load_deck
from satchel_tools.sim import routines
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.player import parse_keys


def _korean(guide: Guide) -> None:
    guide.choose("home.settings", "settings.language")
    guide.key(B)


def _rewind(guide: Guide, steps: int) -> None:
    for key in ["ui.undo"] * steps + ["ui.redo"] * steps:
        guide.option(key)


def _full_bag(seed: int) -> list[Item]:
    return play_game(load_deck(STOCK_DECK).deck, [0], EXPERT, Random(seed)).players[0].bag.items


def dice(guide: Guide) -> None:
    guide.choose("home.dice")
    guide.keys(*[A] * 12, DOWN, A, A, A, UP, LEFT, A, A, DOWN, RIGHT, A)
    guide.keys(UP, RIGHT, RIGHT, A, UP, UP, RIGHT, RIGHT, UP, A, A, A)
    for screen in ("dice.odds", "dice.history", "dice.fairness"):
        guide.option(screen)
        guide.keys(DOWN, DOWN, UP, B, B)


def dungeon(guide: Guide) -> None:
    """Nine players, in Korean, up to the end."""
    _korean(guide)
    routines.start_dungeon(guide, 9)
    guide.keys(UP, DOWN, DOWN, DOWN, DOWN, A, RIGHT, RIGHT, UP, LEFT, LEFT, A, B, B, B)
    while not routines.dungeon_table(guide).is_finished():
        routines.dungeon_press(guide)
    _rewind(guide, 20)
    guide.option("ui.undo")


def bag(guide: Guide) -> None:
    """A whole game's bag is keyed in and checked, in Korean."""
    _korean(guide)
    guide.choose("home.squire", "squire.bag")
    guide.keys(DOWN, A)
    routines.type_items(guide, _full_bag(3))
    _rewind(guide, 5)
    routines.use_palette(guide, "done")
    guide.keys(*[A] * 12, B)


def keeper(guide: Guide) -> None:
    """Two bags are kept card by card; the first card is taught on the way."""
    deck = load_deck(STOCK_DECK).deck
    guide.choose("home.squire", "squire.keeper")
    guide.keys(A, A)
    routines.teach_card(guide, deck.face(0))
    guide.key(A)
    guide.option("ui.new_game")
    guide.keys(DOWN, RIGHT, DOWN, RIGHT, A, A)
    assert isinstance(guide.gadget.navigator.mode, Keeper)
    for player in play_game(deck, [0, 1], EXPERT, Random(1)).players:
        for card, turn, at in player.laid:
            guide.key(A)
            routines.find_card(guide, card)
            routines.place_card(guide, turn, at)
        guide.key(RIGHT)
    _rewind(guide, 3)
    guide.keys(DOWN, DOWN, A, A, A, B, B, B)


def _squire_game(guide: Guide, way: str) -> None:
    guide.choose("home.squire", "squire.game", way)
    while not routines.squire_table(guide).is_finished():
        routines.squire_press(guide)
    guide.keys(A, A, A, B, B)
    _rewind(guide, 6)
    guide.option("ui.undo")


def solo(guide: Guide) -> None:
    """A solo game by the hints, in Korean."""
    _korean(guide)
    _squire_game(guide, "game.solo")


def rival(guide: Guide) -> None:
    _squire_game(guide, "game.expert")


def evening(guide: Guide) -> None:
    """The heaviest game, on a heap that every other app has been through."""
    for way, keys in (
        (["home.dice"], "A UP RIGHT RIGHT A B B:hold DOWN A B DOWN A B DOWN A B DOWN A A B B"),
        (["home.dungeon"], "A A A A UP B DOWN B"),
        (["home.settings"], "A"),
        (["home.squire", "squire.deck"], "A B DOWN A A B B"),
        (["home.squire", "squire.keeper"], "DOWN RIGHT A A A A UP B DOWN B"),
        (["home.squire", "squire.bag"], "DOWN A RIGHT A UP UP LEFT LEFT A B"),
    ):
        guide.choose(*way)
        for button, held in parse_keys(keys):
            assert button is not None
            guide.key(button, held)
        guide.option("ui.home")
    rival(guide)


SESSIONS: dict[str, Callable[[Guide], None]] = {
    session.__name__: session for session in (dice, dungeon, bag, keeper, solo, rival)
}
PLAYABLE = SESSIONS | {"evening": evening}
SEED = 1


def played(name: str) -> Guide:
    guide = Guide(SEED)
    PLAYABLE[name](guide)
    return guide
