"""Checks and compiles the dice and draw bags of a tracker pack."""

from typing import TYPE_CHECKING

from satchel.apps.dice.limits import MOST_SHOWN, NAME_ROOM, TOKEN_ROOM
from satchel.apps.dice.pack_data import SCALES, icon_name, symbol_name, text_name
from satchel.apps.dice.tray import MOST_IN_TURN, MOST_THROWS, is_too_much
from satchel.rules import RuleError
from satchel.rules.dice.expression import written
from satchel.rules.dice.notation import parse
from satchel_tools.content.bitmaps import Picture, from_art, stock_icons
from satchel_tools.files.names import Names, is_near, quoted, suggestion
from satchel_tools.files.toml_file import Problem
from satchel_tools.packs.common import BasePack, must_differ, stamp
from satchel_tools.packs.dice_spec import BagSpec, DiceKeys, DiceSpec, FacesSpec

if TYPE_CHECKING:
    from satchel.apps.dice.pack_data import FacesData, SetData

_ICON = 7


def _picture(key: str, icon: str) -> Picture:
    rows = icon.split()
    if len(rows) == _ICON and all(len(row) == _ICON and set(row) <= set("#.") for row in rows):
        return from_art(rows)
    if set(icon) & set("#."):
        raise Problem(key, "an icon is 7 rows of 7, with # for lit and . for dark")
    known = {name: art for name, art in stock_icons().items() if len(art) == len(art[0]) == _ICON}
    if icon not in known:
        raise Problem(key, f"no built-in icon is called {quoted(icon)}. {suggestion(icon, known)}")
    return known[icon]


def _scaled(picture: Picture, scale: int) -> Picture:
    return [[lit for lit in row for _ in range(scale)] for row in picture for _ in range(scale)]


class _Compiler:
    def __init__(self, spec: DiceKeys, pack: BasePack) -> None:
        must_differ("symbols", list(spec.symbols))
        self._pack = pack
        self._symbols = list(spec.symbols.items())
        self._places = Names("symbol", (([name], at) for at, name in enumerate(spec.symbols)))
        self._stamps: list[int] = []
        for place, (name, symbol) in enumerate(self._symbols):
            pack.labels[symbol_name(place)] = (f"symbols.{name}.name", symbol.name, TOKEN_ROOM)
            if symbol.icon is not None:
                picture = _picture(f"symbols.{name}.icon", symbol.icon)
                for scale in SCALES:
                    pack.icons[icon_name(pack.id, place, scale)] = _scaled(picture, scale)

    def _named(self, key: str, name: dict[str, str], room: int | None, rules: object) -> int:
        """Gives the stamp by which saves know it. Two equal bags get different ones."""
        own = stamp(rules)
        while own in self._stamps:
            own += 1
        self._stamps.append(own)
        self._pack.labels[text_name(own)] = (f"{key}.name", name, room)
        return own

    def dice(self, key: str, spec: DiceSpec) -> "SetData":
        groups = [FacesSpec(faces=spec.faces, count=spec.count), *spec.also] if spec.faces else []
        custom = [self._faces(f"{key}.faces", group) for group in groups]
        if len({at for group in custom for at in group["symbols"] if at >= 0}) > MOST_SHOWN:
            raise Problem(key, f"dice that are rolled together show at most {MOST_SHOWN} symbols")
        if sum(group.count for group in groups) > MOST_IN_TURN:
            raise Problem(key, f"at most {MOST_IN_TURN} dice with their own faces roll together")
        numbered = "+".join(f"{group.count}d{len(group.faces)}" for group in groups)
        try:
            text = written(parse(numbered or spec.roll or ""))
            if is_too_much(parse(text)):
                raise RuleError(f"a gadget rolls what takes up to {MOST_THROWS} throws on average")
        except RuleError as error:
            raise Problem(f"{key}.roll", str(error)) from error
        rules = [text, [group.faces for group in groups], spec.rolls]
        own = self._named(key, spec.name or {"en": text}, NAME_ROOM if spec.name else None, rules)
        return {"stamp": own, "roll": text, "rolls": spec.rolls or 0, "custom": custom}

    def _faces(self, key: str, group: FacesSpec) -> "FacesData":
        symbols = []
        for face in group.faces:
            try:
                place = self._places[face] if isinstance(face, str) and face else -1
            except ValueError as error:
                hint = " Write a number without quotes." * str(face).lstrip("+-").isdecimal()
                raise Problem(key, f"{error}{hint}") from error
            if place >= 0 and self._symbols[place][1].icon is None:
                raise Problem(f"symbols.{self._symbols[place][0]}", "on a die it needs an icon")
            symbols.append(place)
        numbers = [face if isinstance(face, int) else None for face in group.faces]
        return {"count": group.count, "numbers": numbers, "symbols": symbols}

    def bag(self, key: str, spec: BagSpec) -> "SetData":
        own = self._named(key, spec.name, NAME_ROOM, list(spec.tokens.items()))
        pictures = []
        for kind, token in enumerate(spec.tokens):
            name, picture = self._token(f"{key}.tokens", token, spec)
            self._pack.labels[text_name(own, kind)] = (f"{key}.tokens", name, TOKEN_ROOM)
            pictures.append(picture)
        data: SetData = {"stamp": own, "tokens": list(spec.tokens.values())}
        if max(pictures) >= 0:
            data["pictures"] = pictures
        return data

    def _token(self, key: str, token: str, spec: BagSpec) -> tuple[dict[str, str], int]:
        """Its name, and the symbol whose icon it shows. A symbol may have words after it."""
        if not token.strip():
            raise Problem(key, "a token needs a name")
        first, *rest = token.split()
        if first[0].isalnum() and first in self._places:  # matching ignores the - of -1
            place = self._places[first]
            symbol = self._symbols[place][1]
            name = {code: " ".join([text, *rest]) for code, text in symbol.name.items()}
            return name, place if symbol.icon else -1
        if slip := self._misspelt(first, spec):
            cause = f"{quoted(first)} is not a symbol. Did you mean '{slip}'?"
            raise Problem(key, f"{cause} If not, give it a symbol of its own.")
        return {"en": " ".join([first, *rest])}, -1

    def _misspelt(self, token: str, spec: BagSpec) -> str:
        """The symbol that the bag lacks, and that this word is one slip away from."""
        unused = (name for name, _ in self._symbols if name not in spec.tokens and len(name) > 3)
        return next((name for name in unused if is_near(token, name)), "")


def compile_dice(spec: DiceKeys, pack: BasePack) -> "list[SetData]":
    """What goes under `dice` in the pack's data. Adds the texts and icons to `pack`."""
    compiler = _Compiler(spec, pack)
    return [
        *(compiler.dice(f"dice[{at}]", dice) for at, dice in enumerate(spec.dice, 1)),
        *(compiler.bag(f"bags[{at}]", bag) for at, bag in enumerate(spec.bags, 1)),
    ]
