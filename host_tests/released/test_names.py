"""A program written against a release keeps working. Never rewrite a released list of names.

`python host_tests/released/list_names.py` writes the list for the version about to be released.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from satchel import __version__
from satchel_tools.boards.build import build
from satchel_tools.boards.profile import load_board

HERE = Path(__file__).parent


def broken(names):
    """In a process of its own, where the boards' modules can be faked."""
    walk = [sys.executable, HERE / "walk.py"]
    return subprocess.run(walk, input=names, stdout=subprocess.PIPE, text=True, check=True).stdout


@pytest.mark.parametrize("path", sorted(HERE.glob("names-*.txt")), ids=lambda path: path.stem)
def test_every_released_name_imports_and_takes_its_arguments(path):
    assert broken(path.read_text("utf-8")).splitlines() == []


def test_this_version_has_its_list():
    names = (HERE / f"names-{__version__}.txt").read_text("utf-8").splitlines()
    assert {"satchel.rules.dice", "  roll_dice", "  Bag.under(area,at=)"} <= set(names)


def test_the_walk_finds_what_is_gone_or_changed():
    names = (
        "satchel.gone\nsatchel.ticks\n  gone\n  after(now)\n  since(then,now)\n  after(now,delay)"
    )
    assert [line.split(":")[0] for line in broken(names).splitlines()] == [
        "satchel.gone",
        "satchel.ticks  gone",
        "satchel.ticks  after(now)",
        "satchel.ticks  since(then,now)",
    ]


def test_an_old_name_is_the_same_object_as_the_new_one():
    from satchel.apps.squire.bag_mode import BagTable

    from satchel.apps import table
    from satchel.shell.table import Table

    assert table.Table is Table
    assert issubclass(BagTable, Table)


@pytest.mark.parametrize("runtime", ["micropython", "circuitpython"])
def test_boards_get_no_forwarding(runtime):
    files = build(load_board("pico"), runtime, plain=True)
    assert [name for name, data in files.items() if b"satchel.apps.squire.bag_mode" in data] == []
