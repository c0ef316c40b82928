"""A pack's dice with numbers or symbols of their own. A roll numbers their faces from 1."""

from satchel.apps.dice.pack_data import icon_name, symbol_name
from satchel.apps.dice.spread import CAPTION, RESULT_LEFT, Painted, draw_number, has_total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.dice.pack_data import FacesData
    from satchel.apps.dice.spread import Measure
    from satchel.rules.dice.expression import Term
    from satchel.rules.dice.roll import Roll
    from satchel.ui.canvas import Canvas

    Say = Callable[[str], str]


def _custom(terms: "list[Term]") -> "list[CustomDice]":
    return [term for term in terms if isinstance(term, CustomDice)]


class CustomDice(Painted):
    def __init__(self, pack: str, data: "FacesData") -> None:
        super().__init__(1, data["count"], len(data["numbers"]))
        self.pack = pack
        self.numbers = data["numbers"]
        self.symbols = data["symbols"]
        self.has_numbers = any(number is not None for number in self.numbers)
        self.digits = max([len(str(number or 0)) for number in self.numbers])

    def worth(self, face: int) -> int:
        return self.numbers[face - 1] or 0

    def word(self, say: "Say", face: int) -> str:
        symbol, number = self.symbols[face - 1], self.numbers[face - 1]
        if symbol >= 0:
            return self._name(say, symbol)
        return say("dice.blank") if number is None else str(number)

    def _name(self, say: "Say", symbol: int) -> str:
        return say("pack-%s.%s" % (self.pack, symbol_name(symbol)))

    def paint(self, canvas: "Canvas", face: int, x: int, y: int, width: int, size: int) -> None:
        canvas.tile(x, y, width, size)
        symbol, number = self.symbols[face - 1], self.numbers[face - 1]
        if number is not None:
            draw_number(canvas, str(number), x + width // 2, y + size // 2, size == 11)
            return
        if symbol >= 0:
            scale = (size - 2) // 7
            left, top = x + (width - 7 * scale) // 2, y + (size - 7 * scale) // 2
            canvas.icon(icon_name(self.pack, symbol, scale), left, top, 0)
        if canvas.describes:
            canvas.describe("[%s]" % self.word(canvas.say, face), x, y + size // 2 - 4)

    def _symbols(self, terms: "list[Term]") -> list[int]:
        return sorted({each for term in _custom(terms) for each in term.symbols if each >= 0})

    def _times_shown(self, roll: "Roll", symbol: int) -> int:
        shown = [term.symbols[die.face - 1] for die in roll.dice for term in _custom([die.term])]
        return shown.count(symbol)

    def draw_tally(self, canvas: "Canvas", roll: "Roll", rows: int) -> bool:
        symbols = self._symbols(roll.terms)
        if not symbols:
            return False
        across, pitch, font = (2, 10, None) if rows > 2 else (3, 8, canvas.small)
        lines = (len(symbols) + across - 1) // across
        has_numbers = has_total(roll.terms)
        top = 12 if font else 13 + (rows - lines - has_numbers) * pitch // 2
        words = []
        for at, symbol in enumerate(symbols):
            x, y = RESULT_LEFT + 3 + at % across * (48 // across), top + at // across * pitch
            count = str(self._times_shown(roll, symbol))
            canvas.icon(icon_name(self.pack, symbol, 1), x, y + (not font))
            canvas.text(count, x + 9, y, font=font)
            if canvas.describes:
                words.append("%s %s" % (self._name(canvas.say, symbol), count))
        if has_numbers:
            canvas.text(
                "%+d" % roll.total, RESULT_LEFT + 3, top + lines * pitch - bool(font), font=font
            )
            words.append(canvas.say("dice.total", roll.total))
        canvas.describe(", ".join(words), RESULT_LEFT, CAPTION)
        return True

    def measures(self, say: "Say", terms: "list[Term]", roll: "Roll | None") -> "list[Measure]":
        from satchel.rules.dice.special import SpecialDice

        dice, symbols = _custom(terms), self._symbols(terms)
        measures: list[Measure] = []
        if has_total(terms) or not symbols:
            sums: list[Term] = [SpecialDice(t, [n or 0 for n in t.numbers]) for t in dice]
            measures.append(("", sums, roll.total if roll else None))
        for symbol in symbols:
            sums = [SpecialDice(t, [int(each == symbol) for each in t.symbols]) for t in dice]
            shown = self._times_shown(roll, symbol) if roll else None
            measures.append((self._name(say, symbol), sums, shown))
        return measures
