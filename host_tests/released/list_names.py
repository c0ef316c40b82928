"""Writes this version's list of public names, in the form that walk.py reads. Run it to release."""

import ast
from pathlib import Path

from satchel import __version__

HERE = Path(__file__).parent
PACKAGES = [HERE.parents[1] / "firmware" / "satchel", HERE.parents[1] / "tools" / "satchel_tools"]
# Scripts that run when they are imported, and the table of old names.
NO_INTERFACE = {"__main__", "programs", "forwarding"}
HIDES_ARGUMENTS = {"request", "viper"}  # decorators


def arguments(function, is_bound=False):
    names = [each.arg for each in function.args.posonlyargs + function.args.args]
    required = len(names) - len(function.args.defaults)
    listed = [name + "=" * (at >= required) for at, name in enumerate(names)][is_bound:]
    return "" if None in function.args.kw_defaults else f"({','.join(listed)})"


def decorators(function):
    return {ast.unparse(each).rpartition(".")[2] for each in function.decorator_list}


def method(node):
    if decorators(node) & {"property", "cached_property", "setter"}:
        return node.name
    return node.name + arguments(node, "staticmethod" not in decorators(node))


def assigned(node):
    if isinstance(node, ast.AnnAssign) and not node.value:
        return []
    return [
        each.id
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
        for each in (target.elts if isinstance(target, ast.Tuple) else [target])
        if isinstance(each, ast.Name) and each.id != "TYPE_CHECKING"
    ]


def defined(module):
    for node in module.body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            yield from assigned(node)
        elif isinstance(node, ast.FunctionDef):
            yield node.name + ("" if HIDES_ARGUMENTS & decorators(node) else arguments(node))
        elif isinstance(node, ast.ClassDef):
            methods = {each.name: each for each in node.body if isinstance(each, ast.FunctionDef)}
            init = methods.get("__init__")
            yield node.name + (arguments(init, True) if init else "")
            yield from (f"{node.name}.{method(each)}" for each in methods.values())


def offered(module):
    """Names of other modules that this one exports, by `__all__` or `import name as name`."""
    for node in ast.walk(module):
        if isinstance(node, ast.alias) and node.name == node.asname:
            yield node.name
        elif isinstance(node, ast.Assign) and assigned(node) == ["__all__"]:
            yield from ast.literal_eval(node.value)


def is_public(name):
    return not any(part.startswith("_") for part in name.partition("(")[0].split("."))


def lines():
    for package in PACKAGES:
        for path in sorted(package.rglob("*.py")):
            parts = path.relative_to(package.parent).with_suffix("").parts
            if not NO_INTERFACE & set(parts):
                yield ".".join(parts).removesuffix(".__init__")
                module = ast.parse(path.read_text("utf-8"))
                names = dict.fromkeys([*defined(module), *offered(module)])
                yield from (f"  {name}" for name in names if is_public(name))


if __name__ == "__main__":
    (HERE / f"names-{__version__}.txt").write_text("\n".join(lines()) + "\n", "utf-8")
