"""What the workshop asks. tools/web/workshop/compiler.js is the other half.

A source comes and goes as JSON text, in which its keys keep their order.
"""

import json
import re

from satchel.packs.common import Text
from satchel.packs.decompiler import source_of
from satchel.packs.dungeon import DungeonPack
from satchel.packs.dungeon_map import route_paths
from satchel.packs.json_text import loads_in_order
from satchel.packs.kinds import KINDS, compile_pack, kind_of
from satchel.packs.names import advised
from satchel.packs.normal_form import tidied_for_repair
from satchel.packs.pictures import to_art
from satchel.packs.received import BadPack, CheckedPack
from satchel.packs.stock import Stock
from satchel.page import finishing
from satchel.page.causes import recognised
from satchel.page.forms import described
from satchel.rules.fields import List, Map, Table
from satchel.rules.problem import At, Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from satchel.packs.kinds import Pack
    from satchel.packs.received import Shared
    from satchel.packs.stock import Facts
    from satchel.rules.fields import Field
    from satchel.shell.kit import Kit

FACTS, FONT = "/stock.json", "/whole.font"  # compiler.js puts them there
_stock: list[Stock] = []


def _facts() -> "Facts":
    with open(FACTS) as file:
        facts: Facts = json.load(file)
    return facts


def _font() -> bytes:
    with open(FONT, "rb") as file:
        return file.read()


def stock() -> Stock:
    if not _stock:
        _stock.append(Stock(_facts(), _font()))
    return _stock[0]


def compiled(text: str) -> "Pack":
    """Raises a Problem."""
    return compile_pack(loads_in_order(text), stock(), searches=False)


def _reported(problem: Problem) -> "dict[str, object]":
    cause = advised(problem).cause
    return {"path": list(problem.path), "key": problem.key(), "cause": recognised(cause)}


def _unreadable(field: "Field", value: "Any", path: "tuple[str | int, ...]") -> list[Problem]:  # noqa: ANN401
    """Each value that its field refuses. The compiler would stop at the first."""
    try:
        with At(*path):
            field.read(value)
        return []
    except Problem as problem:
        problems = [problem]
    parts: list[tuple[Field, str | int]] = []
    if isinstance(field, Table) and isinstance(value, dict):
        parts = [(key.field, key.name) for key in field.keys if key.name in value]
    elif isinstance(field, Map) and isinstance(value, dict):
        parts = [(field.each, name) for name in value]
    elif isinstance(field, List) and isinstance(value, list):
        parts = [(field.each, place) for place in range(len(value))]
    for inner, part in parts:
        found = _unreadable(inner, value[part], path + (part,))
        problems += [each for each in found if each.path != problems[0].path]
    return problems


def check(kit: "Kit", text: str) -> "dict[str, object]":
    """The `problems`, the first being that of `satchel check`. With none, the compiled `pack`.

    A dungeon `isOpen` if a way through it is still to be looked for, by `finishing`.
    """
    source = loads_in_order(text)
    try:
        pack = compile_pack(source, stock(), searches=False)
    except Problem as problem:
        is_known = problem.path != ("kind",)
        others = _unreadable(kind_of(source).table, source, ())[1:] if is_known else []
        return {"problems": [_reported(each) for each in [problem] + others], "pack": None}
    cause = finishing.begin(kit, pack.data) if isinstance(pack, DungeonPack) else ""
    problems = [no_way(kit, cause)] if cause else [_reported(each) for each in pack.text_problems()]
    if problems:
        return {"problems": problems, "pack": None}
    return {"problems": [], "pack": pack.shared(), "isOpen": cause is None}


def no_way(kit: "Kit", cause: str) -> "dict[str, object]":
    """The problem of a dungeon that cannot be finished."""
    return _reported(Problem(cause, "rooms"))


def completed(kit: "Kit", shared: "Shared") -> "Shared | None":
    """As a friend's page would keep it. None if that would refuse it."""
    try:
        return CheckedPack(kit, shared, _font()).shared()
    except BadPack:
        return None


def tidy(kit: "Kit", text: str) -> str:
    return json.dumps(tidied_for_repair(loads_in_order(text)))


def numbered_name(kit: "Kit", text: str, number: int) -> "str | dict[str, str] | None":
    """For a copy: "Lair (2)", shortened to fit the gadget's list. None if it has no sound name."""
    source = loads_in_order(text)
    try:
        texts = Text().read(source.get("name"))
    except Problem:
        return None
    mark, font = " (%d)" % number, stock().font
    room = kind_of(source).name_width - font.width(mark)
    names = {
        code: font.shorten(re.sub(r" \(\d+\)$", "", name), room) + mark
        for code, name in texts.items()
    }
    return names["en"] if isinstance(source["name"], str) else names


def decompile(kit: "Kit", shared: "Shared") -> str:
    return json.dumps(source_of(shared))


def forms(kit: "Kit") -> "dict[str, object]":
    """Each kind's table, and what a pack may name without bringing it."""
    facts = _facts()
    codes = facts["languages"]

    def named(names: list[str]) -> "list[object]":
        return [names[0], dict(zip(codes, names[-len(codes) :]))]

    return {
        "tables": {name: described(kind.table) for name, kind in KINDS.items()},
        "languages": kit.content("languages"),
        "icons": [[name, to_art(picture)] for name, picture in facts["icons"]],
        "kinds": [named(names) for _, names in facts["kinds"]],
        "classes": [named(names) for names in facts["classes"]],
    }


def routes(kit: "Kit", places: list[list[int]], paths: list[list[int]]) -> object:
    """As the gadget draws the paths, on a grid whose even points are the places."""
    return route_paths([(x, y) for x, y in places], [(one, other) for one, other in paths])
