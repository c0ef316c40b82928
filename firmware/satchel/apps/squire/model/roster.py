"""The decks and squires to choose from."""

from satchel.apps.squire.model.catalogue import FIRST_PACK_KIND, SquireCard
from satchel.assets import id_of
from satchel.rules.squire.abilities import Squire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.catalogue import Catalogue
    from satchel.shell.kit import Kit


def roster(library: "Catalogue", taught: dict[int, Squire]) -> list[SquireCard]:
    squire_cards = [SquireCard()] + [SquireCard(str(n), taught[n]) for n in sorted(taught)]
    stock = library.kit.packs("deck")[:1]
    if stock and id_of(stock[0]) == id_of(library.pack_id):
        stock = []
    for pack_id in [library.pack_id] * bool(library.pack) + stock:
        pack = library.kit.pack(pack_id)
        for name, data in zip(pack["squire_ids"], pack["squires"]):
            squire = Squire.from_pack(data)
            # A squire that names its pack's own kinds makes sense only with that pack.
            if pack_id == library.pack_id or max(squire.kinds() + [0]) < FIRST_PACK_KIND:
                squire_cards.append(SquireCard(pack_id + "." + name, squire))
    return squire_cards


def offered_decks(kit: "Kit") -> list[str]:
    """The packs to choose from. The built-in one's squires come with the usual items anyway."""
    decks = kit.packs("deck")
    has_kinds = decks and kit.pack(decks[0])["kinds"]
    return decks if has_kinds else decks[1:]
