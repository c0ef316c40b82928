"""Whole jobs done by buttons, as a person who knows the gadget would do them."""

from satchel.apps.dungeon.mode import DungeonTable
from satchel.apps.squire.finder import NEW, Finder
from satchel.apps.squire.game_mode import SquireTable
from satchel.apps.squire.placing import Placing
from satchel.apps.squire.story import Loot
from satchel.apps.squire.typewriter import HOME, SIDE, Typewriter
from satchel.rules.squire.bag import ROW, SIDES, Item, bounds, cell_at, position
from satchel.rules.squire.cards import Face
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.dialog import Dialog
from satchel_tools.sim.guide import Guide


def dungeon_table(guide: Guide) -> DungeonTable:
    table = guide.gadget.navigator.mode
    assert isinstance(table, DungeonTable)
    return table


def squire_table(guide: Guide) -> SquireTable:
    table = guide.gadget.navigator.mode
    assert isinstance(table, SquireTable)
    return table


def start_dungeon(guide: Guide, players: int, *rules: str, dungeon: int = 0) -> None:
    """From Home."""
    guide.choose("home.dungeon")
    guide.travel(players - 2, LEFT, RIGHT, 9)
    if dungeon:
        guide.keys(DOWN, *[RIGHT] * dungeon)
    for rule in rules:
        guide.set(f"dungeon.{rule}", 1)
    guide.key(A)


def dungeon_press(guide: Guide) -> None:
    """Take whatever is suggested, but pass when warned."""
    guide.keys(*((B, B) if isinstance(guide.gadget.screen, Dialog) else (A,)))


def use_palette(guide: Guide, wanted: str) -> None:
    """A tool, or a kind by its id."""
    slots, start = guide.on(Typewriter).slots, guide.on(Typewriter).at
    names = [slot if isinstance(slot, str) else slot.id for slot in slots]
    at = HOME if names[HOME] == wanted else names.index(wanted)
    guide.travel(at % SIDE - start % SIDE, LEFT, RIGHT, SIDE)
    guide.travel(at // SIDE - start // SIDE, UP, DOWN, len(slots) // SIDE)
    guide.key(A)


def _trace(guide: Guide, left: set[int], cell: int) -> None:
    left.discard(cell)
    for arrow, side in enumerate(SIDES):
        if cell + side in left:
            guide.key(arrow)
            _trace(guide, left, cell + side)
            if left:
                guide.key(arrow ^ 1)


def _lying(cells: tuple[int, ...]) -> list[tuple[int, ...]]:
    """A shape in its four quarter turns, each from its first cell."""
    shapes = []
    for _ in range(4):
        shapes.append(tuple(cell - min(cells) for cell in sorted(cells)))
        cells = tuple(cell_at(-y, x) for x, y in map(position, cells))
    return shapes


def type_items(guide: Guide, items: list[Item]) -> None:
    """Row by row. A bag is typed from its left edge, and a card from its corner."""
    desk = guide.on(Typewriter).desk
    left, top, _, _ = bounds([cell for item in items for cell in item.cells])
    corner = 0 if desk.draft.area else cell_at(left, top)
    for item in sorted((item.moved(-corner) for item in items), key=lambda item: item.cells):
        while desk.draft.cursor != item.cells[0]:
            cursor = desk.draft.cursor
            if cursor > item.cells[0]:  # the row starts further left than any before it
                use_palette(guide, "mend")
                guide.keys(*[LEFT] * (cursor - item.cells[0]), A, A)
            else:
                rows = position(item.cells[0])[1] > position(cursor)[1]
                use_palette(
                    guide, "row" if rows and not (desk.draft.area and cursor % ROW > 1) else "skip"
                )
        use_palette(guide, item.kind.id)
        if _lying(item.cells)[0] not in _lying(desk.draft.bag.items[-1].cells):
            use_palette(guide, "shape")
            _trace(guide, set(item.cells), item.cells[0])
            guide.key(A)
        while desk.draft.bag.items[-1].cells != item.cells:
            use_palette(guide, "turn")


def find_card(guide: Guide, card: int) -> None:
    """By the fewest arrows."""
    finder = guide.on(Finder)
    goal, ways = finder.entries.index(card), {finder.at: list[int]()}
    while goal not in ways:
        for at, way in list(ways.items()):
            for arrow in (UP, DOWN, LEFT, RIGHT):
                ways.setdefault(finder.beside(at, arrow), [*way, arrow])
    guide.keys(*ways[goal], A)


def teach_card(guide: Guide, face: Face) -> None:
    find_card(guide, NEW)
    type_items(guide, face.items)
    use_palette(guide, "done")


def place_card(guide: Guide, turn: int, at: int) -> None:
    placing = guide.on(Placing)
    guide.travel(turn - placing.placement.turn, LEFT, RIGHT, 4)
    if placing.bag.cells:
        guide.key(A)
        across, down = position(at - placing.placement.at)
        guide.travel(across, LEFT, RIGHT)
        guide.travel(down, UP, DOWN)
    guide.key(A)


def squire_press(guide: Guide) -> None:
    """One step of a full game: follow the hint, after sliding the card there and back."""
    if not isinstance(guide.gadget.screen, Loot):
        guide.key(A)
        return
    guide.key(UP, kind="hint")
    if isinstance(guide.gadget.screen, Dialog):
        guide.keys(B, B, B)
    else:
        at = guide.on(Placing).placement.at
        guide.keys(A, LEFT, UP)
        across, down = position(at - guide.on(Placing).placement.at)
        guide.keys(*[RIGHT] * across, *[DOWN] * down, A)
