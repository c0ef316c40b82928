"""The list of games under way, each with its players in their places."""

from satchel.apps.tracker.restoring import restore_game, restore_preset
from satchel.apps.tracker.save import PRESET, RECORDS
from satchel.apps.tracker.slots import Slots
from satchel.shell.seating import avatars, load_people, tags
from satchel.store.journal import Journal
from satchel.store.records import NeedsPack, Unreadable
from satchel.ui.buttons import LEFT, RIGHT, A
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import LINE, TOP, header
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import RESTART, Only, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.shell.kit import Kit
    from satchel.ui.canvas import Canvas
    from satchel.ui.menu import Action
    from satchel.ui.screen import Go

_PER_PAGE, _PITCH = 2, 2 * LINE
_ROOM = WIDTH - 12  # for a game's players
_NAMED_SHARE = 34  # a player with less of it has only an avatar and a total


class Summary:
    def __init__(self, kit: "Kit", record: str) -> None:
        self.name, self.note = kit.say("saves.tracker"), ""
        self.seats: list[tuple[str, str, str]] = []  # avatar, name and total; the leader first
        try:
            kit.records.load(record, lambda data: self._read(kit, Journal.decode(data)))
        except NeedsPack as error:
            self.name, self.note = error.args[1], kit.say("trouble.pack_title")
        except Unreadable:
            self.note = "?"  # opening it says why

    def _read(self, kit: "Kit", journal: Journal) -> None:
        preset, people = restore_preset(kit, journal.state[PRESET]), load_people(kit)
        game = restore_game(preset.setup, journal.state)
        seats = journal.seats + [[seat + 1] for seat in game.seats[len(journal.seats) :]]
        icons, names = avatars(people, seats), tags(kit, people, seats)
        self.name, has_totals = preset.text("name"), game.setup.has_totals()
        if game.is_over():
            self.note = kit.say("tracker.over")
        elif game.pad or game.setup.has_turns():
            self.note = kit.say("tracker.short_round", game.round + 1)
        for seat in game.standings():
            total = str(game.total(seat)) if has_totals else ""
            self.seats.append((icons[seat], preset.named(names[seat]), total))


class Games(Menu):
    """A goes on with a game, or drops it in a list that `drops`. A game is read as it comes into view."""

    then: "Action | None" = None  # what there is room for once a game has been dropped

    def __init__(self, table: "Tracker", at: int = 0, drops: bool = False) -> None:
        self._table, self._drops = table, drops
        self._summaries: dict[str, Summary] = {}
        self.confirm = "tracker.drop" if drops else "ui.continue"
        super().__init__(table.kit.say("tracker.drop_one" if drops else "tracker.games"), at=at)

    def build(self) -> None:
        table = self._table
        self._slots = Slots(table)
        action = self._ask if self._drops else self._go_on
        self.rows = [Row(record, call(action, record)) for record in self._slots.used]
        if not self._drops:
            label = table.kit.say("tracker.drop_one")
            self.rows.append(Row(label, lambda: Games(table, 0, True), "no"))

    def _summary(self, record: str) -> Summary:
        if record not in self._summaries:
            self._summaries[record] = Summary(self._table.kit, record)
        return self._summaries[record]

    def verb(self) -> str:
        return "ui.choose" if self.rows[self.at].icon else self.confirm

    def page_of(self, at: int) -> int:
        return at // _PER_PAGE

    def focus_y(self) -> int:
        return TOP + self.at % _PER_PAGE * _PITCH

    def draw(self, canvas: "Canvas") -> None:
        header(canvas, self.title, str(len(self._slots.used)))
        first = self.page_of(self.at) * _PER_PAGE
        for place, row in enumerate(self.rows[first : first + _PER_PAGE]):
            y = TOP + place * _PITCH
            canvas.target(0, y, WIDTH, _PITCH, A, first + place)
            if row.icon:
                self.draw_row(canvas, row, y)
            else:
                self._draw_game(canvas, self._summary(row.label), y)
        self.draw_foot(canvas)

    def _draw_game(self, canvas: "Canvas", game: Summary, y: int) -> None:
        taken = canvas.text(game.note, WIDTH - 4, y, END)
        canvas.text(canvas.shortened(game.name, WIDTH - 13 - taken), self.indent, y)
        x, y, share = self.indent, y + LINE, _ROOM // max(1, len(game.seats))
        for icon, name, total in game.seats:
            width = canvas.small.width(total)
            if x + 10 + width > _ROOM:
                canvas.text("…", x, y)
                break
            x += canvas.icon(icon, x, y) + 1
            if share - width > _NAMED_SHARE and not name.isdigit():  # a guest goes by the avatar
                x += canvas.text(canvas.shortened(name, share - width - 14), x, y) + 1
            else:
                canvas.describe(self._table.kit.words.titled(name), x - 1, y)
            x += canvas.text(total, x, y + 2, font=canvas.small) + 2

    def press(self, button: int) -> "Go | None":
        if button not in (LEFT, RIGHT):
            return super().press(button)
        self.at = (self.at + (_PER_PAGE if button == RIGHT else -_PER_PAGE)) % len(self._slots.used)
        return None

    def _go_on(self, record: str) -> "Go":
        table = self._table
        if record != table.record:
            table.turn_to(record)
            table.resume()
            self._slots.save()
        return RESTART

    def _ask(self, record: str) -> "Go":
        say, name = self._table.kit.say, self._summary(record).name
        return Dialog(
            name, say("tracker.drop_sure"), call(self._drop, record), "tracker.drop", "ui.keep"
        )

    def _drop(self, record: str) -> "Go | None":
        table, slots = self._table, self._slots
        slots.used.remove(record)
        if record == table.record:
            table.turn_to((slots.used + [record])[0])
        table.kit.records.delete(record)
        slots.save()
        if not table.begun:
            table.resume()
        if self.then:
            return self.then()
        return Only(table.setup_screen(), *[Games(table)] * (len(slots.used) > 1))


def others(table: "Tracker") -> Games:
    """On the game before. In a full list, where one arrow reaches each of the other five."""
    games = Games(table, 1)
    if len(games.rows) > len(RECORDS):
        games.at += _PER_PAGE
    return games


def no_room(table: "Tracker", then: "Action") -> "Go":
    def choose() -> "Go":
        games = Games(table, 0, True)
        games.then = then
        return Swap(games)

    say = table.kit.say
    return Dialog(say("ui.new_game"), say("tracker.no_room", len(RECORDS)), choose, "ui.next")
