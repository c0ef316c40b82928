"""Starts the real main.py, in real time, and does to the board what the arguments say."""

import sys
import time
from binascii import hexlify

import fake_machine as machine

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")


def pause(milliseconds):
    start = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), start) < milliseconds:
        yield


def script():
    for step in sys.argv[1:]:
        name, _, value = step.partition(":")
        if name in BUTTONS:
            for down in (True, False):
                for level in (
                    (down, not down, down, not down, down) if value == "bounce" else (down,)
                ):
                    machine.contact(BUTTONS.index(name), level)
                yield from pause(40)
        elif name == "unseen":  # both edges while interrupts were off
            machine.contact(BUTTONS.index(value), False)
        elif name == "wait":
            yield from pause(int(value))
        elif name == "lit":
            while not any(machine.oled.picture()) or b"\x55" * 20 in machine.oled.picture():
                yield
        elif name in ("plug", "unplug"):
            machine.oled.plugged = name == "plug"
            machine.oled.power_on()
        elif name == "look":
            print("picture", hexlify(machine.oled.picture()).decode())
    print("led", machine.changes.get(25, 0), "tones", len(machine.tones), "naps", len(machine.naps))
    raise KeyboardInterrupt


def on_idle():
    time.sleep_ms(1)
    next(steps)


if "sleepy" in sys.argv:
    import satchel.shell.light

    satchel.shell.light.DIM_AFTER_MS, satchel.shell.light.OFF_AFTER_MS = 200, 400
machine.oled.plugged = "absent" not in sys.argv
machine.address = 0x3D if "0x3D" in sys.argv else 0x3C
steps, machine.on_idle = script(), on_idle
try:
    import main  # noqa: F401
except KeyboardInterrupt:
    print("reached the REPL")
