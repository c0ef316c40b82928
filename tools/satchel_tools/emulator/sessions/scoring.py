"""Sessions that score a finished bag."""

from random import Random

from satchel.rules.squire.bag import Item
from satchel.rules.squire.computer import EXPERT
from satchel.ui.buttons import DOWN, A, B
from satchel_tools.balance.decks import play_game
from satchel_tools.emulator.sessions.steps import in_korean, rewind
from satchel_tools.packs import STOCK_DECK, load_deck
from satchel_tools.sim import routines
from satchel_tools.sim.guide import Guide


def _full_bag(seed: int) -> list[Item]:
    return play_game(load_deck(STOCK_DECK).deck, [0], EXPERT, Random(seed)).players[0].bag.items


def bag(guide: Guide) -> None:
    """A whole game's bag is keyed in and checked, in Korean."""
    in_korean(guide)
    guide.choose("home.squire", "squire.bag")
    guide.keys(DOWN, A)
    routines.type_items(guide, _full_bag(3))
    rewind(guide, 5)
    routines.use_palette(guide, "done")
    guide.keys(*[A] * 12, B)
