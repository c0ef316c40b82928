"""Takes a set of modules through the steps of a build."""

import ast
from collections.abc import Collection
from dataclasses import dataclass, field

from satchel_tools.slimming.constants import definitions, inline_constants
from satchel_tools.slimming.fixed_names import fix_parameter_names
from satchel_tools.slimming.imports import Modules, Refused, bound_by, make_absolute, pinned
from satchel_tools.slimming.linking import Parts, grouped, join
from satchel_tools.slimming.private_names import inner_names, share_private_names
from satchel_tools.slimming.stripping import strip
from satchel_tools.slimming.tables import listed, redirect


@dataclass
class Outside:
    """How code that is not slimmed uses the modules."""

    roots: set[str] = field(default_factory=set)  # imported at the start, by name
    later: dict[str, set[str]] = field(default_factory=dict)  # what a module's `__import__` loads
    offered: set[str] = field(default_factory=set)  # must import by name, however slowly
    words: set[str] = field(default_factory=set)  # the names that it spells
    keywords: set[str] = field(default_factory=set)  # the parameters that it may name
    closed: tuple[str, ...] = ()  # the packages of which it uses no more than those names


def parsed(sources: dict[str, str]) -> Modules:
    """Stripped, with absolute imports. A module that is left empty is only a folder, or types."""
    modules = {name: ast.parse(source) for name, source in sorted(sources.items())}
    for name, module in modules.items():
        strip(module)
        make_absolute(name, module)
    return {n: module for n, module in modules.items() if module.body or not n.endswith("__")}


def _check_computed_imports(modules: Modules, allowed: Collection[str]) -> None:
    for name in modules.keys() - allowed:
        for node in ast.walk(modules[name]):
            if isinstance(node, ast.Name) and node.id == "__import__":
                raise Refused(name, node, "modules are bundled; use an import statement")


def slim(modules: Modules, outside: Outside, declared: dict[str, set[str]]) -> Parts:
    """Inlines constants, bundles, and shares names. Changes `modules` to what a board gets.

    `declared` is what `declared_names` gives for their sources.
    """
    _check_computed_imports(modules, outside.later)
    known = outside.roots.union(*outside.later.values())
    in_place = pinned(modules)
    public = {name: _offered_names(module, outside.words) for name, module in modules.items()}
    constants = inline_constants(modules, in_place)
    fix_parameter_names(modules, outside.keywords)
    inner = inner_names(modules, [name for name in modules if name.startswith(outside.closed)])
    tables = listed(modules)
    later = {name: {*outside.later.get(name, ()), *tables.get(name, ())} for name in modules}
    groups = grouped(modules, outside.roots | in_place, later, in_place)
    tops = {name: _offered_names(module, outside.words) for name, module in modules.items()}
    attributes = {
        n.attr for m in modules.values() for n in ast.walk(m) if isinstance(n, ast.Attribute)
    }
    parts = join(modules, groups, known, in_place)
    homes = {name: home for home, members in parts.items() for _, name in members}
    redirect(modules, homes)
    for name in set[str]().union(*tables.values()):  # as in `screens.finder.NEW`
        asked = {word: value for word, value in constants[name].items() if word in attributes}
        modules[homes[name]].body += definitions(asked)
    for home, members in list(parts.items()):
        for _, name in members:
            if name in outside.offered | known:
                if name != home:
                    modules[name], parts[name] = _stub(home, tops[name]), [(0, name)]
                if name in outside.offered:
                    wanted = {w: value for w, value in constants[name].items() if w in public[name]}
                    modules[name].body += definitions(wanted)
    share_private_names(modules, outside.words, inner, declared)
    return parts


def _offered_names(module: ast.Module, spelt: Collection[str]) -> list[str]:
    """Its own public names, and any other of its names that is `spelt` outside."""
    return [
        word
        for each in module.body
        for word in bound_by(each)
        if word in spelt
        or not (word.startswith("_") or isinstance(each, ast.Import | ast.ImportFrom))
    ]


def _stub(bundle: str, names: list[str]) -> ast.Module:
    """Stands in for a bundled module. The firmware's own imports pass it by."""
    return ast.parse(f"from {bundle} import {', '.join(names)}" if names else "")
