"""The kinds and squires at hand: the catalogue's, and those in My deck."""

from satchel.apps.squire.model.catalogue import (
    FIRST_KIND,
    LOST,
    Catalogue,
    SquireCard,
    read_reference,
)
from satchel.apps.squire.model.my_deck import DeckRecord, MyDeck
from satchel.apps.squire.model.places import expect
from satchel.apps.squire.model.screens import model_files
from satchel.assets import id_of
from satchel.rules.squire.bag import Kind
from satchel.rules.squire.scoring import SOLO_TARGET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from satchel.shell.kit import Kit


class Library(Catalogue):
    def __init__(
        self,
        kit: "Kit",
        pack_id: str = "",
        stamp: "int | None" = None,
        record: "DeckRecord | None" = None,
    ) -> None:
        """A mode makes one library, and any others with `for_pack`."""
        super().__init__(kit, pack_id, stamp)
        if pack := self.pack:  # read by now, read anew for a list of squires, or only for games
            pack["kinds"], pack["squires"], pack["squire_ids"], pack["stories"] = [], [], [], []
        self.record = record or DeckRecord(kit.records)
        self.learn()

    def for_pack(self, pack_id: str, stamp: "int | None" = None) -> "Library":
        """The library of another pack, or of none, with the same My deck."""
        return Library(self.kit, pack_id, stamp, self.record)

    @staticmethod
    def find(kit: "Kit", reference: bytes, record: "DeckRecord | None" = None) -> "Library":
        """From what `reference` gave."""
        pack_id, stamp = read_reference(reference)
        return Library(kit, pack_id, stamp, record)

    def solo_target(self) -> int:
        return self.pack["solo_target"] if self.pack else SOLO_TARGET

    def cards(self) -> list[int]:
        """The pack's, or with no pack My deck's."""
        return list(range(len(self.pack["faces"]))) if self.pack else sorted(self.own.cards)

    def face_data(self, card: int) -> "Sequence[int]":
        return self.pack["faces"][card] if self.pack else self.own.face_data(card)

    def learn(self) -> None:
        """Bring the kinds, icons and shapes up to date with My deck."""
        deck = self._learnt = self.record.deck
        self.names = deck.names
        taken = [own.icon for own in deck.kinds if not own.deleted]
        for index in range(len(deck.kinds) - 1, -1, -1):
            own, number = deck.kinds[index], FIRST_KIND + index
            kind = self.kinds[number] = self.kinds.get(number) or Kind(number, "", own.group)
            kind.id = "item-%d" % (index + 1)
            kind.set_class(own.group)
            # An undo can bring back a deleted kind whose icon has been given out again.
            is_taken = own.deleted and own.icon in taken
            self.icons[number] = "unknown" if is_taken else "spare%d" % own.icon
            taken.append(own.icon)
        for shape in deck.shapes:
            if shape.pack_id in ("", id_of(self.pack_id)):
                self.shapes[shape.kind] = shape.cells

    def _deck(self) -> MyDeck:
        """Empty if the record is damaged."""
        if self._learnt is not self.record.deck:
            self.learn()
        return self._learnt

    @property
    def own(self) -> MyDeck:
        if self.record.damage:
            raise self.record.damage
        return self._deck()

    def edit(self) -> MyDeck:
        """My deck as it is stored now, to change and then to `save_own`."""
        self.record.load()
        return self.own

    def save_own(self) -> None:
        self.own  # noqa: B018 - a damaged record is never overwritten
        try:
            self.record.save()
        finally:
            self.learn()

    def kind(self, number: int) -> Kind:
        if number not in self.kinds and number >= FIRST_KIND:
            self.own  # noqa: B018 - it may be new, or in a damaged record
        return super().kind(number)

    def item_kind(self, number: int) -> Kind:
        """For decoders: only a taught kind can go missing while the pack's stamp stays."""
        kind = self.kind(number)
        expect(kind.id != LOST or FIRST_KIND <= number < 1000)
        return kind

    def palette(self) -> list[Kind]:
        """The kinds that can be chosen."""
        deck, kinds = self._deck(), self.kinds
        known = [n for n in sorted(kinds) if n < FIRST_KIND or deck.may_name(n)]
        return [kinds[number] for number in known if kinds[number].id != LOST]

    def teachable(self) -> list[int]:
        """The kinds that My deck may refer to: all but a pack's, which can be taken away."""
        return [kind.number for kind in self.palette() if self._learnt.may_name(kind.number)]

    def squire_cards(self) -> list[SquireCard]:
        """No squire, the owner's, the pack's, then those of the deck that Satchel comes with."""
        return model_files.roster.roster(self, self._deck().squires)

    def current(self, squire_card: SquireCard) -> SquireCard:
        """A taught squire that has been corrected applies as it is now, or as it was last."""
        deck, number = self._deck(), squire_card.number()
        squire = deck.squires.get(number) or deck.deleted_squires.get(number)
        return SquireCard(squire_card.ref, squire or squire_card.squire)
