"""Lays a MicroPython build's code out for `quick_import`."""

import re
from collections.abc import Collection
from itertools import accumulate
from pathlib import PurePosixPath

# `quick_import` needs a board to be imported. The tests on MicroPython hold these equal to its own.
BUNDLES, _OFFSET_DIGITS = "satchel/bundles.bin", 6


def known_paths(modules: Collection[str]) -> str:
    """The argument of `quick_import.install`."""
    paths = [PurePosixPath("/", *name.split(".")[1:]) for name in modules]
    known = {str(folder) for path in paths for folder in path.parents}
    known |= {f"{path}.mpy" for path in paths if path.name == "__init__"}
    return f" {' '.join(sorted(known))} "


def with_one_bundle_file(files: dict[str, bytes]) -> dict[str, bytes]:
    """A file takes littlefs whole blocks, and a long folder is slow to search."""
    found = {name: re.fullmatch(r"satchel/_(\d+)\.mpy", name) for name in files}
    numbered = {int(match[1]): files[name] for name, match in found.items() if match}
    if not numbered:
        return files
    bundles = [numbered.get(number, b"") for number in range(max(numbered) + 1)]
    offsets = accumulate(map(len, bundles[:-1]), initial=_OFFSET_DIGITS * len(bundles))
    table = b"".join(b"%0*x" % (_OFFSET_DIGITS, offset) for offset in offsets)
    others = {name: data for name, data in files.items() if not found[name]}
    return others | {BUNDLES: table + b"".join(bundles)}
