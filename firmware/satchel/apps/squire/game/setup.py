"""Setting up a full game: who plays, and with which deck."""

from satchel.assets import id_of
from satchel.rules.squire.computer import EXPERT, NOVICE
from satchel.rules.squire.game import Game
from satchel.rules.squire.player import seat_squires
from satchel.shell.next_table import NextTable
from satchel.ui.chrome import LINE, LINES, TOP
from satchel.ui.dialog import Dialog
from satchel.ui.form import Choice, Form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.mode import GameTable
    from satchel.rules.squire.deck import Deck
    from satchel.ui.canvas import Canvas
    from satchel.ui.form import Field
    from satchel.ui.screen import Go

_WAYS = ("solo", "two", "novice", "expert")
_RIVALS = (0, 0, NOVICE, EXPERT)


class GameSetup(Form):
    def __init__(self, table: "GameTable") -> None:
        self.table, kit = table, table.kit
        self._keys = kit.packs("playable")
        self._decks = [id_of(key) for key in self._keys]
        self.way, self.deck = _WAYS[0], "".join(self._decks[:1])
        self._next = NextTable(kit, 1, 2)
        self._next.bind(lambda: 1 + (self.way == _WAYS[1]), self._set_players)
        self._next.styled(is_long=True).show = self._names
        if table.begun and not self._next.is_remembered:
            self.way = _WAYS[_RIVALS.index(table.rival)]
        self._set_players(self._next.count(1))
        self._goals: dict[str, int] = {}  # by deck, as a pack is slow to read
        self._opened = table.game.deck if table.begun else None
        if self._opened:
            self._goals[self._opened.id] = self._opened.solo_target
        elif self._decks:
            kit.later(self._open_deck)
        super().__init__(kit, "game", kit.say("ui.new_game"), self, self._ask, self._start)

    def _key(self) -> str:
        return self._keys[self._decks.index(self.deck)] if self._decks else ""

    def _open_deck(self) -> "Deck":
        if not (self._opened and self._opened.id == self._key()):
            self._opened = self.table.open_deck(self._key())
        return self._opened

    def _set_players(self, players: int) -> None:
        if players == 2 or self.way == _WAYS[1]:
            self.way = _WAYS[players - 1]

    def _names(self, players: int) -> str:
        return ", ".join([name for name, _ in self._next.looks(self._next.seats(players))])

    def _ask(self) -> "list[Field]":
        kit, key = self.table.kit, self._key()
        self.note, self._aim = "", kit.say("game.aim")
        if key and self.way == _WAYS[0]:
            if key not in self._goals:
                self._goals[key] = kit.pack(key)["solo_target"]
            self.note = kit.say("game.target", self._goals[key])
            self._aim = kit.say("game.aim_solo", self._goals[key])
        way = Choice("way", "", _WAYS, lambda name: kit.say("game." + name))
        way.is_remembered, at = self._next.is_remembered, _WAYS.index(self.way)
        icon = "robot" if _RIVALS[at] else self._next.looks(self._next.seats(at + 1))[at][1]
        fields = [way.styled(icon)]
        if len(self._decks) > 1:
            fields.append(Choice("deck", "", self._decks, lambda _: kit.pack_text(key, "name")))
        if self._next.people and self._next.people.present():
            fields.append(self._next)
        if len(fields) > 1:  # the aim's line is taken
            self.note = self.note or kit.say("game.aim_short")
        return fields

    def draw(self, canvas: "Canvas") -> None:
        """The aim and the ending, as far as the rows leave room."""
        super().draw(canvas)
        for row, line in ((LINES - 2, self._aim), (LINES - 1, canvas.say("game.ends"))):
            if row >= len(self.rows):
                canvas.text(line, 1, TOP + row * LINE)

    def _start(self) -> "Go | None":
        table = self.table
        if not self._decks:
            return Dialog(table.kit.say("squire.game"), table.kit.say("game.no_deck"))
        return table.replace(self._lay_out)

    def _lay_out(self) -> None:
        table, deck, way = self.table, self._open_deck(), _WAYS.index(self.way)
        players, chance = 2 if way else 1, table.kit.chance
        squires = (chance.order(len(deck.squires)) * players)[:players]
        old = table.game.players if table.begun else []
        table.rival, table.game = _RIVALS[way], Game(deck, squires, chance.order(deck.size))
        table.game.players = seat_squires([deck.squires[n] for n in squires], old, deck.size)
        if table.rival:
            table.seat_players(self._next.seats(1) + [[]])
        else:
            table.seat_players(self._next.seats(players))
            self._next.keep(players)
