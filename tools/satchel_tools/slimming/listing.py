"""Writes a module out with each statement on the line that it came from."""

import ast

from satchel_tools.slimming.imports import statements


def listing(module: ast.Module) -> str:
    text = "\n".join(line for line in ast.unparse(module).split("\n") if line)
    pairs = zip(statements(ast.parse(text)), statements(module), strict=True)
    origins = {written.lineno: statement.lineno for written, statement in pairs}
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        lines += [""] * (origins.get(number, 0) - 1 - len(lines))
        lines.append(line)
    return "\n".join(lines) + "\n"
