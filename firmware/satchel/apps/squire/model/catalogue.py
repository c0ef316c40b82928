"""The built-in kinds of item and one pack's, with their names and icons. It needs no My deck."""

from array import array

from satchel.assets import id_of
from satchel.rules.squire.abilities import Squire
from satchel.rules.squire.bag import CLASSES, Kind
from satchel.store.packing import join, numbers, read_numbers, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.deck import DeckData
    from satchel.shell.kit import Kit

NAME_WIDTH = 90  # the most for the name of a squire
CLASS_ICONS = ("sword", "shield", "crystal-ball", "coin", "potion", "skull")
FIRST_PACK_KIND = 32  # below it are the built-in kinds
FIRST_KIND = 96  # of the taught ones
LOST = "?"  # the id of a kind that a save names and nothing defines any more


def read_reference(reference: bytes) -> tuple[str, int]:
    """The pack's id and stamp, from `Catalogue.reference`."""
    pack_id, stamp = split(reference)
    return pack_id.decode(), read_numbers(stamp)[0]


class SquireCard:
    """A squire's abilities, and its `ref`: `pack.id`, the number of a taught one, or nothing."""

    def __init__(self, ref: str = "", squire: "Squire | None" = None) -> None:
        self.ref = ref
        self.squire = squire or Squire()

    def plain(self) -> str:
        """Its `ref` without the pack's version, so that a choice outlasts an update."""
        if "@" not in self.ref:
            return self.ref
        key, name = self.ref.split(".")
        return id_of(key) + "." + name

    def number(self) -> int:
        """Of a taught squire; 0 for any other."""
        return int(self.ref) if self.ref and "." not in self.ref else 0


class Catalogue:
    def __init__(self, kit: "Kit", pack_id: str = "", stamp: "int | None" = None) -> None:
        self.kit = kit
        self.pack: DeckData | None = kit.pack(pack_id, stamp) if pack_id else None  # type: ignore[assignment]
        if self.pack and "faces" not in self.pack:
            raise ValueError("not a deck")
        if self.pack:  # a third of the heap of lists
            self.pack["faces"] = [array("H", face) for face in self.pack["faces"]]
        self.pack_id = self.pack["id"] if self.pack else ""  # its key
        self._saved_as, self._stamp = pack_id, self.pack["stamp"] if self.pack else 0
        self.names: dict[int | str, str] = {}  # those of My deck
        self.kinds: dict[int, Kind] = {}
        self.icons: dict[int, str] = {}
        self.shapes: dict[int, list[int]] = {}  # of kinds that usually cover several cells
        rows = kit.content("kinds") + (self.pack["kinds"] if self.pack else [])
        for number, name, group, icon, shape in rows:
            self.kinds[number] = Kind(number, name, group)
            self.icons[number] = icon or name
            if len(shape) > 1:
                self.shapes[number] = shape

    def reference(self) -> bytes:
        """What a save needs to find this pack again."""
        return join((self._saved_as.encode(), numbers((self._stamp,))))

    def kind(self, number: int) -> Kind:
        if number not in self.kinds:  # its deck has been deleted or replaced
            self.kinds[number], self.icons[number] = Kind(number, LOST, 0), "unknown"
        return self.kinds[number]

    def kind_name(self, kind: Kind) -> str:
        if kind.number >= FIRST_KIND:
            name = self.names.get(kind.number)
            return name or self.kit.say("squire.own_kind", kind.number - FIRST_KIND + 1)
        if kind.id == LOST:
            return LOST
        if kind.number < FIRST_PACK_KIND:
            return self.kit.say("kind." + kind.id)
        return self.kit.pack_text(self.pack_id, "kind-" + kind.id)

    def class_name(self, group: int) -> str:
        return self.kit.say("class." + CLASSES[group])

    def squire_name(self, squire_card: SquireCard) -> str:
        if "." in squire_card.ref:
            key, name = squire_card.ref.split(".")
            first = self.pack_id if key == self._saved_as else key
            for each in [first] + self.kit.versions(id_of(key)):
                try:
                    return self.kit.pack_text(each, "squire-" + name)
                except KeyError:
                    pass
            return self.kit.say("squire.abilities")  # its deck has gone; the save has the abilities
        return self.names.get(squire_card.ref) or self.kit.say(
            "squire.own_squire" if squire_card.ref else "squire.nobody", squire_card.ref
        )
