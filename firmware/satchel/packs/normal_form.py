"""Gives a pack's keys their usual spelling and order, without changing its rules."""

from collections import OrderedDict

from satchel.packs.common import Text
from satchel.packs.dice import Tokens
from satchel.packs.kinds import kind_of
from satchel.packs.names import advised
from satchel.rules.fields import List, Map, Table, Word, keyword
from satchel.rules.problem import At, Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from satchel.rules.fields import Field, Key


def _is_usual(key: "Key", value: object) -> bool:
    if value != key.default:
        return False
    try:
        key.field.read(value)
    except Problem:  # Python takes true for 1, and a field does not
        return False
    return True


def _tidied_table(table: Table, value: "dict[str, Any]") -> "dict[str, Any]":
    """Keys that the table lacks, and second spellings of one, come last."""
    rest = [name for name in value if value[name] is not None]
    keys: dict[str, Any] = OrderedDict()
    for key in table.keys:
        spellings = [name for name in rest if keyword(name) == key.name]
        if spellings:
            name = key.name if key.name in spellings else spellings[0]
            rest.remove(name)
            each = _tidied(key.field, value[name])
            if not _is_usual(key, each):
                keys[key.name] = each
    for name in rest:
        keys[name] = value[name]
    return keys


def _tidied(field: "Field", value: "Any") -> "Any":  # noqa: ANN401
    if isinstance(field, Table) and isinstance(value, dict):
        return _tidied_table(field, value)
    if isinstance(field, Map) and not isinstance(field, Tokens) and isinstance(value, dict):
        return OrderedDict([(name, _tidied(field.each, value[name])) for name in value])
    if isinstance(field, List) and (field.single or isinstance(value, (list, tuple))):
        entries = value if isinstance(value, (list, tuple)) else [value]
        entries = [_tidied(field.each, each) for each in entries]
        return entries[0] if field.single and len(entries) == 1 else entries
    if isinstance(field, (Word, Text)) and isinstance(value, str):
        return value
    try:
        return field.read(value)
    except Problem:
        return value


def tidied_for_repair(source: "dict[str, Any]") -> "dict[str, Any]":
    """What cannot be read stays as it is."""
    try:
        return _tidied_table(kind_of(source).table, source)
    except Problem:
        return source


def tidied(source: "Mapping[str, object]") -> "dict[str, Any]":
    """Without the keys that say what is usual anyway. Raises a Problem if a key cannot be read."""
    try:
        with At(source=source):
            table = kind_of(source).table
            table.read(source)
    except Problem as problem:
        raise advised(problem)
    keys: dict[str, Any] = _tidied(table, source)
    return keys
