"""Setting up the scorekeeper: the players, the deck, and each player's squire."""

from satchel.apps.squire.editor.open_form import SQUIRE, open_form
from satchel.apps.squire.keeper.screens import screens
from satchel.apps.squire.model.catalogue import SquireCard
from satchel.apps.squire.model.keeper_record import MOST_PLAYERS
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.screens import model_files
from satchel.assets import id_of
from satchel.shell.next_table import NextTable
from satchel.store.people import FIRST_PERSON
from satchel.ui.form import Choice, Form
from satchel.ui.menu import Row, call
from satchel.ui.screen import BACK, RESTART

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.keeper.mode import Keeper
    from satchel.ui.form import Field
    from satchel.ui.screen import Go

FIRST_SEAT_ROW = 3


def lay_out(keeper: "Keeper", library: Library, cards: list[SquireCard]) -> None:
    old = keeper.players if keeper.begun else []
    keeper.library, keeper.squire_cards, keeper.seat, keeper.is_over = library, cards, 0, False
    keeper.players = screens.player.seat_squires([card.squire for card in cards], old)


class KeeperSetup(Form):
    """It opens on the game in play, if there is one."""

    long = True

    def __init__(self, keeper: "Keeper") -> None:
        self.keeper, kit = keeper, keeper.kit
        self._keys = [""] + kit.packs("deck")
        self._decks = [id_of(key) for key in self._keys]
        self._next = NextTable(kit, 1, MOST_PLAYERS)
        cards = keeper.squire_cards if keeper.begun else []
        self.players = self._next.count(len(cards) or 2)
        self._squires = model_files.players.last_squires(kit)  # by player
        for seat, squire_card in enumerate(cards):
            player = keeper.seated_players[seat][0] if keeper.seated_players else seat + 1
            if player < FIRST_PERSON:
                self._squires[player] = squire_card.plain()
        self._kept = keeper.library if keeper.begun else Library(kit)
        self._open(id_of(keeper.library.pack_id) if keeper.begun else "")
        super().__init__(kit, "keeper", kit.say("squire.keeper"), self, self._ask, self._start)

    def _open(self, deck: str) -> None:
        """Beside a game it keeps no library, as the heap has no room for a second deck."""
        self.deck = deck if deck in self._decks else ""
        library = self._library()
        if not self.keeper.begun:
            self._kept = library
        offered = library.squire_cards()
        self._refs = [each.plain() for each in offered]
        self._saved_refs = [each.ref for each in offered]

    def _key(self) -> str:
        return self._keys[self._decks.index(self.deck)]

    def _library(self) -> Library:
        kept, key = self._kept, self._key()
        return kept if key == kept.pack_id else kept.for_pack(key)

    def _squire(self, seat: int) -> str:
        """One that this deck lacks is left out."""
        ref = self._squires.get(self._next.players(seat + 1)[seat], "")
        return ref if ref in self._refs else ""

    def seated(self) -> list[str]:
        return [self._squire(seat) for seat in range(self.players)]

    def _deck_name(self, deck: str) -> str:
        kit = self.keeper.kit
        return kit.pack_text(self._key(), "name") if deck else kit.say("squire.deck")

    def _ask(self) -> "list[Field | Row]":
        say = self.keeper.kit.say
        rows: list[Field | Row] = [
            self._next,
            Choice("deck", "", self._decks, self._deck_name).bind(lambda: self.deck, self._open),
        ]
        seats = self._next.seats(self.players)
        for seat, (name, icon) in enumerate(self._next.looks(seats)):
            rows.append(
                self._seat(seat, name if seats[seat][0] >= FIRST_PERSON else "").styled(icon)
            )
        return rows + [Row(say("squire.new_squire"), call(open_form, SQUIRE))]

    def _give(self, seat: int, ref: str) -> None:
        self._squires[self._next.players(seat + 1)[seat]] = ref

    def _seat(self, seat: int, label: str) -> "Field":
        def name(ref: str) -> str:
            return self._kept.squire_name(SquireCard(self._saved_refs[self._refs.index(ref)]))

        field = Choice("seat%d" % seat, label, self._refs, name)
        field.is_remembered = self._next.is_remembered
        return field.bind(lambda: self._squire(seat), lambda ref: self._give(seat, ref))

    def press(self, button: int) -> "Go | None":
        """It takes the game's place, as the heap has no room for both. So B opens that again."""
        go = super().press(button)
        return RESTART if go is BACK and self.keeper.begun else go

    def replied(self, value: object) -> None:
        """A new squire goes to the first player who has none."""
        if "" in self.seated() and str(value) in self._refs:
            seat = self.seated().index("")
            self._give(seat, str(value))
            self.at = FIRST_SEAT_ROW + seat
            self.build()

    def _start(self) -> "Go | None":
        return self.keeper.replace(self._lay_out)

    def _lay_out(self) -> None:
        keeper, table, count = self.keeper, self._next, self.players
        library = self._library()
        offered = library.squire_cards()
        cards = [offered[self._refs.index(ref)] for ref in self.seated()]
        lay_out(keeper, library, cards)
        keeper.seat_players(table.seats(count))
        table.keep(count)
        keeper.kit.later(keeper.keep_squires)
