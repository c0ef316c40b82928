"""Squire for Hire: bags, scoring, placing cards, the game, and a computer squire.

score(parse_bag(["coin coin skull", "sword < <"]))["total"]  # 3
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.bag import Bag, Item, Kind, cell_at
    from satchel.rules.squire.scoring import Condition, Squire, counted, score, winners
    from satchel.rules.squire.stock import make_kinds
    from satchel.rules.squire.text import make_squire, parse_bag

    __all__ = [
        "Bag",
        "Condition",
        "Item",
        "Kind",
        "Squire",
        "cell_at",
        "counted",
        "make_kinds",
        "make_squire",
        "parse_bag",
        "score",
        "winners",
    ]


def __getattr__(name: str) -> object:
    from satchel.rules.face import public

    homes = {
        "bag": "Bag Item Kind cell_at",
        "scoring": "Condition Squire counted score winners",
        "stock": "make_kinds",
        "text": "make_squire parse_bag",
    }
    return public(__name__, {each: home for home in homes for each in homes[home].split()}, name)
