"""The scorekeeper, for the printed game: each bag is entered as the cards that make it."""

from satchel.apps.squire import keeper_record as save
from satchel.apps.squire.library import Hero, Library
from satchel.apps.squire.views.summary import Summary
from satchel.rules.squire.cards import Face
from satchel.rules.squire.deck import Player, reserve_bags
from satchel.shell.table import Table
from satchel.ui.buttons import DOWN, UP, A, B
from satchel.ui.chrome import footer
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row
from satchel.ui.screen import BACK, OPTIONS, RESTART, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.search import Placement
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Screen


class Keeper(Table):
    record = save.RECORD
    title = "squire.keeper"
    rules = "help.keeper"
    library: Library  # with no pack, the cards are My deck's
    heroes: list[Hero]
    players: list[Player]
    seat: int

    def lay_out(self, library: Library, heroes: list[Hero]) -> None:
        self.library, self.heroes, self.seat = library, heroes, 0
        self.players = [Player(hero.squire) for hero in heroes]
        reserve_bags(self.players)

    def dump(self) -> list[bytes]:
        players = [(hero.encode(), each.laid) for hero, each in zip(self.heroes, self.players)]
        return save.dump(self.library.reference(), self.seat, players)

    def restore(self, state: list[bytes]) -> None:
        deck, seat, saved = save.load(state)
        library = self.library if self.begun else Library.find(self.kit, deck)
        known: list[Player | None] = list(self.players) if self.begun else [None] * len(saved)
        self.library, self.heroes = library, [library.decode_hero(hero) for hero, _ in saved]
        self.players = [Player(hero.squire) for hero in self.heroes]
        if not self.begun:
            reserve_bags(self.players)
        self.seat, cards = seat, self.cards()
        for player, (_, laid), before in zip(self.players, saved, known):
            # Redo can bring back a card that was deleted since.
            player.lay_all([each for each in laid if each[0] in cards], self.face, before)

    def is_finished(self) -> bool:
        return not any(player.laid for player in self.players)

    def cards(self) -> list[int]:
        pack = self.library.pack
        return list(range(len(pack["faces"]))) if pack else sorted(self.library.own.cards)

    def _data(self, card: int) -> list[int]:
        pack = self.library.pack
        return list(pack["faces"][card]) if pack else self.library.own.face_data(card)

    def face(self, card: int) -> Face:
        return Face.unpack(self._data(card), self.library.kinds)

    def setup_screen(self) -> "Screen":
        from satchel.apps.squire.keeper.setup import KeeperSetup

        return KeeperSetup(self)

    def game_screen(self) -> "Screen":
        return KeeperScreen(self)

    def find_card(self) -> "Screen":
        from satchel.apps.squire.views.finder import Finder

        used = [card for player in self.players for card, _, _ in player.laid]
        left = [card for card in self.cards() if card not in used]
        if not left and self.library.pack:
            return Dialog(self.kit.say("squire.keeper"), self.kit.say("squire.no_cards_left"))
        return Finder(self.library, left, self._data, self._chosen, not self.library.pack)

    def _chosen(self, card: int) -> "Go":
        if card < 0:
            from satchel.apps.squire.editor.teach_card import teach_card

            return teach_card(self.library, 0, self._taught)
        return self._placing(card)

    def _taught(self, card: int) -> "Go":
        return Only(KeeperScreen(self), self._placing(card)) if card else RESTART

    def _placing(self, card: int) -> "Screen":
        from satchel.apps.squire.editor.placing import Placing

        player, face = self.players[self.seat], self.face(card)

        def place(placement: "Placement") -> "Go":
            player.lay(card, face.turned(placement.turn), placement.turn, placement.at)
            return self.decided()

        return Placing(self.library, player, [face], [], place)

    def results(self) -> "Screen":
        from satchel.apps.squire.views.results import Results

        return Results(self.library, self.heroes, self.players, self.kit.say("squire.compare"))

    def options(self) -> "list[Row]":
        if not self.begun:
            return []
        say = self.kit.say
        return [
            Row(say("squire.compare"), self.results, "flag"),
            Row(say("squire.look"), KeeperScreen(self).look, "eye"),
            Row(say("squire.change_squire"), self._change_squire, "helmet"),
            Row(say("squire.new_kind"), self._teach_kind, "unknown"),
        ] + super().options()

    def _change_squire(self) -> "Go":
        from satchel.apps.squire.views.abilities import HeroMenu

        def use(hero: Hero) -> "Go":
            self.heroes[self.seat], self.players[self.seat].squire = hero, hero.squire
            return self.decided()

        return HeroMenu(self.library, use)

    def _teach_kind(self) -> "Go":
        from satchel.apps.squire.editor.kind_form import teach_kind

        return teach_kind(self.library, None, BACK)


class KeeperScreen(Summary):
    """LEFT and RIGHT change player, UP shows the bag, and DOWN compares the players."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper.library, keeper.heroes, keeper.players, keeper.seat)
        self.keeper = keeper

    def draw_footer(self, canvas: "Canvas") -> None:
        footer(canvas, "squire.add_card", "ui.menu", "arrows")

    def press(self, button: int) -> "Go | None":
        if button == A:
            return self.keeper.find_card()
        if button == B:
            return OPTIONS
        if button == DOWN:
            return self.keeper.results()
        if button == UP:
            return self.look()
        super().press(button)
        self.keeper.seat = self.seat
        return None


def start(kit: "Kit") -> "Mode":
    return Keeper(kit).resume()
