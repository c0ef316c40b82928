"""A player's bag and the cards that made it, and what a story asks of them."""

from satchel.rules.squire.abilities import Squire
from satchel.rules.squire.bag import Bag
from satchel.rules.squire.cards import Face, fault, lay, lay_beneath, lying, may_cover

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from satchel.rules.squire.bag import Item, Kind
    from satchel.rules.squire.cards import Use
    from satchel.rules.squire.scoring import Score

    Need = tuple[int, int, int]  # a way to complete a story: form, class, amount
    Laid = tuple[int, int, int]  # card, quarter turns, cell
    Violation = tuple[int, str, Item | None]  # a card, the rule that it breaks, and on which item

    class Cards(Protocol):
        kinds: dict[int, Kind]

        def face_data(self, card: int) -> Sequence[int]:
            """As `Face.unpack` takes it."""


CELLS, USE = range(2)  # the two forms of requirement
_USUAL_CARDS, _USUAL_CELLS = 14, 9  # in a game; and the cells that each adds to a bag


class Player:
    """A squire with a bag, and the cards that made it."""

    def __init__(self, squire: Squire) -> None:
        self.squire = squire
        self.laid: list[Laid] = []
        self.violations: list[Violation] = []
        self.scored: tuple[Squire, Score] | None = None  # see `scoring.score_of`
        self._bag = Bag()
        self._unread: Cards | None = None  # where to read the `laid` cards, until the bag has them

    @property
    def bag(self) -> Bag:
        if self._unread is not None:
            cards, self._unread = self._unread, None
            for card, turn, at in reversed(self.laid):
                lay_beneath(self._bag, cards.face_data(card), cards.kinds, turn, at)
        return self._bag

    def lay(self, card: int, face: Face, turn: int, at: int) -> None:
        """`face` is as it will lie, turned already."""
        lay(self.bag, face, at)
        self.laid.append((card, turn % 4, at))
        self.scored = None

    def _take_back(self, cards: "Cards") -> None:
        """The last card, which was laid by the rules. Only the cards that it covered are read."""
        bag, (card, turn, at) = self.bag, self.laid.pop()
        bare = lying(cards.face_data(card)[0], turn, at)
        bag.lift(bare)
        for card, turn, at in reversed(self.laid):
            if may_cover(at, bare):
                lay_beneath(bag, cards.face_data(card), cards.kinds, turn, at)
                bare = [cell for cell in bare if cell not in bag.cells]

    def lay_all(self, laid: "list[Laid]", cards: "Cards", checks: bool = False) -> None:
        """Make the bag that of these cards. Those that it begins with stay, and if it has one
        more, only that is taken off. A new bag is made only when it is first looked at.

        If it `checks`, cards that break a rule are laid all the same, and listed in `violations`.
        """
        if laid != self.laid:
            self.scored = None
        if self.laid != laid[: len(self.laid)]:
            if laid == self.laid[:-1] and not checks:
                self._take_back(cards)
            else:
                self.clear()
        if not (checks or self.laid):
            self.laid, self._unread = list(laid), cards
        for card, turn, at in laid[len(self.laid) :]:
            face = Face.unpack(cards.face_data(card), cards.kinds, turn)
            if checks and self.laid and (broken := fault(self.bag, face, at)):
                self.violations.append((card, broken[0], broken[1]))
            self.lay(card, face, turn, at)

    def clear(self) -> None:
        """The bag keeps its room."""
        self.laid, self.violations, self._unread, self.scored = [], [], None, None
        self._bag.empty()

    def met(self, needs: "list[Need]") -> "list[Need]":
        held, met = self.squire.holdings(self.bag), []
        for form, group, amount in needs:
            items, cells = held[group]
            if (cells if form == CELLS else items) >= amount:
                met.append((form, group, amount))
        return met

    def uses_for(self, needs: "list[Need]") -> "list[Use] | None":
        return cost(self.met(needs))


def cost(met: "list[Need]") -> "list[Use] | None":
    """What a story takes: nothing, one of some (class, count), or None if no need is met."""
    if any(form == CELLS for form, _, _ in met):
        return []
    return [(group, amount) for _, group, amount in met] or None


def seat_squires(
    squires: list[Squire], old: list[Player], cards: int = _USUAL_CARDS
) -> list[Player]:
    """Players whose empty bags have room for a game. They take over that of the `old` ones."""
    players = old[: len(squires)] + [Player(squire) for squire in squires[len(old) :]]
    for player, squire in zip(players, squires):
        player.squire = squire
        player.clear()
        player.bag.reserve(12 + cards * _USUAL_CELLS // len(players))
    return players
