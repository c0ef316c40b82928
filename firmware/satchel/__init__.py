"""Satchel's firmware. It runs unchanged on MicroPython, CircuitPython and CPython."""

import sys

__version__ = "1.1.0"

if sys.implementation.name == "cpython":
    __import__("satchel.forwarding")  # boards have no copy of it
