"""The keys of a dungeon pack. The docstrings go into the JSON Schema."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from satchel.rules.dungeon import limits
from satchel_tools.files.toml_file import Model
from satchel_tools.packs.common import Icon, Id, PackSpec, Text

Hp = Annotated[int, Field(ge=1, le=limits.MOST_HP)]
Pair = Field(min_length=2, max_length=2)


def _times(most: int) -> WithJsonSchema:
    count = {"type": "integer", "minimum": 0, "maximum": most}
    return WithJsonSchema({"anyOf": [{"type": "boolean"}, count]})


def _count(value: object) -> object:
    """true is once, and false never."""
    return int(value) if isinstance(value, bool) else value


def _numbers(value: object) -> object:
    numbers = value if isinstance(value, list) else [value]
    if not numbers or any(type(number) is not int for number in numbers):
        raise ValueError("this must be a whole number, without quotes, or a list such as [6, 8]")
    return value


class Before(Model):
    zero: Annotated[int, Field(ge=1, le=6)] | None = None
    """On the roller's own roll this face counts as 0, which loses the fight."""
    hurt: Hp | None = None
    """HP that the fight costs, on top of the walk."""
    exact: bool = False
    """Neither a wild 7 nor a shifted number takes the room."""
    needs: list[Id] = Field(default_factory=list)
    """Rooms to clear first."""
    doubles: bool = False
    """On the roller's own roll, only doubles win the fight."""


class After(Model):
    dice: Literal[1, 3] | None = None
    """The player's next own roll is one die, or three of which two are kept."""
    heal: Hp | None = None
    """HP gained, up to max_hp."""
    warp: Id | None = None
    """The room that the pawn lands in, at no cost."""
    warrior: bool = False
    """Gives a Warrior's roll back."""
    hurt: Hp | None = None
    """HP that clearing the room costs. As with all damage, 1 HP must stay."""
    skip: Annotated[
        int, BeforeValidator(_count), Field(ge=0, le=limits.MOST_SKIPS), _times(limits.MOST_SKIPS)
    ] = 0
    """true: the player misses their next turn. A number: that many turns."""


class RoomSpec(Model):
    id: Id
    name: Text
    at: Annotated[list[Annotated[int, Field(ge=0, le=limits.LAST_PLACE)]], Pair]
    """[column, row] on the drawn sheet."""
    number: Annotated[int | list[int] | None, BeforeValidator(_numbers)] = None
    """2 to 12 without 7, or a list of them. A room without one is only walked through."""
    guards: dict[str, Hp] = Field(default_factory=dict)
    """Damage on the path to each named neighbour, until this room is cleared."""
    choose: Annotated[list[Id], Field(max_length=limits.MOST_CHOICES)] = Field(default_factory=list)
    """Clearing the room gives one of these items."""
    before: Before = Before()
    after: After = After()
    parent: Id | None = Field(default=None, alias="from")
    """The earlier room that this one is joined to, in place of the one before it."""
    hits: Annotated[int, Field(ge=1, le=limits.MOST_HITS)] = 1
    """A boss must be taken this many times."""
    icon: Icon | None = None
    """7 rows of 7, with # for lit and . for dark."""
    rule: Text | None = None
    """The room's own rule, which the players carry out themselves."""


class ShortcutSpec(Model):
    between: Annotated[list[Id], Pair]
    opened_by: Id | None = None
    """The room whose clearing opens it. Without one it is open from the start."""


class ItemSpec(Model):
    name: Text
    heal: Hp | None = None
    """HP gained by drinking it."""
    shift: Annotated[int, Field(ge=1, le=limits.MOST_SHIFT)] | None = None
    """Takes a room whose number is up to this much off."""
    absorb: Hp | None = None
    """Once raised, takes this much off the next move that has damage."""
    reroll: bool = False
    """Rolls the player's own roll again."""
    icon: Icon | None = None
    """7 rows of 7, with # for lit and . for dark."""


class HeroSpec(Model):
    warrior: Annotated[
        int,
        BeforeValidator(_count),
        Field(ge=0, le=limits.MOST_WARRIORS),
        _times(limits.MOST_WARRIORS),
    ] = 1
    """How often in a game a player may roll three dice and keep two. 0 or false removes that."""
    items: Annotated[list[Id], Field(max_length=limits.MOST_HERO_ITEMS)] = Field(
        default_factory=list
    )
    """What each player holds at the start."""


class DungeonSpec(PackSpec):
    kind: Literal["dungeon"]
    label: Text | None = None
    """A word or two shown at set-up."""
    hp: Hp
    max_hp: Hp
    rooms: Annotated[list[RoomSpec], Field(min_length=2, max_length=limits.MOST_ROOMS)]
    """In walking order, the start first. Each is joined to the one before it, or to its `from`."""
    shortcuts: Annotated[list[ShortcutSpec], Field(max_length=limits.MOST_SHORTCUTS)] = Field(
        default_factory=list
    )
    items: Annotated[dict[Id, ItemSpec], Field(max_length=limits.MOST_ITEMS)] = Field(
        default_factory=dict
    )
    hero: HeroSpec = HeroSpec()
    """The power that each player starts with."""
