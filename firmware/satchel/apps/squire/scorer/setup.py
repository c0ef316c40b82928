"""The questions before a bag: the deck, the way to enter it, and the squire."""

from satchel.apps.squire.catalogue import is_too_large
from satchel.apps.squire.editor.heroes import HeroMenu
from satchel.apps.squire.library import Library
from satchel.apps.squire.sitting import offered_decks
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.catalogue import Hero
    from satchel.apps.squire.scorer.table import SittingTable
    from satchel.ui.screen import Go, Screen


def new_sitting(table: "SittingTable", counts: bool) -> "Screen":
    kit = table.kit
    plain = table.sitting.library.for_pack("") if table.begun else Library(kit)

    def ask_squire(pack_id: str) -> "Screen":
        if is_too_large(kit, pack_id):
            from satchel.apps.squire.too_large import deck_too_large

            return deck_too_large(kit)
        library = plain.for_pack(pack_id) if pack_id else plain

        def lay_out(hero: "Hero") -> None:
            table.lay_out(library, hero)
            table.sitting.clear(table.sitting.seat, counts)

        return HeroMenu(library, lambda hero: table.replace(call(lay_out, hero)))

    decks = offered_decks(kit)
    if not decks:
        return ask_squire("")
    rows = [Row(kit.say("squire.usual_items"), call(ask_squire, ""))]
    rows += [Row(kit.pack_text(deck, "name"), call(ask_squire, deck)) for deck in decks]
    return Menu(kit.say("squire.which_deck"), rows)


def next_player(table: "SittingTable") -> "Screen":
    sitting, say = table.sitting, table.kit.say

    def ask_squire(counts: bool) -> "Screen":
        def add(hero: "Hero") -> "Go":
            sitting.clear(sitting.add(hero), counts)
            return table.decided()

        return HeroMenu(sitting.library, add)

    rows = [
        Row(say("squire.count"), call(ask_squire, True), "count"),
        Row(say("sitting.key_in"), call(ask_squire, False), "bag"),
    ]
    return Menu(say("ui.seat", len(sitting.seats) + 1), rows, int(not sitting.seats[-1].count))
