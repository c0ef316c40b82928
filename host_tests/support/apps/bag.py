"""Score a bag."""

from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.sim import routines
from support.games import review


def bag(t):
    t.choose("home.squire")
    t.shot()
    t.shot(A, DOWN)
    t.shot(RIGHT)
    t.keys(B, A)
    routines.type_items(t, review().bag.items)
    t.shot(LEFT, LEFT)
    t.shot(UP, UP, A, UP, LEFT)
    t.shot(A)
    t.choose("edit.shape")
    t.shot(DOWN, RIGHT)
    t.keys(B, DOWN, A)
    t.shot(DOWN, RIGHT)
    t.keys(B, B, B)
    routines.use_palette(t, "done")
    t.shot()
    t.shot(A, *[A] * 9)
    t.shot(DOWN)
    t.shot(DOWN)
    t.shot(DOWN)
    t.shot(B, UP)
    t.shot(A)


def _mend(guide, random):
    routines.use_palette(guide, "coin")
    routines.use_palette(guide, "mend")
    guide.keys(LEFT, A, *[DOWN] * random.randint(1, 4))


TOURS = [bag]
PLACES = [["home.squire", "squire.bag"]]
DOORS = {"Typewriter": _mend}
BASES = {"OnGrid", "Rework"}
