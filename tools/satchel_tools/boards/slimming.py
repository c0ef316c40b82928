"""Source for CircuitPython, which compiles on the board and holds a whole module's parse tree.

So all that does not run is taken out: types, docstrings and comments. A private whole-number
constant is written in where it is used, as its name and its global would stay on the heap.
"""

import ast
from functools import cache


def _constants(module: ast.Module) -> dict[str, int]:
    """Takes the assignments of such constants out of the module."""
    found: dict[str, int] = {}
    for node in list(module.body):
        if not isinstance(node, ast.Assign):
            continue
        names, values = (
            each.elts if isinstance(each, ast.Tuple) else [each]
            for each in (node.targets[0], node.value)
        )
        pairs = {
            name.id: value.value
            for name, value in zip(names, values, strict=False)
            if isinstance(name, ast.Name) and name.id.startswith("_")
            if isinstance(value, ast.Constant) and isinstance(value.value, int)
        }
        if len(pairs) == len(names) == len(values):
            found |= pairs
            module.body.remove(node)
    return found


class _Slimmer(ast.NodeTransformer):
    def __init__(self, constants: dict[str, int]) -> None:
        self._constants = constants

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field in ("annotation", "returns"):
            if hasattr(node, field):
                setattr(node, field, None)
        super().generic_visit(node)
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.body:
            node.body = [ast.Pass()]
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(self._constants[node.id]) if node.id in self._constants else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and self.generic_visit(ast.Assign([node.target], node.value, lineno=0))


@cache
def slimmed(source: str) -> str:
    module = ast.parse(source)
    text = ast.unparse(_Slimmer(_constants(module)).visit(module))
    lines = ((line, line.lstrip(" ")) for line in text.split("\n") if line)
    return "".join(" " * ((len(line) - len(bare)) // 4) + bare + "\n" for line, bare in lines)
