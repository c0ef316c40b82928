"""Takes out of the source what a board would only pay for in heap and time."""

import ast
from functools import cache


def _constants(node: ast.stmt) -> dict[str, int]:
    """What a statement assigns, if that is only private whole numbers."""
    if not isinstance(node, ast.Assign):
        return {}
    sides = (node.targets[0], node.value)
    names, values = (each.elts if isinstance(each, ast.Tuple) else [each] for each in sides)
    pairs = {
        name.id: value.value
        for name, value in zip(names, values, strict=False)
        if isinstance(name, ast.Name) and name.id.startswith("_")
        if isinstance(value, ast.Constant) and isinstance(value.value, int)
    }
    return pairs if len(pairs) == len(names) == len(values) else {}


@cache
def inlined(source: str) -> str:
    """With private constants written in where they are used, and every line where it was."""
    module, lines = ast.parse(source), source.encode().split(b"\n")
    constants: dict[str, int] = {}
    for node in list(module.body):
        if _constants(node) or ast.unparse(node).startswith(("TYPE_CHECKING", "if TYPE_CHECKING")):
            constants |= _constants(node)
            module.body.remove(node)
            lines[node.lineno - 1 : node.end_lineno] = [b""] * len(
                lines[node.lineno - 1 : node.end_lineno]
            )
    uses = [
        node for node in ast.walk(module) if isinstance(node, ast.Name) and node.id in constants
    ]
    for use in sorted(uses, key=lambda use: -use.col_offset):
        line = lines[use.lineno - 1]
        lines[use.lineno - 1] = b"%s(%d)%s" % (
            line[: use.col_offset],
            constants[use.id],
            line[use.end_col_offset :],
        )
    return b"\n".join(lines).decode()


class _Slimmer(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field in ("annotation", "returns"):
            if hasattr(node, field):
                setattr(node, field, None)
        super().generic_visit(node)
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.body:
            node.body = [ast.Pass()]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and self.generic_visit(ast.Assign([node.target], node.value, lineno=0))


@cache
def slimmed(source: str) -> str:
    """Without types, docstrings or comments: CircuitPython holds a module's whole parse tree."""
    text = ast.unparse(_Slimmer().visit(ast.parse(inlined(source))))
    lines = ((line, line.lstrip(" ")) for line in text.split("\n") if line)
    return "".join(" " * ((len(line) - len(bare)) // 4) + bare + "\n" for line, bare in lines)
