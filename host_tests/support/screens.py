import ast

from satchel_tools.paths import PACKAGE
from support.apps import BASES


def every_screen():
    """The names of all screen classes, read from the source."""
    classes = [
        node
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ClassDef)
    ]
    names, count = {"Screen"}, 0
    while count != len(names):
        count = len(names)
        names |= {
            node.name
            for node in classes
            if any(getattr(base, "id", "") in names for base in node.bases)
        }
    return names - BASES
