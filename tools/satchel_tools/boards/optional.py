"""Packages that have no wheel for some computers, and so are not installed there.

Only the command that needs one says so. pyproject.toml lists where each is left out.
"""

import importlib
from types import ModuleType

from satchel_tools import InputError

_ADVICE = {
    "littlefs": (
        "--uf2 and the emulator need littlefs-python, which has no wheel for this Python. "
        "Use satchel flash or an older Python, or install a C compiler and run: "
        "pip install littlefs-python"
    ),
    "mpy_cross": (
        "Building for a board or the browser needs mpy-cross, which has no wheel for this "
        "computer. On Windows on Arm, use the x64 build of Python. Otherwise: pip install mpy-cross"
    ),
}


def need(module: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise InputError(_ADVICE[module]) from error
