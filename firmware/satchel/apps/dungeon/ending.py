"""Who won."""

from satchel.apps.dungeon import solo_records
from satchel.apps.dungeon.browse import Standings
from satchel.store.records import Unreadable
from satchel.ui.buttons import A, B
from satchel.ui.canvas import MIDDLE
from satchel.ui.chrome import avatar, footer, header
from satchel.ui.screen import OPTIONS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.state import DungeonState
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go


class Ending(Screen):
    guarded = True

    def __init__(self, table: "DungeonState") -> None:
        self.table = table
        game, records, setup = table.game, table.kit.records, table.setup
        self.best = 0
        if game.winner is not None and setup.players == 1 and not setup.computers:
            try:
                self.best = min(game.rolls, solo_records.best(records, setup) or game.rolls)
                table.kit.later(lambda: solo_records.note(records, setup, game.rolls))
            except Unreadable:
                pass  # left as it is; the set-up screen's Record row says why

    def draw(self, canvas: "Canvas") -> None:
        game, say = self.table.game, canvas.say
        header(canvas, self.table.kit.pack_text(self.table.setup.pack_id, "name"))
        lines = [say("dungeon.dungeon_wins"), say("dungeon.rolls", game.rolls)]
        if game.winner is None:
            canvas.icon("doom", 4, 21)
        else:
            canvas.icon("trophy", 4, 21)
            canvas.icon(avatar(game.winner), 11, 23, 0)
            lines[0] = say("ui.wins", game.winner + 1)
        if self.best:
            is_record = self.best == game.rolls
            lines.append(say("dungeon.new_record" if is_record else "dungeon.best", self.best))
        for row, line in enumerate(lines):
            canvas.text(line, 78, 34 - 6 * len(lines) + 12 * row, MIDDLE)
        footer(canvas, "ui.again", "ui.menu")

    def press(self, button: int) -> "Go | None":
        if button == A:
            return self.table.setup_screen()
        return OPTIONS if button == B else Standings(self.table)
