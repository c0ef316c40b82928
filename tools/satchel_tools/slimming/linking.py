"""Joins modules that are always loaded together, as each costs 300 bytes and 7 ms by itself.

Whatever is imported later than at a module's top, or as a whole, starts a group of its own, so
nothing loads sooner than it did.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator
from graphlib import TopologicalSorter
from string import ascii_lowercase

from satchel_tools.slimming.names import identifiers, short_forms
from satchel_tools.slimming.stripping import Pruner

Modules = dict[str, ast.Module]
Parts = dict[str, list[tuple[int, str]]]  # for each module: the lines before a part, and its name


def _imports(tree: ast.AST) -> Iterator[ast.ImportFrom]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))


class _Loading:
    """Which modules are loaded with which. An entry is one that something asks for by itself."""

    def __init__(self, modules: Modules, roots: set[str], later: dict[str, set[str]]) -> None:
        self.needs: dict[str, set[str]] = {name: set() for name in modules}
        self.later = {name: set(later.get(name, ())) for name in modules}
        self.entries = set(roots)
        for name, module in modules.items():
            for node in _imports(module):
                wholes = {f"{node.module}.{alias.name}" for alias in node.names} & set(modules)
                self.entries |= wholes
                found = wholes | {str(node.module)} & set(modules)
                (self.needs if node in module.body else self.later)[name] |= found
            self.entries |= self.later[name]
        self.order = list(
            TopologicalSorter({n: sorted(self.needs[n]) for n in modules}).static_order()
        )
        self.loads: dict[str, set[str]] = {}
        for name in self.order:
            self.loads[name] = {name}.union(*(self.loads[other] for other in self.needs[name]))
        self.before = {entry: set() if entry in roots else set(modules) for entry in self.entries}
        while self._narrow():
            pass

    def _narrow(self) -> bool:
        """Keep in `before` only what is loaded on every way to an entry."""
        sizes = sum(map(len, self.before.values()))
        for entry in self.entries:
            for name in self.loads[entry]:
                if name in self.entries:
                    self.before[name] &= self.before[entry]
                for other in self.later[name]:
                    self.before[other] &= self.before[entry] | self.loads[entry]
        return sum(map(len, self.before.values())) < sizes

    def groups(self) -> list[list[str]]:
        """Modules that the same entries load, each after those that it imports."""
        groups = defaultdict(list)
        for name in self.order:
            loaders = {e for e in self.entries if name in self.loads[e] - self.before[e]}
            groups[frozenset(loaders or {name})].append(name)
        return list(groups.values())


def grouped(modules: Modules, roots: set[str], later: dict[str, set[str]]) -> list[list[str]]:
    """`roots` are imported from outside; `later` says what a module imports by a computed name."""
    return _Loading(modules, roots, later).groups()


def top_names(modules: Modules, group: list[str]) -> set[str]:
    """The names that a group's modules will share, each of which must have one meaning."""
    owners = {word: f"builtins.{word}" for word in dir(builtins) if not word.startswith("_")}
    for name in group:
        for node in modules[name].body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                origin = getattr(node, "module", "")
                bound = {a.asname or a.name: f"{origin}.{a.name}" for a in node.names}
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                bound = {node.name: f"{name}.{node.name}"}
            else:
                words = (
                    word for each in getattr(node, "targets", ()) for word in identifiers(each)
                )
                bound = {word: f"{name}.{word}" for word in words}
            for word, meaning in bound.items():
                if owners.setdefault(word, meaning) != meaning:
                    raise ValueError(
                        f"{owners[word]} and {meaning} are joined into one module; rename one"
                    )
    return set(owners)


class _Redirector(Pruner):
    def __init__(self, homes: dict[str, str], home: str) -> None:
        self._homes, self._home = homes, home

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if whole := self._homes.get(f"{node.module}.{node.names[0].name}"):
            (alias,) = node.names
            node.module, _, child = whole.rpartition(".")
            alias.name, alias.asname = child, alias.asname or alias.name
            return node
        node.module = self._homes.get(str(node.module), node.module)
        if node.module != self._home:
            return node
        if any(alias.asname for alias in node.names):
            raise ValueError(f"{self._home}: line {node.lineno}: import this without `as`")
        return None


def join(modules: Modules, groups: list[list[str]], known: set[str]) -> Parts:
    """A group keeps the name of its last module only if that is `known` outside, or a package's."""
    letters = short_forms(set(), ascii_lowercase)  # FAT takes a capital for the same letter
    homes: dict[str, str] = {}
    for group in groups:
        keeps = group[-1] in known or group[-1].endswith("__init__")
        homes |= dict.fromkeys(group, group[-1] if keeps else f"satchel.{next(letters)}")
    parts: Parts = {}
    for group in groups:
        home, joined, lines = homes[group[-1]], ast.Module([], []), 0
        parts[home] = []
        for name in group:
            module = modules.pop(name)
            _Redirector(homes, home).visit(module)
            parts[home].append((lines, name))
            joined.body += ast.increment_lineno(module, lines).body
            lines = max((node.end_lineno or 0 for node in joined.body), default=0)
        modules[home] = joined
    return parts
