"""Dice."""

from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B


def dice(t):
    t.shot(A, A)
    t.shot(DOWN)
    t.shot(A)
    t.shot(UP, LEFT, A)
    t.keys(LEFT, UP, LEFT, A, UP, UP, UP, RIGHT, UP, UP, UP)
    t.shot(RIGHT, UP, UP)
    t.shot(RIGHT, A)
    t.choose("dice.dl")
    t.shot(A)
    t.option("dice.hold")
    t.shot(A, RIGHT, RIGHT, A)
    t.key(B)
    t.option("dice.odds")
    t.shot()
    t.keys(B, B, *[A] * 25)
    for screen in ("dice.fairness", "dice.history"):
        t.option(screen)
        t.shot()
        t.keys(B, B)
    t.shot(RIGHT, RIGHT, A, A)
    t.keys(B, LEFT, UP, LEFT, A, LEFT, A)
    t.choose("dice.any_sides")
    t.shot(LEFT, UP, UP, UP)
    t.shot(A, LEFT, *[UP] * 20, A)
    t.option("dice.first")
    t.shot(RIGHT, A)


def _ask_for_a_number(guide, random):
    guide.keys(UP, RIGHT, RIGHT, A, LEFT, A, UP, UP)


TOURS = [dice]
PLACES = [["home.dice"]]
DOORS = {"Roller": _ask_for_a_number}
BASES = set()
