"""A deck's cards, nine to a page: loot on the front, and stories on the back.

A card is exactly its grid, so that cards laid over each other line up.
"""

from PIL import ImageColor

from satchel.apps.squire.model.library import Library
from satchel.apps.squire.views.abilities import abilities
from satchel.packs.deck import DeckPack
from satchel.packs.sheet.layout import PAPERS
from satchel.rules.squire.bag import position
from satchel.rules.squire.cards import Face
from satchel.rules.squire.deck import STORIES
from satchel.rules.squire.player import CELLS
from satchel_tools.printing.paper import Paper, paper
from satchel_tools.reports.bag_picture import CLASS_COLOURS, outline

_CELL = 21
_WIDTH, _HEIGHT = 3 * _CELL, 4 * _CELL
_GAP = 4
_PER_PAGE = 9


def _corner(slot: int, is_back: bool, size: tuple[float, float]) -> tuple[float, float]:
    column = 2 - slot % 3 if is_back else slot % 3
    left, top = (size[0] - 3 * _WIDTH) / 2 - _GAP, (size[1] - 3 * _HEIGHT) / 2 - _GAP
    return left + column * (_WIDTH + _GAP), top + slot // 3 * (_HEIGHT + _GAP)


def loot_box(card: int) -> tuple[int, tuple[float, float, float, float]]:
    """The page of a card's loot side, and its left, top, right and bottom there on A4."""
    x, y = _corner(card % _PER_PAGE, False, PAPERS["a4"])
    return card // _PER_PAGE * 2, (x, y, x + _WIDTH, y + _HEIGHT)


def upright(face: Face) -> Face:
    """As it is printed."""
    return face.turned(int(face.width == 4))


def _frame(page: Paper, slot: int, is_back: bool) -> tuple[float, float]:
    x, y = _corner(slot, is_back, (page.w, page.h))
    page.set_line_width(0.3)
    page.rect(x, y, _WIDTH, _HEIGHT)
    return x, y


def _loot(page: Paper, pack: DeckPack, library: Library, card: int, x: float, y: float) -> None:
    face = upright(pack.deck.face(card))
    page.set_draw_color(190)
    for column, row in map(position, face.area):
        page.rect(x + column * _CELL, y + row * _CELL, _CELL, _CELL)
    page.set_draw_color(0)
    for item in face.items:
        page.set_fill_color(*ImageColor.getrgb(CLASS_COLOURS[item.kind.group])[:3])
        for column, row in map(position, item.cells):
            page.rect(x + column * _CELL, y + row * _CELL, _CELL, _CELL + 0.05, "F")
    page.set_line_width(0.6)
    for item in face.items:
        for left, top, right, bottom in outline(item):
            page.line(x + left * _CELL, y + top * _CELL, x + right * _CELL, y + bottom * _CELL)
        column, row = position(item.cells[0])
        across, down = x + column * _CELL, y + row * _CELL
        page.picture(pack.picture(item.kind), across + 5.6, down + 2, 1.4)
        page.block(library.kind_name(item.kind), (across, down + 12.6, _CELL, 4), 8)
        page.block(library.class_name(item.kind.group), (across, down + 16.6, _CELL, 3), 6)
    page.set_line_width(0.3)
    page.rect(x, y, _WIDTH, _HEIGHT)


def _text_card(page: Paper, x: float, y: float, title: str, text: str, foot: str) -> None:
    page.block(title, (x + 3, y + 4, _WIDTH - 6, 10), 20)
    page.line(x + 5, y + 16, x + _WIDTH - 5, y + 16)
    page.block(text, (x + 4, y + 18, _WIDTH - 8, 38 if foot else 60), 13)
    if foot:
        page.line(x + 5, y + 58, x + _WIDTH - 5, y + 58)
        page.block(foot, (x + 4, y + 60, _WIDTH - 8, 21), 12)


def deck_pdf(pack: DeckPack, code: str, size: tuple[float, float] = PAPERS["a4"]) -> bytes:
    deck, texts = pack.deck, pack.texts(code)
    with paper(pack, code, size) as page:
        say, library = page.say, Library(page.kit, page.kit.newest("deck", pack.id))
        page.set_auto_page_break(False)
        count = deck.size + len(deck.squires)
        for first in range(0, max(count, 1), _PER_PAGE):
            numbers = range(first, min(first + _PER_PAGE, count))
            page.add_page()
            left, top = _corner(0, False, size)
            above = min(10, top - 5)  # printers leave the paper's edge blank
            heading = f"{texts['name']}. {say('print.cards')}"
            page.block(heading, (left, top - above - 0.5, 3 * _WIDTH, above), 10)
            for number in numbers:
                x, y = _frame(page, number - first, False)
                if number < deck.size:
                    _loot(page, pack, library, number, x, y)
                else:
                    name, squire = (
                        list(pack.spec.squires)[number - deck.size],
                        deck.squires[number - deck.size],
                    )
                    _text_card(
                        page,
                        x,
                        y,
                        texts[f"squire-{name}"],
                        "\n\n".join(abilities(library, squire)),
                        "",
                    )
            page.add_page()
            for number in numbers:
                x, y = _frame(page, number - first, True)
                if number < deck.size and deck.needs(number):
                    needs = [
                        say(
                            "print.cells" if form == CELLS else "print.use",
                            library.class_name(group),
                            amount,
                        )
                        for form, group, amount in deck.needs(number)
                    ]
                    title = say(f"game.{STORIES[deck.story(number)]}")
                    _text_card(
                        page,
                        x,
                        y,
                        title,
                        texts[f"story{number}"],
                        f"\n{say('print.either')}\n".join(needs),
                    )
        return bytes(page.output())
