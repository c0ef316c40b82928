"""A game of Rolling Dungeons. Seats count from 0."""

from satchel.rules import RuleError
from satchel.rules.dungeon.dungeon import WILD, Dungeon, Item, Room
from satchel.rules.dungeon.sheet import Sheet

MOST_PLAYERS = 9


def wins_fight(room: Room, dice: "tuple[int, ...]") -> bool:
    """A face that counts as 0 spoils the roll. A free chance has no dice."""
    return room.zero not in dice


class Offer:
    """A way to use a number: the room, the item that shifts to it, and what it costs."""

    def __init__(self, room: Room, tool: "Item | None", damage: int, wins: bool) -> None:
        self.room = room
        self.tool = tool
        self.damage = damage
        self.wins = wins

    def apply(self, sheet: Sheet, reward: "Item | None") -> None:
        if self.tool:
            sheet.items.remove(self.tool)
        sheet.walk(self.room.index, self.damage)
        if self.wins:
            sheet.clear(self.room, reward)


class Game:
    def __init__(
        self, dungeon: Dungeon, players: int, advanced: bool = False, gentle: bool = False
    ) -> None:
        if not 1 <= players <= MOST_PLAYERS:
            raise RuleError("the game is for 1 to 9 players")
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

    def is_over(self) -> bool:
        return self.winner is not None or all(sheet.out for sheet in self.sheets)

    def dice_due(self) -> int:
        return self.sheets[self.roller].dice_due or 2

    def can_call_warrior(self) -> bool:
        return self.sheets[self.roller].warrior and self.dice_due() == 2

    def roll(self, seat: int, dice: "tuple[int, ...]") -> None:
        """Three dice where two are due is the Warrior's roll."""
        self._must_go_on()
        if self.dice:
            raise RuleError("the last roll is still open")
        if seat != self.roller:
            raise RuleError("it is player %d's turn to roll" % (self.roller + 1))
        if not all(1 <= face <= 6 for face in dice):
            raise RuleError("a die shows 1 to 6")
        sheet, due = self.sheets[seat], self.dice_due()
        if len(dice) == 3 and due == 2:
            if not sheet.warrior:
                raise RuleError("the Warrior's roll is used once a game")
            sheet.warrior = False
        elif len(dice) != due:
            raise RuleError("this roll is of %s" % ("one die", "two dice", "three dice")[due - 1])
        sheet.dice_due = 0
        self.dice, self.passed = dice, 0
        self.rolls += 1

    def keep(self, kept: "tuple[int, ...]") -> None:
        if len(self.dice) != 3:
            raise RuleError("dice are kept only from a roll of three")
        if len(kept) != 2 or any(kept.count(face) > self.dice.count(face) for face in kept):
            raise RuleError("keep two of the three dice rolled")
        self.dice = kept

    def offers(self, seat: int, dice: "tuple[int, ...] | None" = None) -> list[Offer]:
        """How a player could use the open roll, or other dice; some only after a potion."""
        sheet = self.sheets[seat]
        if sheet.out:
            return []
        dice = dice or self.dice
        number = sum(dice)
        tools: list[Item | None] = [None]
        for item in sheet.items:
            if item.shift and item not in tools:
                tools.append(item)
        offers = []
        for tool in tools:
            for room in sheet.rooms_left():
                if _reaches(number, tool, room) and not sheet.is_locked(room):
                    offer = self._offer(seat, room, tool, dice)
                    if offer.damage < sheet.best_hp():
                        offers.append(offer)
        return offers

    def _offer(self, seat: int, room: Room, tool: "Item | None", dice: "tuple[int, ...]") -> Offer:
        solo_wild = len(self.sheets) == 1 and sum(dice) == WILD and not tool
        damage = self.sheets[seat].cost(room) + solo_wild
        return Offer(room, tool, damage, seat != self.roller or wins_fight(room, dice))

    def asked(self) -> "int | None":
        """The next player who can use the open roll."""
        for distance in range(self.passed, len(self.sheets)):
            seat = (self.roller + distance) % len(self.sheets)
            if self.offers(seat):
                return seat
        return None

    def let_go(self, seat: int) -> None:
        """A player passes, and so has everybody before them."""
        self.passed = (seat - self.roller) % len(self.sheets) + 1

    def take(
        self, seat: int, room: Room, tool: "Item | None" = None, reward: "Item | None" = None
    ) -> Offer:
        sheet = self.sheets[seat]
        self._must_be_offered(seat, room, tool)
        offer = self._offer(seat, room, tool, self.dice)
        if offer.damage >= sheet.hp:
            raise RuleError("that costs %d HP of %d, and 1 must stay" % (offer.damage, sheet.hp))
        choices = room.choose if offer.wins else ()
        if choices and not reward:
            raise RuleError("this room gives an item: say which to get")
        if reward and reward.index not in choices:
            raise RuleError("there is no %s to get here" % reward.id)
        offer.apply(sheet, reward)
        self.woke = sheet.settle(self.gentle)
        if not offer.wins:
            self.let_go(seat)
        elif sheet.rooms_left():
            self._next_turn()
        else:
            self.winner, self.dice = seat, ()
        return offer

    def _must_be_offered(self, seat: int, room: Room, tool: "Item | None") -> None:
        self._must_go_on()
        sheet = self.sheets[seat]
        if len(self.dice) not in (1, 2):
            raise RuleError("no roll is open")
        if (seat - self.roller) % len(self.sheets) < self.passed:
            raise RuleError("this roll has gone past player %d" % (seat + 1))
        if sheet.out:
            raise RuleError("a stranded player takes no more rooms")
        if sheet.has_cleared(room.index):
            raise RuleError("room %d is crossed out already" % room.number)
        if sheet.is_locked(room):
            raise RuleError("room %d is locked until other rooms are cleared" % room.number)
        if tool and not (tool.shift and tool in sheet.items):
            raise RuleError("player %d holds no %s that shifts a number" % (seat + 1, tool.id))
        if not _reaches(sum(self.dice), tool, room):
            using = " with " + tool.id if tool else ""
            raise RuleError("a %d%s does not take room %d" % (sum(self.dice), using, room.number))

    def drink(self, seat: int, potion: Item) -> None:
        self._must_go_on()
        if not potion.heal:
            raise RuleError("%s is used by taking a room with it" % potion.id)
        if potion not in self.sheets[seat].items:
            raise RuleError("player %d holds no %s" % (seat + 1, potion.id))
        self.sheets[seat].drink(potion)

    def close(self) -> bool:
        """End a roll with which nobody cleared a room. Gives whether the roller had to step."""
        sheet = self.sheets[self.roller]
        steps = self.advanced and not sheet.out
        self.woke = False
        if steps:
            sheet.step()
            self.woke = sheet.settle(self.gentle)
        self._next_turn()
        return steps

    def _next_turn(self) -> None:
        self.dice, self.passed = (), 0
        self.roller = (self.roller + 1) % len(self.sheets)

    def _must_go_on(self) -> None:
        if self.is_over():
            raise RuleError("the game is over")


def _reaches(number: int, tool: "Item | None", room: Room) -> bool:
    if tool:
        return not room.exact and 1 <= abs(room.number - number) <= tool.shift
    return room.number == number or (number == WILD and not room.exact)


def outcome(sheet: Sheet, offer: Offer, reward: "Item | None") -> Sheet:
    """A copy of the sheet as an offer would leave it, after any potions that it takes."""
    after = sheet.copy()
    for potion in after.potions():
        if offer.damage >= after.hp:
            after.drink(potion)
    offer.apply(after, reward)
    return after
