"""Picks the port for this interpreter, and starts Satchel."""

import sys


def main() -> None:
    # The port comes first, so that the frame is allocated before the heap is cut up.
    if sys.implementation.name == "circuitpython":
        from satchel.ports.circuitpython.port import CircuitPythonPort

        port: "CircuitPythonPort | BrowserPort | MicroPythonPort" = CircuitPythonPort()
    elif str(sys.platform) == "webassembly":
        from satchel.ports.browser import BrowserPort

        port = BrowserPort()
    else:
        from satchel.ports.micropython.quick_import import install

        install()
        from satchel.ports.micropython.port import MicroPythonPort

        port = MicroPythonPort()
    from satchel.gadget import Gadget

    port.run(Gadget(port))


main()
