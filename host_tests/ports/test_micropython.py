"""The build on real MicroPython, under a heap cap, through the real port and display driver."""

import re
import statistics

import pytest

from satchel.ui.buttons import A
from satchel_tools.bench.sessions import PLAYABLE, SEED, SESSIONS, played
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.cards import squire_press, squire_table, start_game
from support import interpreter
from support.interpreter import start_trace
from support.looking import Looking
from support.monkey import monkey
from support.screens import every_screen

# The median for a cursor move, with a tenth to spare. A slid card is larger than a cursor.
MOST_BUS_BYTES = {"dice": 65, "dungeon": 73, "bag": 180, "keeper": 400, "solo": 410, "rival": 380}
MOST_BUS_BYTES |= {
    "tracker": 95,
    "mine": 95,
    "count": 125,
    "dice_games": 85,
    "commander": 130,
    "bids": 27,
}
# The budget is 140 on the emulator. The unix port's estimate of that is up to 6% too high.
MOST_HEAP_KB = dict.fromkeys(SESSIONS, 148) | dict.fromkeys(("dice", "dice_games"), 140)
# Presses that have to wait for a screen's code.
MOST_IMPORTS = {"dice": 1, "solo": 7, "rival": 10, "count": 2, "tracker": 6, "commander": 7}
MOST_IMPORTS |= {"bids": 2, "dice_games": 1, "keeper": 7}
MOST_NAMES = {"keeper": 940, "tracker": 985}  # with those of the fake machine
EVERY_SCREEN_PRESSES = 20_000  # by then the monkey has been everywhere


@pytest.fixture
def board(tmp_path):
    interpreter.prepare(tmp_path)
    return tmp_path


def guided(seed=0, kind=Guide):
    guide = kind(seed)
    start_trace(guide)
    return guide


@pytest.mark.parametrize("name", SESSIONS)
def test_whole_sessions_give_the_same_frames_as_cpython(name, board):
    guide = guided(SEED)
    SESSIONS[name](guide)
    looks = interpreter.repeat(board, guide, SEED)
    interpreter.assert_same_frames(guide, looks)
    moves = [
        sent for press, (_, sent, _) in zip(guide.log, looks, strict=True) if press.kind == "cursor"
    ]
    assert statistics.median(moves) <= MOST_BUS_BYTES[name], (
        "bytes on the bus for a cursor move; a frame is 1,024"
    )
    assert max(heap for _, _, heap in looks) <= MOST_HEAP_KB[name] * 1024


def imports(board, name, *arguments):
    interpreter.write_trace(board, played(name), SEED)
    said = interpreter.run(board, "imports.py", *arguments, heap="2M")
    return tuple(map(int, re.search(r"(\d+) (\d+)\n.*n_qstr=(\d+)", said).groups()))


@pytest.mark.parametrize("name", MOST_IMPORTS)
def test_likely_screens_are_loaded_before_the_press_that_opens_them(name, board):
    assert imports(board, name)[0] <= MOST_IMPORTS[name]


@pytest.mark.parametrize("name", MOST_NAMES)
def test_few_names_are_interned_as_each_slows_every_import(name, board):
    assert imports(board, name)[2] <= MOST_NAMES[name]


def test_a_tight_heap_holds_fewer_modules_and_loads_them_more_often(board):
    rarely, many, _ = imports(board, "keeper")
    interpreter.prepare(board / "tight")  # without the first run's saves
    often, few, _ = imports(board / "tight", "keeper", "tight")
    assert often > rarely + 10
    assert few < many


@pytest.mark.parametrize("way", ["solo", "two", "expert"])
def test_a_squire_game_with_undo_and_resume_at_every_step(way, board):
    guide = guided(4)
    guide.choose("home.squire", "squire.game")
    start_game(guide, way)
    while not squire_table(guide).is_finished():
        before = squire_table(guide).dump()
        squire_press(guide)
        after = squire_table(guide).dump()
        if after != before and not squire_table(guide).computer_moves():
            guide.option("ui.undo")
            assert way == "expert" or squire_table(guide).dump() == before
            guide.power_cycle()
            guide.option("ui.redo")
            guide.power_cycle()
            assert squire_table(guide).dump() == after
    interpreter.assert_same_frames(guide, interpreter.repeat(board, guide, 4))


@pytest.mark.parametrize("name", PLAYABLE)
def test_a_tight_port_shows_the_same(name, board):
    guide = guided(SEED)
    PLAYABLE[name](guide)
    looks = interpreter.repeat(board, guide, SEED, "tight")
    interpreter.assert_same_frames(guide, looks)


def test_the_heap_cap_is_real(board):
    with pytest.raises(AssertionError, match="MemoryError"):
        interpreter.repeat(board, played("solo"), SEED, heap="120K")


def test_the_monkey_reaches_every_screen_and_breaks_nothing(tmp_path, request, long):
    presses = request.config.getoption("--presses") or (EVERY_SCREEN_PRESSES if long else 1_500)
    seen = set()
    for seed, language in enumerate(("en", "ko")):
        guide = guided(seed, Looking)
        if language == "ko":
            guide.choose("home.settings", "settings.language")
        monkey(guide, seed, presses // 2)
        interpreter.prepare(tmp_path / language)
        heap = interpreter.WHOLE_HEAP
        looks = interpreter.repeat(tmp_path / language, guide, seed, *["tight"] * seed, heap=heap)
        interpreter.assert_same_frames(guide, looks)
        seen |= guide.seen
    if presses >= EVERY_SCREEN_PRESSES:
        assert every_screen() - seen == set()


def test_the_heap_does_not_grow_over_many_presses(board, long):
    guide, homes = guided(), []
    while guide.presses < (10_000 if long else 1_500):
        for route in (["home.dice"], ["home.dungeon"], ["home.squire", "squire.game"]):
            guide.choose(*route)
            guide.keys(*[A] * 60)
            guide.option("ui.home")
        homes.append(len(guide.log) - 1)
    heaps = [heap for _, _, heap in interpreter.repeat(board, guide, 0, "blind")]
    half = len(homes) // 2
    # The caches hold more or less from one visit to the next; a leak of 1 B a press is 5 KB.
    # In a brief run the histories are still filling, so it shows only a leak of several bytes.
    early, late = ([heaps[at] for at in part] for part in (homes[half // 5 : half], homes[half:]))
    assert min(late) <= min(early) + (1024 if long else 6 * 1024)


@pytest.mark.parametrize("name", ["dice", "dungeon", "bag", "keeper", "solo"])
def test_a_power_cut_at_any_flash_write_loses_at_most_the_last_decision(name, board):
    interpreter.write_trace(board, played(name), SEED)
    cuts, erases, saves = map(
        int, interpreter.run(board, "power_cuts.py", "cut", heap="2M").split()
    )
    assert cuts > 5 * saves
    assert erases / saves <= 0.3


def test_a_full_disk_keeps_the_last_save(board):
    interpreter.write_trace(board, played("dice"), SEED)
    assert interpreter.run(board, "power_cuts.py", "fill", heap="2M").endswith("refused True\n")
