"""Rolling dice, and their odds."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import accumulate, takewhile
from typing import Annotated

import typer

from satchel.chance import Chance
from satchel.rules import RuleError
from satchel.rules.dice.expression import Die, Term, written
from satchel.rules.dice.notation import parse
from satchel.rules.dice.roll import Roll, with_faces
from satchel.rules.dice.shortcuts import at_random, odds_of
from satchel.rules.dice.surprises import surprises
from satchel.rules.dice.wording import separate_dice, shown
from satchel.rules.problem import quoted
from satchel_tools import InputError
from satchel_tools.cli.options import Json
from satchel_tools.cli.pasted_dice import advice, notation_in

app = typer.Typer()

Expression = Annotated[list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1 or 4d6dl1.")]
_MAY_START_WITH_MINUS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
_BAR = 40
_RARE = 20_000  # one chance in more than this rounds to 0.00%


@contextmanager
def _errors_in(what: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        cause = str(error).replace("a smaller depth", "a smaller --depth")
        raise InputError(f"{what}: {cause}") from error


def _text(words: list[str]) -> str:
    for word in words:
        if re.match(r"--(?!d[0-9%{]|df(?![a-z]{3}))[a-z]", word, re.IGNORECASE):  # not two signs
            raise InputError(f"{quoted(word)}: no such option")
    return " ".join(words)


def _terms(words: list[str]) -> list[Term]:
    typed = _text(words)
    text = notation_in(typed)
    try:
        return parse(text)
    except RuleError as error:
        cause = ". ".join(filter(None, [str(error), advice(text)]))
        raise InputError(f"{quoted(typed)}: {cause}") from error


def _percent(ways: int, whole: int) -> str:
    """What can happen is never 0%, and what can fail never 100%."""
    text = f"{ways / whole:.2%}"
    if text == "0.00%":
        return "<0.01%"
    return ">99.99%" if text == "100.00%" and ways < whole else text


def _rows(weights: dict[int, int]) -> list[tuple[str, int]]:
    """The totals at either end that together show as no chance at all share one row."""
    totals, whole = list(weights), sum(weights.values())

    def tail(ways: Iterable[int]) -> int:
        return sum(1 for _ in takewhile(lambda n: n * _RARE < whole, accumulate(ways)))

    start, end = tail(weights.values()), len(totals) - tail(reversed(weights.values()))
    groups = [totals[:start], *([total] for total in totals[start:end]), totals[end:]]
    return [
        (
            f"{group[0]} to {group[-1]}" if group[1:] else str(group[0]),
            sum(weights[t] for t in group),
        )
        for group in groups
        if group
    ]


def _faces(text: str) -> list[int]:
    words = re.findall(r"[^\s,]+", unicodedata.normalize("NFKC", text).replace("−", "-"))
    for word in words:
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", word):
            raise InputError(f"--dice: {quoted(word)} is not a face; write them as in 5,3")
    return [int(word) for word in words]


def _as_json(dice: list[Die]) -> list[dict[str, int]]:
    """The last three keys are there only where they apply."""
    return [
        {"face": die.face, "kept": die.kept, "exploded": die.exploded}
        | ({"rerolled": True} if die.rerolled else {})
        | ({"compounded": True} if die.joined else {})
        | ({"value": die.value} if die.value != die.face else {})
        for die in dice
    ]


@app.command(context_settings=_MAY_START_WITH_MINUS)
def roll(
    expression: Expression,
    dice: Annotated[str | None, typer.Option(help="The faces as thrown, as in 5,3.")] = None,
    as_json: Json = False,
) -> None:
    """Roll dice. Dropped and rerolled dice are shown in brackets, and exploded ones with a !."""
    terms = _terms(expression)
    if dice is None:
        result = Roll(terms, at_random(Chance(os.urandom).below))
    else:
        with _errors_in("--dice"):
            result = with_faces(terms, _faces(dice))
    text, rolls = written(terms), list(zip(separate_dice(result), result.totals, strict=True))
    if as_json:
        each = [{"total": total, "dice": _as_json(own)} for own, total in rolls]
        whole = {"total": result.total, "expression": text, "dice": _as_json(result.dice)}
        print(json.dumps(whole | ({"rolls": each} if len(rolls) > 1 else {})))
        return
    for own, total in rolls:
        faces = f": {shown(own)}" if own else ""
        print(f"{text.removeprefix(f'{len(rolls)}x')}{faces} = {total}")
    for note in surprises(terms):
        print(f"Note: {note}")


@app.command(context_settings=_MAY_START_WITH_MINUS)
def odds(
    expression: Expression,
    depth: Annotated[int, typer.Option(min=0, max=30, help="How often one die may explode.")] = 5,
    as_json: Json = False,
) -> None:
    """The exact chance of each total."""
    terms = _terms(expression)
    with _errors_in(quoted(_text(expression))):
        work = odds_of(notation_in(_text(expression)), depth)
    weights = dict(sorted(work.weights.items()))
    left = whole = sum(weights.values())
    if as_json:
        print(
            json.dumps({str(total): str(Fraction(ways, whole)) for total, ways in weights.items()})
        )
        return
    rows = _rows(weights)
    most, width = max(ways for _, ways in rows), max(5, *(len(label) for label, _ in rows))
    print(f"{'total':>{width}}   chance  or more")
    for label, ways in rows:
        chances = f"{_percent(ways, whole):>7}  {_percent(left, whole):>7}"
        print(f"{label:>{width}}  {chances}  {'█' * round(_BAR * ways / most)}".rstrip())
        left -= ways
    print(
        f"mean {float(Fraction(sum(total * ways for total, ways in weights.items()), whole)):.3f}"
    )
    if terms[0].times > 1:
        print(f"These are the odds of each of the {terms[0].times} rolls.")
    if any(term.explodes() for term in terms):
        print(f"Each die explodes at most {depth} times here; --depth changes that.")
    for note in surprises(terms):
        print(f"Note: {note}")
