"""The keys of a dungeon pack. The docstrings go into the JSON Schema."""

from typing import Annotated, Literal

from pydantic import Field

from satchel_tools.files.toml_file import Model
from satchel_tools.packs.common import Id, PackSpec, Text

Hp = Annotated[int, Field(ge=1, le=99)]
Pair = Field(min_length=2, max_length=2)


class Before(Model):
    zero: Annotated[int, Field(ge=1, le=6)] | None = None
    """On the roller's own roll this face counts as 0, which loses the fight."""
    hurt: Hp | None = None
    """HP that the fight costs, on top of the walk."""
    exact: bool = False
    """Neither a wild 7 nor a shifted number takes the room."""
    needs: list[Id] = Field(default_factory=list)
    """Rooms to clear first."""


class After(Model):
    dice: Literal[1, 3] | None = None
    """The player's next own roll is one die, or three of which two are kept."""
    heal: Hp | None = None
    """HP gained, up to max_hp."""
    warp: Id | None = None
    """The room that the pawn lands in, at no cost."""
    warrior: bool = False
    """Gives the Warrior's roll back."""


class RoomSpec(Model):
    id: Id
    name: Text
    at: Annotated[list[Annotated[int, Field(ge=0, le=31)]], Pair]
    """[column, row] on the drawn sheet."""
    number: int | None = None
    """2 to 12 without 7. A room without one is only walked through."""
    guards: dict[str, Hp] = Field(default_factory=dict)
    """Damage on the path to each named neighbour, until this room is cleared."""
    choose: Annotated[list[Id], Field(max_length=8)] = Field(default_factory=list)
    """Clearing the room gives one of these items."""
    before: Before = Before()
    after: After = After()


class ShortcutSpec(Model):
    between: Annotated[list[Id], Pair]
    opened_by: Id | None = None
    """The room whose clearing opens it. Without one it is open from the start."""


class ItemSpec(Model):
    name: Text
    heal: Hp | None = None
    """HP gained by drinking it."""
    shift: Annotated[int, Field(ge=1, le=10)] | None = None
    """Takes a room whose number is up to this much off."""


class DungeonSpec(PackSpec):
    kind: Literal["dungeon"]
    label: Text | None = None
    """A word or two shown at set-up, such as who made it."""
    hp: Hp
    max_hp: Hp
    rooms: Annotated[list[RoomSpec], Field(min_length=2, max_length=16)]
    """In walking order, the start first. Each is joined to the next."""
    shortcuts: Annotated[list[ShortcutSpec], Field(max_length=16)] = Field(default_factory=list)
    items: Annotated[dict[Id, ItemSpec], Field(max_length=16)] = Field(default_factory=dict)
