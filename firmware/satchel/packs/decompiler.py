"""Gives back a source for a pack that has travelled without one. It compiles to the same stamp.

The rules' keys are those that `check_compiled` makes. This adds the texts, icons and places, and
makes up the ids that compiling drops.
"""

from binascii import unhexlify
from collections import OrderedDict

from satchel.apps.dice.pack_data import icon_name, symbol_name, text_name
from satchel.apps.dungeon.sheet_view import PITCH_X, PITCH_Y
from satchel.apps.tracker.screen_limits import USUAL_ICONS
from satchel.packs import deck, dice, dungeon, tracker
from satchel.packs.formula import RESERVED, ROLL_WORDS, formula_text
from satchel.packs.grid import write_grid
from satchel.packs.names import fold, is_near
from satchel.packs.normal_form import tidied
from satchel.packs.pictures import ICON_SIDE, from_pages, to_art
from satchel.rules.squire.cards import Face
from satchel.rules.tracker.formula import INPUTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from satchel.packs.received import Shared

    Keys = dict[str, Any]

_ID_LETTERS = 10
_STEPS_WITH_NAMES = 30  # a longer formula might pass its limit, so its inputs get single letters


class _Assets:
    def __init__(self, shared: "Shared") -> None:
        self._texts, self._icons = shared["texts"], shared["icons"]

    def by_language(self, name: str) -> dict[str, str]:
        codes = ["en"] + sorted(set(self._texts) - {"en"})
        texts = [(code, self._texts[code].get(name)) for code in codes]
        return OrderedDict([(code, text) for code, text in texts if text])

    def text(self, name: str) -> object:
        return _as_written(self.by_language(name))

    def first_text(self, name: str) -> str:
        return next(iter(self.by_language(name).values()), "")

    def icon(self, name: str) -> "str | None":
        if name not in self._icons:
            return None
        return to_art(from_pages(unhexlify(self._icons[name])[2:], ICON_SIDE, ICON_SIDE))


def _as_written(texts: dict[str, str]) -> object:
    return texts["en"] if list(texts) == ["en"] else texts or None


def _id_from(name: str, taken: "Sequence[str]") -> str:
    """Empty if the name makes none that a formula could use."""
    word = "_".join(name.lower().split())
    is_word = all("a" <= c <= "z" or "가" <= c <= "힣" or c == "_" for c in word)
    is_free = fold(word) not in [fold(each) for each in taken]
    return word if is_word and is_free and word[:1] != "_" and len(word) <= _ID_LETTERS else ""


def _dungeon(data: "Any", assets: _Assets) -> "Keys":  # noqa: ANN401
    keys: Keys = dict(dungeon.plan_of(data), label=assets.text("label"))
    left, top = [min([place[axis] for place in data["places"]]) for axis in (0, 1)]
    for index, (room, (x, y)) in enumerate(zip(keys["rooms"], data["places"])):
        room.update(
            name=assets.text("room%d" % index),
            at=[(x - left) // PITCH_X, (y - top) // PITCH_Y],
            icon=assets.icon("%s/room%d" % (data["id"], index)),
            rule=assets.text("rule%d" % index),
        )
        if index and room["from"] == keys["rooms"][index - 1]["id"]:
            del room["from"]
    for index, item in enumerate(keys["items"].values()):
        name = "item%d" % index
        item.update(name=assets.text(name), icon=assets.icon(data["id"] + "/" + name))
    return keys


def _deck(data: "Any", assets: _Assets) -> "Keys":  # noqa: ANN401
    kinds = deck.kinds_of(data)
    keys = deck.keys_of(data, kinds)
    for _, name, _, icon, _ in data["kinds"]:
        keys["kinds"][name].update(name=assets.text("kind-" + name), icon=assets.icon(icon))
    for name, squire in keys["squires"].items():
        squire["name"] = assets.text("squire-" + name)
    cards = OrderedDict()
    for index, card in enumerate(keys["cards"].values()):
        face = Face.unpack(data["faces"][index], kinds)
        loot = write_grid(face.items, face.width, face.height)
        cards["card%d" % (index + 1)] = dict(card, loot=loot, text=assets.text("story%d" % index))
    return dict(keys, cards=cards)


def _inputs(inputs: "list[Any]", assets: _Assets, are_named: bool) -> "list[Keys]":
    ids: list[str] = []
    taken = list(RESERVED + ROLL_WORDS) + ["count"] + list(INPUTS)
    for letter, each in zip(INPUTS, inputs):
        named = _id_from(assets.first_text("input%d" % each["name"]), taken + ids)
        ids.append(named if named and are_named else letter)
    return [
        {"id": name, "name": assets.text("input%d" % e["name"]), "min": e["low"], "max": e["high"]}
        for name, e in zip(ids, inputs)
    ]


def _add_scoring(keys: "Keys", rules: "list[Any]", assets: _Assets) -> None:
    are_named = all(rule["score"].count(" ") < _STEPS_WITH_NAMES for rule in rules if rule)
    for row, rule in zip(keys["rows"] or [keys], rules):
        if rule:
            inputs = _inputs(rule.get("inputs", []), assets, are_named)
            row["score"] = formula_text(rule["score"], [each["id"] for each in inputs])
            # The stamp holds the inputs' numbers, and the pack's own come first.
            if inputs:
                (row if rule["inputs"][0]["name"] else keys)["inputs"] = inputs


class _Sets:
    """A tracker pack's `dice`, `bags` and `symbols`."""

    def __init__(self, data: "Any", assets: _Assets) -> None:  # noqa: ANN401
        self._pack, self._assets = data["id"], assets
        self.symbols: Keys = OrderedDict()
        bags = [each for each in data["dice"] if "tokens" in each]
        self._plain_words = [
            assets.first_text(text_name(bag["stamp"], kind)).split()[0]
            for bag in bags
            for kind, picture in enumerate(self._pictures(bag))
            if picture < 0
        ]
        self.dice = [self._dice(each) for each in data["dice"] if "tokens" not in each]
        self.bags = [self._bag(each) for each in bags]

    @staticmethod
    def _pictures(bag: "Any") -> list[int]:  # noqa: ANN401
        return list(bag.get("pictures", [-1] * len(bag["tokens"])))

    def _symbol(self, texts: dict[str, str], icon: "str | None") -> str:
        """Its id."""
        symbol = {"name": _as_written(texts), "icon": icon}
        for name, known in self.symbols.items():
            if known == symbol:
                return name
        name = _id_from(next(iter(texts.values())), list(self.symbols))
        if not name or any(is_near(word, name) for word in self._plain_words):
            name = "s%d" % (len(self.symbols) + 1)
        self.symbols[name] = symbol
        return name

    def _pictured(self, place: int) -> str:
        icon = self._assets.icon(icon_name(self._pack, place, 1))
        return self._symbol(self._assets.by_language(symbol_name(place)), icon)

    def _dice(self, data: "Any") -> "Keys":  # noqa: ANN401
        keys, name = (
            dice.dice_keys(data, self._pictured),
            self._assets.text(text_name(data["stamp"])),
        )
        return dict(keys, name=None if name == keys.get("roll") else name)

    def _token(self, name: str, picture: int) -> str:
        text = self._assets.first_text(name)
        if picture >= 0:
            rest = text[len(self._assets.first_text(symbol_name(picture))) :]
            return self._pictured(picture) + rest
        words = {code: each.split() for code, each in self._assets.by_language(name).items()}
        if len(words) == 1:
            return text
        # Only a symbol has a name in several languages. The words after it are the same in all.
        after: list[str] = []
        while min(map(len, words.values())) > 1 and len({w[-1] for w in words.values()}) == 1:
            after[:0] = {each.pop() for each in words.values()}
        texts = OrderedDict([(code, " ".join(words[code])) for code in sorted(words)])
        return " ".join([self._symbol(texts, None)] + after)

    def _bag(self, data: "Any") -> "Keys":  # noqa: ANN401
        tokens: dict[str, int] = OrderedDict()
        for kind, (count, picture) in enumerate(zip(data["tokens"], self._pictures(data))):
            token = self._token(text_name(data["stamp"], kind), picture)
            tokens[token] = tokens.get(token, 0) + count
        return {"name": self._assets.text(text_name(data["stamp"])), "tokens": tokens}


def _tracker(data: "Any", assets: _Assets) -> "Keys":  # noqa: ANN401
    keys: Keys = {}
    if "players" in data:
        keys = tracker.setup_keys(data)
        keys["names"] = [assets.text("player%d" % seat) for seat in range(data["named"])]
        for place, counter in enumerate(keys["counters"]):
            counter["name"] = assets.text("counter%d" % place)
            if counter["icon"] == USUAL_ICONS[place]:
                del counter["icon"]
        for place, row in enumerate(keys["rows"]):
            row["name"] = assets.text("row%d" % place)
        _add_scoring(keys, data.get("scoring", []), assets)
    if "dice" in data:
        sets = _Sets(data, assets)
        keys.update(dice=sets.dice, bags=sets.bags, symbols=sets.symbols)
    return keys


_KINDS = {"deck": _deck, "dungeon": _dungeon, "tracker": _tracker}


def source_of(shared: "Shared") -> "Keys":
    """Of a pack that `CheckedPack` has passed."""
    assets = _Assets(shared)
    keys = _KINDS[shared["kind"]](shared["data"], assets)
    keys.update({key: assets.text(key) for key in ("name", "text", "author")})
    return tidied(dict(keys, kind=shared["kind"], id=shared["id"]))
