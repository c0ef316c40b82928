"""Key scripts that pass every screen. `shot` marks a picture; the manual shows these too."""

from random import Random
from unittest import mock

from satchel.apps.dice.roller import Roller
from satchel.apps.squire.finder import BY_ITEM
from satchel.rules.squire.computer import EXPERT
from satchel.store.records import seal
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.balance.decks import play_game
from satchel_tools.sim import routines
from satchel_tools.sim.player import LONG_MS
from support.games import STOCK, face, review
from support.looking import Looking


class Tour(Looking):
    def __init__(self, language):
        self.shots = []
        super().__init__(2, language)

    def shot(self, *buttons):
        self.keys(*buttons)
        self.shots.append(self.port.surface.pages())

    def glimpse(self, button, milliseconds):
        """A screen that passes by itself."""
        self.tap(button)
        self.wait(milliseconds)
        self.shot()
        self.settle()


def home(t):
    t.port.supply = 3900
    t.power_cycle()
    t.shot()
    t.shot(B)
    t.shot(A)
    t.keys(B, B)
    t.choose("home.settings")
    t.shot()
    t.choose("settings.about")
    t.shot()
    t.key(B)
    t.choose("settings.test")
    t.shot()
    t.shot(A, UP, LEFT, A)
    t.shot(DOWN, RIGHT, B)
    t.option("ui.home")
    t.storage.records["dungeon"] = seal(b"")[::-1]
    t.choose("home.dungeon")
    t.shot()
    t.shot(A)
    t.shot(DOWN, A)
    t.key(A)
    t.option("ui.home")
    source, t.port.source = t.port.source, bytes
    t.choose("home.dice")
    t.shot(A)
    t.port.source = source
    t.option("ui.home")
    t.choose("home.dice")
    with mock.patch.object(t.storage, "write", side_effect=OSError(28)):
        t.shot(A)
        t.shot(A)
    t.key(B)
    t.expects_crash = True
    with mock.patch.object(Roller, "press", side_effect=MemoryError):
        t.shot(DOWN, DOWN)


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


def dungeon(t):
    t.choose("home.dungeon")
    t.shot(RIGHT)
    t.shot(A)
    t.throw(4, 6)
    t.shot()
    t.glimpse(A, 600)
    t.throw(2, 3)
    t.shot(A)
    t.key(A)
    t.throw(3, 6)
    t.shot()
    t.shot(A)
    t.keys(B, B)
    t.load_dice(5, 5, 1)
    t.glimpse(A, 400)
    t.keys(B, B, RIGHT)
    t.throw(2, 4, 6)
    t.shot(RIGHT)
    t.keys(A, A)
    t.throw(1, 1)
    t.shot()
    t.shot(A, UP)
    t.shot(A, RIGHT)
    t.shot(A)
    t.keys(B, B, B)
    t.option("ui.hint")
    t.shot()
    t.keys(B, B)
    while not routines.dungeon_table(t).is_finished():
        routines.dungeon_press(t)
    t.shot()


def dungeons(t):
    routines.start_dungeon(t, 1, "real_dice", "advanced", dungeon=1)
    t.shot()
    t.shot(A)
    t.glimpse(A, 0)
    t.option("ui.new_game")
    t.keys(RIGHT, DOWN, RIGHT)
    t.set("dungeon.real_dice", 1)
    t.set("ui.seat", 1, 2)
    t.shot()
    t.shot(A)
    t.shot(A)
    t.shot(DOWN, UP, UP)
    t.key(B)
    t.throw(3, 3)
    t.key(A)
    t.glimpse(A, 900)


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


def keeper(t):
    t.choose("home.squire", "squire.deck")
    t.shot()
    t.choose("squire.squires", "squire.new_squire")
    t.set("form.roomy", 3)
    t.set("form.value", -1)
    t.shot()
    t.key(A)
    t.choose("squire.kinds", "squire.new_kind")
    t.shot()
    t.keys(A, B)
    t.choose("squire.keeper")
    t.shot(RIGHT, DOWN, DOWN, RIGHT)
    t.keys(A, A, A)
    routines.type_items(t, face("scroll < . dagger / coin . helmet ^ / coin ring . .").items)
    t.shot()
    routines.use_palette(t, "done")
    t.key(A)
    t.option("ui.new_game")
    t.keys(LEFT, DOWN, RIGHT, DOWN, RIGHT, RIGHT, A, A)
    t.shot(A)
    routines.find_card(t, BY_ITEM)
    t.shot()
    t.keys(B, B)
    for player in play_game(STOCK.deck, [0, 1], EXPERT, Random(1)).players:
        for card, turn, at in player.laid[:4]:
            t.key(A)
            routines.find_card(t, card)
            routines.place_card(t, turn, at)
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


def game(t):
    t.choose("home.squire", "squire.game")
    t.shot()
    t.choose("game.expert")
    t.shot()
    t.shot(A)
    while not routines.squire_table(t).is_finished():
        name = type(t.gadget.screen).__name__
        if name not in t.pictured:
            t.pictured.add(name)
            t.shot()
        routines.squire_press(t)
    t.shot()
    t.key(B, LONG_MS)
    t.shot()
    t.choose("game.bags")
    t.shot()
    t.shot(UP, A)


TOURS = {tour.__name__: tour for tour in (home, dice, dungeon, dungeons, bag, keeper, game)}


def toured(name, language):
    tour = Tour(language)
    tour.pictured = {"StoryScreen"}
    TOURS[name](tour)
    return tour
