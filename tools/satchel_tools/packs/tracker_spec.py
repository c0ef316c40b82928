"""The keys of a tracker pack. The docstrings go into the JSON Schema."""

from typing import Annotated, Literal

from pydantic import Field

from satchel.apps.tracker.room import HIGHEST_CHOICE, LOWEST_CHOICE, MOST_CHOICES, MOST_FOR_BONUS
from satchel.rules.tracker.setup import (
    MOST_CATEGORIES,
    MOST_COUNTERS,
    MOST_INCREMENT,
    MOST_ROUNDS,
    MOST_SCORE,
    MOST_SEATS,
    MOST_SECONDS,
    MOST_TOTAL,
)
from satchel_tools.files.toml_file import Model
from satchel_tools.packs.common import Id, PackSpec, Text
from satchel_tools.packs.dice_spec import DiceKeys

Value = Annotated[int, Field(ge=-MOST_TOTAL, le=MOST_TOTAL)]
Score = Annotated[int, Field(ge=-MOST_SCORE, le=MOST_SCORE)]
Seconds = Annotated[int, Field(ge=1, le=MOST_SECONDS)]
FixedScores = Annotated[
    list[Annotated[int, Field(ge=LOWEST_CHOICE, le=HIGHEST_CHOICE)]],
    Field(min_length=1, max_length=MOST_CHOICES),
]


class CounterSpec(Model):
    name: Text
    icon: str | None = None
    """A built-in 7 x 7 icon, such as heart, skull, coin, star, shield or potion."""
    start: Value = 0
    step: Annotated[int, Field(ge=1, le=MOST_SCORE)] = 1
    """What one press adds or takes."""
    min: Value = -MOST_TOTAL
    max: Value = MOST_TOTAL
    lose_at: Value | None = None
    """A player is out while the counter is here or beyond."""
    win_at: Value | None = None
    """A player wins when the counter gets here."""


class RowSpec(Model):
    id: Id | None = None
    """Needed only for a row that the bonus counts."""
    name: Text
    min: Score = -MOST_SCORE
    max: Score = MOST_SCORE
    scores: FixedScores | None = None
    """The only scores that the row can have. The player picks one."""


class RowBonusSpec(Model):
    rows: Annotated[list[Id], Field(min_length=1, max_length=MOST_CATEGORIES)]
    at_least: Annotated[int, Field(ge=1, le=MOST_FOR_BONUS)]
    """What those rows must add up to."""
    points: Score


class TimerSpec(Model):
    turn: Seconds | None = None
    """Seconds for each turn."""
    clock: Seconds | None = None
    """Seconds for each player's whole game, as on a chess clock."""
    increment: Annotated[int, Field(ge=0, le=MOST_INCREMENT)] = 0
    """Seconds added to the clock after each turn."""


class TrackerSpec(DiceKeys, PackSpec):
    kind: Literal["tracker"]
    players: Annotated[int, Field(ge=1, le=MOST_SEATS)] | None = None
    """How many the set-up starts with. Without it, as many as there are names, or 2."""
    names: Annotated[list[Text], Field(max_length=MOST_SEATS)] = Field(default_factory=list)
    """The players' names, by seat."""
    counters: Annotated[list[CounterSpec], Field(max_length=MOST_COUNTERS)] = Field(
        default_factory=list
    )
    pad: bool = False
    """A score for each player and round. Rows or a target imply it."""
    rows: Annotated[list[RowSpec], Field(max_length=MOST_CATEGORIES)] = Field(default_factory=list)
    """Named rows in place of rounds. Each player fills each once, in any order."""
    bonus: RowBonusSpec | None = None
    wins: Literal["highest", "lowest"] = "highest"
    target: Annotated[int, Field(ge=1, le=MOST_TOTAL)] | None = None
    """The game ends with the round in which a total reaches this."""
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    """The game ends after this many."""
    turns: bool = False
    """Show whose turn it is. A timer implies it."""
    timer: TimerSpec | None = None
    together: bool = False
    """The players are one team: nobody wins alone, and the game goes on until all are out."""
