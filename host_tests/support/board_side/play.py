"""Repeats a trace through the real port, its pins and its display driver."""

import builtins
import sys
from binascii import crc32

import fake_machine as machine
import scaled_heap as gc
from known_chance import with_known_chance
from repeat import repeat

from satchel.ports.micropython.port import MicroPythonPort

with_known_chance(MicroPythonPort)
port = MicroPythonPort()
port.heap = 160_000 if "tight" in sys.argv else 246_000  # what the loader goes by
if "blind" in sys.argv:
    machine.oled.i2c = id  # the model of the display takes longer than the firmware
# It collects, but gives no number: as on CPython, or the self-test's picture would differ.
port.free_memory = lambda: gc.collect() and None
if "splintered" in sys.argv:  # each file of a table of screens fails to load once
    real_import, failed = builtins.__import__, []

    def failing_import(name, *rest):
        if not rest and name.startswith("satchel._") and failed[-1:] != [name]:
            failed[:] = [name]
            raise MemoryError
        del failed[:]
        return real_import(name, *rest)

    builtins.__import__ = failing_import


def wire(button, down, now):
    machine.contact(button, down)
    return [(seen, level, now) for seen, level, _ in port.contacts.take()]


def look():
    gc.collect()
    print(crc32(machine.oled.picture()), machine.oled.bus_bytes, gc.mem_alloc())
    machine.oled.bus_bytes = 0
    port.tidy()


repeat(port, look, wire)
