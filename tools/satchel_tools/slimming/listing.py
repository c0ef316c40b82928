"""Writes a module out with each statement on the line that it came from."""

import ast


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def listing(module: ast.Module) -> str:
    text = "\n".join(line for line in ast.unparse(module).split("\n") if line)
    pairs = zip(_statements(ast.parse(text)), _statements(module), strict=True)
    origins = {written.lineno: statement.lineno for written, statement in pairs}
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        lines += [""] * (origins.get(number, 0) - 1 - len(lines))
        lines.append(line)
    return "\n".join(lines) + "\n"
