"""A deck as its pack gives it: cards, their stories, and squires."""

from satchel.rules import RuleError
from satchel.rules.squire.abilities import Squire
from satchel.rules.squire.bag import Kind
from satchel.rules.squire.cards import Face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypedDict

    from satchel.rules.squire.player import Need

    KindRow = tuple[int, str, int, str, list[int]]  # number, id, class, icon, usual cells

    class DeckData(TypedDict):
        """A compiled deck pack. The stamp is a checksum of the five lists."""

        id: str
        stamp: int
        solo_target: int
        kinds: list[KindRow]
        squire_ids: list[str]
        squires: list[list[Any]]  # as `Squire.from_pack` takes them
        faces: list[Sequence[int]]  # as `Face.unpack` takes them
        stories: list[list[int]]  # its place in STORIES, then each Need; empty if it has none


STORIES = ("quest", "encounter", "dungeon")
DUNGEON = 2  # its place among those


class Deck:
    """Cards are known by their place in the pack, and unpacked only when looked at."""

    def __init__(self, pack: "DeckData", kinds: dict[int, Kind]) -> None:
        self.id = pack["id"]
        self.stamp = pack["stamp"]
        self.solo_target = pack["solo_target"]
        self.kinds = kinds  # the pack's own among them
        self.squires = [Squire.from_pack(data) for data in pack["squires"]]
        self._faces = list(pack["faces"])
        self._stories = [tuple(story) for story in pack["stories"]]  # half the heap of a list
        self.size = len(self._faces)

    def face_data(self, card: int) -> "Sequence[int]":
        if not 0 <= card < self.size:
            raise RuleError("the deck has no such card")
        return self._faces[card]

    def face(self, card: int, turn: int = 0) -> Face:
        return Face.unpack(self.face_data(card), self.kinds, turn)

    def has_stories(self) -> bool:
        return all(self._stories)

    def check_order(self, order: list[int]) -> None:
        if sorted(order) != list(range(self.size)):
            raise RuleError("a shuffle must hold each of the deck's cards once")

    def story(self, card: int) -> int:
        return self._stories[card][0]

    def needs(self, card: int) -> "list[Need]":
        """The ways to complete a story, each (form, class, amount). One is enough."""
        data = self._stories[card]
        return [(data[at], data[at + 1], data[at + 2]) for at in range(1, len(data), 3)]
