"""A game of Rolling Dungeons that refuses an illegal move with a RuleError. Seats count from 0."""

from satchel.rules import RuleError
from satchel.rules.dungeon.dungeon import Dungeon, Item, Room
from satchel.rules.dungeon.play import MOST_PLAYERS, Offer, Play, pairs, reaches
from satchel.rules.dungeon.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Game(Play):
    def __init__(
        self, dungeon: Dungeon, players: int, advanced: bool = False, gentle: bool = False
    ) -> None:
        if not _is_within(players, 1, MOST_PLAYERS):
            raise RuleError("the game is for 1 to 9 players")
        super().__init__(dungeon, players, advanced, gentle)

    def sheet(self, seat: int) -> Sheet:
        if not _is_within(seat, 0, len(self.sheets) - 1):
            raise RuleError("the seats are 0 to %d" % (len(self.sheets) - 1))
        return super().sheet(seat)

    def roll(self, seat: int, dice: "Sequence[int]") -> None:
        self._must_go_on()
        if self.dice:
            raise RuleError("the last roll is still open")
        sheet, due, dice = self.sheet(seat), self.dice_due(), _faces(dice)
        if seat != self.roller:
            raise RuleError("it is player %d's turn to roll" % (self.roller + 1))
        if len(dice) == 3 and due == 2:
            if not sheet.warrior:
                often = ("not in this dungeon", "used once a game", "used up")
                raise RuleError("the Warrior's roll is " + often[min(2, self.dungeon.warrior)])
        else:
            _must_count(dice, due)
        super().roll(seat, dice)

    def keep(self, kept: "Sequence[int]") -> None:
        kept = _faces(kept)
        if sorted(kept) not in [sorted(pair) for pair in pairs(self.dice)]:
            raise RuleError("keep two of the three dice rolled")
        super().keep(kept)

    def reroll(self, seat: int, item: Item, dice: "Sequence[int]") -> None:
        self._must_be_open(seat)
        if item not in self.rerolls(seat):
            raise RuleError("only the roller rerolls, with a held item that rerolls")
        dice = _faces(dice)
        _must_count(dice, len(self.dice))
        super().reroll(seat, item, dice)

    def let_go(self, seat: int) -> None:
        self._must_be_open(seat)
        super().let_go(seat)

    def take(
        self, seat: int, room: Room, tool: "Item | None" = None, reward: "Item | None" = None
    ) -> Offer:
        self._must_be_offered(seat, room, tool)
        sheet, offer = self.sheets[seat], self._offer(seat, room, tool, self.dice)
        if not sheet.survives(offer.damage):
            cost = offer.damage - sheet.shield
            raise RuleError("that costs %d HP of %d, and 1 must stay" % (cost, sheet.hp))
        choices = offer.rewards(sheet)
        if choices and not reward:
            raise RuleError("this room gives an item: say which to get")
        if reward and self._own(reward) not in choices:
            raise RuleError("there is no %s to get here" % reward.id)
        return super().take(seat, room, tool, reward)

    def drink(self, seat: int, potion: Item) -> None:
        self._must_go_on()
        sheet = self.sheet(seat)
        if not (self._own(potion).heal or potion.absorb):
            how = "a reroll" if potion.reroll else "taking a room with it"
            raise RuleError("%s is used by %s" % (potion.id, how))
        if potion not in sheet.items:
            raise RuleError("player %d holds no %s" % (seat + 1, potion.id))
        super().drink(seat, potion)

    def close(self) -> bool:
        self._must_be_open(None)
        return super().close()

    def _own(self, item: Item) -> Item:
        if item not in self.dungeon.items:
            raise RuleError("that is no item of this dungeon: use dungeon.item(id)")
        return item

    def _must_be_open(self, seat: "int | None") -> None:
        """The open roll has one or two dice, and has not gone past a seat."""
        self._must_go_on()
        if len(self.dice) not in (1, 2):
            raise RuleError("keep two of the three dice first" if self.dice else "no roll is open")
        if seat is not None:
            self.sheet(seat)
            if (seat - self.roller) % len(self.sheets) < self.passed:
                raise RuleError("this roll has gone past player %d" % (seat + 1))

    def _must_be_offered(self, seat: int, room: Room, tool: "Item | None") -> None:
        sheet = self.sheet(seat)
        self._must_be_open(seat)
        if room not in self.dungeon.numbered:
            raise RuleError("that is no numbered room of this dungeon: use dungeon.room(id)")
        if sheet.out:
            raise RuleError("a stranded player takes no more rooms")
        if sheet.has_cleared(room.index):
            raise RuleError("room %d is crossed out already" % room.number)
        if sheet.is_locked(room):
            raise RuleError("room %d is locked until other rooms are cleared" % room.number)
        if tool and not (self._own(tool).shift and tool in sheet.items):
            raise RuleError("player %d holds no %s that shifts a number" % (seat + 1, tool.id))
        number = sum(self.dice)
        if not reaches(number, tool, room):
            roll = ("an %d" if number in (8, 11) else "a %d") % number
            using = " with " + tool.id if tool else ""
            raise RuleError("%s%s does not take room %d" % (roll, using, room.number))

    def _must_go_on(self) -> None:
        if self.is_over():
            raise RuleError("the game is over")


def _is_within(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _faces(dice: "Sequence[int]") -> "tuple[int, ...]":
    if not (isinstance(dice, (tuple, list)) and all(_is_within(face, 1, 6) for face in dice)):
        raise RuleError("a die shows 1 to 6")
    return tuple(dice)


def _must_count(dice: "tuple[int, ...]", due: int) -> None:
    if len(dice) != due:
        raise RuleError("this roll is of %s" % ("one die", "two dice", "three dice")[due - 1])
