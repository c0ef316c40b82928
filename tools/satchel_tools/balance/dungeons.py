"""Computer players in a dungeon."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any

from satchel.rules.dungeon import computer
from satchel.rules.dungeon.dungeon import Dungeon
from satchel.rules.dungeon.game import Game
from satchel_tools.balance.figures import chart, histogram, mean, share, shown
from satchel_tools.packs.dungeon import DungeonPack

MOST_ROLLS = 3000


def play_turn(game: Game, random: Random) -> None:
    count = 3 if computer.calls_warrior(game) else game.dice_due()
    game.roll(game.roller, tuple(random.randint(1, 6) for _ in range(count)))
    if count == 3:
        game.keep(computer.pairs(game.dice)[computer.choose_pair(game)])
    while game.dice and not game.is_over():
        seat = game.asked()
        if seat is None:
            game.close()
        elif offer := computer.choose(game, seat):
            computer.take(game, seat, offer)
        else:
            game.let_go(seat)


def study(
    pack: DungeonPack,
    rounds: Iterable[int],
    random: Random,
    players: int,
    advanced: bool,
    gentle: bool,
) -> dict[str, Any]:
    dungeon = Dungeon(pack.data)
    lengths, stranded, unfinished = [], [], 0
    wins: Counter[int | None] = Counter()
    last: Counter[str] = Counter()
    left: dict[str, list[float]] = {room.id: [] for room in dungeon.numbered}
    for _ in rounds:
        game = Game(dungeon, players, advanced, gentle)
        while not game.is_over() and game.rolls < MOST_ROLLS:
            before = [sheet.rooms_left() for sheet in game.sheets]
            play_turn(game, random)
        lengths.append(game.rolls)
        unfinished += not game.is_over()
        wins[game.winner] += game.is_over()
        if game.winner is not None:
            last[before[game.winner][0].id] += 1
        stranded.append(sum(sheet.out for sheet in game.sheets) / players)
        for room in dungeon.numbered:
            left[room.id].append(
                sum(not sheet.has_cleared(room.index) for sheet in game.sheets) / players
            )
    games = len(lengths)
    rooms = [
        {
            "id": room.id,
            "number": room.number,
            "last": share(last[room.id], games),
            "left": mean(left[room.id]),
        }
        for room in dungeon.numbered
    ]
    return {
        "pack": pack.id,
        "games": games,
        "players": players,
        "rolls": mean(lengths),
        "lengths": histogram(lengths),
        "wins": [share(wins[seat], games) for seat in range(players)],
        "dungeon_wins": share(wins[None], games),
        "unfinished": unfinished,
        "stranded": mean(stranded),
        "rooms": sorted(rooms, key=lambda room: -room["last"]["value"] - room["left"]["value"]),
    }


def lines(report: dict[str, Any]) -> list[str]:
    return [
        f"{report['pack']}: {report['games']} games of {report['players']} computer players; 95% intervals.",
        f"Length in rolls {shown(report['rolls'], '.1f')}",
        *chart(report["lengths"]),
        "Wins",
        *(f"  seat {seat:<8}{shown(wins)}" for seat, wins in enumerate(report["wins"], 1)),
        f"  the dungeon  {shown(report['dungeon_wins'])}",
        *[f"  {report['unfinished']} games were given up after {MOST_ROLLS} rolls"]
        * bool(report["unfinished"]),
        f"Players knocked out (stranded) {shown(report['stranded'])}",
        f"{'Hardest rooms':22}{'the winner’s last':27}uncleared at the end",
        *(
            f"  {room['number']:>2} {room['id']:16}{shown(room['last']):27}{shown(room['left'])}"
            for room in report["rooms"]
        ),
    ]
