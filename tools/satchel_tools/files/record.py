"""A game record: `key: value` lines, then one move a line."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from satchel.packs.names import Names, suggestion
from satchel.rules.problem import quoted
from satchel_tools import InputError

LIMIT = 1024 * 1024
_NUMBER = r"[-+]?[0-9]{1,6}"
_KEYS = Names("key", [([key], key) for key in ("game", "pack", "players", "advanced", "gentle")])
_ANSWERS = Names(
    "answer", [(["yes", "true", "on", "예"], True), (["no", "false", "off", "아니요"], False)]
)


class Words:
    """The words of one move, taken from the left. Errors are ValueError."""

    def __init__(self, line: int, words: list[str]) -> None:
        self.line = line
        self._words = words

    def word(self, what: str) -> str:
        if not self._words:
            raise ValueError(f"{what} is missing")
        return self._words.pop(0)

    def one_of(self, *choices: str) -> str:
        word = self.word(" or ".join(choices)).casefold()
        if word not in choices:
            raise ValueError(f"unknown word {quoted(word)}. {suggestion(word, choices)}")
        return word

    def numbers(self) -> list[int]:
        found = []
        while self._words and re.fullmatch(_NUMBER, self._words[0]):
            found.append(int(self._words.pop(0)))
        return found

    def number(self, what: str) -> int:
        word = self.word(what)
        if not re.fullmatch(_NUMBER, word):
            raise ValueError(f"expected {what}, found {quoted(word)}")
        return int(word)

    def clauses(self, *choices: str) -> Iterator[str]:
        """Each remaining keyword, once at most; the caller takes what follows it."""
        seen = set()
        while self._words:
            if not choices:
                raise ValueError(f"unexpected {quoted(self._words[0])} after the move")
            keyword = self.one_of(*choices)
            if keyword in seen:
                raise ValueError(f"'{keyword}' stands twice")
            seen.add(keyword)
            yield keyword

    def end(self) -> None:
        next(self.clauses(), None)


@dataclass
class Record:
    path: Path
    keys: dict[str, tuple[int, str]] = field(default_factory=dict)
    moves: list[Words] = field(default_factory=list)

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Put the file and the line before any error, a broken rule included."""
        try:
            yield
        except (ValueError, InputError) as error:
            raise InputError(f"{self.path}:{line}: {error}") from error

    @contextmanager
    def key(self, name: str) -> Iterator[str]:
        if name not in self.keys:
            raise InputError(f"{self.path}: the line '{name}: …' is missing")
        with self.at(self.keys[name][0]):
            yield self.keys[name][1]

    def switch(self, name: str) -> bool:
        if name not in self.keys:
            return False
        with self.key(name) as value:
            return _ANSWERS[value]

    def players(self, most: int) -> int:
        with self.key("players") as value:
            count = Words(0, [value]).number("a number of players")
            if not 1 <= count <= most:
                raise ValueError(f"the game is for 1 to {most} players")
            return count


def seat_of(move: Words, players: int) -> int:
    seat = move.number("a seat number")
    if not 1 <= seat <= players:
        raise ValueError(f"there is no player {seat} in a game for {players}")
    return seat - 1


def parse_record(text: str, path: Path) -> Record:
    record = Record(path)
    for number, whole in enumerate(text.split("\n"), 1):
        # A spreadsheet adds quotes and separators; no move or value needs them.
        line = whole.partition("#")[0].strip(' \t,;"\u3000')
        if not line:
            continue
        with record.at(number):
            if found := re.fullmatch(r"([^\d:：][^:：]*)[:：](.*)", line):
                key = _KEYS[found[1].strip(' ,;"')]
                if key in record.keys or record.moves:
                    raise ValueError(f"'{key}' must stand once, before the moves")
                record.keys[key] = number, found[2].strip(" \t,;\"'“”\u3000")
            else:
                plain = unicodedata.normalize("NFKC", line).replace("−", "-")
                record.moves.append(Words(number, re.findall(r'[^\s,;"]+', plain)))
    return record
