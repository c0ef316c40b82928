"""Scorekeeper, Play a game and My deck."""

from random import Random

from satchel.apps.squire.model.my_deck import BY_ITEM, NEW
from satchel.rules.squire.computer import EXPERT
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.dialog import Dialog
from satchel_tools.balance.decks import play_game
from satchel_tools.sim.player import LONG_MS
from satchel_tools.sim.routines.cards import (
    find_card,
    place_card,
    set_up_keeper,
    squire_press,
    squire_table,
    start_game,
    start_keeper,
)
from satchel_tools.sim.routines.editor import type_items, use_palette
from support.games import STOCK, face


def name_a_kind(guide):
    """From My deck."""
    guide.choose("squire.kinds")
    guide.key(A)
    guide.choose("people.rename")


def _back_to_my_deck(guide):
    """Past anything half done."""
    navigator = guide.gadget.navigator
    if navigator.mode.editor:
        guide.option("squire.drop_card")
        if isinstance(guide.gadget.screen, Dialog):
            guide.key(A)
    while len(navigator.stack) > 1:
        guide.key(B)


def _through_my_deck(guide):
    """Passes the screens that random presses seldom find, and ends in a squire's sentence."""
    guide.choose("home.squire", "squire.deck")
    _back_to_my_deck(guide)
    guide.choose("squire.cards")
    find_card(guide, NEW)
    library = guide.gadget.navigator.mode.library  # random presses may have drawn any shape
    by_size = sorted(library.palette(), key=lambda kind: len(library.shapes.get(kind.number, [0])))
    small, large = by_size[0].id, by_size[-1].id
    for step in ("row", "row", small, small, large):  # for which there is no room
        use_palette(guide, step)
    guide.key(B)
    use_palette(guide, "mend")
    guide.keys(LEFT, A)
    guide.choose("edit.move")
    _back_to_my_deck(guide)
    if guide.gadget.screen.rows[2].value == "0":
        guide.choose("squire.kinds", "squire.new_kind", "ui.save")
    name_a_kind(guide)
    _back_to_my_deck(guide)
    guide.choose("squire.squires", "squire.new_squire")
    guide.key(A)


def keeper(t):
    t.choose("home.squire", "squire.deck")
    t.shot()
    t.choose("squire.squires", "squire.new_squire")
    t.keys(A, RIGHT, RIGHT, A, A)
    t.shot(LEFT)
    t.shot(A, A, UP, UP)
    t.keys(B, B)
    t.choose("ui.save")
    t.choose("squire.kinds", "squire.new_kind")
    t.shot()
    t.key(A)
    name_a_kind(t)
    t.keys(RIGHT, B, B, B, B)
    t.choose("squire.keeper")
    set_up_keeper(t, 3, "", "1")
    t.shot()
    t.choose("ui.start")
    t.keys(A, A)
    type_items(t, face("scroll < . dagger / coin . helmet ^ / coin ring . .").items)
    t.shot()
    use_palette(t, "done")
    t.key(A)
    t.option("ui.new_game")
    start_keeper(t, 2, "odd-jobs", "odd-jobs.scholar")
    t.key(A)
    t.shot(A)
    find_card(t, BY_ITEM)
    t.shot()
    t.keys(B, B)
    for player in play_game(STOCK.deck, [0, 1], EXPERT, Random(1)).players:
        for card, turn, at in player.laid[:4]:
            t.key(A)
            find_card(t, card)
            place_card(t, turn, at)
        t.key(RIGHT)
    t.shot()
    t.shot(A, A)
    t.shot(UP, A)
    while t.gadget.kit.say("place.half").split()[-1] not in t.text():
        t.key(DOWN if t.presses % 2 else LEFT)
    t.shot()
    t.shot(A)
    t.keys(B, B, B, B)
    t.shot(DOWN)
    t.shot(A)
    t.option("squire.end_game")
    t.shot()


def game(t):
    t.choose("home.squire", "squire.game")
    t.shot()
    start_game(t, "expert")
    t.shot()
    t.shot(A)
    while not squire_table(t).is_finished():
        name = type(t.gadget.screen).__name__
        if name not in t.pictured:
            t.pictured.add(name)
            t.shot()
        squire_press(t)
    t.shot()
    t.key(B, LONG_MS)
    t.shot()
    t.choose("game.bags")
    t.shot()
    t.shot(UP, A)


TOURS = [keeper, game]
PLACES = [["home.squire", f"squire.{mode}"] for mode in ("keeper", "game", "deck")] + [
    _through_my_deck
]
DOORS = {}
BASES = {"AskingMenu", "BagScores", "WrappedForm"}
