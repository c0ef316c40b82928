"""The kinds and squires at hand, with their names and icons: built in, a pack's, and taught."""

from satchel.apps.squire.codec import pack_squire, unpack_squire
from satchel.apps.squire.my_deck import FIRST_KIND, FIRST_PACK_KIND, RECORD, MyDeck
from satchel.rules.squire.bag import CLASSES, Kind
from satchel.rules.squire.scoring import Squire
from satchel.store.packing import join, numbers, read_numbers, split
from satchel.store.records import Full, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from satchel.shell.kit import Kit

NAME_WIDTH = 90  # the most for the name of a squire
CLASS_ICONS = ("sword", "shield", "crystal-ball", "coin", "potion", "skull")


class Hero:
    """A squire, and who it is: `pack.id`, the number of a taught one, or nothing."""

    def __init__(self, ref: str = "", squire: "Squire | None" = None) -> None:
        self.ref = ref
        self.squire = squire or Squire()

    def encode(self) -> bytes:
        return join((self.ref.encode(), pack_squire(self.squire)))


class Library:
    def __init__(self, kit: "Kit", pack_id: str = "", stamp: "int | None" = None) -> None:
        """Without `pack_id`, only the built-in and the taught kinds are at hand."""
        self.kit = kit
        self.pack_id = pack_id
        self.pack: dict[str, Any] = kit.pack(pack_id, stamp) if pack_id else {}
        self.kinds: dict[int, Kind] = {}
        self.icons: dict[int, str] = {}
        self.shapes: dict[int, list[int]] = {}  # of kinds that usually cover several cells
        self._damage: Unreadable | None = None
        for number, name, group, icon, shape in kit.content("kinds") + self.pack.get("kinds", []):
            self.kinds[number], self.icons[number] = Kind(number, name, group), icon
            if len(shape) > 1:
                self.shapes[number] = shape
        try:
            self._load_own()
        except Unreadable as error:
            self._own, self._damage = MyDeck(), error  # the rest works without it

    def _load_own(self) -> None:
        self._own = self.kit.records.load(RECORD, MyDeck.decode) or MyDeck()
        self._learn_kinds()

    def _learn_kinds(self) -> None:
        for index, own in enumerate(self._own.kinds):
            number = FIRST_KIND + index
            kind = self.kinds.get(number) or Kind(number, "item-%d" % (index + 1), own.group)
            kind.set_class(own.group)
            self.kinds[number], self.icons[number] = kind, "spare%d" % own.icon

    def reference(self) -> bytes:
        """What a save needs to find this library again."""
        return join((self.pack_id.encode(), numbers((self.pack.get("stamp", 0),))))

    @staticmethod
    def find(kit: "Kit", reference: bytes) -> "Library":
        pack_id, stamp = split(reference)
        return Library(kit, pack_id.decode(), read_numbers(stamp)[0])

    @property
    def own(self) -> MyDeck:
        if self._damage:
            raise self._damage
        return self._own

    def save_own(self) -> None:
        try:
            self.kit.records.save(RECORD, self.own.encode())
        except Full:
            self._load_own()  # so that no save comes to refer to what was not kept
            raise
        self._learn_kinds()

    def kind(self, number: int) -> Kind:
        if number not in self.kinds and self._damage:
            raise self._damage
        if number not in self.kinds:  # taught, in a deck that has since been deleted
            self.kinds[number], self.icons[number] = Kind(number, "lost", 0), "unknown"
        return self.kinds[number]

    def palette(self) -> list[Kind]:
        """The kinds that can be chosen."""
        taught = [FIRST_KIND + n for n, own in enumerate(self._own.kinds) if not own.deleted]
        return [self.kinds[n] for n in sorted(self.kinds) if n < FIRST_KIND or n in taught]

    def teachable(self) -> list[int]:
        """The kinds that My deck may refer to: all but a pack's, which can be taken away."""
        return [k.number for k in self.palette() if not FIRST_PACK_KIND <= k.number < FIRST_KIND]

    def kind_name(self, kind: Kind) -> str:
        if kind.number >= FIRST_KIND:
            return self.kit.say("squire.own_kind", kind.number - FIRST_KIND + 1)
        if kind.number < FIRST_PACK_KIND:
            return self.kit.say("kind." + kind.id)
        return self.kit.pack_text(self.pack_id, "kind-" + kind.id)

    def class_name(self, group: int) -> str:
        return self.kit.say("class." + CLASSES[group])

    def heroes(self) -> list[Hero]:
        """No squire, the owner's, the pack's, then those of the deck that Satchel comes with."""
        heroes = [Hero()] + [Hero(str(n), self._own.squires[n]) for n in sorted(self._own.squires)]
        stock = self.kit.packs("deck")[0]
        packs = [self.pack] if self.pack else []
        for pack in packs + ([] if stock == self.pack_id else [self.kit.pack(stock)]):
            for name, data in zip(pack["squire_ids"], pack["squires"]):
                heroes.append(Hero(pack["id"] + "." + name, Squire.from_pack(data)))
        return heroes

    def decode_hero(self, data: bytes) -> Hero:
        """A taught squire that has been corrected since applies as it is now."""
        ref, saved = split(data)
        taught = self._own.squires.get(int(ref.decode())) if ref and b"." not in ref else None
        return Hero(ref.decode(), taught or unpack_squire(saved))

    def hero_name(self, hero: Hero) -> str:
        if "." in hero.ref:
            pack_id, name = hero.ref.split(".")
            try:
                return self.kit.pack_text(pack_id, "squire-" + name)
            except KeyError:  # the built-in deck has been replaced; the save has the abilities
                return self.kit.say("squire.abilities")
        return (
            self.kit.say("squire.own_squire", hero.ref)
            if hero.ref
            else self.kit.say("squire.nobody")
        )
