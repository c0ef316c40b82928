"""Draws the top story, in a player's turn and in the computer's."""

from satchel.apps.squire.model.catalogue import CLASS_ICONS
from satchel.rules.squire.deck import STORIES
from satchel.rules.squire.game import STORY
from satchel.rules.squire.player import CELLS
from satchel.ui.canvas import END, WIDTH
from satchel.ui.chrome import LINE, TOP, avatar, header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.game.mode import GameTable
    from satchel.rules.squire.player import Need
    from satchel.ui.canvas import Canvas

STORY_LINES = 3
STORY_WIDTH = WIDTH - 7  # a build wraps the stories to this
_NEEDS_Y = 44
_TARGET_X = 87
_TITLE_ROOM = WIDTH - 16  # less the avatar and the gaps


def draw_bar(canvas: "Canvas", table: "GameTable", title: str, note: str, right: int) -> None:
    """The title bar, with the mover and, ending at `right` unless that is 0, a solo game's target."""
    game = table.game
    title = canvas.say(title)
    starts_turn = note or game.stage != STORY
    if len(game.players) > 1 and starts_turn and not table.computer_moves():
        name = canvas.words.tag(game.seat)
        name = canvas.say("game.guest", name) if name.isdigit() else name
        named = canvas.font.shorten(name + ": " + title, _TITLE_ROOM - canvas.font.width(note))
        title = canvas.short_for(title, named)  # the name is described whole
    header(canvas, title, note, avatar(game.seat))
    if canvas.describes:
        canvas.describe(canvas.words.player(game.seat), 0, 1)
    if len(game.players) == 1 and right:
        left = right - canvas.text(str(game.deck.solo_target), right, 3, END, 0, canvas.small)
        canvas.icon("flag", left - 7, 2, 0)
        if canvas.describes:
            canvas.describe(canvas.say("game.target", "").strip(), left - 7, 2)


def draw_story(canvas: "Canvas", table: "GameTable", met: "list[Need]", page: int = 0) -> int:
    """The top story with its requirements, of which some are `met`. Gives its pages."""
    game, library = table.game, table.library
    card = game.stories[-1]
    title = "game." + STORIES[game.deck.story(card)]
    draw_bar(canvas, table, title, canvas.say("game.left", game.cards_left()), _TARGET_X)
    lines = table.kit.pack_text(library.pack_id, "lines%d" % card).split("\n")
    for row, line in enumerate(lines[page * STORY_LINES : (page + 1) * STORY_LINES]):
        canvas.text(line, 1, TOP + row * LINE)
    if len(lines) > (page + 1) * STORY_LINES:
        canvas.icon("down", WIDTH - 5, TOP + 2 * LINE + 5)
    needs = game.deck.needs(card)
    for index, need in enumerate(needs):
        form, group, amount = need
        x, ink = index * WIDTH // len(needs), int(need not in met)
        if not ink:
            canvas.tile(x, _NEEDS_Y - 1, WIDTH // len(needs) - 2, 10)
        x += WIDTH // len(needs) // 2 - 19
        canvas.icon("no" if ink else "yes", x, _NEEDS_Y, ink)
        canvas.icon(CLASS_ICONS[group], x + 10, _NEEDS_Y, ink)
        text = str(amount if form == CELLS else -amount)
        x += 19 + canvas.text(text, x + 19, _NEEDS_Y, 0, ink, canvas.small)
        if form == CELLS:
            canvas.icon("cell", x, _NEEDS_Y + 1, ink)
        if canvas.describes:
            canvas.describe(library.class_name(group) + (" ×" if ink else " ○"), x, _NEEDS_Y)
    return max(1, (len(lines) + STORY_LINES - 1) // STORY_LINES)
