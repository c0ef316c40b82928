"""Lets private names that can never meet share one spelling, where possible a fixed name.

MicroPython keeps every different name in the heap until it restarts, and doubles their table at
the 1,271st. Two names meet in a module, or in an object whose classes use both. A name is private
if it starts with an underscore, or if only the closed modules spell it.
"""

import ast
import builtins
import re
from array import array
from collections import defaultdict
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import chain, count

from satchel_tools.slimming.fixed_names import FIXED_NAMES, words_of
from satchel_tools.slimming.imports import Modules, bound_by, named_by, statements

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")
# Where a node spells a name that may change. A class's does not, as programs can read it.
_FIELDS = {ast.Name: "id", ast.Attribute: "attr", ast.FunctionDef: "name"}
# A string that `getattr` may get, whole or split; or a row of a table of screens.
_NAMING = re.compile(r"(?:[\w.]+ as )?([\w ]+)")
_BUILT_IN = (
    builtins,
    list,
    dict,
    set,
    str,
    bytes,
    bytearray,
    int,
    array,
    Exception,
    Generator,
    BytesIO,
)


def words_in(source: str) -> set[str]:
    return set(re.findall(r"\w+", source))


@dataclass(frozen=True)
class _Scope:
    classes: tuple[str, ...] = ()  # that a node stands in
    parameters: frozenset[str] = frozenset()  # of the functions that it stands in
    innermost: type = ast.Module


def _walk(module: ast.Module) -> Iterator[tuple[ast.AST, _Scope]]:
    """Each node, with the scope in which it is evaluated."""
    todo: list[tuple[ast.AST, _Scope]] = [(module, _Scope())]
    while todo:
        node, scope = todo.pop()
        yield node, scope
        inner, body = scope, list[ast.AST]()
        if isinstance(node, ast.ClassDef):
            inner = replace(scope, classes=(*scope.classes, node.name), innermost=ast.ClassDef)
            body += node.body
        elif isinstance(node, ast.FunctionDef | ast.Lambda):
            own = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
            inner = replace(scope, parameters=scope.parameters | own, innermost=ast.FunctionDef)
            body += node.body if isinstance(node.body, list) else [node.body]
        todo += [(each, inner if each in body else scope) for each in ast.iter_child_nodes(node)]


def _named_in(node: ast.Constant) -> list[str]:
    found = isinstance(node.value, str) and _NAMING.fullmatch(node.value)
    return found[1].split() if found else []


def _is_foreign(node: ast.AST) -> bool:
    """Is it an attribute of an object whose class is not known?"""
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") != "self"


def declared_names(sources: Iterable[str]) -> dict[str, set[str]]:
    """The attributes that classes only annotate, with those classes. Stripping removes them."""
    found = defaultdict[str, set[str]](set)
    for node in (node for source in sources for node in statements(ast.parse(source))):
        for each in statements(node) if isinstance(node, ast.ClassDef) else ():
            if isinstance(each, ast.AnnAssign) and isinstance(each.target, ast.Name):
                found[each.target.id].add(getattr(node, "name", ""))
    return found


def _heirs(modules: Modules) -> dict[str, set[str]]:
    """For each class, itself and all that may derive from it. Classes of one name count as one."""
    bases = defaultdict[str, set[str]](set)
    aliases = set[str | None]()
    for node in (node for module in modules.values() for node in ast.walk(module)):
        if isinstance(node, ast.ClassDef):
            bases[node.name] |= {ast.unparse(base).rpartition(".")[2] for base in node.bases}
        elif isinstance(node, ast.alias):
            aliases.add(node.asname)
        elif isinstance(node, ast.arg):
            aliases.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            aliases.add(node.id)
    heirs = {name: {name} for name in bases}
    for heir in bases:
        todo = [heir]
        while todo:
            for base in bases[todo.pop()]:
                is_plain = base.isidentifier() and base not in aliases  # or it may be any class
                for name in bases.keys() & {base} if is_plain else bases:
                    if heir not in heirs[name]:
                        heirs[name].add(heir)
                        todo.append(name)
    return heirs


def inner_names(modules: Modules, own: Collection[str]) -> set[str]:
    """The functions, globals and attributes that the `own` modules define, and no other spells."""
    defined = {word for name in own for each in modules[name].body for word in bound_by(each)}
    outer = {*FIXED_NAMES, *(word for each in _BUILT_IN for word in dir(each))}
    for name, module in modules.items():
        foreign = set[str]()  # what it takes from the interpreter, whose attributes are not ours
        for node, scope in _walk(module):
            if isinstance(node, ast.Import) or (
                isinstance(node, ast.ImportFrom)
                and not {node.module, f"{node.module}.__init__"} & modules.keys()
            ):
                outer |= words_in(" ".join(alias.name for alias in node.names))
                foreign.update(bound_by(node))
            elif isinstance(node, ast.ImportFrom):
                outer |= {each.rpartition(".")[2] for each in named_by(node, modules)} & {
                    alias.name for alias in node.names
                }
            word = getattr(node, _FIELDS.get(type(node), ""), "")
            if isinstance(node, ast.Name) and scope.innermost is ast.FunctionDef:
                continue
            if name not in own:
                outer.add(word)
            elif not isinstance(getattr(node, "ctx", None), ast.Load):
                defined.add(word)
        reads = (node for node in ast.walk(module) if isinstance(node, ast.Attribute))
        outer |= {node.attr for node in reads if getattr(node.value, "id", "") in foreign}
    return {word for word in defined - outer if word and not word.startswith("__")}


class _Names:
    """Where each name is spelt, and the modules and classes that it lives in."""

    def __init__(self, modules: Modules, inner: Collection[str]) -> None:
        self.heirs, self._inner = _heirs(modules), inner
        self.places = defaultdict[str, set[str]](set)
        self.spelt: list[tuple[ast.AST, str]] = []  # nodes, each with a field that may change
        self.stays = set[str]()
        self.anywhere = set[str]()  # these may be asked of any object
        self.stored = set[str]()  # into an object whose class is not known
        for name, module in modules.items():
            self._read(name, list(_walk(module)))

    def _read(self, module: str, nodes: list[tuple[ast.AST, _Scope]]) -> None:
        bound = set[str]()  # in the module, or by a function's `def` or `import`
        for node, scope in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef):
                bound.update(bound_by(node) if scope.innermost is not ast.ClassDef else ())
            elif isinstance(node, ast.Name) and scope.innermost is ast.Module:
                bound.add(node.id)
        for node, scope in nodes:
            if isinstance(node, ast.Constant):
                self.anywhere.update(_named_in(node))
            elif isinstance(node, ast.Attribute):
                self._read_attribute(node, scope)
            elif not isinstance(node, ast.keyword | ast.ImportFrom):
                for field, word in words_of(node):
                    self._read_name(node, field, scope, "module " + module, word in bound)
            if isinstance(node, ast.ClassDef):
                for base in map(ast.unparse, node.bases):
                    for word in dir(getattr(builtins, base, None)):
                        self.places[word] |= self.heirs[node.name]

    def _classes(self, scope: _Scope) -> set[str]:
        return set[str]().union(*(self.heirs[each] for each in scope.classes))

    def _read_attribute(self, node: ast.Attribute, scope: _Scope) -> None:
        self.spelt.append((node, "attr"))
        if not _is_foreign(node) and scope.classes:
            self.places[node.attr] |= self._classes(scope)
        elif node.attr not in self._inner:
            self.stays.add(node.attr)
        if _is_foreign(node) and not isinstance(node.ctx, ast.Load):
            self.stored.add(node.attr)

    def _read_name(
        self, node: ast.AST, field: str, scope: _Scope, module: str, is_bound: bool
    ) -> None:
        word, is_member = getattr(node, field), scope.innermost is ast.ClassDef
        if isinstance(word, list):  # as in `global`
            self.stays.update(word)
            for each in word:
                self.places[each].add(module)
            return
        is_parameter = word in scope.parameters or isinstance(node, ast.arg)
        is_local = isinstance(node, ast.Name | ast.arg) and (is_parameter or not is_bound)
        if is_local and (not is_member or isinstance(node, ast.arg)):
            if word in FIXED_NAMES:  # it would hide a global of that spelling
                self.places[word].add(module)
            return
        self.spelt.append((node, field))
        if is_member:
            self.places[word] |= self._classes(scope)
        if not (is_member and isinstance(node, ast.FunctionDef)):
            self.places[word].add(module)
        may_change = type(node) in _FIELDS or (isinstance(node, ast.alias) and word in self._inner)
        if is_parameter or not may_change:
            self.stays.add(word)


def share_private_names(
    modules: Modules,
    kept: Collection[str],
    inner: Collection[str],
    declared: Mapping[str, set[str]],
) -> None:
    """A name stays if it is `kept`, or is spelt in a string. One that is not `inner` also stays if it
    is imported, or follows a dot that does not follow `self`.

    What is stored into another object is taken to be an attribute that its class has or has
    `declared`, as the type checker demands.
    """
    names = _Names(modules, inner)
    places, short = names.places, dict[str, str]()
    for word in declared.keys() & names.stored:
        places[word].update(*(names.heirs.get(each, ()) for each in declared[word]))
    barred = {*kept, *names.anywhere}
    fixed = [word for word in FIXED_NAMES if word not in barred | names.stored]
    taken = defaultdict(set[str], {word: places[word] for word in fixed})
    private = {word for word in places if word in inner or _PRIVATE.fullmatch(word)}
    for word in sorted(private - barred - names.stays, key=lambda word: (-len(places[word]), word)):
        spellings = chain(fixed, (f"_{number}_" for number in count()))
        short[word] = next(each for each in spellings if taken[each].isdisjoint(places[word]))
        taken[short[word]] |= places[word]
    for node, field in names.spelt:
        setattr(node, field, short.get(getattr(node, field), getattr(node, field)))
