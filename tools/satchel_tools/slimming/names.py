"""Minifies names, for the one heap that is too small without that.

An interpreter keeps every name that it has met until it restarts, at about 15 bytes each.

A name gets the same short form wherever it stands, so nothing here needs to know about scopes or
types. Two names share a short form only if they cannot meet: no module holds both, counting what
its classes inherit. `visible` finds the names that must stay, and refuses what hides them.
"""

import ast
import builtins
import keyword
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count, product
from string import ascii_letters

from satchel_tools.slimming.free_words import FREE_WORDS
from satchel_tools.slimming.imports import Modules, Refused
from satchel_tools.slimming.unused import drop_unused
from satchel_tools.slimming.visible import foreign_names, interpreter_words, visible

_FIELDS = {
    ast.Name: ("id",),
    ast.Attribute: ("attr",),
    ast.arg: ("arg",),
    ast.keyword: ("arg",),
    ast.FunctionDef: ("name",),
    ast.AsyncFunctionDef: ("name",),
    ast.ClassDef: ("name",),
    ast.ExceptHandler: ("name",),
    ast.alias: ("name", "asname"),
}


def _places(tree: ast.AST) -> Iterator[tuple[ast.AST, str, str]]:
    for node in ast.walk(tree):
        for field in _FIELDS.get(type(node), ()):
            if name := getattr(node, field):
                yield node, field, name


def identifiers(tree: ast.AST) -> set[str]:
    return {name for _, _, name in _places(tree)}


def interface(module: ast.Module) -> set[str]:
    """The public names that it defines, or uses on other objects."""
    places = (place for place in _places(module) if not isinstance(place[0], ast.Name | ast.arg))
    return {name for node, _, name in places if name[0] != "_" and not isinstance(node, ast.alias)}


def _classes(module: ast.Module) -> list[ast.ClassDef]:
    return [node for node in ast.walk(module) if isinstance(node, ast.ClassDef)]


def _defined(module: ast.Module) -> set[str]:
    """What it gives a name that outlasts compiling. Local variables have only numbers."""
    names = set()
    for node, _, name in _places(module):
        is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_set or isinstance(
            node, ast.arg | ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
        ):
            names.add(name)
    for body in [module.body, *(each.body for each in _classes(module))]:
        for statement in body:
            for target in statement.targets if isinstance(statement, ast.Assign) else ():
                names |= identifiers(target)
    return names


def _rooms(modules: Modules) -> list[set[str]]:
    """For each module, the names that can meet in it."""
    classes = defaultdict(list)  # by name alone: a namesake only makes a room larger
    for module in modules.values():
        for each in _classes(module):
            classes[each.name].append(each)
    rooms = []
    for module in modules.values():
        room, waiting, met = identifiers(module), _classes(module), set[str]()
        while waiting:
            for base in {name for each in waiting.pop().bases for name in identifiers(each)} - met:
                met.add(base)
                waiting += classes[base]
                room.update(*map(identifiers, classes[base]))
        rooms.append(room)
    guests = {name for module in modules.values() for name in _set_from_outside(module)}
    return [room | guests for room in rooms]


def _set_from_outside(module: ast.Module) -> Iterator[str]:
    """Attributes that it sets on other objects. These could meet any name."""
    for node in ast.walk(module):
        is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_set and isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            yield node.attr


def _check_bases(modules: Modules) -> None:
    """What a class inherits is found by the names of its bases."""
    ours = {each.name for module in modules.values() for each in _classes(module)}
    for name, module in modules.items():
        foreign = set(dir(builtins)) | foreign_names(module)
        for base in (base for each in _classes(module) for base in each.bases):
            if ast.unparse(base).rpartition(".")[2] not in ours | foreign:
                raise Refused(name, base, "name a base class by its own name")


def short_forms(taken: set[str], letters: str = ascii_letters) -> Iterator[str]:
    forms = ("".join(each) for size in count(1) for each in product(letters, repeat=size))
    return (form for form in forms if form not in taken and not keyword.iskeyword(form))


def shorten_names(modules: Modules, kept: set[str], meeting: Sequence[set[str]] = ()) -> None:
    """`meeting` has more sets of names that must stay apart."""
    _check_bases(modules)
    kept = kept.union(dir(builtins), *(visible(name, module) for name, module in modules.items()))
    imports = (n for m in modules.values() for n in ast.walk(m) if isinstance(n, ast.ImportFrom))
    kept |= {a.name for node in imports for a in node.names if f"{node.module}.{a.name}" in modules}
    stay = kept | interpreter_words(modules)
    drop_unused(modules, stay)
    names = {n for m in modules.values() for n in _defined(m) - stay if not n.startswith("__")}
    rooms = [*_rooms(modules), *meeting]
    met = {name: [room for room in rooms if name in room] for name in sorted(names)}
    unchanged = stay.union(*rooms) - names
    short: dict[str, str] = {}
    for name in sorted(met, key=lambda name: -len(met[name])):
        taken = {short[other] for room in met[name] for other in room if other in short}
        taken |= unchanged
        short[name] = next(chain((w for w in FREE_WORDS if w not in taken), short_forms(taken)))
    for module in modules.values():
        for node, field, name in list(_places(module)):
            setattr(node, field, short.get(name, name))
