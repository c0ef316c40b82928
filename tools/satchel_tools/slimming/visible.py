"""The names that the interpreter, a string or other code can see, and so cannot be minified."""

import ast
import importlib
import io
import re
import sys

from satchel_tools.slimming.imports import Modules, Refused

_TYPES = (str, bytes, bytearray, memoryview, int, float, list, tuple, dict, set, range, slice)
_OTHER_TYPES = (property, OSError, StopIteration, io.BytesIO, io.StringIO, type(_ for _ in ""))
_BY_NAME = ("getattr", "setattr", "hasattr", "delattr")
_REFLECTION = ("dir", "vars", "locals", "globals", "eval", "exec")


def _foreign_imports(module: ast.Module) -> list[ast.Import | ast.ImportFrom]:
    return [
        node
        for node in ast.walk(module)
        if isinstance(node, ast.Import)
        or (isinstance(node, ast.ImportFrom) and str(node.module).split(".")[0] != "satchel")
    ]


def _sources(module: ast.Module) -> set[str]:
    return {
        str(getattr(node, "module", alias.name))
        for node in _foreign_imports(module)
        for alias in node.names
    }


def foreign_names(module: ast.Module) -> set[str]:
    """The modules that it imports from outside the firmware, and what it takes from them."""
    aliases = (alias for node in _foreign_imports(module) for alias in node.names)
    names = {word for a in aliases for word in [*a.name.split("."), a.asname or a.name]}
    uses = (node for node in ast.walk(module) if isinstance(node, ast.Attribute))
    return names | {use.attr for use in uses if _root(use) in names}


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return getattr(node, "id", "")


def interpreter_words(modules: Modules) -> set[str]:
    """The attributes of built-in objects, streams, and the classes of the standard modules used."""
    kinds = [*_TYPES, *_OTHER_TYPES]
    for name in set().union(*map(_sources, modules.values())) & sys.stdlib_module_names:
        found = vars(importlib.import_module(name)).values()
        kinds += [each for each in found if isinstance(each, type)]
    return {"self"}.union(*map(dir, kinds))


def spelt(module: ast.Module) -> set[str]:
    """Strings that are names, fields of format strings, and those of named tuples."""
    texts = {str(node.value) for node in ast.walk(module) if isinstance(node, ast.Constant)}
    fields = [field for text in texts for field in re.findall(r"\{[^}]*\}", text)]
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    fields += [ast.unparse(call) for call in calls if ast.unparse(call.func).endswith("namedtuple")]
    return texts.union(re.findall(r"\w+", " ".join(fields)))


def _hides_a_name(node: ast.AST, foreign: set[str]) -> str:
    """Why no one can tell from the source which names this uses, if that is so."""
    if isinstance(node, ast.Global | ast.Nonlocal):
        return "firmware has no `global` or `nonlocal`"
    if isinstance(node, ast.alias) and node.name == "*":
        return "import each name, not *"
    if isinstance(node, ast.ExceptHandler) and "AttributeError" in ast.dump(
        node.type or ast.Pass()
    ):
        return 'catching AttributeError depends on names; use getattr(x, "name", None)'
    if isinstance(node, ast.Attribute) and node.attr in ("__name__", "__dict__", "__qualname__"):
        return f"{node.attr} would show minified names"
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        if node.func.id in _REFLECTION:
            return f"{node.func.id}() would show minified names"
        is_ours = node.func.id in _BY_NAME and _root(node.args[0]) not in foreign
        if is_ours and not isinstance(node.args[1], ast.Constant):
            return f"give {node.func.id}() its name as a string literal"
    return ""


def visible(name: str, module: ast.Module) -> set[str]:
    """A keyword argument may end up as a dict's key or in a format string, so all of them stay."""
    foreign = foreign_names(module)
    for node in ast.walk(module):
        if reason := _hides_a_name(node, foreign):
            raise Refused(name, node, f"{reason} (names are minified for this board)")
    names = {node.arg for node in ast.walk(module) if isinstance(node, ast.keyword) and node.arg}
    if any(source.split(".")[0] not in sys.stdlib_module_names for source in _sources(module)):
        # The objects of a board's own modules are unknown here, so any attribute may be theirs.
        uses = (node for node in ast.walk(module) if isinstance(node, ast.Attribute))
        names |= {use.attr for use in uses if not use.attr.startswith("_")}
    return names | foreign | spelt(module)
