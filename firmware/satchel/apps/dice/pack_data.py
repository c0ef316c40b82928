"""A pack's dice and bags as the host compiles them. Either is called a set.

A pack that has any is in the list `dice` of `Kit.packs`, and has them under its key `dice`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    Listed = tuple[str, str, str]  # a set's label, name and icon

    class FacesData(TypedDict):
        count: int
        numbers: list[int | None]  # for each face
        symbols: list[int]  # for each face: which of the pack's symbols it shows, or -1

    class SetData(TypedDict, total=False):
        stamp: int  # saves know the set by this
        roll: str  # dice: the notation, in which custom faces are numbered from 1
        rolls: int  # dice: the most in a turn, or 0
        custom: list[FacesData]  # dice: one for each term, or none
        tokens: list[int]  # a bag: how many there are of each kind
        pictures: list[int]  # a bag with icons: each kind's symbol, or -1


MOST_TOKENS = 200  # of a bag, with those that are drawn or set aside
SCALES = (1, 2, 3)  # a symbol's icon comes 7, 14 and 21 pixels wide


def symbol_name(symbol: int) -> str:
    return "symbol%d" % symbol


def icon_name(pack: str, symbol: int, scale: int) -> str:
    return "pack-%s.%s.%d" % (pack, symbol_name(symbol), scale)


def text_name(stamp: int, kind: int = -1) -> str:
    """Among the pack's texts: the name of a set, or of one kind of token in it."""
    return "set%d" % stamp if kind < 0 else "set%d.%d" % (stamp, kind)
