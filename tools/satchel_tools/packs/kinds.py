"""Kinds of item: the built-in ones, and the keys by which a pack adds its own."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field, WithJsonSchema

from satchel.rules.squire.bag import CLASSES, ROW, Kind
from satchel_tools.content.strings import languages
from satchel_tools.files.names import Names
from satchel_tools.files.toml_file import Model
from satchel_tools.packs.common import Text
from satchel_tools.paths import CONTENT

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


def _seven_by_seven(art: str) -> str:
    rows = art.split()
    if len(rows) != 7 or any(len(row) != 7 or set(row) - set("#.") for row in rows):
        raise ValueError("an icon is 7 rows of 7, with # for lit and . for dark")
    return art


class KindSpec(Model):
    name: Text
    group: ClassName = Field(alias="class")
    icon: Annotated[str, AfterValidator(_seven_by_seven)] | None = None
    """7 rows of 7, with # for lit and . for dark."""
    cells: Annotated[int, Field(ge=1, le=4)] = 1
    """The length that the bag editor gives it at first."""


@dataclass
class KnownKind:
    kind: Kind
    names: list[str]
    icon: str
    shape: list[int]

    def row(self) -> list[Any]:
        """As `satchel.apps.squire.library` reads it."""
        return [self.kind.number, self.kind.id, self.kind.group, self.icon, self.shape]


@cache
def stock_kinds() -> list[KnownKind]:
    kinds = []
    for number, entry in enumerate(
        tomllib.loads((CONTENT / "kinds.toml").read_text("utf-8"))["kinds"]
    ):
        name, step = entry["id"], ROW if entry.get("upright") else 1
        names = [
            name,
            *entry.get("aliases", ()),
            *(each.say(f"kind.{name}") for each in languages().values()),
        ]
        shape = [cell * step for cell in range(entry.get("cells", 1))]
        kinds.append(
            KnownKind(Kind(number, name, CLASSES.index(entry["class"])), names, name, shape)
        )
    return kinds
