"""Dice on real MicroPython: the new screens under a heap cap, and the notation with its odds."""

import os
import subprocess

from satchel.rules.dice import odds_of, roll_dice
from satchel_tools.boards.build import build, write_build
from satchel_tools.boards.profile import load_board
from satchel_tools.emulator.sessions.rolling import dice_games
from satchel_tools.sim.guide import Guide
from support import ROOT, interpreter


def test_dice_games_show_the_same_frames_in_low_memory(tmp_path):
    write_build(build(load_board("pico"), "micropython", minify=True), tmp_path)
    guide = Guide(3)
    guide.port.supply = 3800  # as the fake board's battery
    guide.trace.clear()
    guide.switch_on("")
    dice_games(guide)
    looks = interpreter.repeat(tmp_path, guide, 3, "cramped", heap=interpreter.CRAMPED_HEAP)
    interpreter.assert_same_frames(guide, looks)


def test_the_public_face_rolls_and_gives_odds_as_on_cpython():
    texts = ["2 3d6ro1k2 # x", "２ㅇ{-1,0,3}!!mi0 – d4", "((d8+1)>=5)*6/d{-2,3}", "2d4rr2!dl1"]
    program = f"""
from satchel.rules import dice
for text in {texts!r}:
    odds = dice.odds_of(text, 2).weights
    print(dice.roll_dice(text, below=lambda n: 0).totals, sorted(odds.items()))
print(2 <= dice.roll_dice("2d6").total <= 12)
"""
    environment = os.environ | {"MICROPYPATH": str(ROOT / "firmware")}
    command = [interpreter.micropython(), "-c", program]
    said = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    wanted = [
        f"{roll_dice(text, below=lambda n: 0).totals} {sorted(odds_of(text, 2).weights.items())}"
        for text in texts
    ]
    assert (said.stdout + said.stderr).splitlines() == [*wanted, "True"]
