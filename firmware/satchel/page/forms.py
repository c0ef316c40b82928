"""A pack's table of keys, as the workshop makes its forms from it: tools/web/workshop/types.d.ts."""

from satchel.packs.common import Icon, Text
from satchel.packs.dice import DieFace
from satchel.rules import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _key(key: fields.Key) -> "dict[str, object]":
    is_required = key.default is fields.REQUIRED
    usual = None if is_required else key.default
    return {
        "name": key.name,
        "field": described(key.field),
        "required": is_required,
        "usual": usual,
    }


def described(field: fields.Field) -> "dict[str, Any]":
    if isinstance(field, fields.Table):
        return {"type": "table", "keys": [_key(key) for key in field.keys]}
    if isinstance(field, fields.Map):
        names, each = described(field.names), described(field.each)
        return {"type": "map", "key": names, "each": each, "most": field.most}
    if isinstance(field, fields.List):
        each = described(field.each)
        return {"type": "list", "each": each, "least": field.least, "most": field.most}
    if isinstance(field, fields.Number):
        return {"type": "number", "low": field.low, "high": field.high}
    if isinstance(field, fields.Choice):
        return {"type": "choice", "values": list(field.values)}
    for sort, name in ((fields.Flag, "flag"), (Text, "text"), (Icon, "art"), (DieFace, "face")):
        if isinstance(field, sort):
            return {"type": name}
    if isinstance(field, fields.Word):
        return {"type": "word", "names": field.names}
    raise TypeError("%s has no form" % type(field).__name__)
