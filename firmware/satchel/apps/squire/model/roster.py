"""The decks and squires to choose from."""

from satchel.apps.squire.model.catalogue import FIRST_PACK_KIND, SquireCard
from satchel.assets import id_of
from satchel.rules.squire.abilities import Squire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from satchel.apps.squire.model.catalogue import Catalogue
    from satchel.shell.kit import Kit


def _squires_of(pack: "dict[str, Any]") -> "Iterator[tuple[str, list[Any]]]":
    """The rest of the pack is then garbage."""
    return zip(pack["squire_ids"], pack["squires"])


def roster(library: "Catalogue", taught: dict[int, Squire]) -> list[SquireCard]:
    squire_cards = [SquireCard()] + [SquireCard(str(n), taught[n]) for n in sorted(taught)]
    stock = library.kit.packs("deck")[:1]
    if stock and id_of(stock[0]) == id_of(library.pack_id):
        stock = []
    for pack_id in [library.pack_id] * bool(library.pack) + stock:
        for name, data in _squires_of(library.kit.pack(pack_id)):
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
