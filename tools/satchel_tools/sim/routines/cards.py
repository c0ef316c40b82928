"""Finding, teaching and laying Squire for Hire's cards by the buttons."""

from satchel.apps.squire.editor.placing import Placing
from satchel.apps.squire.game.mode import SquireTable
from satchel.apps.squire.game.story import Loot
from satchel.apps.squire.views.finder import NEW, Finder
from satchel.rules.squire.bag import position
from satchel.rules.squire.cards import Face
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.dialog import Dialog
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.editor import type_items, use_palette


def squire_table(guide: Guide) -> SquireTable:
    table = guide.gadget.navigator.mode
    assert isinstance(table, SquireTable)
    return table


def find_card(guide: Guide, card: int) -> None:
    """By the fewest arrows."""
    finder = guide.on(Finder)
    goal, ways = finder.entries.index(card), {finder.at: list[int]()}
    while goal not in ways:
        for at, way in list(ways.items()):
            for arrow in (UP, DOWN, LEFT, RIGHT):
                ways.setdefault(finder.beside(at, arrow), [*way, arrow])
    guide.keys(*ways[goal], A)


def teach_card(guide: Guide, face: Face) -> None:
    find_card(guide, NEW)
    type_items(guide, face.items)
    use_palette(guide, "done")


def place_card(guide: Guide, turn: int, at: int) -> None:
    placing = guide.on(Placing)
    guide.travel(turn - placing.placement.turn, LEFT, RIGHT, 4)
    if placing.bag.cells:
        guide.key(A)
        across, down = position(at - placing.placement.at)
        guide.travel(across, LEFT, RIGHT)
        guide.travel(down, UP, DOWN)
    guide.key(A)


def squire_press(guide: Guide) -> None:
    """One step of a full game: follow the hint, after sliding the card there and back."""
    if not isinstance(guide.gadget.screen, Loot):
        guide.key(A)
        return
    guide.key(UP, kind="hint")
    if isinstance(guide.gadget.screen, Dialog):
        guide.keys(B, B, B)
    else:
        at = guide.on(Placing).placement.at
        guide.keys(A, LEFT, UP)
        across, down = position(at - guide.on(Placing).placement.at)
        guide.keys(*[RIGHT] * across, *[DOWN] * down, A)
