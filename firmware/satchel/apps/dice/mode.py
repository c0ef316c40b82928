"""Dice: rolls what is in the tray, and saves it."""

from binascii import crc32

from satchel.apps.dice.custom import has_total
from satchel.apps.dice.log import Log
from satchel.apps.dice.screens import screens
from satchel.apps.dice.tray import COIN, FROM_PACK, RECORD, USUAL, Tray
from satchel.rules.dice.notation import parse
from satchel.shell.mode import Mode
from satchel.shell.routes import HOME
from satchel.store.packing import read_numbers
from satchel.store.records import Unreadable
from satchel.ui.buttons import LEFT, RIGHT
from satchel.ui.dialog import Dialog
from satchel.ui.screen import RESTART, Only
from satchel.ui.sound import RATTLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dice.pack_data import Listed
    from satchel.rules.dice.expression import Term
    from satchel.shell.kit import Kit
    from satchel.ui.menu import Row
    from satchel.ui.screen import Go, Screen


class Dice(Mode):
    rules = "help.dice"
    # A visiting game's and the others, once shown: finding them reads every pack that has dice.
    listed_sets: "tuple[list[Listed], list[Listed]] | None" = None

    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self.tray = kit.records.load(RECORD, Tray.decode) or Tray()
        if self.tray.source:
            screens.sets.resume_set(kit, self.tray)
        try:
            self.log: Log | None = Log.load(kit.records)
        except Unreadable:
            self.log = None  # left as it is; History says why

    def screen(self) -> "Screen":
        return self.first_player_screen() if self.tray.first else self._tray_screen()

    def first_screen(self) -> "Screen":
        """A tracker that names its pack finds that pack's dice, or those last chosen for it."""
        tray, pack = self.tray, self.kit.argument
        tray.first = 0
        turn = read_numbers(self.kit.memo.pop("dice", b""))  # from the tracker, as it opens Dice
        if turn and (turn != tray.turn or not tray.chosen_for):
            tray = self.kit.records.guard(RECORD, lambda: self.tray.for_turn(turn))
            games = read_numbers(self.kit.memo.get("games", b""))  # those under way
            tray.aside = {n: data for n, data in tray.aside.items() if n in games or not games}
            if tray.source and tray is not self.tray:
                screens.sets.resume_set(self.kit, tray)
            self.tray = tray
            self.kit.later(self.save)
        if pack and pack != tray.chosen_for:
            screens.sets.put_first_in_tray(self.kit, tray, pack)
            tray.rolls = 0  # any roll that is left was not this game's
            self.kit.later(self.save)
        return self._tray_screen()

    def _take_tray(self) -> None:
        """The dice are about to be replaced or freed. Outside a game, that must not end its turn."""
        if self.kit.argument:
            self.tray.aside.pop(self.tray.game(), None)  # the game has gone on
        else:
            self.tray.set_aside()
        self.tray.chosen_for = self.kit.argument

    def _tray_screen(self, tumbles: bool = False) -> "Screen":
        tray = self.tray
        if tray.is_bag:
            try:
                return screens.bag.BagScreen(self)
            except Unreadable:
                tray.set(parse(USUAL))  # so that the other dice can still be reached
                self.save()
                raise
        if tray.in_turns and tray.roll and tray.roll.dice:
            return screens.holding.Turn(self, tumbles)
        return screens.roller.Roller(self, tumbles)

    def name(self, text: str) -> str:
        """What a label is called on the screen."""
        if text[0] == FROM_PACK:
            return screens.sets.set_name(self.kit, text) or self.kit.say("dice.gone")
        return self.kit.say("dice.coin") if text == COIN else text

    def choose(self, label: str) -> "Go":
        """Roll what a label names. A bag is only opened."""
        kit, tray = self.kit, self.tray
        self._take_tray()
        if label[0] != FROM_PACK:
            try:
                tray.set(parse(label))
            except ValueError:
                return Dialog(kit.say("home.dice"), kit.say("dice.too_much"))
        elif not screens.sets.put_in_tray(kit, tray, label):
            return Dialog(kit.say("dice.gone"), kit.say("dice.gone_why"))
        return self._changed() if tray.is_bag else self.roll()

    def roll(self, terms: "list[Term] | None" = None) -> "Go":
        """Roll something new, or again. It is saved during the tumble, before it shows."""
        tray = self.tray
        if terms:
            self._take_tray()
            tray.set(terms)
        if tray.is_spent():
            return self.free()
        tray.throw(self.kit.chance)
        self.kit.sound.play(RATTLE)
        go = self._changed(tumbles=True)
        self.kit.later(self._log_roll)
        return go

    def free(self) -> "Go":
        self._take_tray()
        self.tray.free()
        return self._changed()

    def _changed(self, tumbles: bool = False) -> "Go":
        self.tray.first = 0
        self.kit.later(self.save)
        return Only(self._tray_screen(tumbles))

    def save(self) -> None:
        self.kit.records.save(RECORD, self.tray.encode())

    def _log_roll(self) -> None:
        if self.log and self.tray.roll:
            self.log.add(self.tray.label(), self.tray.roll, has_total(self.tray.terms))
            self.log.save(self.kit.records)

    def stamp(self) -> int:
        return crc32(self.tray.encode()) & 0x3FFF

    def resume_draft(self, draft: bytes) -> "list[Screen]":
        if self.kit.came_from not in ("", HOME):
            return []  # a game that visits wants its dice, and B to lead straight back
        return screens.builder.resume(self, draft)

    def options(self) -> "list[Row]":
        return screens.more.more_rows(self)

    def pick(self, arrow: int) -> "Screen":
        """On a visit, LEFT and RIGHT list the game's own dice. In a turn, DOWN is the only way."""
        pack, tray = self.kit.argument, self.tray
        wants_list = arrow in (LEFT, RIGHT) or (tray.in_turns and tray.roll)
        if pack and wants_list and screens.sets.sets_of(self.kit, pack):
            return self.sets()
        return screens.picker.Picker(self, arrow)

    def sets(self) -> "Screen":
        """The list of the dice and bags that packs have."""
        return screens.set_list.SetList(self)

    def first_player_screen(self) -> "Screen":
        kit, tray = self.kit, self.tray

        def changed(players: int, seat: "int | None") -> None:
            tray.players, tray.first = players, 0 if seat is None else seat + 1
            kit.later(self.save)

        def done() -> "Go":
            changed(tray.players, None)
            return RESTART

        seat = tray.first - 1 if tray.first else None
        draw = screens.first_player.FirstPlayerDraw
        return draw(tray.players, seat, done, kit.sound, kit.chance, changed)


def start(kit: "Kit") -> Mode:
    return Dice(kit)
