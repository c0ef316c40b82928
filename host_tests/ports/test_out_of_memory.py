import pytest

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
