"""MicroPython on a Pico has 7,900 bytes of stack: about 27 calls, and interrupts need 4 of them."""

import sys
from contextlib import contextmanager

import pytest

from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.teaching import save_squire
from satchel.rules.squire.abilities import Condition, Squire
from satchel.ui.buttons import DOWN, UP, A, B
from satchel_tools.bench.sessions import SEED, SESSIONS
from satchel_tools.paths import MAIN
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.cards import start_keeper
from satchel_tools.sim.routines.tracker import open_set_up
from support.apps.game_night import with_people
from support.monkey import monkey

MOST_CALLS = 21  # from `Gadget.step`, which is a board's third
FIRMWARE = str(MAIN.parent)


@contextmanager
def deepest():
    """Gives a list that holds the longest chain of the firmware's calls. A build bundles imports."""
    chain, longest = [], []

    def note(frame, event, _):
        code = frame.f_code
        if event in ("call", "return") and code.co_filename.startswith(FIRMWARE):
            if event == "return":
                chain.pop()
                return
            chain.append(code.co_name)
            if len(chain) > len(longest) and "<module>" not in chain:
                longest[:] = chain

    sys.setprofile(note)
    try:
        yield longest
    finally:
        sys.setprofile(None)


def test_no_session_nests_its_calls_too_deeply():
    with deepest() as calls:
        for session in SESSIONS.values():
            session(Guide(SEED))
    assert 15 < len(calls) <= MOST_CALLS, " ".join(calls)


def test_nor_do_random_presses():
    with deepest() as calls:
        monkey(Guide(2), 2, 1500)
    assert 15 < len(calls) <= MOST_CALLS, " ".join(calls)


@pytest.mark.parametrize(
    "way",
    [
        ("squire.deck", "squire.squires", "squire.new_squire", "form.value"),
        ("squire.deck", "squire.kinds", "squire.new_kind", "form.class"),
        ("squire.keeper", ""),
        ("squire.game", ""),
    ],
)
def test_nor_does_a_restart_in_one_of_squires_forms(way):
    guide = Guide()
    guide.choose("home.squire", *way)
    guide.keys(A, A)
    with deepest() as calls:
        guide.power_cycle()
    assert guide.gadget.screen.form_name
    assert len(calls) <= MOST_CALLS, " ".join(calls)


def test_nor_does_correcting_a_squire_that_saved_bags_have():
    guide = Guide()
    squire = Squire(bonus=(0, 1, 2), conditions=[Condition(0, 2, None, 2)])
    save_squire(Library(guide.gadget.kit), squire)
    guide.choose("home.squire", "squire.keeper")
    start_keeper(guide, 1, "odd-jobs", "1")
    guide.keys(A, A, A)
    guide.option("ui.home")
    guide.choose("home.squire", "squire.bag")
    guide.keys(DOWN, A, UP, A)
    guide.option("squire.change_squire")
    guide.choose("squire.correct_mine", "form.roomy")
    guide.key(A)
    with deepest() as calls:
        guide.choose("ui.save")
    assert Library(guide.gadget.kit).own.squires[1].roomy == 0
    assert len(calls) <= MOST_CALLS, " ".join(calls)


def test_nor_does_a_restart_in_the_dungeons_form():
    guide = Guide(route="dungeon")
    guide.set("ui.players", 1)
    with deepest() as calls:
        guide.power_cycle()
    assert guide.gadget.screen.form_name
    assert len(calls) <= MOST_CALLS, " ".join(calls)


@pytest.mark.parametrize(
    "notation", ["max(1d4!,1d6!)", "{1d8,1d6}kh1", "3d10!>8", "(2d6+1)*2", "3x4d6dl1", "5d10>=8"]
)
def test_nor_does_a_restart_with_extended_notation(notation):
    guide = Guide(route="dice")
    guide.gadget.navigator.follow(guide.gadget.navigator.mode.choose(notation))
    guide.gadget.kit.do_chores()
    label = guide.gadget.navigator.mode.tray.label()
    with deepest() as calls:
        for button in (A, A, UP, DOWN, A):
            guide.key(button)
            guide.power_cycle()
    assert guide.gadget.navigator.mode.log.entries()[-1].label == label
    assert len(calls) <= MOST_CALLS, " ".join(calls)


def test_nor_does_a_restart_at_any_press_while_a_saved_set_up_is_changed():
    guide = with_people(Guide())
    open_set_up(guide, "first-to")
    guide.choose("tracker.parts", "tracker.add_counter")
    guide.keys(A, B, B)
    guide.choose("tracker.save_as")
    guide.key(A)
    name, edit = guide.gadget.screen.title, ("tracker.parts", "tracker.add_counter", A, B, B)
    with deepest() as calls:
        for step in (*edit, B, name, "tracker.save_as", A, "ui.start"):
            guide.choose(step) if isinstance(step, str) else guide.key(step)
            guide.power_cycle()
    assert len(guide.gadget.navigator.mode.game.setup.counters) == 3
    assert len(calls) <= MOST_CALLS, " ".join(calls)
