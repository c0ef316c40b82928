"""The real main.py on real MicroPython, with board_side/live.py for the world round it."""

import json
from types import SimpleNamespace

from satchel_tools.sim.guide import Guide
from support import interpreter


def live(folder, steps):
    """What was seen at each `look`, and in `said` what the board printed."""
    *said, seen = interpreter.run(folder, "live.py", *steps.split(), heap="2M").splitlines()
    seen = SimpleNamespace(**json.loads(seen), said=said)
    seen.pictures = [bytes.fromhex(picture) for picture in seen.pictures]
    return seen


def guided(seed=0, supply=3800):
    """A simulator with the fake board's battery."""
    return interpreter.start_trace(Guide(seed), supply)


def picture(keys, supply=3800):
    guide = guided(supply=supply)
    guide.press(keys)
    return guide.port.surface.pages()
