"""Lays a card on a bag: first turn it, or step through the hints; then slide it."""

from satchel.apps.squire.model.places import expect, pack_cell, unpack_cell
from satchel.apps.squire.views.bag_view import BagView, draw_face
from satchel.apps.squire.views.describe_cards import describe_face, describe_place
from satchel.rules.squire.bag import SIDES, bounds, cell_at, position
from satchel.rules.squire.cards import NOT_COVERED, Placement, fault, spends, within_reach
from satchel.rules.squire.spots import Appraiser, Spots
from satchel.screens import Screens
from satchel.store.packing import numbers
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import FOOT, footer, signed
from satchel.ui.dialog import Dialog
from satchel.ui.screen import BACK, MOVED, STILL, Screen
from satchel.ui.sound import BAD, GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from satchel.apps.squire.model.catalogue import Catalogue
    from satchel.rules.squire.bag import Item
    from satchel.rules.squire.cards import Face, Use
    from satchel.rules.squire.player import Player
    from satchel.rules.squire.search import Search
    from satchel.ui.canvas import Canvas
    from satchel.ui.screen import Go, Part, Tap, Touched


class _PlacingFiles(Screens):
    if TYPE_CHECKING:
        from satchel.rules.squire import search


if TYPE_CHECKING:
    _files = _PlacingFiles
else:
    _files = _PlacingFiles({"satchel.rules.squire.search": ""})
HINTS = 3
_MOST_SPOTS = 128
_PANEL = 84
_MIDDLE = (_PANEL + WIDTH) // 2


class Placing(Screen):
    """`faces` are the cards on offer, and `uses` what the card must cover, as `spends` takes it."""

    sliding = False
    mark = b""  # goes before the draft, for the mode to know it by
    leave: "Callable[[], Go] | None" = None  # makes the screens for B, if none is beneath
    touch_pitch = (10, 10)  # a cell

    def __init__(
        self,
        library: "Catalogue",
        player: "Player",
        faces: "list[Face | None]",
        uses: "list[Use]",
        place: "Callable[[Placement], Go]",
        choice: int = 0,
    ) -> None:
        self.library = library
        self.bag, self.squire = player.bag, player.squire
        self.faces = faces
        self.uses = uses
        self.place = place
        self.view = BagView(library.icons, 8, 5)
        self._box = left, top, width, height = bounds(self.bag.cells)
        self._appraiser = Appraiser(self.bag, self.squire)
        self._spots: Spots | None = None
        self._search: Search | None = None
        self._slices: Iterator[None] | None = None
        self.hint = -1
        middle = cell_at(left + (width - 4) // 2, top + (height - 3) // 2) if width else 0
        self.show(Placement(choice, 0, middle))

    def show(self, placement: Placement) -> None:
        upright = self.faces[placement.choice]
        assert upright
        self.placement = placement
        self.face = upright.turned(placement.turn)
        self._legal: list[int] | None = None
        self.library.kit.later(self._legal_spots)  # so that they are ready when sliding starts
        self.view.centre([placement.at + cell for cell in self.face.area])

    def draft(self) -> bytes:
        now = self.placement
        return self.mark + numbers([now.choice, now.turn, int(self.sliding)] + pack_cell(now.at))

    def resume(self, values: list[int]) -> None:
        """Go on from the numbers of a draft."""
        choice, turn, sliding, x, y = values
        expect(self.faces[choice] and turn < 4 and (self.bag.cells or not sliding))
        self.sliding = bool(sliding)
        self.show(Placement(choice, turn, unpack_cell(x, y)))

    def _fault(self, covered: "list[Item]") -> "tuple[str, Item | None] | None":
        if not self.bag.cells:
            return None  # the first card is the bag
        at = self.placement.at
        broken = None if at in (self._legal or ()) else fault(self.bag, self.face, at)
        return broken or (None if spends(covered, self.uses) else (NOT_COVERED, None))

    def draw(self, canvas: "Canvas") -> None:
        usable = [item for group, _ in self.uses for item in self.bag.of_class(group)]
        self.view.draw(canvas, self.bag, usable)
        if self.sliding:
            self._mark_spots(canvas)
        canvas.fill(_PANEL - 2, 0, 1, 51)
        self.draw_footer(canvas)

    def draw_footer(self, canvas: "Canvas") -> None:
        last = self.sliding or not self.bag.cells
        verb = "place.put" if last else "place.slide"
        is_searching = self.wait is not None  # which may end in a dialog
        footer(canvas, "" if is_searching else verb, arrows="arrows" if self.sliding else "")

    def _legal_spots(self) -> "Iterable[int]":
        """A very large bag's are found anew each time, as their list may not fit the heap."""
        if self._legal is not None and len(self._legal) < _MOST_SPOTS:
            return self._legal
        spots = self._spots = self._spots or Spots(self.bag)
        if self._legal is None:
            self._legal = [at for at, _ in zip(spots.each_legal(self.face), range(_MOST_SPOTS))]
        return spots.each_legal(self.face)

    def _mark_spots(self, canvas: "Canvas") -> None:
        """A corner mark wherever the card's own marked corner may go."""
        for at in self._legal_spots():
            if self.view.shows(at) and (
                not self.uses or spends(self.bag.under(self.face.area, at), self.uses)
            ):
                x, y = self.view.pixel(at)
                canvas.icon("spot", x, y)

    def draw_focus(self, canvas: "Canvas") -> None:
        at, icons = self.placement.at, self.library.icons
        covered = self.bag.under(self.face.area, at)
        broken = self._fault(covered)
        if broken and broken[1]:
            self.view.light(canvas, broken[1])
        x, y = self.view.pixel(at)
        draw_face(canvas, self.face, icons, x, y, 10)
        canvas.frame(x + 1, y + 1, self.face.width * 10 - 1, self.face.height * 10 - 1)
        canvas.icon("spot", x + 1, y + 1)
        if self.wait is not None:
            canvas.text("…", _MIDDLE, 20, MIDDLE)
        elif not self.sliding and self.hint < 0:
            self._draw_keys(canvas)
        elif broken:
            self._draw_fault(canvas, broken[0], broken[1])
        else:
            self._draw_gain(canvas, covered)

    def _draw_keys(self, canvas: "Canvas") -> None:
        canvas.icon("sideways", _MIDDLE - 4, 2)
        canvas.text(canvas.say("place.turn"), _MIDDLE, 12, MIDDLE)
        if self.bag.cells:
            canvas.icon("upright", _MIDDLE - 4, 28)
            canvas.text(canvas.say("ui.hint"), _MIDDLE, 39, MIDDLE)

    def _draw_gain(self, canvas: "Canvas", covered: "list[Item]") -> None:
        gain = self._appraiser.gain(self.face, self.placement.at, covered)
        canvas.text(signed(gain), _MIDDLE, 1, MIDDLE, font=canvas.bold)
        if self.hint >= 0 and self._search:
            if not self.sliding:
                canvas.icon("upright", _PANEL, 43)
            canvas.text(
                "%d/%d" % (self.hint + 1, len(self._search.best)),
                _MIDDLE,
                44,
                MIDDLE,
                1,
                canvas.small,
            )
        if covered:
            canvas.text(canvas.say("place.covers"), _MIDDLE, 15, MIDDLE)
        shown = 10 if self.hint >= 0 else 12
        for index, item in enumerate(covered[:shown]):
            x, y = _PANEL + index % 5 * 9, 26 + index // 5 * 9
            canvas.icon(self.library.icons[item.kind.number], x, y)

    def _draw_fault(self, canvas: "Canvas", rule: str, item: "Item | None") -> None:
        canvas.icon("no", _MIDDLE - (9 if item else 3), 2)
        if item:
            canvas.icon(self.library.icons[item.kind.number], _MIDDLE + 2, 2)
            if canvas.describes:
                canvas.describe(self.library.kind_name(item.kind), _MIDDLE, 2)
        lines = canvas.say("place." + rule).split("\n")
        top, pitch = (14, 12) if len(lines) < 4 else (11, 10)
        for row, line in enumerate(lines):
            canvas.text(line, _MIDDLE, top + pitch * row, MIDDLE)

    def press(self, button: int) -> "Go | None":
        self.wait = None
        if button == A:
            return self._confirm()
        if button == B:
            if not self.sliding:
                return self.leave() if self.leave else BACK
            self.sliding = False
            return None
        placement, self.hint, hint = self.placement, -1, self.hint
        if self.sliding:
            at = within_reach(self._box, self.face, placement.at + SIDES[button])
            self.placement = Placement(placement.choice, placement.turn, at)
            return None if self.view.follow(at, self.face.width, self.face.height, 1) else MOVED
        if button not in (UP, DOWN):
            turn = (placement.turn + (-1 if button == LEFT else 1)) % 4
            self.show(Placement(placement.choice, turn, placement.at))
        elif self.bag.cells:
            self.ask_hint(hint + 1 if button == UP or hint < 0 else hint - 1)
        return None

    def ask_hint(self, number: int) -> None:
        if not self._search:
            self._search = _files.search.Search(self.bag, self.squire, self.faces, self.uses, HINTS)
            self._slices = self._search.slices()
        if self._slices:
            self.wait = 0
        elif self._search.best:
            self.hint = number % len(self._search.best)
            self.show(self._search.best[self.hint])

    def tick(self) -> "Go | None":
        for _ in self._slices or ():
            return STILL
        self._slices = self.wait = None
        self.ask_hint(0)
        if self.hint < 0:
            return Dialog(self.library.kit.say("ui.hint"), self.library.kit.say("place.nowhere"))
        return None

    def _confirm(self) -> "Go | None":
        kit = self.library.kit
        if not self.sliding and self.bag.cells:
            self.sliding = True
            return None
        broken = self._fault(self.bag.under(self.face.area, self.placement.at))
        kit.sound.play(BAD if broken else GOOD)
        if not broken:
            return self.place(self.placement)
        rule, item = broken
        wanted = ["%s ×%d" % (self.library.class_name(group), count) for group, count in self.uses]
        what = self.library.kind_name(item.kind) if item else " / ".join(wanted)
        return Dialog(kit.say("place.refused"), kit.say("place.why_" + rule, what), icon="warning")

    def touch_mark(self, canvas: "Canvas") -> None:
        canvas.target(0, 0, _PANEL - 2, 51, A, 0)
        if not self.sliding:
            canvas.target(_PANEL, 0, WIDTH - _PANEL, 25, RIGHT)
        if self.bag.cells and not self.sliding:
            canvas.target(_PANEL, 26, WIDTH - _PANEL, 25, UP)

    def touch_tap(self, tap: "Tap") -> "Touched":
        """A tap on the card turns it, and one beside it brings the card's middle there."""
        if tap.at is None:
            return [tap.button]
        face = self.face
        x, y = position(self.view.corner + cell_at(tap.x // 10, tap.y // 10) - self.placement.at)
        if not self.bag.cells or (0 <= x < face.width and 0 <= y < face.height):
            return [B, RIGHT, A] if self.sliding else [RIGHT]
        x, y = x - face.width // 2, y - face.height // 2
        return [A] * (not self.sliding) + [RIGHT] * x + [LEFT] * -x + [DOWN] * y + [UP] * -y

    def touch_drag(self, arrow: int, start: "Tap") -> "Touched":
        """It is put down only by A, once its points have been seen."""
        return [A] * (not self.sliding) + [arrow] if self.bag.cells else STILL

    def describe_parts(self, canvas: "Canvas") -> "list[Part]":
        library, say, at = self.library, canvas.say, self.placement.at
        parts: list[Part] = [((0, 51, 1, 1), describe_face(library, self.face, say("spoken.card")))]
        if not self.bag.cells:
            return parts
        place = describe_place(library, at, self.bag.cells)
        parts.append(((0, 0, 1, 1), say("spoken.lies", place, self._box[3], self._box[2])))
        covered = self.bag.under(self.face.area, at)
        if self.wait is None and (self.sliding or self.hint >= 0):
            broken, words = self._fault(covered), []
            if broken:
                words = [say("place.refused"), " ".join(say("place." + broken[0]).split())]
                words += [library.kind_name(broken[1].kind)] if broken[1] else []
            else:
                words = [say("spoken.gain", signed(self._appraiser.gain(self.face, at, covered)))]
                names = ", ".join([library.kind_name(item.kind) for item in covered])
                words += [say("place.covers") + ": " + names] if covered else []
            if self.hint >= 0 and self._search:
                words.append("%s %d/%d" % (say("ui.hint"), self.hint + 1, len(self._search.best)))
            parts.append(((_PANEL - 2, 0, WIDTH, FOOT), "\n".join(words)))
        return parts
