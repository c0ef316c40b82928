"""The names that bytecode gives by a number, which cost a board neither heap nor time.

For any other name of a module, the interpreter searches all the names that it has, one by one.
These are those of `.mpy` version 6 that mean nothing to the interpreter as a name of ours.
That leaves out `range`, which the compiler takes for its own in any `for`.
"""

import ast
from collections.abc import Collection, Iterator

from satchel_tools.slimming.imports import Modules

_FUNCTIONS = """abs all any bool builtins bytearray bytecode bytes callable chr classmethod dict dir
divmod eval exec getattr globals hasattr hash id int isinstance issubclass iter len list locals main
map next object open ord pow print repr round set setattr sorted staticmethod str sum tuple
type zip Ellipsis NoneType"""
_METHODS = """append clear copy count end endswith extend find format from_bytes get index insert
isalpha isdigit islower isspace isupper items join key little lower lstrip pop popitem remove replace
reverse rfind rindex rsplit rstrip sep setdefault sort split start startswith step stop strip to_bytes
update upper values"""
FIXED_NAMES = (*_METHODS.split(), *_FUNCTIONS.split())


def words_of(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each field of a node that holds text, with that text."""
    for field, value in ast.iter_fields(node):
        for word in value if isinstance(value, list) else [value]:
            if isinstance(word, str):
                yield field, word


def _rename_parameters(
    function: ast.FunctionDef | ast.Lambda, stays: Collection[object], spellings: list[str]
) -> None:
    body = function.body if isinstance(function.body, list) else [function.body]
    inside = [node for each in (*function.args.args, *body) for node in ast.walk(each)]
    old = [each.arg for each in function.args.args if each.arg not in stays]
    if not old or any(isinstance(node, ast.ClassDef) for node in inside):
        return
    taken = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    for node in inside:
        if not isinstance(node, ast.Attribute | ast.Constant):
            words = {word for _, word in words_of(node)}
            taken |= words
            if not isinstance(node, ast.Name | ast.arg):  # as in `nonlocal` or `except … as`
                old = [word for word in old if word not in words]
    new = dict(zip(old, (word for word in spellings if word not in taken), strict=False))
    for node in inside:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)


def fix_parameter_names(modules: Modules, kept: Collection[str]) -> None:
    """For a parameter that no call gives by its name. What is called with `**` keeps all of its own."""
    nodes = [node for module in modules.values() for node in ast.walk(module)]
    calls = (node for node in nodes if isinstance(node, ast.Call))
    spread = {
        ast.unparse(call.func).rpartition(".")[2]
        for call in calls
        if any(each.arg is None for each in call.keywords)
    }
    whole = {
        id(each)
        for node in nodes
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in spread
        for each in (node, *node.body)
    }
    stays = {"self", *kept, *(node.arg for node in nodes if isinstance(node, ast.keyword))}
    spellings = [word for word in reversed(FIXED_NAMES) if word not in stays]
    stays.update(FIXED_NAMES)
    for function in nodes:
        if isinstance(function, ast.FunctionDef | ast.Lambda) and id(function) not in whole:
            _rename_parameters(function, stays, spellings)
