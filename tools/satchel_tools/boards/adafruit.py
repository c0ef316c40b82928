"""Adafruit's display drivers, which a CircuitPython build carries."""

from importlib import metadata

from satchel_tools import InputError
from satchel_tools.boards.profile import Board


def adafruit_driver(board: Board) -> dict[str, bytes]:
    """The installed driver and its licence. It is found, not imported: that would look for pins."""
    board.runtime("circuitpython")
    driver = board.controller.adafruit
    name, module = f"adafruit-circuitpython-displayio-{driver}", f"adafruit_displayio_{driver}"
    try:
        package = metadata.distribution(name)
    except metadata.PackageNotFoundError as error:
        raise InputError(
            "CircuitPython needs Adafruit's display driver. It was not installed, as a package "
            f"that it asks for has no wheel for this Python. Run: pip install --no-deps {name}"
        ) from error
    wanted = {f"{module}.py": f"lib/{module}.py", "LICENSE": f"lib/{module}.LICENSE"}
    return {
        wanted[file.name]: file.read_binary() for file in package.files or () if file.name in wanted
    }
