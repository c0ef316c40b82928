"""Dice: the tray, and the ways into its other screens, which load when first opened."""

from satchel.apps.dice.log import Log
from satchel.apps.dice.roller import Roller
from satchel.apps.dice.tray import COIN, RECORD, Tray
from satchel.shell.mode import Mode
from satchel.store.records import Unreadable
from satchel.ui.menu import Row
from satchel.ui.screen import Only
from satchel.ui.sound import RATTLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dice.expression import Term
    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go, Screen


class Dice(Mode):
    rules = "help.dice"

    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self.tray = kit.records.load(RECORD, Tray.decode) or Tray()
        try:
            self._log: Log | None = Log.load(kit.records)
        except Unreadable:
            self._log = None  # left as it is; History says why

    def screen(self) -> "Screen":
        return self.who_first() if self.tray.first else Roller(self)

    def first_screen(self) -> "Screen":
        self.tray.first = 0
        return Roller(self)

    def name(self, text: str) -> str:
        return self.kit.say("dice.coin") if text == COIN else text

    def roll(self, terms: "list[Term] | None" = None) -> "Go":
        """Roll something new, or again. It is saved during the tumble, before it shows."""
        if terms:
            self.tray.set(terms)
        self.tray.first = 0
        self.tray.throw(self.kit.chance)
        self.kit.sound.play(RATTLE)
        self.kit.later(self.save)
        self.kit.later(self._note)
        return Only(Roller(self, tumbles=True))

    def save(self) -> None:
        self.kit.records.save(RECORD, self.tray.encode())

    def _note(self) -> None:
        if self._log and self.tray.roll:
            self._log.add(self.tray.text, self.tray.roll)
            self._log.save(self.kit.records)

    def options(self) -> "list[Row]":
        say = self.kit.say
        roll = self.tray.roll
        return ([Row(say("dice.hold"), self.hold, "lock")] if roll and roll.dice else []) + [
            Row(say("dice.odds"), self.odds, "chart"),
            Row(say("dice.history"), self.past_rolls, "clock"),
            Row(say("dice.fairness"), self.fairness, "scales"),
            Row(say("dice.first"), self.who_first, "flag"),
        ]

    def build(self) -> "Screen":
        from satchel.apps.dice.builder import Builder

        return Builder(self)

    def favourites(self) -> "Screen":
        from satchel.apps.dice.favourites import Favourites

        return Favourites(self, self.tray.text)

    def hold(self) -> "Screen":
        from satchel.apps.dice.hold import Hold

        return Hold(self)

    def odds(self) -> "Screen":
        from satchel.apps.dice.charts import odds_screen

        return odds_screen(self)

    def fairness(self) -> "Screen":
        from satchel.apps.dice.charts import Fairness

        return Fairness(self)

    def past_rolls(self) -> "Screen":
        from satchel.apps.dice.history import History

        return History(self, self._log or Log.load(self.kit.records))

    def who_first(self) -> "Screen":
        from satchel.apps.dice.first import WhoFirst

        return WhoFirst(self)


def start(kit: "Kit") -> Mode:
    return Dice(kit)
