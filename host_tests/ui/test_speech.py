"""What a screen reader hears."""

import re

import pytest

from satchel.apps.squire.model import teaching
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.views.describe_cards import describe_face
from satchel.ui.buttons import DOWN, LEFT, RIGHT, A
from satchel_tools.sim.finger import Finger
from satchel_tools.sim.routines.cards import find_card, start_keeper
from satchel_tools.sim.routines.tracker import open_set_up, score_round, start_tracker
from satchel_tools.sim.stock_kit import stock_kit
from support.apps import TOURS
from support.games import face
from support.looking import Looking
from support.my_deck import CELLAR, FERRY, add, visit
from support.tour import Tour


def test_a_card_is_its_items_in_reading_order_with_their_places():
    assert describe_face(Library(stock_kit()), FERRY, "Card", True) == (
        "Card, chosen: Scroll, row 1 column 1 to 2; Dagger, row 1 to 2 column 4; "
        "Coin, row 2 column 1; Helmet, row 2 column 3; Coin, row 3 column 1; "
        "Ring, row 3 column 2; Skull, row 3 column 4"
    )
    bent = face("bow < . . / ^ . . . / . . . .")
    assert describe_face(Library(stock_kit()), bent, "Card").endswith("column 1 to 2, 3 cells")


@pytest.mark.parametrize(
    ("language", "left", "right"),
    [
        ("en", "Left card, chosen: ", "Right card, chosen: "),
        ("ko", "왼쪽 카드, 선택됨: ", "오른쪽 카드, 선택됨: "),
    ],
)
def test_the_loot_names_its_items_and_which_card_is_chosen(language, left, right):
    guide = Looking(3, language)
    guide.choose("home.squire", "squire.game", "ui.start")
    while type(guide.gadget.screen).__name__ != "Loot":
        guide.key(A)
    loot, hears = guide.gadget.screen, Finger(guide).hears
    for line, card in zip(hears()[1:3], loot.faces, strict=True):
        assert all(loot.table.library.kind_name(item.kind) in line for item in card.items)
    assert hears()[1].startswith(left)
    guide.key(RIGHT)
    assert hears()[2].startswith(right)
    assert not hears()[1].startswith(left)


def test_a_card_that_slides_says_where_it_lies_and_what_it_does():
    guide = Looking()
    library = Library(stock_kit(guide.storage))
    for card in (FERRY, CELLAR):
        teaching.save_card(library, card)
    visit(guide, "keeper")
    start_keeper(guide, 1, "", "")
    add(guide, 1)
    guide.key(A)
    find_card(guide, 2)
    guide.key(A)
    hears = Finger(guide).hears
    assert (
        hears()[0] == "The card's top left corner: row 1, column 1. The bag is 3 high and 4 wide."
    )
    guide.keys(DOWN, DOWN)
    assert hears()[2] == "Covers: Coin, Ring, Skull"
    guide.keys(LEFT, LEFT)
    assert hears()[0].startswith("The card's top left corner: row 3, 2 left of the first column.")
    assert hears()[2] == "No good item is all on the bag"


def test_each_players_total_has_its_name():
    guide = Looking()
    open_set_up(guide, "score-pad", 2)
    start_tracker(guide)
    score_round(guide, [12, 7])
    assert [line.split(",")[0] for line in Finger(guide).hears()[:2]] == [
        "Player 1: Total 12",
        "Player 2: Total 7 (+7)",
    ]
    guide.key(DOWN)
    assert Finger(guide).hears()[2] == "Total: Player 1 12, Player 2 7"


def test_a_dungeons_hp_and_dice_are_apart_from_its_rooms():
    guide = Looking()
    guide.choose("home.dungeon", "ui.start")
    hp = guide.gadget.screen.sheet.hp
    guide.throw(4, 6)
    heard = Finger(guide).hears()
    assert heard[1].startswith(f"HP {hp}")
    assert "[4] [6] Total 10" in heard


def test_a_dungeons_map_is_heard_as_the_pawn_the_rooms_left_and_each_rooms_paths():
    guide = Looking()
    guide.choose("home.dungeon", "ui.start")
    sheet = guide.gadget.screen.sheet
    sheet.walk(1, 0)
    sheet.clear(sheet.dungeon.rooms[2], sheet.dungeon.items[0])
    guide.key(DOWN)
    assert Finger(guide).hears()[2:-1] == [
        "Goblin",
        "Number: 6",
        "Paths to: Warrior, Treasure Chest, Goblin Assassin locked",
        "Stands in: Goblin",
        "To clear: 3, 6, 8, 9, 10, 12",
        "Has: Warrior: 3 dice, Potion",
    ]
    guide.key(RIGHT)
    assert Finger(guide).hears()[2:4] == ["Treasure Chest", "Cleared"]
    guide.key(RIGHT)
    assert Finger(guide).hears()[4] == "Paths to: Treasure Chest, Goblin Shaman for 1 HP"


def test_a_screen_that_cannot_describe_itself_is_reported_like_any_crash():
    guide = Looking()
    guide.choose("home.dice")
    guide.expects_crash, guide.gadget.screen.describe_parts = True, lambda _: 1 / 0
    assert Finger(guide).hears()[0] == "Something broke"
    assert b"ZeroDivisionError" in guide.storage.records["crash"]


class Listening(Tour):
    def shot(self, *buttons):
        super().shot(*buttons)
        canvas, heard = self.gadget.canvas, Finger(self).hears()
        for _, _, text, font, _ in canvas.texts:
            if font is canvas.huge:
                named = [line for line in heard if re.search(r"[^\W\d].*" + re.escape(text), line)]
                assert named, f"{text} has no name in {heard}"


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", TOURS)
def test_every_large_number_follows_a_name(name, language):
    tour = Listening(language)
    tour.pictured = {"StoryScreen"}
    TOURS[name](tour)
    assert tour.shots
