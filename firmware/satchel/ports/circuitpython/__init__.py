"""The port for CircuitPython on RP2040 and RP2350 boards."""
