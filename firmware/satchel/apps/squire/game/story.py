"""A player's turn: read the story, then choose loot, or let the story go."""

from satchel.apps.squire.game.screens import screens
from satchel.apps.squire.game.story_view import draw_bar, draw_story
from satchel.apps.squire.views.bag_view import draw_face
from satchel.apps.squire.views.describe_cards import describe_face
from satchel.rules.squire.game import CHOOSING, FREE_CARD, STORY
from satchel.rules.squire.player import cost
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import BAR, FOOT, LINE, footer
from satchel.ui.dialog import Dialog
from satchel.ui.screen import BACK, MOVED, OPTIONS, STILL, Only, Screen, Swap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.game.mode import GameTable
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part, Tap, Touched


class StoryScreen(Screen):
    """LEFT shows the bags, RIGHT the loot; UP and DOWN page through a long story."""

    guarded = True

    def __init__(self, table: "GameTable") -> None:
        self.table = table
        self.game = table.game
        self.page, self.pages = 0, 1
        self.met = self.game.met()
        self.uses = cost(self.met)
        self.no_room = False
        if self.uses is not None:
            self.wait = 0  # look for a legal placement while the story is read

    def tick(self) -> "Go | None":
        self.wait = None
        bag, faces = self.game.player().bag, self.game.faces()
        self.no_room = not screens.spots.can_place(bag, faces, self.uses or [])
        # As a new screen, so that an A or B that was meant for the other footer is ignored.
        return Swap(self) if self.no_room else STILL

    def _can_complete(self) -> bool:
        return self.uses is not None and not self.no_room

    def draw(self, canvas: "Canvas") -> None:
        self.pages = draw_story(canvas, self.table, self.met, self.page)
        canvas.target(0, 0, WIDTH, BAR, LEFT)
        canvas.target(0, BAR, WIDTH, FOOT - BAR, DOWN if self.pages > 1 else RIGHT)
        if self._can_complete():
            footer(canvas, "game.complete", "game.decline", "sideways")
        else:
            footer(canvas, "game.no_room" if self.no_room else "game.fail", "ui.menu", "sideways")

    def press(self, button: int) -> "Go | None":
        table = self.table
        if button in (UP, DOWN):
            self.page = (self.page + (1 if button == DOWN else -1)) % self.pages
            return None
        if button == LEFT:
            return table.summary()
        if self.wait is not None:
            go = self.tick()
            if self.no_room:
                return go
        if button in (A, RIGHT) and self._can_complete():
            return Loot(table, "game.take", None)
        if button == RIGHT:
            return TwoCards(table, "game.loot", "", lambda _: None)
        if button == B and not self._can_complete():
            return OPTIONS
        if self.game.asks_for_pile():
            return TwoCards(table, "game.bury", "game.cover", self._fail)
        return self._fail(0)

    def _fail(self, pile: int) -> "Go":
        self.game.fail(pile)
        return self.table.moved()


class TwoCards(Screen):
    """The cards on offer, side by side. UP shows the bags, and DOWN names the items."""

    hint = "game.up_bags"  # what UP does
    leave = "ui.back"
    on_leave: "Go" = BACK

    def __init__(
        self, table: "GameTable", title: str, verb: str, use: "Callable[[int], Go | None]"
    ) -> None:
        self.table = table
        self.title = title
        self.verb = verb
        self.use = use
        self.faces = [face and face.turned(face.width % 2) for face in table.game.faces()]
        self.at = int(not self.faces[0])

    def draw(self, canvas: "Canvas") -> None:
        is_set_up = self.table.game.stage == CHOOSING  # other titles leave the target no room
        draw_bar(canvas, self.table, self.title, "", WIDTH - 2 if is_set_up else 0)
        for index, face in enumerate(self.faces):
            if face:
                x, y = 15 + 60 * index, BAR + 1
                draw_face(canvas, face, self.table.library.icons, x, y, 10)
                if canvas.describes and self.verb:
                    canvas.target(x, y, face.width * 10, face.height * 10, A, index)
        for x, key, arrow in ((0, self.hint, UP), (48, "game.down_items", DOWN)):
            canvas.text(canvas.say(key), x + 1, FOOT - LINE)
            canvas.target(x, FOOT - LINE, 48, LINE, arrow)
        footer(canvas, self.verb, self.leave, "arrows")

    def draw_focus(self, canvas: "Canvas") -> None:
        if self.verb:
            canvas.icon("pointer", 8 + 60 * self.at, 24)

    def press(self, button: int) -> "Go | None":
        if button == A:
            return self.use(self.at)
        if button == B:
            return self.on_leave
        if button == UP:
            return self.table.summary()
        if button == DOWN:
            return screens.items.items(self.table, self.at)
        self.at ^= all(self.faces)
        return MOVED

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        library, parts = self.table.library, []
        for at, face in enumerate(self.faces):
            if face:
                name = canvas.say("spoken.right_card" if at else "spoken.left_card")
                words = describe_face(library, face, name, bool(self.verb) and at == self.at)
                parts.append(((64 * at, BAR + 1, 1, 1), words))
        return parts


class Loot(TwoCards):
    """UP asks for a hint over both cards. `decline` is for the free card."""

    hint = "game.up_hint"

    def __init__(self, table: "GameTable", title: str, decline: "Callable[[], Go] | None") -> None:
        super().__init__(table, title, "ui.choose", table.lay)
        self.decline = decline

    def press(self, button: int) -> "Go | None":
        if button == UP:
            return self.table.lay(self.at, True)
        return self.decline() if button == B and self.decline else super().press(button)

    def touch_drag(self, arrow: int, start: "Tap") -> "Touched":
        """Dragging a card takes it to the bag."""
        return [arrow] if start.at is None else self.touch_tap(start)


def turn_screen(table: "GameTable") -> Screen:
    return StoryScreen(table) if table.game.stage == STORY else card_choice(table)


def card_choice(table: "GameTable") -> TwoCards:
    """The stages that have no story: the first bag, the last two cards, and the free one."""
    game = table.game

    def decide(choice: int = 0) -> "Go":
        move = {CHOOSING: game.keep, FREE_CARD: game.fail}.get(game.stage, game.turn_back)
        move(choice)
        return table.moved()

    if game.stage == FREE_CARD:
        say = table.kit.say
        ask = Dialog(say("game.free"), say("game.last_sure"), decide, "game.decline")
        screen: TwoCards = Loot(table, "game.free", lambda: ask)
        screen.leave = "game.decline"
    else:
        title = "game.first_bag" if game.stage == CHOOSING else "game.turn_back"
        screen = TwoCards(table, title, "ui.choose", decide)
        screen.leave, screen.on_leave = "ui.menu", OPTIONS
    screen.guarded = True
    return screen


def back_to_loot(table: "GameTable", choice: int) -> "Go":
    is_free = table.game.stage == FREE_CARD
    loot = card_choice(table) if is_free else Loot(table, "game.take", None)
    loot.at = choice
    return Only(loot) if is_free else Only(StoryScreen(table), loot)
