import json
import weakref
from types import SimpleNamespace

import pytest

from satchel.screens import Screens, asked
from satchel.shell import kit
from satchel.shell.loader import Loader
from satchel.store.journal import Journal
from satchel.ui.screen import Screen
from satchel_tools.bench.sessions import SEED, SESSIONS
from satchel_tools.sim.guide import Guide
from support import interpreter


def test_a_heap_that_stays_full_restarts_the_board_but_never_in_a_loop(tmp_path):
    interpreter.prepare(tmp_path)
    assert interpreter.run(tmp_path, "out_of_memory.py", "pressed") == "restarted\n"
    assert interpreter.run(tmp_path, "out_of_memory.py") == "stopped\n"


@pytest.mark.parametrize("name", ["count", "rival", "commander"])
def test_a_file_that_does_not_fit_is_loaded_once_room_is_made(name, tmp_path):
    interpreter.prepare(tmp_path)
    guide = interpreter.start_trace(Guide(SEED))
    SESSIONS[name](guide)
    looks = interpreter.repeat(tmp_path, guide, SEED, "splintered", heap="2M")
    interpreter.assert_same_frames(guide, looks)


def failing_first(function):
    """Each call raises MemoryError, unless the one before it did."""

    def call(*arguments):
        call.failures += not call.has_failed
        call.has_failed = not call.has_failed
        if call.has_failed:
            raise MemoryError
        return function(*arguments)

    call.failures, call.has_failed = 0, False
    return call


def test_a_pack_or_a_save_that_does_not_fit_is_tried_again(monkeypatch, capsys):
    roomy = Guide(SEED)
    SESSIONS["solo"](roomy)
    loads, encode = failing_first(json.loads), failing_first(Journal.encode)
    monkeypatch.setattr(kit, "json", SimpleNamespace(loads=loads))
    monkeypatch.setattr(Journal, "encode", encode)
    tight = Guide(SEED)
    SESSIONS["solo"](tight)
    assert min(loads.failures, encode.failures) > 0
    assert [press.screen for press in tight.log] == [press.screen for press in roomy.log]
    assert tight.storage.records == roomy.storage.records
    assert "MemoryError" not in capsys.readouterr().out


def test_making_room_frees_a_screen_that_has_closed():
    loader, stack = Loader(unloads=False), [Screen(), Screen()]
    asked.append((Screens({"satchel.ui.keypad": ""}), "satchel.ui.keypad"))
    loader.settle(stack)
    closed = weakref.ref(stack.pop())
    assert closed()
    loader.unload_spare(stack)
    assert not closed()
