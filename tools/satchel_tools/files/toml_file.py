"""TOML files, with errors in their author's terms."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from satchel.packs.names import advised
from satchel.rules.problem import Problem
from satchel_tools import InputError
from satchel_tools.files.text import read_text

LIMIT = 256 * 1024
_HINTS = {
    r"(?m)^```": " Leave out the lines that start with ```.",
    r"(= |\[)[“‘]": ' Use straight quotes ("), not curly ones.',
    r"= *(True|TRUE|False|FALSE)\b": " Write true and false in small letters.",
}


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, LIMIT)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        hint = "".join(hint for slip, hint in _HINTS.items() if re.search(slip, text))
        raise InputError(f"{path}: not valid TOML: {error}.{hint}") from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{path}: not valid TOML: a value is too long or too deep") from error


@contextmanager
def problems_in(path: Path) -> Iterator[None]:
    """Name the file before the key and the cause."""
    try:
        yield
    except Problem as problem:
        raise InputError(f"{path}: {advised(problem)}") from problem
