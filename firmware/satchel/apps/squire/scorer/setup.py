"""The questions before a bag: the deck, the way to enter it, and the squire."""

from satchel.apps.squire.editor.squire_menu import SquireMenu
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.roster import offered_decks
from satchel.apps.squire.model.screens import model_files
from satchel.apps.squire.model.sitting import MOST_SEATS
from satchel.ui.menu import Menu, Row, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.catalogue import SquireCard
    from satchel.apps.squire.model.sitting import Seat
    from satchel.apps.squire.scorer.flow import Scorer
    from satchel.ui.screen import Go, Screen


_FIRST, _NEXT, _CHANGE = range(3)  # whose squire is asked for; it starts a list's `which`


def _upcoming(table: "Scorer", seats: "list[Seat]") -> tuple[str, str]:
    if not table.has_people():
        return str(len(seats) + 1), ""
    return model_files.players.upcoming(table.kit, seats)


def _for_next_player(table: "Scorer", menu: SquireMenu, seats: "list[Seat]") -> SquireMenu:
    """It names the person who joins these seats, and opens on the squire that they had last."""
    menu.tag, ref = _upcoming(table, seats)
    refs = [each.plain() for each in menu.squire_cards]
    menu.at = refs.index(ref) if ref in refs else 0
    return menu


def _squires_for_first(table: "Scorer", pack_id: str) -> SquireMenu:
    library = (
        table.sitting.library.for_pack(pack_id) if table.begun else Library(table.kit, pack_id)
    )

    def lay_out(squire_card: "SquireCard") -> None:
        table.lay_out(library, squire_card)
        table.sitting.clear_seat(table.sitting.seat, table.counts)

    which = bytes((_FIRST, 0)) + pack_id.encode()
    menu = SquireMenu(library, lambda card: table.replace(call(lay_out, card)), None, which)
    return _for_next_player(table, menu, [])


def _squires_for_next(table: "Scorer", counts: bool) -> SquireMenu:
    sitting = table.sitting

    def add(squire_card: "SquireCard") -> "Go":
        sitting.clear_seat(sitting.add_seat(squire_card, table.next_player(sitting.seats)), counts)
        return table.decided()

    menu = SquireMenu(sitting.library, add, None, bytes((_NEXT, counts)))
    return _for_next_player(table, menu, sitting.seats)


def squires_for_seat(table: "Scorer") -> SquireMenu:
    sitting, seat = table.sitting, table.sitting.seat

    def use(squire_card: "SquireCard") -> "Go":
        seat.squire_card = squire_card
        if seat.count and seat.is_blank():
            sitting.clear_seat(seat, True)
        return table.decided()

    menu = SquireMenu(sitting.library, use, seat.squire_card, bytes((_CHANGE, sitting.at)))
    menu.tag = table.kit.words.tag(sitting.at)
    return menu


def new_sitting(table: "Scorer") -> "Screen":
    kit, decks = table.kit, offered_decks(table.kit)
    if not decks:
        return _squires_for_first(table, "")
    rows = [Row(kit.say("squire.usual_items"), call(_squires_for_first, table, ""))]
    for deck in decks:
        rows.append(Row(kit.pack_text(deck, "name"), call(_squires_for_first, table, deck)))
    return Menu(kit.say("squire.which_deck"), rows)


def next_player(table: "Scorer") -> "Screen":
    sitting, say = table.sitting, table.kit.say
    rows = [
        Row(say("squire.count"), call(_squires_for_next, table, True), "count"),
        Row(say("sitting.key_in"), call(_squires_for_next, table, False), "bag"),
    ]
    name = table.kit.words.titled(_upcoming(table, sitting.seats)[0])
    return Menu(name, rows, int(not sitting.seats[-1].count))


def resumed(table: "Scorer", draft: bytes) -> "list[Screen]":
    """The screens up to the list of squires that opened a form."""
    _, row, whose, value = draft[:4]
    decks, seats = offered_decks(table.kit), len(table.sitting.seats) if table.begun else 0
    if whose == _FIRST and draft[4:].decode() in decks + [""]:
        menu = _squires_for_first(table, draft[4:].decode())
    elif whose == _NEXT and 0 < seats < MOST_SEATS:
        menu = _squires_for_next(table, bool(value))
    elif whose == _CHANGE and value < seats:
        table.sitting.at = value
        menu = squires_for_seat(table)
    else:
        return []
    menu.at = row % len(menu.rows)
    return [table.screen(), menu] if seats or decks else [menu]
