"""Real MicroPython, installed from conda-forge on first use.

Tests that need it fail without it. Only on Windows, for which there is no unix port, do they skip.
"""

import os
import subprocess
import sys
import zlib
from functools import cache
from pathlib import Path

import pytest

from satchel.remote.last_error import in_source
from satchel.remote.layout import LINES
from satchel_tools.bench.benchmark import PROGRAMS, chance_for
from satchel_tools.boards.build import build, write_build
from satchel_tools.boards.profile import load_board
from support.conda import conda_program

VERSION = "1.29.0"
BOARD_SIDE = Path(__file__).parent / "board_side"
# The unix port's objects are up to twice the size of a Pico's. docs/figures.md lists these caps.
HEAP = "330K"
WHOLE_HEAP = "450K"  # about as much as a Pico has: for all apps in turn, with no real restart


def micropython():
    if sys.platform == "win32":
        pytest.skip("needs MicroPython's unix port, which Windows lacks; WSL can run this test")
    return _installed()


@cache
def _installed():
    if named := os.environ.get("SATCHEL_MICROPYTHON"):
        return Path(named)
    return conda_program("micropython", VERSION)


def prepare(folder, board="pico", packs=(), plain=False):
    micropython()  # skip before the slow part
    write_build(build(load_board(str(board)), "micropython", packs, plain), folder)


def _finished(folder, program, arguments, heap):
    environment = os.environ | {"MICROPYPATH": f"{BOARD_SIDE}:{folder}:{PROGRAMS}"}
    command = [micropython(), "-X", f"heapsize={heap}", BOARD_SIDE / program, *map(str, arguments)]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=3000
    )


def _said(folder, result):
    return in_source(result.stdout + result.stderr, (folder / LINES).read_bytes())


def output(folder, program, *arguments, heap=HEAP):
    """As `run`, but whatever happens: the exit code, and all that was printed."""
    result = _finished(folder, program, arguments, heap)
    return result.returncode, _said(folder, result)


def run(folder, program, *arguments, heap=HEAP):
    """A program of board_side/, in a folder that holds a build."""
    result = _finished(folder, program, arguments, heap)
    said = _said(folder, result)
    assert result.returncode == 0, said[-2000:]
    assert "Traceback" not in said, said[-2000:]
    assert "MemoryError" not in said, said[-2000:]
    return result.stdout


def start_trace(guide, supply=3800):
    """From power-on, with the fake board's battery, so that both show the same Home."""
    guide.port.supply = supply
    guide.trace.clear()
    guide.switch_on("")
    return guide


def write_trace(folder, guide, seed):
    (folder / "trace.txt").write_text("\n".join(guide.trace))
    (folder / "chance.bin").write_bytes(chance_for(guide, seed))


def repeat(folder, guide, seed, *arguments, heap=HEAP):
    """After each press: the checksum of the display's memory, the bytes on the bus, and the heap."""
    write_trace(folder, guide, seed)
    lines = run(folder, "play.py", *arguments, heap=heap).splitlines()
    return [tuple(map(int, line.split())) for line in lines]


def assert_same_frames(guide, looks):
    assert len(looks) == len(guide.log)
    for number, (press, (checksum, *_)) in enumerate(zip(guide.log, looks, strict=True)):
        assert checksum == zlib.crc32(press.screen), f"press {number}, on {press.name}"
