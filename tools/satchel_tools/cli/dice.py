"""Rolling dice, and their odds."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Annotated

import typer

from satchel.chance import Chance
from satchel.rules import RuleError
from satchel.rules.dice.expression import written
from satchel.rules.dice.notation import parse
from satchel.rules.dice.odds import Odds
from satchel.rules.dice.roll import Die, Roll, with_faces
from satchel_tools import InputError
from satchel_tools.cli.options import Json
from satchel_tools.files.names import quoted

app = typer.Typer()

Expression = Annotated[list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1 or 4d6dl1.")]
_MAY_START_WITH_MINUS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
_MOST_WORK = 150_000_000  # about a minute
_BAR = 40


@contextmanager
def _blaming(what: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise InputError(f"{what}: {error}") from error


def _text(words: list[str]) -> str:
    for word in words:
        if word.startswith("--"):
            raise InputError(f"{quoted(word)}: no such option")
    return " ".join(words)


def _faces(text: str) -> list[int]:
    words = re.findall(r"[^\s,]+", unicodedata.normalize("NFKC", text).replace("−", "-"))
    for word in words:
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", word):
            raise InputError(f"--dice: {quoted(word)} is not a face; write them as in 5,3")
    return [int(word) for word in words]


def _shown(die: Die) -> str:
    face = f"{die.face}{'!' * die.exploded}"
    return face if die.kept else f"({face})"


@app.command(context_settings=_MAY_START_WITH_MINUS)
def roll(
    expression: Expression,
    dice: Annotated[str | None, typer.Option(help="The faces, left to right, as in 5,3.")] = None,
    as_json: Json = False,
) -> None:
    """Roll dice. Dropped dice are shown in brackets, and exploded ones with a !."""
    with _blaming(quoted(_text(expression))):
        terms = parse(_text(expression))
    if dice is None:
        chance = Chance(os.urandom)
        result = Roll(terms, lambda die: die.term.faces()[chance.below(len(die.term.faces()))])
    else:
        with _blaming("--dice"):
            result = with_faces(terms, _faces(dice))
    if as_json:
        faces = [
            {"face": die.face, "kept": die.kept, "exploded": die.exploded} for die in result.dice
        ]
        print(json.dumps({"total": result.total, "expression": written(terms), "dice": faces}))
    else:
        print(f"{written(terms)}: {' '.join(map(_shown, result.dice))} = {result.total}")


@app.command(context_settings=_MAY_START_WITH_MINUS)
def odds(
    expression: Expression,
    depth: Annotated[int, typer.Option(min=0, max=30, help="How often one die may explode.")] = 5,
    as_json: Json = False,
) -> None:
    """The exact chance of each total."""
    with _blaming(quoted(_text(expression))):
        terms = parse(_text(expression))
        work = Odds(terms, depth)
        explodes = any(term.explodes() for term in terms)
        if work.work > _MOST_WORK:
            raise RuleError(
                "too much to work out exactly; use fewer dice" + ", or a smaller --depth" * explodes
            )
    for _ in work.slices():
        pass
    weights = {total: ways for total, ways in sorted(work.weights.items()) if ways}
    left = whole = sum(weights.values())
    if as_json:
        print(
            json.dumps({str(total): str(Fraction(ways, whole)) for total, ways in weights.items()})
        )
        return
    most, width = max(weights.values()), max(5, *(len(str(total)) for total in weights))
    print(f"{'total':>{width}}   chance  or more")
    for total, ways in weights.items():
        print(
            f"{total:>{width}}  {ways / whole:7.2%}  {left / whole:7.2%}  {'█' * round(_BAR * ways / most)}".rstrip()
        )
        left -= ways
    print(
        f"mean {float(Fraction(sum(total * ways for total, ways in weights.items()), whole)):.3f}"
    )
    if explodes:
        print(f"Each die explodes at most {depth} times here; --depth changes that.")
