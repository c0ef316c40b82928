"""Drops the functions and methods that nothing names. Only a minified build has no other callers."""

import ast
from collections import Counter
from collections.abc import Iterator

from satchel_tools.slimming.imports import Modules, statements

_PLAIN_DECORATORS = {"property", "staticmethod", "classmethod"}


def _uses(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.alias):
            yield node.name


def _only_binds(function: ast.FunctionDef) -> bool:
    """Does defining it run no code?"""
    defaults = filter(None, [*function.args.defaults, *function.args.kw_defaults])
    return all(isinstance(each, ast.Constant) for each in defaults) and all(
        ast.unparse(each) in _PLAIN_DECORATORS for each in function.decorator_list
    )


def drop_unused(modules: Modules, stay: set[str]) -> None:
    """`stay` has the names that can be reached in other ways than by an identifier."""
    uses = Counter(name for module in modules.values() for name in _uses(module))
    classes = (n for m in modules.values() for n in statements(m) if isinstance(n, ast.ClassDef))
    owners: list[ast.Module | ast.ClassDef] = [*modules.values(), *classes]
    functions = [
        (owner, each)
        for owner in owners
        for each in owner.body
        if isinstance(each, ast.FunctionDef) and _only_binds(each)
        if each.name not in stay and not each.name.startswith("__")
    ]
    while unused := [entry for entry in functions if not uses[entry[1].name]]:
        for owner, function in unused:
            functions.remove((owner, function))
            uses.subtract(_uses(function))
            owner.body.remove(function)
            if not owner.body and isinstance(owner, ast.ClassDef):
                owner.body.append(ast.copy_location(ast.Pass(), function))
