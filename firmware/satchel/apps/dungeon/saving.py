"""A game as a journal's fields: the set-up, the turn, then each sheet."""

from satchel.rules.dungeon.game import Game
from satchel.store.packing import join, numbers, read_numbers, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dungeon.dungeon import Dungeon

RECORD = "dungeon"
ADVANCED, GENTLE, REAL_DICE = 1, 2, 4  # the bits of a rule set


class Setup:
    def __init__(self, pack_id: str) -> None:
        self.pack_id = pack_id
        self.stamp = 0
        self.players = 2
        self.advanced = False
        self.gentle = False
        self.real_dice = False
        self.computers: list[int] = []  # their seats

    def rule_set(self) -> int:
        return ADVANCED * self.advanced | GENTLE * self.gentle | REAL_DICE * self.real_dice

    def set_rules(self, rules: int) -> None:
        self.advanced, self.gentle = bool(rules & ADVANCED), bool(rules & GENTLE)
        self.real_dice = bool(rules & REAL_DICE)

    def encode(self) -> bytes:
        values = [self.stamp, self.players, self.rule_set()] + self.computers
        return join((self.pack_id.encode(), numbers(values)))

    @staticmethod
    def decode(data: bytes) -> "Setup":
        pack_id, rest = split(data)
        setup, values = Setup(pack_id.decode()), read_numbers(rest)
        setup.stamp, setup.players, rules = values[:3]
        setup.set_rules(rules)
        setup.computers = values[3:]
        return setup


def dump(setup: Setup, game: Game) -> list[bytes]:
    winner = 0 if game.winner is None else game.winner + 1
    turn = numbers((winner, game.rolls, game.roller, game.passed) + game.dice)
    state = [setup.encode(), turn]
    for sheet in game.sheets:
        flags = int(sheet.warrior) | int(sheet.out) << 1 | sheet.dice_due << 2
        items = [item.index for item in sheet.items]
        state.append(numbers([flags, sheet.hp, sheet.room, sheet.cleared] + items))
    return state


def restore(setup: Setup, dungeon: "Dungeon", state: list[bytes]) -> Game:
    game = Game(dungeon, setup.players, setup.advanced, setup.gentle)
    turn = read_numbers(state[1])
    winner, game.rolls, game.roller, game.passed = turn[:4]
    game.winner = winner - 1 if winner else None
    game.dice = tuple(turn[4:])
    for seat, sheet in enumerate(game.sheets):
        values = read_numbers(state[2 + seat])
        flags, sheet.hp, sheet.room, sheet.cleared = values[:4]
        sheet.warrior, sheet.out, sheet.dice_due = bool(flags & 1), bool(flags & 2), flags >> 2
        sheet.items = [dungeon.items[item] for item in values[4:]]
    return game


def pack_throw(faces: list[int], warrior: bool) -> bytes:
    """A draw on the tape: three faces, of which a roll uses the first few."""
    return bytes(((faces[0] - 1) * 36 + (faces[1] - 1) * 6 + faces[2] - 1, int(warrior)))


def unpack_throw(data: bytes) -> "tuple[tuple[int, ...], bool]":
    return (data[0] // 36 + 1, data[0] // 6 % 6 + 1, data[0] % 6 + 1), bool(data[1])
