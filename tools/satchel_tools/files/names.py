"""Matching what people type against known names, and finding the nearest."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")


@lru_cache(4096)
def fold(name: str) -> str:
    """Letter case, width, `-`, `_` and spaces do not count."""
    return re.sub(r"[-_\s\u2010-\u2015\u2212]", "", unicodedata.normalize("NFKC", name).casefold())


def _letters(name: str) -> str:
    return unicodedata.normalize("NFD", fold(name))  # a Hangul syllable is two or three letters


def _distance(first: str, second: str) -> int:
    """Letters added, dropped, changed or swapped."""
    rows = [list(range(len(second) + 1))]
    for i, one in enumerate(first, 1):
        row = [i]
        for j, other in enumerate(second, 1):
            best = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (one != other))
            if i > 1 and j > 1 and one == second[j - 2] and other == first[i - 2]:
                best = min(best, rows[-2][j - 2] + 1)
            row.append(best)
        rows.append(row)
    return rows[-1][-1]


def is_near(typed: str, known: str) -> bool:
    """Could this be a typo?"""
    first, second = _letters(typed), _letters(known)
    allowed = 1 if len(second) < 6 else 2
    return abs(len(first) - len(second)) <= allowed and _distance(first, second) <= allowed


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence to end an error with."""
    names = list(known)
    if not names:
        return "There is none."
    letters = _letters(typed[:40])

    def likeness(name: str) -> tuple[bool, float]:
        return is_near(typed[:40], name), difflib.SequenceMatcher(
            None, letters, _letters(name)
        ).ratio()

    best = max(names, key=likeness)
    if likeness(best) < (False, 0.5) and len(names) <= 12:
        return f"Choose from: {', '.join(names)}."
    return f"Did you mean '{best}'?"


def quoted(typed: str) -> str:
    return f"'{typed[:40]}…'" if len(typed) > 40 else f"'{typed}'"


class Names(Generic[T]):
    """Things by any of their names. Where two share a name, the first keeps it."""

    def __init__(self, what: str, entries: Iterable[tuple[Iterable[str], T]]) -> None:
        self.what = what
        self._things: dict[str, T] = {}
        self._spellings: list[str] = []
        listed = [(list(names), thing) for names, thing in entries]
        # Ids first, so that no display name can hide one.
        for part in (slice(1), slice(1, None)):
            for names, thing in listed:
                for name in names[part]:
                    if fold(name) not in self._things:
                        self._things[fold(name)] = thing
                        self._spellings.append(name)

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._things

    def __getitem__(self, name: str) -> T:
        """Raises ValueError, with a message for the user."""
        if name not in self:
            raise ValueError(
                f"unknown {self.what} {quoted(name)}. {suggestion(name, self._spellings)}"
            )
        return self._things[fold(name)]

    def nearly_has(self, name: str) -> bool:
        return any(is_near(name, known) for known in self._spellings)
