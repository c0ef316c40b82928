"""What is in the dice tray, and the count of every face rolled. The `dice` record.

A label says what to roll, here and in the history and the favourites. It is either notation, or
`@PACK STAMP` for one of a pack's sets: its dice, or a bag.
"""

from satchel.rules.dice.expression import Die, Term, written
from satchel.rules.dice.notation import parse
from satchel.rules.dice.roll import Roll, again, with_faces
from satchel.store.packing import fold, join, numbers, read_numbers, split, unfold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.chance import Chance

RECORD = "dice"
COIN = "d2"
COIN_SIDES = ("heads", "tails")  # the icon and the text of each
USUAL = "2d6"
D20_TESTS = ("2d20kh1", "d20", "2d20kl1")
D20_WORDS = ("dice.advantage", "dice.normal", "dice.disadvantage")
COUNTED_SIDES = (2, 4, 6, 8, 10, 12, 20, 100)
FROM_PACK = "@"  # starts the label of a pack's set
MOST_BONUS = 99
MOST_THROWS = 150
MOST_IN_TURN = 9  # dice that the tray can show with room to mark each as held

_OTHER_FACES = 1002  # -1 to 1,000 are stored as 0 to 1,001, and custom faces after them
_MOST_ROLLS = 99


def is_too_much(terms: list[Term]) -> bool:
    """Would a roll overfill a gadget's heap? Only extended notation can, such as `50d20rr<20`."""
    return sum([term.throws() for term in terms if term.extended]) > MOST_THROWS


def pack_faces(faces: list[int]) -> bytes:
    return numbers([f + 1 if -1 <= f < _OTHER_FACES - 1 else _OTHER_FACES + fold(f) for f in faces])


def unpack_faces(data: bytes) -> list[int]:
    return [n - 1 if n < _OTHER_FACES else unfold(n - _OTHER_FACES) for n in read_numbers(data)]


def pack_label(label: str) -> bytes:
    """Format 1 stored `!!` with the meaning of `!`, so compounding is stored as `^`."""
    return label.replace("!!", "^").encode()


def unpack_label(data: bytes) -> str:
    if min(data) < 32 or max(data) > 126:
        raise ValueError
    label = data.decode()
    while "!!" in label:
        label = label.replace("!!", "!")
    if label[0] == FROM_PACK and not label[label.index(" ") + 1 :].isdigit():
        raise ValueError
    return label.replace("^", "!!")


def _turn_of(aside: bytes) -> list[int]:
    """Of an encoded tray that has been set aside."""
    return read_numbers(split(aside)[-1])


class Tray:
    def __init__(self, terms: "list[Term] | None" = None) -> None:
        self.counts: dict[int, list[int]] = {}  # by sides
        self.players = 4  # for "Who goes first"
        self.first = 0  # its answer, from 1, while that is on the screen
        self.bonus = 0  # the modifier that was last set on the Advantage screen
        self.chosen_for = ""  # the pack whose tracker the dice were chosen from
        self.turn: list[int] = []  # the tracker's game, round and seat that last had the dice
        self.aside: dict[int, bytes] = {}  # by game: an encoded tray, whose turn may go on
        self.set(terms or parse(USUAL))

    def set(self, terms: list[Term]) -> None:
        if is_too_much(terms):
            raise ValueError("a gadget rolls what takes up to %d throws" % MOST_THROWS)
        self.terms = terms
        self.text = written(terms)
        self.source = ""  # the label, if they are from a pack
        self.is_bag = False
        self.roll: Roll | None = None
        self.held: list[int] = []  # families of dice
        self.rolls = 0  # in this turn
        self.most_rolls = 0  # in a turn, if a pack sets that
        self.freed = False  # the next roll starts a turn
        # Whether the arrows hold dice: from the start for those of Yacht and Farkle.
        self.in_turns = self._pool() in (5, 6) and all(term.sides == 6 for term in terms)

    def label(self) -> str:
        return self.source or self.text

    def _pool(self) -> int:
        """How many dice there are, if it is nothing but dice. Otherwise 0."""
        for term in self.terms:
            if not term.sides or term.steps or term.sign < 0:
                return 0
        return sum([term.count for term in self.terms])

    def toggle(self, family: int) -> None:
        """Hold a die, or let it go."""
        if family in self.held:
            self.held.remove(family)
        else:
            self.held.append(family)
        self.freed = False
        self.in_turns = self.in_turns or 2 < self._pool() <= MOST_IN_TURN

    def free(self) -> None:
        self.held, self.freed = [], True

    def game(self) -> int:
        """The number of the tracker's game that has the tray; or 0, as for a game of Satchel 1.1."""
        return self.turn[0] if self.turn and self.chosen_for else 0

    def set_aside(self) -> None:
        """Keep a game's tray before it is put to other use.

        Until a turn has rolled, the one before it stays in its place, for Undo.
        """
        if self.turn and self.chosen_for and (self.rolls or self.game() not in self.aside):
            counts, aside, self.counts, self.aside = self.counts, self.aside, {}, {}
            aside[self.game()] = self.encode()
            self.counts, self.aside = counts, aside

    def for_turn(self, turn: list[int]) -> "Tray":
        """The tray that a game left, or else this one. It is free if the turn is another."""
        self.set_aside()
        tray = self
        if turn[0] in self.aside:
            kept = self.aside[turn[0]]
            if _turn_of(kept) == turn or not self.chosen_for or self.turn[:1] != turn[:1]:
                tray = Tray.decode(kept)
                tray.counts, tray.aside = self.counts, self.aside
                tray.players, tray.bonus, tray.first = self.players, self.bonus, 0
        if tray.turn != turn:
            if tray.roll:
                tray.free()
            tray.turn, tray.rolls = turn, 0
        elif tray is not self:
            del self.aside[turn[0]]
        return tray

    def is_spent(self) -> bool:
        """Is every die held, or the turn's last roll made?"""
        if self.roll and self.held and len(self.held) == self.roll.families:
            return True
        return not self.freed and 0 < self.most_rolls <= self.rolls

    def throw(self, chance: "Chance") -> None:
        def face(die: Die) -> int:
            faces = die.term.faces()
            sides = len(faces)
            index = chance.below(sides)
            if sides in COUNTED_SIDES:
                if sides not in self.counts:
                    self.counts[sides] = [0] * sides
                self.counts[sides][index] += 1
            return faces[index]

        if self.chosen_for:
            self.aside.pop(self.game(), None)  # the game has gone on
        self.roll = again(self.roll, self.held, face) if self.roll else Roll(self.terms, face)
        goes_on = not self.freed and (self.in_turns or self.held)
        self.rolls, self.freed = min(self.rolls + 1, _MOST_ROLLS) if goes_on else 1, False

    def encode(self) -> bytes:
        state = numbers([int(bool(self.roll)), self.players, self.first] + self.held)
        faces = pack_faces(self.roll.faces()) if self.roll else b""
        counts = [numbers(self.counts[sides]) for sides in sorted(self.counts)]
        turn = numbers((self.rolls, self.freed, self.in_turns, fold(self.bonus)))
        since_format_2 = [b"", turn, self.source.encode(), self.chosen_for.encode()]
        game = [numbers(self.turn)] + [self.aside[number] for number in sorted(self.aside)]
        if not any(game):
            game = []  # as format 2 had it, since a draft's stamp is made from this record
        return join([pack_label(self.text), state, faces] + counts + since_format_2 + game)

    @staticmethod
    def decode(data: bytes) -> "Tray":
        parts = split(data)
        tray = Tray(parse(unpack_label(parts[0])))
        state = read_numbers(parts[1])
        if state[0]:
            tray.roll, tray.rolls = with_faces(tray.terms, unpack_faces(parts[2])), 1
        tray.players, tray.first, tray.held = state[1], state[2], state[3:]
        rest = parts[3:]
        while rest and rest[0]:
            counts = read_numbers(rest.pop(0))
            if len(counts) not in COUNTED_SIDES or max(counts) >> 28:
                raise ValueError
            tray.counts[len(counts)] = counts
        if rest:
            _, turn, source, chosen_for = rest[:4]
            tray.rolls, freed, in_turns, bonus = read_numbers(turn)
            tray.freed, tray.in_turns, tray.bonus = bool(freed), bool(in_turns), unfold(bonus)
            tray.source = unpack_label(source) if source else ""
            tray.chosen_for = chosen_for.decode()
        if rest[4:]:
            tray.turn = read_numbers(rest[4])
            tray.aside = {_turn_of(each)[0]: each for each in rest[5:]}
        tray._check()
        return tray

    def _check(self) -> None:
        families = self.roll.families if self.roll else 0
        if not (
            max(2, self.first) <= self.players <= 9
            and len({family for family in self.held if family < families}) == len(self.held)
            and self.rolls <= _MOST_ROLLS
            and abs(self.bonus) <= MOST_BONUS
            and self.source[:1] in ("", FROM_PACK)
        ):
            raise ValueError
