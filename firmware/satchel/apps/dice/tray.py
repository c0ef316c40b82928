"""What lies in the dice tray, and the count of every face rolled. The `dice` record."""

from satchel.rules.dice.expression import Term, written
from satchel.rules.dice.notation import parse
from satchel.rules.dice.roll import Die, Roll, again, with_faces
from satchel.store.packing import join, numbers, read_numbers, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.chance import Chance

RECORD = "dice"
COIN = "d2"
USUAL = "2d6"
COUNTED_SIDES = (2, 4, 6, 8, 10, 12, 20, 100)


def pack_faces(faces: list[int]) -> bytes:
    return numbers([face + 1 for face in faces])  # a Fudge die shows -1


def unpack_faces(data: bytes) -> list[int]:
    return [face - 1 for face in read_numbers(data)]


class Tray:
    def __init__(self, text: str = USUAL) -> None:
        self.counts: dict[int, list[int]] = {}  # by sides
        self.players = 4  # for "Who goes first"
        self.first = 0  # its answer, from 1, while that is on the screen
        self.set(parse(text))

    def set(self, terms: list[Term]) -> None:
        self.terms = terms
        self.text = written(terms)
        self.roll: Roll | None = None
        self.held: list[int] = []  # families of dice

    def throw(self, chance: "Chance") -> Roll:
        def face(die: Die) -> int:
            faces = die.term.faces()
            sides = len(faces)
            index = chance.below(sides)
            if sides in COUNTED_SIDES:
                if sides not in self.counts:
                    self.counts[sides] = [0] * sides
                self.counts[sides][index] += 1
            return faces[index]

        self.roll = again(self.roll, self.held, face) if self.roll else Roll(self.terms, face)
        return self.roll

    def encode(self) -> bytes:
        state = numbers([int(bool(self.roll)), self.players, self.first] + self.held)
        faces = pack_faces(self.roll.faces()) if self.roll else b""
        counts = [numbers(self.counts[sides]) for sides in sorted(self.counts)]
        return join([self.text.encode(), state, faces] + counts)

    @staticmethod
    def decode(data: bytes) -> "Tray":
        parts = split(data)
        tray = Tray(parts[0].decode())
        state = read_numbers(parts[1])
        if state[0]:
            tray.roll = with_faces(tray.terms, unpack_faces(parts[2]))
        tray.players, tray.first, tray.held = state[1], state[2], state[3:]
        for part in parts[3:]:
            counts = read_numbers(part)
            tray.counts[len(counts)] = counts
        return tray
