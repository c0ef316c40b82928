"""Writes constants in where they are used, which spares each a name, its imports and a look-up.

A constant is a number or a text that a module gives, once, to a name in capitals.
"""

import ast
from functools import cache

from satchel_tools.slimming.stripping import Pruner

Constants = dict[str, int | str]


def _assigned(statement: ast.stmt, known: Constants) -> Constants:
    """What a statement assigns, if that is only constants."""
    if not isinstance(statement, ast.Assign):
        return {}
    values: dict[str, object] = {}
    try:
        exec(ast.unparse(statement), {"__builtins__": {"range": range}, **known}, values)
    except (NameError, TypeError):  # it needs the board, or more than constants
        return {}
    constants = {n: v for n, v in values.items() if n.isupper() and isinstance(v, int | str)}
    return constants if constants == values else {}


class _Inliner(Pruner):
    def __init__(self, constants: Constants) -> None:
        self._constants = constants

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        name = ast.unparse(node)
        if name not in self._constants:
            return self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            raise ValueError(f"line {node.lineno}: the constant {name} is assigned again")
        return ast.parse(repr(self._constants[name]), mode="eval").body

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self.visit_Name(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [a for a in node.names if (a.asname or a.name) not in self._constants]
        return node if node.names else None


def inline_constants(modules: dict[str, ast.Module]) -> None:
    @cache
    def constants_of(name: str) -> Constants:
        """Its own, which are taken out of it, and those that its top level imports."""
        module = modules.get(name) or modules.get(f"{name}.__init__")
        known: Constants = {}
        for statement in list(module.body) if module else ():
            if isinstance(statement, ast.ImportFrom):
                known |= imported(statement)
            elif module and (own := _assigned(statement, known)):
                known |= own
                module.body.remove(statement)
        return known

    def imported(statement: ast.ImportFrom) -> Constants:
        """By the words that stand for them: `NAME`, or `module.NAME`."""
        known: Constants = {}
        for alias in statement.names:
            word, theirs = alias.asname or alias.name, constants_of(str(statement.module))
            if alias.name in theirs:
                known[word] = theirs[alias.name]
            elif (child := f"{statement.module}.{alias.name}") in modules:
                known |= {f"{word}.{name}": value for name, value in constants_of(child).items()}
        return known

    found = {name: dict(constants_of(name.removesuffix(".__init__"))) for name in modules}
    for name, module in modules.items():
        for node in ast.walk(module):
            if isinstance(node, ast.ImportFrom):
                found[name] |= imported(node)
    for name, module in modules.items():
        _Inliner(found[name]).visit(module)
