"""An evening with slips, corrections and power cuts ends with the tallies worked out by hand."""

import pytest

from satchel.ports.circuitpython.nvm_log import NvmLog
from satchel_tools.boards.backup import everything
from satchel_tools.boards.profile import load_board
from satchel_tools.sim.guide import Guide
from support import blinka, interpreter
from support.evening import TALLIES, check_records, play_the_evening
from support.interpreter import start_trace
from support.looking import Looking


def test_on_cpython(tmp_path):
    guide = play_the_evening(Looking())
    rows = [line.removeprefix("> ") for line in guide.text().splitlines()[1:5]]
    assert rows == [f"{place} {name} {wins}/{plays}" for name, place, wins, plays in TALLIES]
    check_records(guide.storage.records, tmp_path)


@pytest.mark.parametrize("port", [(), ("tight",)], ids=["roomy", "tight"])
def test_on_micropython(port, tmp_path):
    guide = Guide()
    start_trace(guide)
    play_the_evening(guide)
    interpreter.prepare(tmp_path)
    looks = interpreter.repeat(tmp_path, guide, 0, *port, heap=interpreter.WHOLE_HEAP)
    interpreter.assert_same_frames(guide, looks)


def test_on_the_circuitpython_port(tmp_path):
    guide = play_the_evening(Guide())
    pictures, _ = blinka.repeat(tmp_path, load_board("pico-2-w"), guide, 0)
    assert pictures[: len(guide.log)] == [press.screen for press in guide.log]
    check_records(everything(NvmLog(bytearray((tmp_path / "nvm").read_bytes()))), tmp_path)
