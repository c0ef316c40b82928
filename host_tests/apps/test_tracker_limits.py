"""The tracker with the widest names, the largest numbers and the longest pad."""

from random import Random

import pytest

from satchel.apps.tracker import screen_limits
from satchel.apps.tracker.save import COLUMNS, COUNTS, TURN
from satchel.apps.tracker.table import PAD
from satchel.ports.circuitpython.nvm_log import NvmLog
from satchel.store.journal import Journal
from satchel.store.packing import numbers
from satchel.store.records import seal, unseal
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.content import fonts
from satchel_tools.packs import read_pack
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.tracker import (
    key_number,
    open_set_up,
    score_round,
    start_tracker,
    tracker_table,
)
from support import interpreter
from support.interpreter import start_trace
from support.looking import Looking


def filling(pixels):
    """A name of exactly this width."""
    names = ("W" * wide + "i" * thin for wide in range(20) for thin in range(7))
    return next(name for name in names if fonts.whole_font().width(name) == pixels)


@pytest.fixture(scope="module")
def widest(tmp_path_factory):
    head = f"""kind = "tracker"
name = "{filling(screen_limits.SETUP_NAME)}"
names = {["Wolfgang Amadeus Mozart the Younger"] * 9}
"""
    counter = f'[[counters]]\nname = "{filling(screen_limits.COUNTER_NAME)}"\nstep = 9999\nstart = -88888\n'
    row = f'[[rows]]\nid = "r%d"\nname = "{filling(screen_limits.ROW_NAME)}"\n'
    texts = {
        "counters": "timer = { clock = 10800 }\nrounds = 99\n" + counter * 4,
        "rounds": "target = 99999\n" + counter,
        "rows": 'bonus = { rows = ["r0"], at_least = 999, points = -9999 }\n'
        + (row % 0 + row % 1 + "scores = [-99, 888, 1, 2, 3, 4, 5, 999]\n" + row % 2),
    }
    folder = tmp_path_factory.mktemp("packs")
    for name, text in texts.items():
        (folder / name).write_text(f'id = "{name}"\n{head}{text}')
    return [read_pack(folder / name) for name in texts]


def open_widest(packs, language, back, players):
    """They are the last of the set-ups, and all have one name."""
    guide = Looking(language=language, packs=packs, route="tracker")
    guide.keys(*[UP] * back, A)
    guide.set("ui.players", players - 9)
    start_tracker(guide)
    return guide


CROWDS = [("en", 1), ("ko", 2), ("en", 2), ("ko", 3), ("en", 4), ("ko", 6), ("en", 9)]


@pytest.mark.parametrize(("language", "players"), CROWDS)
def test_the_widest_counters_fit(widest, language, players):
    guide = open_widest(widest, language, 3, players)
    guide.keys(DOWN, DOWN, DOWN, A, A, LEFT, LEFT, UP)
    guide.key(UP, 2200)
    guide.option("ui.undo")
    guide.option("tracker.history")
    guide.keys(B, B)
    guide.option("tracker.end")
    guide.keys(*[A] * (players > 1), DOWN)
    assert {"Board", "History", "Standings", "Outcome"} <= guide.seen


@pytest.mark.parametrize(("language", "players"), CROWDS)
def test_the_widest_pads_fit(widest, language, players):
    guide = open_widest(widest, language, 2, players)
    table = tracker_table(guide)
    for _ in range(9):
        for seat in range(players):
            table.game.write(seat, -9999 if seat % 2 == 0 else 9999)
    guide.key(A)
    key_number(guide, -9999)
    guide.keys(*[B] * (players > 1), UP, LEFT, UP, B, LEFT, LEFT, A, A)
    assert table.game.total(0) == -99990
    guide = open_widest(widest, language, 1, players)
    guide.keys(A, DOWN, DOWN, A, LEFT, A, *[B, B] * (players > 1), A, A)
    key_number(guide, -9999)
    guide.keys(*[B, B] * (players > 1), A, RIGHT, UP)
    assert "Scores" in guide.seen


def test_a_total_past_the_limit_is_refused_and_nothing_is_lost():
    guide = Looking()
    open_set_up(guide, "score-pad", 1)
    start_tracker(guide)
    for _ in range(10):
        tracker_table(guide).game.write(0, 9999)
    score_round(guide, [10])
    assert "Total too large" in guide.text()
    guide.key(B)
    guide.key(B)
    key_number(guide, 9)
    assert tracker_table(guide).game.total(0) == 99_999


def long_pad(rounds):
    """Nine players with three-digit scores. Gives the record after each score, too."""
    guide, random, records = Guide(), Random(0), []
    open_set_up(guide, "score-pad", 9)
    start_tracker(guide)
    table = tracker_table(guide)
    for row in range(rounds):
        for seat in range(9):
            table.write(seat, row, random.randint(100, 999))
            table.kit.do_chores()
            records.append(guide.storage.records["tracker"])
    return guide, records


def test_fifty_rounds_of_nine_are_a_small_record_that_changes_little():
    guide, records = long_pad(50)
    assert len(records[-1]) < 1150
    nvm = bytearray(b"\xff" * 4096)
    log = NvmLog(nvm)
    log.write("tracker", records[-2])
    before = len(nvm.rstrip(b"\xff"))
    log.write("tracker", records[-1])
    assert len(nvm.rstrip(b"\xff")) - before < 64
    totals = list(tracker_table(guide).game.pad.totals)
    guide.power_cycle()
    assert (tracker_table(guide).game.pad.totals, tracker_table(guide).page) == (totals, PAD)
    assert "Round 51" in guide.text()


@pytest.mark.parametrize(
    ("pack_id", "field", "values"),
    [
        ("life-duel", COUNTS, [40, 0, 40]),  # a counter is missing
        ("life-duel", COUNTS, [40, 1, 40, 0]),  # poison below its lowest
        ("life-duel", TURN, [0, 0, 2, 0, 0]),  # the turn of a third player
        ("score-pad", COLUMNS, [1, 1]),  # two rounds ahead of the others
        ("score-pad", COLUMNS, [0]),  # a round left out
        ("yacht", COLUMNS, [15] + [0] * 11),  # seven in Ones
    ],
)
def test_a_record_that_breaks_the_rules_is_damaged(pack_id, field, values):
    guide = Looking()
    open_set_up(guide, pack_id)
    guide.key(A)
    journal = Journal.decode(unseal(guide.storage.records["tracker"]))
    journal.state[field] = numbers(values)
    guide.storage.records["tracker"] = seal(journal.encode())
    guide.power_cycle()
    assert "damaged" in guide.text()


def test_micropython_shows_the_same_clocks_and_pad_in_a_tight_heap(tmp_path):
    interpreter.prepare(tmp_path)
    guide = Guide(3)
    start_trace(guide)
    open_set_up(guide, "chess-clock")
    guide.set("tracker.time", -5)
    start_tracker(guide)
    guide.keys(A, A, B, A, B, UP, A)
    guide.wait(61_000)
    guide.power_cycle()
    guide.keys(A, DOWN, B)
    open_set_up(guide, "life-duel", 4)
    guide.set("tracker.turns", 2)
    guide.set("tracker.first", -1)
    start_tracker(guide)
    guide.keys(A, A, DOWN, DOWN, A)
    guide.key(UP, 2500)
    guide.option("tracker.history")
    guide.keys(B, B)
    open_set_up(guide, "score-pad", 9)
    start_tracker(guide)
    score_round(guide, [65] * 9)
    guide.keys(*[A] * 50)  # five rounds of zeros
    guide.keys(DOWN, UP, LEFT, A)
    key_number(guide, -120)
    guide.keys(B, B, A, B)
    guide.option("ui.undo")
    guide.power_cycle()
    guide.option("tracker.end")
    assert "65" in guide.text()
    looks = interpreter.repeat(tmp_path, guide, 3, "tight")
    interpreter.assert_same_frames(guide, looks)
