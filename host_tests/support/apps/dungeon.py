"""Rolling Dungeons."""

from satchel.ui.buttons import DOWN, RIGHT, UP, A, B
from satchel_tools.sim import routines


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


TOURS = [dungeon, dungeons]
PLACES = [["home.dungeon"]]
DOORS = {
    "SetupScreen": lambda guide, _: guide.set("dungeon.real_dice", 1),
    "RollScreen": lambda guide, _: guide.keys(*[A] * 120),
}
BASES = {"SheetScreen", "Decision", "Watched"}
