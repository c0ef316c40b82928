"""A game of Rolling Dungeons at the table: its moves, and the screen that each state calls for."""

from satchel.apps.dungeon import saving
from satchel.apps.dungeon.sheet_view import Map
from satchel.apps.dungeon.turn import KeepScreen, OfferScreen, RollScreen, Unused
from satchel.apps.dungeon.watch import Aftermath, Skipped, Tumble
from satchel.rules.dungeon.dungeon import Dungeon
from satchel.rules.dungeon.game import Game
from satchel.shell.table import Table
from satchel.ui.menu import Row
from satchel.ui.screen import RESTART, Only
from satchel.ui.sound import RATTLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dungeon.dungeon import Item
    from satchel.rules.dungeon.game import Offer
    from satchel.shell.kit import Kit
    from satchel.shell.mode import Mode
    from satchel.ui.screen import Go, Screen


class DungeonTable(Table):
    record = "dungeon"
    title = "home.dungeon"
    rules = "help.dungeon"
    setup: saving.Setup
    game: Game
    map: Map

    def _open_pack(self, setup: saving.Setup, stamp: "int | None") -> Dungeon:
        pack = self.kit.pack(setup.pack_id, stamp)
        self.setup, self.map = setup, Map(pack)
        setup.stamp = pack["stamp"]
        return Dungeon(pack)

    def lay_out(self, setup: saving.Setup) -> None:
        dungeon = self._open_pack(setup, None)
        self.game = Game(dungeon, setup.players, setup.advanced, setup.gentle)

    def dump(self) -> list[bytes]:
        return saving.dump(self.setup, self.game)

    def restore(self, state: list[bytes]) -> None:
        setup = saving.Setup.decode(state[0])
        dungeon = self.game.dungeon if self.begun else self._open_pack(setup, setup.stamp)
        self.game = saving.restore(setup, dungeon, state)

    def is_finished(self) -> bool:
        return self.game.is_over()

    def text(self, name: str, index: int) -> str:
        return self.kit.pack_text(self.setup.pack_id, "%s%d" % (name, index))

    def is_computer(self, seat: int) -> bool:
        return seat in self.setup.computers

    def setup_screen(self) -> "Screen":
        from satchel.apps.dungeon.setup import SetupScreen

        return SetupScreen(self)

    def game_screen(self) -> "Screen":
        game = self.game
        if game.is_over():
            from satchel.apps.dungeon.ending import Ending

            return Ending(self)
        if not game.dice:
            return RollScreen(self, game.roller)
        if len(game.dice) == 3:
            return KeepScreen(self, game.roller)
        seat = game.asked()
        return Unused(self, game.roller) if seat is None else OfferScreen(self, seat)

    def options(self) -> "list[Row]":
        if not self.begun:
            return []
        from satchel.apps.dungeon import browse

        say = self.kit.say
        rows = [
            Row(say("dungeon.standings"), lambda: browse.Standings(self), "flag"),
            Row(say("dungeon.rooms"), lambda: browse.Rooms(self, self.deciding()), "eye"),
        ]
        if not self.is_finished():
            rows.insert(0, Row(say("ui.hint"), lambda: browse.hint(self), "bulb"))
        return rows + super().options()

    def deciding(self) -> int:
        seat = self.game.asked() if len(self.game.dice) in (1, 2) else None
        return self.game.roller if seat is None else seat

    def warrior_choices(self) -> "tuple[bool, ...]":
        """Which rolls may be declared. One that was seen and undone is rolled as it was."""
        if not self.game.can_call_warrior():
            return (False,)
        seen = self.journal.foreseen()
        return (saving.unpack_throw(seen)[1],) if seen and not self._keys_in() else (False, True)

    def _keys_in(self) -> bool:
        return self.setup.real_dice and not self.is_computer(self.game.roller)

    def roll(self, warrior: bool) -> "Go":
        count = 3 if warrior else self.game.dice_due()
        if self._keys_in():
            from satchel.apps.dungeon.real_dice import RealDice

            return RealDice(self, count)
        chance = self.kit.chance
        throw = self.journal.draw(
            lambda: saving.pack_throw([chance.below(6) + 1 for _ in range(3)], warrior)
        )
        self.rolled(saving.unpack_throw(throw)[0][:count])
        self.kit.sound.play(RATTLE)
        return Only(Tumble(self, self.game.roller))

    def rolled(self, dice: "tuple[int, ...]") -> None:
        self.game.roll(self.game.roller, dice)
        self.decided(self.is_computer(self.game.roller))

    def keep(self, dice: "tuple[int, ...]") -> "Go":
        self.game.keep(dice)
        self.decided(self.is_computer(self.game.roller))
        return self.announce()

    def announce(self) -> "Go":
        """Go on to the next decision, by way of a summary if that skips players."""
        game = self.game
        seat = game.asked() if len(game.dice) in (1, 2) else None
        first = (game.roller + game.passed) % len(game.sheets)
        return RESTART if seat in (None, first) else Only(Skipped(self, first, seat or 0))

    def drink(self, seat: int, potion: "Item") -> "Go":
        self.game.drink(seat, potion)
        return self.decided(self.is_computer(seat))

    def take(self, seat: int, offer: "Offer", reward: "Item | None") -> "Go":
        game = self.game
        before, free = game.sheets[seat].copy(), seat != game.roller
        game.take(seat, offer.room, offer.tool, reward)
        self.decided(self.is_computer(seat))
        way = before.routes().way(offer.room.index)
        return Only(Aftermath(self, seat, before, way, "cleared" if offer.wins else "lost", free))

    def let_go(self, seat: int) -> "Go":
        self.game.let_go(seat)
        if self.game.asked() is None:
            return self.close(self.is_computer(seat))
        self.decided(self.is_computer(seat))
        return self.announce()

    def close(self, follows: bool) -> "Go":
        game = self.game
        seat = game.roller
        before = game.sheets[seat].copy()
        stepped = game.close()
        self.decided(follows)
        if not stepped:
            return RESTART
        way = [before.room, game.dungeon.step_from(before.room)[0]]
        return Only(Aftermath(self, seat, before, way, "stepped", False))


def start(kit: "Kit") -> "Mode":
    return DungeonTable(kit).resume()
