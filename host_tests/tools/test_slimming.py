"""Slimming must change nothing that a program does. Whole sessions on the build show the rest."""

import ast
import traceback

import pytest

from satchel_tools.boards.build import build
from satchel_tools.boards.profile import load_board
from satchel_tools.slimming import firmware
from satchel_tools.slimming.constants import inline_constants
from satchel_tools.slimming.listing import listing
from satchel_tools.slimming.names import identifiers, shorten_names
from satchel_tools.slimming.stripping import strip


def parsed(**sources):
    return {f"satchel.{name}": ast.parse(source) for name, source in sources.items()}


def test_constants_are_written_in_across_modules_and_leave_no_import():
    modules = parsed(
        grid="ROW = 8\nUP, DOWN = range(2)\nSIDES = (-ROW, ROW)\nNAME = 'grid'",
        walk=(
            "from satchel.grid import ROW, SIDES\nfrom satchel import grid\n_BACK = -ROW\n"
            "def go():\n    from satchel.grid import DOWN\n    return _BACK ** 2, DOWN, grid.NAME"
        ),
    )
    inline_constants(modules)
    assert ast.unparse(modules["satchel.grid"]) == "SIDES = (-8, 8)"
    assert ast.unparse(modules["satchel.walk"]) == (
        "from satchel.grid import SIDES\nfrom satchel import grid\n\n"
        "def go():\n    return ((-8) ** 2, 1, 'grid')"
    )


def test_a_constant_that_is_assigned_again_is_refused():
    with pytest.raises(ValueError, match="line 3: the constant MOST"):
        inline_constants(parsed(greedy="MOST = 3\ndef more():\n    MOST += 1"))


def test_names_are_shared_only_where_they_cannot_meet():
    modules = parsed(
        base="class Base:\n    def __init__(self):\n        self._secret = 1",
        middle="from satchel.base import Base\nclass Middle(Base):\n    pass",
        leaf="from satchel.middle import Middle\nclass Leaf(Middle):\n    own = 2",
        apart="class Apart:\n    lonely = 3",
    )
    shorten_names(modules, {"Base", "Middle", "Leaf", "Apart"})
    base, leaf, apart = (
        {name for name in identifiers(modules[f"satchel.{each}"]) if len(name) == 1}
        for each in ("base", "leaf", "apart")
    )
    assert (base, leaf, apart) == ({"a"}, {"b"}, {"a"})


def test_names_that_the_interpreter_or_a_text_knows_stay():
    source = (
        "import sys\nclass Box:\n    modules = append = gentle = spare = 0\n"
        "print(sys.modules, [].append, getattr(Box, 'gentle'), Box.spare)"
    )
    modules = parsed(box=source)
    shorten_names(modules, set())
    assert identifiers(ast.parse(source)) - identifiers(modules["satchel.box"]) == {"Box", "spare"}


def test_a_traceback_gives_the_line_of_the_source():
    module = ast.parse(
        '"""Words."""\n\nTYPE_CHECKING = False\n\ndef f(\n    x: int,\n) -> int:\n    """More."""\n'
        "    if x:\n        pass\n    else:\n\n        return 1 // x\n\nf(0)"
    )
    strip(module)
    with pytest.raises(ZeroDivisionError) as failure:
        exec(listing(module), {})
    assert [frame.lineno for frame in traceback.extract_tb(failure.tb)[1:]] == [15, 13]


def test_circuitpython_gets_the_same_bytecode_under_its_own_letter_or_plain_source():
    pico, name = load_board("pico"), "satchel/gadget"
    code = build(pico, "micropython")[f"{name}.mpy"]
    assert (code[:2], build(pico, "circuitpython")[f"{name}.mpy"]) == (b"M\x06", b"C" + code[1:])
    assert (
        b"def _recover(self, error, now):" in build(pico, "circuitpython", plain=True)[f"{name}.py"]
    )
    assert "async " not in "".join(firmware("circuitpython").sources.values())
