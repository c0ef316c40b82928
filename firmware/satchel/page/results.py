"""The results as a table for a spreadsheet: for the page's download, and for `satchel results`."""

from satchel.apps.results.summary import Summary
from satchel.page.replies import request
from satchel.store.result_pages import FIRST_SERIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit

_MARK = "\ufeff"  # tells Excel that the file is UTF-8
_FORMULA_STARTS = "=+-@\uff1d\uff0b\uff0d\uff20"  # the last four are their wide forms
_OF_NUMBERS = "0123456789 .,:/%$()+-eE"


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    name = "".join([" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in name]).strip()
    is_number = any(c.isdigit() for c in name) and all(c in _OF_NUMBERS for c in name)
    return "'" + name if name and (is_number or name[0] in _FORMULA_STARTS) else name


def number_of(serial: int) -> int:
    return serial - FIRST_SERIAL + 1


def _rows(summary: Summary) -> "list[list[str | int]]":
    """A heading, then a row for each player of each game that is kept, the oldest game first."""
    found: list[list[str | int]] = [["number", "game", "seat", "player", "score", "place", "won"]]
    for serial in reversed(summary.recent()):
        result = summary.result(serial)
        game = _as_text(summary.game_name(result.game))
        for seat, score in enumerate(result.scores()):
            place = result.places[seat]
            outcome: list[str | int] = [
                "" if score is None else score,
                place or "",
                int(place == 1),
            ]
            for players in [[player] for player in result.seats[seat]] or [[]]:
                name = _as_text(summary.seat_name(players))
                row: list[str | int] = [number_of(serial), game, seat + 1, name]
                found.append(row + outcome)
    return found


def csv_text(summary: Summary) -> str:
    """MicroPython has no `csv` module. This quotes as its QUOTE_NONNUMERIC does."""
    lines = [
        ",".join([str(c) if isinstance(c, int) else '"%s"' % c.replace('"', '""') for c in row])
        for row in _rows(summary)
    ]
    return _MARK + "\r\n".join(lines) + "\r\n"


@request
def as_csv(kit: "Kit") -> str:
    return csv_text(Summary(kit))
