"""Cards and bags in words, for a screen reader. Rows and columns count from 1."""

from satchel.rules.squire.bag import bounds, position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from satchel.apps.squire.model.catalogue import Catalogue
    from satchel.apps.squire.views.bag_view import BagView
    from satchel.rules.squire.bag import Bag, Item
    from satchel.rules.squire.cards import Face


def describe_place(library: "Catalogue", cell: int, within: "Iterable[int]") -> str:
    """From the top left of the box round the cells of a bag or a card."""
    say, (x, y), (left, top, _, _) = library.kit.say, position(cell), bounds(within)
    row = say("spoken.row", y - top + 1) if y >= top else say("spoken.above", top - y)
    column = say("spoken.column", x - left + 1) if x >= left else say("spoken.left_of", left - x)
    return row + ", " + column


def _span(library: "Catalogue", first: int, count: int) -> str:
    return library.kit.say("spoken.span", first, first + count - 1) if count > 1 else str(first)


def describe_items(library: "Catalogue", items: "Iterable[Item]", within: "Iterable[int]") -> str:
    """In reading order. An item that does not fill its box has the number of its cells too."""
    say, (left, top, _, _), words = library.kit.say, bounds(within), []
    for item in sorted(items, key=lambda item: item.first):
        x, y, width, height = bounds(item.cells)
        rows = say("spoken.row", _span(library, y - top + 1, height))
        columns = say("spoken.column", _span(library, x - left + 1, width))
        words.append("%s, %s %s" % (library.kind_name(item.kind), rows, columns))
        if len(item.cells) < width * height:
            words[-1] += ", " + say("spoken.cells", len(item.cells))
    return "; ".join(words) or say("spoken.no_items")


def describe_number(library: "Catalogue", card: int) -> str:
    """A pack's cards count from 0, and My deck's from 1."""
    return library.kit.say("squire.card", card + bool(library.pack))


def describe_face(library: "Catalogue", face: "Face", name: str, is_chosen: bool = False) -> str:
    name += ", " + library.kit.say("spoken.chosen") if is_chosen else ""
    return "%s: %s" % (name, describe_items(library, face.items, face.area))


def describe_view(
    library: "Catalogue", bag: "Bag", view: "BagView", within: "Iterable[int]"
) -> str:
    """The items that are in the window."""
    shown = [item for item in bag.items if any(view.shows(cell) for cell in item.cells)]
    return library.kit.say("spoken.in_view", describe_items(library, shown, within))
