"""A whole game of Squire for Hire. Seats count from 0; the top of a heap is its last card."""

from satchel.rules import RuleError
from satchel.rules.squire.cards import Face, Placement, fault, spends
from satchel.rules.squire.deck import DUNGEON, Deck
from satchel.rules.squire.player import Player, cost
from satchel.rules.squire.scoring import score, winners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.squire.cards import Use
    from satchel.rules.squire.player import Need

# What the game waits for.
CHOOSING, SHUFFLE, STORY, TURN_BACK, FREE_CARD, OVER = range(6)


class Game:
    def __init__(self, deck: Deck, squires: list[int], order: list[int]) -> None:
        """`order` is the first shuffle. Each player in turn is shown its top two cards."""
        if not squires or min(squires) < 0 or max(squires) >= len(deck.squires):
            raise RuleError("each player needs one of the deck's squires")
        if deck.size < len(squires) + max(2, len(squires)) or not deck.has_stories():
            raise RuleError("a game needs more cards than this, each with a story")
        deck.check_order(order)
        self.deck = deck
        self.squires = list(squires)
        self.players = [Player(deck.squires[squire]) for squire in squires]
        self.stories = list(order)
        self.piles: list[list[int]] = [[], []]
        self.stage = CHOOSING
        self.seat = 0
        self.tries = 0  # failures at the top story
        self.failures = 0  # since the last placement

    def player(self) -> Player:
        return self.players[self.seat]

    def cards_left(self) -> int:
        return len(self.stories) + len(self.piles[0]) + len(self.piles[1])

    def on_offer(self) -> "list[int | None]":
        """The two cards to choose between: first bags, or the tops of the loot piles."""
        if self.stage == CHOOSING:
            return [self.stories[-1 - 2 * self.seat], self.stories[-2 - 2 * self.seat]]
        return [pile[-1] if pile else None for pile in self.piles]

    def faces(self) -> "list[Face | None]":
        return [None if card is None else self.deck.face(card) for card in self.on_offer()]

    def _offered(self, choice: int, *stages: int) -> int:
        card = self.on_offer()[choice] if self.stage in stages and choice in (0, 1) else None
        if card is None:
            raise RuleError("that card cannot be taken now")
        return card

    def keep(self, choice: int) -> None:
        """Keep one of two cards as the bag."""
        card = self._offered(choice, CHOOSING)
        self.player().lay(card, self.deck.face(card), 0, 0)
        self.seat = (self.seat + 1) % len(self.players)
        if not self.seat:
            for player in self.players:
                self.stories.remove(player.laid[0][0])
            self.stage = SHUFFLE

    def shuffle(self, order: list[int]) -> None:
        """Put the story deck into the order that its cards have in `order`, a whole deck's."""
        if self.stage != SHUFFLE:
            raise RuleError("no shuffle is due")
        self.deck.check_order(order)
        self.stories = [card for card in order if card in self.stories]
        if not self.piles[0]:
            self.piles = [[self.stories.pop()], [self.stories.pop()]]
        self._prepare()

    def _story(self) -> int:
        if self.stage != STORY:
            raise RuleError("there is no story to try now")
        return self.stories[-1]

    def met(self) -> "list[Need]":
        """The top story's requirements that the mover's bag meets."""
        return self.player().met(self.deck.needs(self._story()))

    def uses(self) -> "list[Use] | None":
        """What the placement must cover, as `cost` gives it."""
        return [] if self.stage == FREE_CARD else cost(self.met())

    def place(self, placement: Placement) -> None:
        """Complete the story, or take the free card. The items used are among those covered."""
        card = self._offered(placement.choice, STORY, FREE_CARD)
        uses, player = self.uses(), self.player()
        face = self.deck.face(card, placement.turn)
        if uses is None:
            raise RuleError("the bag meets none of the story's requirements")
        if fault(player.bag, face, placement.at):
            raise RuleError("the card may not lie there")
        if not spends(player.bag.under(face.area, placement.at), uses):
            raise RuleError("the card must cover the items used")
        player.lay(card, face, placement.turn, placement.at)
        pile = self.piles[placement.choice]
        pile.pop()
        if self.stage == STORY:
            pile.append(self.stories.pop())
        self.tries = self.failures = 0
        self._next_turn()

    def story_stays(self) -> bool:
        """Would a failure leave the story for the next player?"""
        return self.deck.story(self._story()) == DUNGEON and self.tries + 1 < len(self.players)

    def asks_for_pile(self) -> bool:
        """Would a failure leave a choice of where the story goes?"""
        return self.stage == STORY and not self.story_stays() and all(self.piles)

    def fail(self, pile: int = 0) -> None:
        """Fail or decline the story, or decline the free card."""
        if self.stage == FREE_CARD:
            self.stop()
            return
        if self.stage != STORY:
            raise RuleError("there is no story to fail")
        if pile not in (0, 1):
            raise RuleError("a pile is 0 or 1")
        if self.story_stays():
            self.tries += 1
        else:
            self.piles[pile if all(self.piles) else self.piles.index([])].append(self.stories.pop())
            self.tries = 0
        self.failures += 1
        self._next_turn()

    def turn_back(self, choice: int) -> None:
        """Make a story of one of the last two cards."""
        self.stories.append(self._offered(choice, TURN_BACK))
        self.piles[choice].pop()
        self.stage = STORY

    def stop(self) -> None:
        self.stage = OVER

    def _next_turn(self) -> None:
        self.seat = (self.seat + 1) % len(self.players)
        # Turns alternate, so each player has failed as often as the others.
        if self.failures >= 2 * self.cards_left() * len(self.players):
            self.stop()
        else:
            self._prepare()

    def _prepare(self) -> None:
        if self.stories:
            self.stage = STORY
        elif self.cards_left() > 2:
            self.stories = self.piles[0][:-1] + self.piles[1][:-1]
            self.piles = [pile[-1:] for pile in self.piles]
            self.stage = SHUFFLE if len(self.stories) > 1 else STORY
        else:
            self.stage = TURN_BACK if self.cards_left() == 2 else FREE_CARD

    def totals(self) -> list[int]:
        return [score(player.bag, player.squire)["total"] for player in self.players]

    def winners(self, totals: "list[int] | None" = None) -> list[int]:
        """Solo, the deck's target must be reached. Give the `totals` if they are known."""
        return winners(totals or self.totals(), self.deck.solo_target)
