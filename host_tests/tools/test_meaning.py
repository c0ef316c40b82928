"""Small programs print the same before and after the build's steps, or are refused with a place."""

import re
import subprocess
import textwrap

import pytest

from satchel_tools.boards.bytecode import bytecode
from satchel_tools.slimming.fixed_names import FIXED_NAMES
from satchel_tools.slimming.imports import Refused
from satchel_tools.slimming.listing import listing
from satchel_tools.slimming.private_names import declared_names
from satchel_tools.slimming.program import Outside, parsed, slim
from support import interpreter

# Each program is its modules, parted by `--- name`. The first is `satchel.app.top`.
HANDLED = {
    "names that only an app spells": """
        from satchel.app.side import Box, double as twice, limit
        from satchel.library import Base
        class Crate(Box, Base):
            def weight(self): return twice(self.width) + self.height
            def sort(self): return "own"
        def show():
            crate, rows = Crate(), [2, 1]
            crate.label = "set from outside"
            rows.sort()
            print(crate.weight(), crate.label, getattr(crate, "depth"), crate.told(), limit, rows)
            print(crate.sort(), crate.grown(by=2), crate.width, crate.height)
        --- app.side
        limit = [3]
        def double(number): return 2 * number
        class Box:
            def __init__(self): self.width, self.height, self.depth, self.by = 1, 2, 3, 4
            def grown(self, by): return self.by + by
            def hook(self): return "hooked"
        --- library
        class Base:
            def told(self): return self.hook()
    """,
    "fixed names that are in use": """
        from satchel.app.side import Rows, Tally, steps
        def show():
            tally, rows = Tally(), Rows([3, 1])
            tally.clear = "set from outside"
            rows.append(2)
            print(tally.first(), tally.append, tally.copy(), tally.clear, rows.second(), rows)
            print(getattr(tally, "count", "none"), [n for n in steps(2)], tally.third(len)("ab"))
        --- app.side
        def steps(last): return [last, last]
        class Rows(list):
            def second(self): return self[1]
        class Tally:
            append = "own"
            def __init__(self): self._a, self._b, self._c, self._d = 1, 2, 3, 4
            def copy(self): return "copied"
            def first(self): return self._a, self._b, self._c, self._d
            def third(self, measure): return lambda text: (measure(text), type(text), list(zip(text)))
    """,
    "one word for a global, a local, a parameter and an attribute": """
        from satchel.app.side import Lamp, Shade, glow, dimmed
        def show():
            lamp, shade, append, clear = Lamp(), Shade(), 7, 8
            lamp.colour, shade.colour, lamp.level = "red", "blue", 4
            print(lamp.told(), shade.colour, lamp.level, glow, dimmed(glow=2), append, clear)
            print([glow for glow in (1, 2)], lamp.scaled(), lamp.named(), Lamp.twice(1))
        --- app.side
        glow = [5]
        def dimmed(glow): return glow, (lambda: glow)()
        class Shade:
            def __init__(self): self.colour = None
        class Lamp:
            colour: str
            base = 2
            double = base * 2
            def __init__(self): self.watts, self.volts = 1, 2
            def told(self): return self.watts, self.volts, self.double
            def scaled(self, by=base, kind=abs): return kind(by), glow
            def named(self): return [getattr(self, word) for word in "watts double".split()]
            @property
            def level(self): return self.volts
            @level.setter
            def level(self, new): self.volts = new
            @staticmethod
            def twice(number): return 2 * number
    """,
    "private names of a class and its heirs": """
        from satchel.app.side import Base as Parent, Other
        def _twice(number): return 2 * number
        class Child(Parent):
            _size = 1
            def _own(self): return _twice(self._size)
            def _hook(self): return "child"
            def both(self):
                self._mine = 3
                return self._own(), self._mine, self.theirs()
        def show(): print(Child().both(), Other()._seen, getattr(Other(), "_named"))
        --- app.side
        class Base:
            def __init__(self): self._first, self._second, self._third = 4, 5, 6
            def _hook(self): return "base"
            def theirs(self): return self._first, self._second, self._third, self._hook()
        class Other:
            def __init__(self): self._seen, self._named, self._unseen = 7, 8, 9
    """,
    "parameters": """
        size = 5
        def scaled(size, by, step=size): return [size * by + step for by in (by, 1)], (lambda size: size)(7)
        def counted(count):
            def more():
                nonlocal count
                count += 1
            more()
            return count
        def named(first, second): return first - second
        class Box:
            def __init__(self, low=0, high=9): print(low, high)
        def show(): Box(**{"high": 3}), print(scaled(2, 3), counted(1), named(1, second=2))
    """,
    "relative imports": """
        from . import side
        from .side import SIZE, twice as double
        from ..far import far
        def show(): print(side.twice(SIZE), double(1), far())
        --- app.side
        SIZE = 4
        def twice(number): return 2 * number
        --- far
        def far(): return "far"
    """,
    "dotted imports": """
        import satchel.app.side
        import satchel.far as far
        def show():
            satchel.app.side.SIZE += 1
            print(satchel.app.side.size(), far.LIMIT)
        --- app.side
        SIZE = 4
        def size(): return SIZE
        --- far
        LIMIT = 9
    """,
    "one name in two modules": """
        from satchel.app.side import theirs
        def _helper(): return "top"
        def show(): print(_helper(), theirs(), max(1, 2))
        --- app.side
        def _helper(): return "side"
        def max(*_): return "own max"
        def theirs(): return _helper(), max()
    """,
    "a module that does something when imported": """
        from satchel.app.side import SIZE
        def show(): print(SIZE)
        --- app.side
        SIZE = 1
        print("loading", SIZE)
        SIZE = 2
        --- app.__init__
        print("the package")
    """,
    "TYPE_CHECKING in an expression, and an emptied block": """
        TYPE_CHECKING = False
        def show():
            try: print(not TYPE_CHECKING)
            finally: "only words"
    """,
    "a module's own name": """
        from satchel.app.side import where
        def show(): print(where())
        --- app.side
        def where(): return __name__
    """,
}
# With the line that is refused.
REFUSED = {
    "a constant's name for an argument": ("SIZE = 1\ndef show(SIZE=2): print(SIZE)", 2),
    "a computed import": ("def show():\n    print(__import__('satchel.' + 'app'))", 2),
}


def sources(program):
    parts = ("app.top\n" + textwrap.dedent(program).lstrip("\n")).split("\n--- ")
    return {f"satchel.{part.partition(chr(10))[0]}": part.partition("\n")[2] for part in parts}


def printed(modules, folder):
    for name, source in modules.items():
        path = folder / f"{name.replace('.', '/')}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, "utf-8")
    start = "from satchel.app import top; getattr(top, 'show', int)()"
    command = [interpreter.micropython(), "-c", start]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout, result.stdout + result.stderr
    return result.stdout


def built(program):
    modules, declared = parsed(sources(program)), declared_names(sources(program).values())
    slim(modules, Outside({"satchel.app.top"}, words={"show"}, closed=("satchel.app.",)), declared)
    return {name: listing(module) for name, module in modules.items()}


@pytest.mark.parametrize("name", HANDLED)
def test_a_program_prints_the_same_after_the_build(name, tmp_path):
    before = printed(sources(HANDLED[name]), tmp_path / "before")
    assert printed(built(HANDLED[name]), tmp_path / "after") == before


@pytest.mark.parametrize("name", REFUSED)
def test_what_a_step_cannot_keep_is_refused_with_file_and_line(name, tmp_path):
    program, line = REFUSED[name]
    printed(sources(program), tmp_path)
    with pytest.raises(Refused, match=f"satchel/app/top.py: line {line}: "):
        built(program)


def test_the_steps_are_really_taken():
    program = HANDLED["relative imports"]
    assert "SIZE" not in "".join(built(program).values())
    assert "def far" in built(program)["satchel.app.top"]


def test_a_name_that_only_an_app_spells_is_shared():
    text = "".join(built(HANDLED["names that only an app spells"]).values())
    assert [word for word in ("width", "weight", "double", "hook") if word in text] == ["hook"]


def test_unrelated_classes_share_a_private_name_unless_a_plug_in_spells_it():
    source = "".join(f"class {n.upper()}:\n    def put(self): self._{n} = 1\n" for n in "abc")
    modules = parsed({"satchel.top": source})
    slim(modules, Outside({"satchel.top"}, words={"_c"}), {})
    assert re.findall(r"self\.(\w+)", listing(modules["satchel.top"])) == ["append", "append", "_c"]


def test_a_parameter_keeps_its_name_where_a_caller_may_give_it():
    source = "def f(plain, called, spelt, optional=0): pass\nf(1, called=2)"
    modules = parsed({"satchel.top": source})
    slim(modules, Outside(set(modules), keywords={"spelt"}), {})
    assert "def f(NoneType, called, spelt, Ellipsis=0)" in listing(modules["satchel.top"])


def test_compiled_code_spells_no_fixed_name_out():
    source = "".join(f"x.{word}\n" for word in ("unfixed", *FIXED_NAMES))
    compiled = bytecode("top", source, "micropython")
    assert [w for w in ("unfixed", *FIXED_NAMES) if w.encode() + b"\0" in compiled] == ["unfixed"]
