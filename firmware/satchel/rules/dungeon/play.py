"""What each move of Rolling Dungeons does. Seats count from 0.

`Play` trusts its caller. The gadget offers only legal moves, and so spares its heap the checks
and their messages. Any other program wants `Game`, which refuses an illegal move.
"""

from satchel.rules import RuleError
from satchel.rules.dungeon.dungeon import WILD, Dungeon, Item, Room
from satchel.rules.dungeon.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MOST_PLAYERS = 9


def wins_fight(room: Room, dice: "tuple[int, ...]") -> bool:
    """Do the roller's own dice win here? A free chance has no dice, and always wins."""
    return room.zero not in dice and (not room.doubles or dice[:1] == dice[1:])


def pairs(dice: "tuple[int, ...]") -> "list[tuple[int, ...]]":
    """The ways to keep two of three dice: without the last, the middle, the first."""
    if len(dice) != 3:
        raise RuleError("dice are kept only from a roll of three")
    return [dice[:2], (dice[0], dice[2]), dice[1:]]


class Offer:
    """A way to use a number: the room, the item that shifts to it, and what it costs."""

    def __init__(self, room: Room, tool: "Item | None", damage: int, wins: bool) -> None:
        self.room = room
        self.tool = tool
        self.damage = damage
        self.wins = wins

    def rewards(self, sheet: Sheet) -> list[Item]:
        """The items of which taking this offer gives one."""
        clears = self.wins and sheet.hits_left(self.room) == 1
        return [sheet.dungeon.items[item] for item in self.room.choose] if clears else []

    def apply(self, sheet: Sheet, reward: "Item | None") -> None:
        if self.tool:
            sheet.items.remove(self.tool)
        sheet.walk(self.room.index, self.damage)
        if self.wins:
            sheet.hit(self.room, reward)


class Play:
    def __init__(
        self, dungeon: Dungeon, players: int, advanced: bool = False, gentle: bool = False
    ) -> None:
        self.dungeon = dungeon
        self.sheets = [Sheet(dungeon) for _ in range(players)]
        self.advanced = advanced
        self.gentle = gentle
        self.roller = 0
        self.rolls = 0
        self.dice: tuple[int, ...] = ()  # of the open roll; three until two are kept
        self.passed = 0  # how many, from the roller on, have let the open roll go
        self.winner: int | None = None
        self.woke = False  # the last move sent a player back to the start
        self.missed: list[int] = []  # the seats that missed a turn since the last one

    def sheet(self, seat: int) -> Sheet:
        return self.sheets[seat]

    def is_over(self) -> bool:
        return self.winner is not None or all(sheet.out for sheet in self.sheets)

    def dice_due(self) -> int:
        return self.sheets[self.roller].dice_due or 2

    def can_call_warrior(self) -> bool:
        return self.sheets[self.roller].warrior > 0 and self.dice_due() == 2

    def roll(self, seat: int, dice: "Sequence[int]") -> None:
        """Three dice where two are due is the Warrior's roll."""
        sheet = self.sheets[seat]
        if len(dice) > self.dice_due():
            sheet.warrior -= 1
        sheet.dice_due = 0
        self.dice, self.passed = tuple(dice), 0
        self.rolls += 1

    def keep(self, kept: "Sequence[int]") -> None:
        self.dice = tuple(kept)

    def rerolls(self, seat: int) -> list[Item]:
        """The items with which a player could roll the open roll again."""
        sheet = self.sheet(seat)
        may = seat == self.roller and len(self.dice) in (1, 2) and not (self.passed or sheet.out)
        return [item for item in sheet.items if item.reroll] if may else []

    def reroll(self, seat: int, item: Item, dice: "Sequence[int]") -> None:
        """Spend an item: `dice` take the place of the open roll."""
        self.sheets[seat].items.remove(item)
        self.dice = tuple(dice)

    def offers(
        self, seat: int, dice: "tuple[int, ...] | None" = None, frugal: bool = False
    ) -> list[Offer]:
        """How a player could use the open roll, or other dice; some only after a potion.

        `frugal` leaves out an item where a weaker one, or none, does as well.
        """
        sheet, dice = self.sheet(seat), dice or self.dice
        if sheet.out or len(dice) not in (1, 2):
            return []
        number, hp = sum(dice), sheet.best_hp()
        tools: list[Item | None] = [None]
        shifts = [item for item in self.dungeon.items if item.shift and item in sheet.items]
        tools.extend(sorted(shifts, key=lambda item: (item.shift, item.index)))
        offers, rooms = [], sheet.rooms_left()
        for tool in tools:
            for room in list(rooms):
                if reaches(number, tool, room) and not sheet.is_locked(room):
                    offer = self._offer(seat, room, tool, dice)
                    if offer.damage < hp:
                        offers.append(offer)
                    if frugal and not self._wild_cost(dice, tool):
                        rooms.remove(room)
        return offers

    def _wild_cost(self, dice: "tuple[int, ...]", tool: "Item | None") -> int:
        return int(len(self.sheets) == 1 and sum(dice) == WILD and not tool)

    def _offer(self, seat: int, room: Room, tool: "Item | None", dice: "tuple[int, ...]") -> Offer:
        wins = seat != self.roller or wins_fight(room, dice)
        damage = self.sheets[seat].cost(room, wins) + self._wild_cost(dice, tool)
        return Offer(room, tool, damage, wins)

    def asked(self) -> "int | None":
        """The next player who can use the open roll, or roll it again."""
        for distance in range(self.passed, len(self.sheets)):
            seat = (self.roller + distance) % len(self.sheets)
            if self.rerolls(seat) or self.offers(seat, None, True):
                return seat
        return None

    def let_go(self, seat: int) -> None:
        """A player passes, and so has everybody before them."""
        self._pass(seat)

    def _pass(self, seat: int) -> None:
        self.passed = (seat - self.roller) % len(self.sheets) + 1

    def take(
        self, seat: int, room: Room, tool: "Item | None" = None, reward: "Item | None" = None
    ) -> Offer:
        sheet, offer = self.sheets[seat], self._offer(seat, room, tool, self.dice)
        offer.apply(sheet, reward)
        self.woke = sheet.settle(self.gentle)
        if not offer.wins:
            self._pass(seat)
        elif sheet.rooms_left():
            self._next_turn()
        else:
            self.winner, self.dice = seat, ()
        return offer

    def drink(self, seat: int, potion: Item) -> None:
        """Drink a potion, or raise a shield."""
        self.sheets[seat].drink(potion)

    def close(self) -> bool:
        """End a roll with which nobody won a fight. Gives whether the roller had to step."""
        sheet = self.sheets[self.roller]
        steps = self.advanced and not sheet.out
        self.woke = False
        if steps:
            sheet.step()
            self.woke = sheet.settle(self.gentle)
        self._next_turn()
        return steps

    def _next_turn(self) -> None:
        self.dice, self.passed, self.missed = (), 0, []
        while True:
            self.roller = (self.roller + 1) % len(self.sheets)
            sheet = self.sheets[self.roller]
            if not sheet.skips or self.is_over():
                return
            sheet.skips -= 1
            self.missed.append(self.roller)
            self.rolls += len(self.sheets) == 1  # or it would cost a lone player nothing


def reaches(number: int, tool: "Item | None", room: Room) -> bool:
    if not tool:
        return room.number == number or number in room.also or (number == WILD and not room.exact)
    return not room.exact and any(1 <= abs(own - number) <= tool.shift for own in room.numbers())


def outcome(sheet: Sheet, offer: Offer, reward: "Item | None") -> Sheet:
    """A copy of the sheet as an offer would leave it, after any potions that it takes."""
    after = sheet.copy()
    after.brace(offer.damage)
    offer.apply(after, reward)
    return after


def unused(game: Play, seat: int, sheet: Sheet) -> Sheet:
    """A seat's sheet as it would be if nobody won a fight with the open roll."""
    if game.advanced and seat == game.roller and not sheet.is_stranded():
        sheet = sheet.copy()
        sheet.step()
    return sheet
