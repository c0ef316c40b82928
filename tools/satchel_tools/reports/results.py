"""A gadget's results as text, and as data for JSON. `satchel.page.results` writes the CSV."""

from contextlib import suppress
from typing import TypedDict

from satchel.apps.results.summary import Summary
from satchel.page.results import number_of
from satchel.port import Storage
from satchel.store.records import NEWER, Unreadable
from satchel_tools import InputError
from satchel_tools.files import outputs
from satchel_tools.sim.stock_kit import stock_kit

CSV = outputs.matching(
    "a CSV of Satchel's results", rb'\xef\xbb\xbf"number","game","seat",', ".csv"
)
_RECENT_SHOWN = 10


class Winner(TypedDict):
    name: str
    place: int | None
    wins: int
    plays: int


class Game(TypedDict):
    game: str
    name: str
    plays: int
    people: list[Winner]


class Seat(TypedDict):
    players: list[str]
    score: int | None
    place: int | None


class Finished(TypedDict):
    number: int
    game: str
    name: str
    settled_by_hand: bool
    seats: list[Seat]


class Report(TypedDict):
    people: list[Winner]
    games: list[Game]
    recent: list[Finished]


def read(storage: Storage, packs: Storage) -> Summary:
    """Games and guests are named in the gadget's language."""
    kit = stock_kit(storage, packs)
    with suppress(Unreadable):
        kit.load_settings("")
    try:
        return Summary(kit)
    except Unreadable as error:
        reason, name = error.args
        if reason == NEWER:
            raise InputError(f"The record '{name}' is from a newer Satchel.") from error
        raise InputError(
            f"The record '{name}' is damaged. Results, on the gadget, offers to delete it."
        ) from error


def _winners(summary: Summary, game: str | None = None) -> list[Winner]:
    return [
        Winner(name=summary.seat_name([person]), place=place or None, wins=wins, plays=plays)
        for person, place, wins, plays in summary.winners(game)
    ]


def _finished(summary: Summary, serial: int) -> Finished:
    result = summary.result(serial)
    return Finished(
        number=number_of(serial),
        game=result.game,
        name=summary.game_name(result.game),
        settled_by_hand=result.places != result.by_score,
        seats=[
            Seat(
                players=[summary.seat_name([player]) for player in seat] or [summary.seat_name([])],
                score=score,
                place=place or None,
            )
            for seat, score, place in zip(result.seats, result.scores(), result.places, strict=True)
        ],
    )


def as_data(summary: Summary) -> Report:
    games = [
        Game(
            game=game,
            name=summary.game_name(game),
            plays=summary.tally(game).games,
            people=_winners(summary, game),
        )
        for game in summary.games()
    ]
    recent = [_finished(summary, serial) for serial in summary.recent()]
    return Report(people=_winners(summary), games=games, recent=recent)


def _winner_lines(winners: list[Winner]) -> list[str]:
    return [
        f"{w['place'] or '-':>4}  {w['name']}: won {w['wins']} of {w['plays']}" for w in winners
    ]


def _seat_text(seat: Seat) -> str:
    place = f"{seat['place']}. " if seat["place"] else ""
    score = "" if seat["score"] is None else f" ({seat['score']})"
    return place + " & ".join(seat["players"]) + score


def as_text(summary: Summary) -> str:
    report = as_data(summary)
    if not report["games"]:
        return "No game has been finished yet."
    lines = ["Most wins", *_winner_lines(report["people"]), ""] if report["people"] else []
    for game in report["games"]:
        lines += [f"{game['name']}: {game['plays']} played", *_winner_lines(game["people"]), ""]
    lines.append("Recent games")
    for each in report["recent"][:_RECENT_SHOWN]:
        seats = sorted(each["seats"], key=lambda seat: (seat["place"] is None, seat["place"] or 0))
        lines.append(f"{each['number']:4}  {each['name']}: {', '.join(map(_seat_text, seats))}")
    if (more := len(report["recent"]) - _RECENT_SHOWN) > 0:
        lines.append(f"--json and --csv have {more} more.")
    return "\n".join(lines)
