"""Kinds of item: the built-in ones, and the keys by which a pack adds its own."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, Field, WithJsonSchema

from satchel.apps.squire import deck_limits
from satchel.rules.squire.bag import CLASSES, ROW, Kind
from satchel.rules.squire.stock import make_kinds
from satchel_tools.content.strings import languages
from satchel_tools.files.names import Names
from satchel_tools.files.toml_file import Model
from satchel_tools.packs.common import Icon, Text
from satchel_tools.paths import CONTENT

if TYPE_CHECKING:
    from satchel.rules.squire.deck import KindRow

_CLASS_ALIASES = {"armour": ["armor"], "valuable": ["가치있는"], "junk": ["쓸모없는 물건"]}


def _class_id(name: str) -> str:
    entries = [
        (
            [
                group,
                *_CLASS_ALIASES.get(group, ()),
                *(each.say(f"class.{group}") for each in languages().values()),
            ],
            group,
        )
        for group in CLASSES
    ]
    return Names("class", entries)[name]


ClassName = Annotated[
    str, AfterValidator(_class_id), WithJsonSchema({"type": "string", "examples": list(CLASSES)})
]


class KindSpec(Model):
    name: Text
    group: ClassName = Field(alias="class")
    icon: Icon | None = None
    """7 rows of 7, with # for lit and . for dark."""
    cells: Annotated[int, Field(ge=1, le=deck_limits.MOST_KIND_CELLS)] = 1
    """The length that the bag editor gives it at first."""


@dataclass
class KnownKind:
    kind: Kind
    names: list[str]
    icon: str
    shape: list[int]

    def row(self) -> "KindRow":
        return (self.kind.number, self.kind.id, self.kind.group, self.icon, self.shape)


@cache
def stock_kinds() -> list[KnownKind]:
    entries = tomllib.loads((CONTENT / "kinds.toml").read_text("utf-8"))["kinds"]
    kinds, by_id = [], make_kinds()
    for entry in entries:
        name, step = entry["id"], ROW if entry.get("upright") else 1
        names = [
            name,
            *entry.get("aliases", ()),
            *(each.say(f"kind.{name}") for each in languages().values()),
        ]
        shape = [cell * step for cell in range(entry.get("cells", 1))]
        kinds.append(KnownKind(by_id[name], names, name, shape))
    return kinds
