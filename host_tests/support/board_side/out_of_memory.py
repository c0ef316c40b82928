"""Runs the port's loop round a core whose heap is full: at once, or after a press."""

import sys

import fake_machine as machine

from satchel.ports.micropython.port import MicroPythonPort


class Core:
    def step(self, now, edges):
        raise MemoryError


port = MicroPythonPort()
if "pressed" in sys.argv:
    machine.contact(4, True)
try:
    port.run(Core())
except MemoryError:
    print("stopped")
