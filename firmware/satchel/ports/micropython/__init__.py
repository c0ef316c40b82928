"""The port for MicroPython on RP2040 and RP2350 boards."""
