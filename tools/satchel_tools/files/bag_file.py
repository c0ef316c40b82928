"""A bag file: an optional title, an optional squire, and a grid."""

import re
from dataclasses import dataclass
from pathlib import Path

from satchel.rules.squire.bag import Bag, Kind
from satchel.rules.squire.scoring import Squire
from satchel_tools import InputError
from satchel_tools.files.grid import GridError, Line, is_token, lines_of, read_grid
from satchel_tools.files.names import Names, fold, is_near, quoted
from satchel_tools.files.text import read_text

LIMIT = 1024 * 1024
_KEYS = ("squire", "종자")
_MOST_TITLE_LINES, _MOST_TITLE_WORDS = 128, 64


@dataclass
class BagFile:
    bag: Bag
    squire: Squire


def _squire_named(line: Line, squires: Names[Squire]) -> str | None:
    """The value of a `squire:` line, also where a spreadsheet or a slip changed its colon."""
    text = " ".join(field for field in line.fields if field)
    found = re.fullmatch(r"([^\s:=]+)\s*([:=]?)\s*(.*)", text)
    if not found or not any(is_near(found[1], key) for key in _KEYS):
        return None
    key, colon, name = found.groups()
    if not colon and not squires.nearly_has(name):
        return None  # a title, such as "Squire for Hire"
    if fold(key) not in _KEYS:
        if name in squires or fold(key) != "square":
            raise GridError(line.number, f"unknown key {quoted(key)}. Did you mean 'squire'?")
        return None
    return name.strip("\"'“”‘’")


def _is_title(line: Line, kinds: Names[Kind]) -> bool:
    def looks_like_token(word: str) -> bool:
        return is_token(word, kinds) or set(word) <= set("<>^.") or kinds.nearly_has(word)

    for field in filter(None, line.fields[:_MOST_TITLE_WORDS]):
        words = field.split()[:_MOST_TITLE_WORDS]
        alike = sum(map(looks_like_token, words))
        # Where spaces part the cells each word is one; elsewhere the field is, unless most are.
        if looks_like_token(field) or (
            alike and (len(line.fields) == 1 or 2 * alike >= len(words))
        ):
            return False
    return True


def parse_bag(
    text: str, source: str, kinds: Names[Kind], squires: Names[Squire], chosen: Squire | None = None
) -> BagFile:
    """A squire that is `chosen` overrides the file's."""
    squire: Squire | None = None
    grid: list[Line] = []
    titles = 0
    try:
        for line in lines_of(text):
            name = _squire_named(line, squires) if any(line.fields) else None
            if name is not None:
                squire = chosen or _one_squire(line, name, squire, squires)
            elif grid or (
                any(line.fields) and (titles >= _MOST_TITLE_LINES or not _is_title(line, kinds))
            ):
                grid.append(line)
            elif any(line.fields):
                titles += 1
        if not grid:
            raise InputError(f"{source}: there is no grid of items in this file")
        return BagFile(read_grid(grid, kinds)[0], chosen or squire or Squire())
    except GridError as error:
        raise InputError(f"{source}:{error.line}: {error}") from error


def _one_squire(line: Line, name: str, earlier: Squire | None, squires: Names[Squire]) -> Squire:
    try:
        squire = squires[name or "none"]
    except ValueError as error:
        raise GridError(line.number, f"{error} A pack's squire needs --pack.") from error
    if earlier and earlier is not squire:
        raise GridError(line.number, "a second squire; a bag has one")
    return squire


def read_bag(
    path: Path, kinds: Names[Kind], squires: Names[Squire], chosen: Squire | None = None
) -> BagFile:
    return parse_bag(read_text(path, LIMIT), str(path), kinds, squires, chosen)
