"""Short ways to teach a gadget, and to read what it has stored."""

from pathlib import Path

from satchel.apps.squire.model.library import Library
from satchel.ui.buttons import A, B
from satchel_tools.sim.player import LONG_MS
from satchel_tools.sim.routines.cards import find_card, place_card
from satchel_tools.sim.stock_kit import stock_kit
from support.games import face
from support.monkey import MOODS, go_home

FAULTS = Path(__file__).parents[1] / "apps" / "squire_faults"
FERRY = face("scroll < . dagger / coin . helmet ^ / coin ring . skull")
CELLAR = face(". potion . crystal-ball / feather . ring ^ / . coin . .")


def stored_deck(guide):
    return Library(stock_kit(guide.storage)).own


def said(guide):
    return " ".join(guide.text().split())


def mode_of(guide):
    return guide.gadget.navigator.mode


def visit(guide, mode, *rows):
    go_home(guide)
    guide.choose("home.squire", f"squire.{mode}", *rows)


def add(guide, card, turn=0, at=0):
    """In the scorekeeper."""
    guide.key(A)
    find_card(guide, card)
    place_card(guide, turn, at)


def mash(guide, random, presses):
    """Random presses, with the menu and power cuts among them."""
    for count in range(presses):
        if not count % 10:
            mood = random.choice(MOODS)
        luck = random.random()
        if luck < 0.03:
            guide.power_cycle()
        elif luck < 0.07:
            guide.key(B, LONG_MS)
        else:
            guide.key(random.choices(range(6), mood)[0])
