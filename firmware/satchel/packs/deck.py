"""A deck pack: its keys, its compiler, and the check of one that arrives compiled."""

from collections import OrderedDict

from satchel.apps.squire.editor.typewriter import LABEL_WIDTH
from satchel.apps.squire.game.story_view import STORY_WIDTH
from satchel.apps.squire.model.catalogue import FIRST_PACK_KIND, NAME_WIDTH
from satchel.apps.squire.model.my_deck import MOST_CARDS
from satchel.packs.common import (
    ICON,
    BasePack,
    Needs,
    Text,
    counted,
    first_keys,
    must_differ,
    must_equal,
    name_key,
    without,
)
from satchel.packs.grid import GridError, lines_of, read_grid
from satchel.packs.json_text import stamp
from satchel.packs.names import Names, fold
from satchel.rules.fields import REQUIRED, Id, Key, Map, Number, Table, Word
from satchel.rules.problem import At, Problem
from satchel.rules.squire.bag import CLASSES, Bag, Kind, class_number
from satchel.rules.squire.cards import Face
from satchel.rules.squire.deck import STORIES, Deck
from satchel.rules.squire.keys import (
    ABILITIES,
    CLASS,
    STORY,
    TARGET,
    check_card_size,
    compile_squire,
    compile_story,
    untold,
)
from satchel.rules.squire.player import CELLS
from satchel.rules.squire.stock import make_kinds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from satchel.packs.pictures import Picture
    from satchel.packs.stock import Stock
    from satchel.rules.fields import Values
    from satchel.rules.squire.abilities import Squire
    from satchel.rules.squire.deck import DeckData, KindRow
    from satchel.rules.squire.keys import NumberOf

_FEWEST_TO_PLAY = 4  # cards: two players are each shown two
DECK_NAME_WIDTH = 104
_STAMPED = ("kinds", "squire_ids", "squires", "faces", "stories")

_KIND = [
    name_key("What the bag editor calls it."),
    Key("class", CLASS, "One of %s." % ", ".join(CLASSES), REQUIRED),
    ICON,
    Key("cells", Number(1, 4), "The length that the bag editor gives it at first.", 1),
]
_CARD = [
    Key("loot", Word(), "A bag grid of 4 x 3 or 3 x 4 cells.", REQUIRED),
    Key("text", Text(), "The story's words."),
]
_SQUIRE = [name_key("What lists call the squire.")] + ABILITIES
TABLE = Table(
    first_keys("deck")
    + [
        TARGET,
        Key("kinds", Map(Id(), Table(_KIND), 64), "Kinds of item beside the built-in ones.", {}),
        Key("squires", Map(Id(), Table(_SQUIRE), 40), "By their ids.", {}),
        Key("cards", Map(Id(), Table(_CARD + STORY), MOST_CARDS), "By their ids.", {}),
    ]
)


class KnownKind:
    def __init__(self, row: "KindRow", names: list[str]) -> None:
        number, name, group, self.icon, _ = row
        self.kind, self.names = Kind(number, name, group), names


def _own_kinds(spec: "Values", taken: list[str], group: "NumberOf") -> "list[KindRow]":
    rows: list[KindRow] = []
    folded = [fold(name) for name in taken + ["v"]]  # which is an arrow
    for number, (name, kind) in enumerate(spec.kinds.items(), FIRST_PACK_KIND):
        if fold(name) in folded:
            raise Problem("this id is built in; give yours another", "kinds", name)
        icon = "%s/%d" % (spec.id, number) if kind.icon else "unknown"
        with At("kinds", name, "class"):
            rows.append(
                (number, name, group(getattr(kind, "class")), icon, list(range(kind.cells)))
            )
    return rows


def _rules(spec: "Values", kind: "NumberOf", group: "NumberOf") -> "dict[str, Any]":
    """All but the kinds and the faces."""
    for key in ("kinds", "squires", "cards"):
        must_differ(key, [(name, name) for name in getattr(spec, key)])
    squires, stories = [], []
    for name, squire in spec.squires.items():
        with At("squires", name):
            squires.append(compile_squire(squire, kind, group))
    for name, card in spec.cards.items():
        with At("cards", name):
            if card.text and not card.story:
                raise untold()
            stories.append(compile_story(card, group))
    return {
        "solo_target": spec.solo_target,
        "squire_ids": list(spec.squires),
        "squires": squires,
        "stories": stories,
    }


class DeckPack(BasePack):
    data: "DeckData"

    def __init__(self, spec: "Values", stock: "Stock") -> None:
        super().__init__(spec, stock)
        self.card_ids = list(spec.cards)
        group = stock.classes.__getitem__
        rows = _own_kinds(spec, [name for _, names in stock.kinds for name in names], group)
        self.known = [KnownKind(row, names) for row, names in stock.kinds]
        for row, (name, kind) in zip(rows, spec.kinds.items()):
            self.known.append(KnownKind(row, [name] + list(kind.name.values())))
            if kind.icon:
                self.icons[self.known[-1].icon] = kind.icon
        self.kinds = Names("kind of item", [(known.names, known.kind) for known in self.known])
        data: Any = _rules(spec, lambda name: self.kinds[name].number, group)
        data.update(id=spec.id, kinds=rows, faces=[self._face(name) for name in spec.cards])
        data["stamp"] = stamp({key: data[key] for key in _STAMPED})
        self.data, self.needs = data, _needs(data)
        self.deck = Deck(data, {known.kind.number: known.kind for known in self.known})
        self.is_playable = "playable" in self.needs.lists
        self._add_texts()

    def _face(self, card: str) -> list[int]:
        with At("cards", card, "loot"):
            try:
                lines = [line for line in lines_of(self.spec.cards[card].loot) if line.text]
                bag, width, height = read_grid(lines, self.kinds)
            except GridError as error:
                raise Problem("row %d: %s" % (error.line, error.cause))
            check_card_size(width, height)
            return Face(width, bag.items).pack()

    def _add_texts(self) -> None:
        spec = self.spec
        self.label("name", spec.name, "name")
        if spec.author:
            self.label("author", spec.author, "author")
        for name, kind in spec.kinds.items():
            self.label("kind-" + name, kind.name, "kinds", name, "name")
        for name, squire in spec.squires.items():
            self.label("squire-" + name, squire.name, "squires", name, "name")
        for index, (name, card) in enumerate(spec.cards.items()):
            self.label("story%d" % index, card.text, "cards", name, "text")

    def texts(self, code: str) -> dict[str, str]:
        """With each story in the gadget's lines too, which would take it 6 ms to find."""
        texts = super().texts(code)
        for card in range(len(self.card_ids)):
            lines = self.stock.font.wrap(texts["story%d" % card], STORY_WIDTH)
            texts["lines%d" % card] = "\n".join(lines)
        return texts

    def named_squires(self) -> "list[tuple[list[str], Squire]]":
        entries = zip(self.spec.squires.items(), self.deck.squires)
        return [([name] + list(spec.name.values()), squire) for (name, spec), squire in entries]

    def picture(self, kind: Kind) -> "Picture":
        icon = next(known.icon for known in self.known if known.kind.number == kind.number)
        return self.icons.get(icon) or self.stock.icons[icon][1]

    def summary(self) -> str:
        needs = (
            "a game needs a squire, and %d or more cards that all have stories" % _FEWEST_TO_PLAY
        )
        use = "for playing and scoring" if self.is_playable else "for scoring only (%s)" % needs
        return "a deck of %s and %s, %s" % (
            counted(len(self.card_ids), "card"),
            counted(len(self.spec.squires), "squire"),
            use,
        )


def _needs(data: "DeckData") -> Needs:
    texts: dict[str, int | None] = {"name": DECK_NAME_WIDTH}
    for _, name, _, _, _ in data["kinds"]:
        texts["kind-" + name] = LABEL_WIDTH
    for name in data["squire_ids"]:
        texts["squire-" + name] = NAME_WIDTH
    for card in range(len(data["faces"])):
        texts["story%d" % card], texts["lines%d" % card] = None, STORY_WIDTH
    is_playable = len(data["faces"]) >= _FEWEST_TO_PLAY and all(data["stories"]) and data["squires"]
    icons = [icon for _, _, _, icon, _ in data["kinds"]]
    return Needs(texts, icons, ["deck", "playable"] if is_playable else ["deck"])


def squire_keys(squire: "Any", kinds: dict[int, Kind]) -> "dict[str, Any]":  # noqa: ANN401
    def class_name(group: "int | None") -> "str | None":
        return None if group is None else CLASSES[group]

    roomy, values, bonus, conditions = squire
    return {
        "name": "-",
        "roomy": class_name(roomy),
        "values": OrderedDict([(kinds[kind].id, points) for kind, points in values]),
        "bonus": bonus and {"pair": [kinds[kind].id for kind in bonus[:2]], "points": bonus[2]},
        "when": [
            {
                "kind": kinds[kind].id,
                "points": points,
                "outnumber": class_name(rival),
                "at_least": least,
            }
            for kind, points, rival, least in conditions
        ],
    }


def _card_keys(story: list[int]) -> "dict[str, Any]":
    needs = [
        {"cells" if story[at] == CELLS else "use": story[at + 2], "of": CLASSES[story[at + 1]]}
        for at in range(1, len(story), 3)
    ]
    return {"loot": "", "story": STORIES[story[0]] if story else None, "needs": needs}


def keys_of(data: "Any", kinds: dict[int, Kind]) -> "dict[str, Any]":  # noqa: ANN401
    """Its faces apart. Texts and icons are stand-ins."""
    own: dict[str, Any] = OrderedDict()
    for _, name, group, icon, shape in data["kinds"]:
        art = None if icon == "unknown" else "....... " * 7
        own[name] = {"name": "-", "class": CLASSES[group], "icon": art, "cells": len(shape)}
    squires = [squire_keys(squire, kinds) for squire in data["squires"]]
    return {
        "kind": "deck",
        "id": data["id"],
        "name": "-",
        "solo_target": data["solo_target"],
        "kinds": own,
        "squires": OrderedDict(zip(data["squire_ids"], squires)),
        "cards": OrderedDict(
            [(str(at), _card_keys(each)) for at, each in enumerate(data["stories"])]
        ),
    }


def kinds_of(data: "Any") -> dict[int, Kind]:  # noqa: ANN401
    """The built-in ones and the pack's own, by number."""
    by_id = make_kinds()
    by_id.update({name: Kind(number, name, group) for number, name, group, _, _ in data["kinds"]})
    return {kind.number: kind for kind in by_id.values()}


def check_compiled(data: "Any") -> Needs:  # noqa: ANN401
    kinds, built_in = kinds_of(data), list(make_kinds())
    by_id = {kind.id: kind for kind in kinds.values()}
    spec = TABLE.read(keys_of(data, kinds))
    rules = _rules(spec, lambda name: by_id[name].number, class_number)
    rules.update(kinds=_own_kinds(spec, built_in, class_number), faces=[])
    for card in range(len(spec.cards)):
        with At("faces", card):
            face = Face.unpack(data["faces"][card], kinds)
            Bag(face.items)  # refuses items that overlap, or are in pieces
            rules["faces"].append(face.pack())
    must_equal(without(data, "id", "stamp"), rules)
    return _needs(data)
