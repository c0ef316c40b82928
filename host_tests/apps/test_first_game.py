"""What the screens tell somebody who plays for the first time."""

import pytest

from satchel.apps.dungeon.screens.turn import OfferScreen, RollScreen
from satchel.apps.squire.editor.placing import Placing
from satchel.apps.squire.game.rival import Thinking
from satchel.apps.squire.game.story import Loot, StoryScreen
from satchel.apps.squire.views.summary import Summary
from satchel.ui.buttons import DOWN, RIGHT, UP, A, B
from satchel_tools.bench.sessions.steps import add_people
from satchel_tools.sim.routines.cards import squire_press, squire_table, start_game, teach_card
from satchel_tools.sim.routines.dungeon import start_dungeon
from satchel_tools.sim.routines.editor import use_palette
from support.games import face
from support.looking import Looking


def at_the_set_up(language="en"):
    guide = Looking(3, language)
    guide.choose("home.squire", "squire.game")
    return guide


def play_until(guide, screen):
    while not isinstance(guide.gadget.screen, screen):
        squire_press(guide)


def title(guide):
    """As it is drawn, which may be shorter than it is spoken."""
    return next(text for _, y, text, font, _ in guide.gadget.canvas.texts if font and y == 1)


@pytest.mark.parametrize(
    ("language", "alone", "together", "ending"),
    [
        ("en", "53 points to win", "best bag wins", "no card is left"),
        ("ko", "53점을 모으면", "높으면 이겨요", "카드가 떨어지"),
    ],
)
def test_the_set_up_and_the_rules_give_the_aim_and_the_ending(language, alone, together, ending):
    guide = at_the_set_up(language)
    assert alone in guide.text()
    guide.keys(DOWN, RIGHT)
    assert together in guide.text()
    assert ending in guide.text()
    guide.option("ui.rules")
    guide.key(A)
    assert ending in " ".join(guide.text().split())


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_set_up_gives_the_aim_and_the_ending_beside_the_players_too(language):
    guide = Looking(3, language)
    add_people(guide)
    guide.choose("home.squire", "squire.game")
    say = guide.gadget.kit.say
    assert say("ui.players") in guide.text()
    for aim in (say("game.target", 53), say("game.aim_short")):
        assert aim in guide.text()
        assert say("game.ends") in guide.text()
        guide.point_at("")
        guide.key(RIGHT)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_down_names_each_item_on_offer_and_its_class(language):
    guide = at_the_set_up(language)
    start_game(guide, "solo")
    left, right = squire_table(guide).game.faces()
    guide.keys(RIGHT, DOWN)
    say, rows = guide.gadget.kit.say, guide.gadget.screen.rows
    names = {say("kind." + item.kind.id) for item in [*left.items, *right.items]}
    assert sorted(row.label for row in rows) == sorted(names)
    assert rows[0].label == say("kind." + right.items[0].kind.id)
    assert {row.label: row.value for row in rows}[say("kind.coin")] == say("class.valuable")
    guide.keys(*[DOWN] * len(rows), A)
    guide.on(Summary)
    guide.keys(B, B)
    assert guide.gadget.screen.at == 1


def test_the_loot_shows_the_hint_key():
    guide = at_the_set_up()
    start_game(guide, "solo")
    assert "↑ Bags ↓ Items" in guide.text()
    play_until(guide, Loot)
    assert "↑ Hint ↓ Items" in guide.text()
    guide.key(UP)
    assert guide.on(Placing).hint == 0


@pytest.mark.parametrize(("language", "name"), [("en", "P{}: "), ("ko", "{}번: ")])
def test_each_turn_of_two_players_begins_with_the_movers_name(language, name):
    guide, movers = at_the_set_up(language), []
    start_game(guide, "two")
    while not squire_table(guide).is_finished():
        if guide.gadget.screen.guarded:
            movers.append(squire_table(guide).game.seat + 1)
            assert title(guide).startswith(name.format(movers[-1]))
        squire_press(guide)
    assert movers[:4] == [1, 2, 1, 2]


def test_the_computers_turn_is_called_the_computers():
    guide = at_the_set_up()
    start_game(guide, "novice")
    play_until(guide, StoryScreen)
    assert title(guide).startswith("P1: ")
    play_until(guide, Thinking)
    assert "\nA Computer " in guide.text()


@pytest.mark.parametrize("is_laid", [False, True])
def test_a_taught_card_is_corrected_from_the_scorekeeper(is_laid):
    guide = Looking()
    guide.choose("home.squire", "squire.keeper", "ui.start")
    guide.key(A)
    teach_card(guide, face("coin ring . . / . . . . / . . . ."))
    guide.keys(*[A] * is_laid)
    guide.option("squire.correct_card")
    guide.power_cycle()
    guide.key(A)
    guide.choose("squire.correct")
    guide.keys(A, A)
    use_palette(guide, "ring")
    use_palette(guide, "done")
    if is_laid:
        assert "2 → 3" in guide.text()
        guide.key(A)
    guide.key(B)
    guide.keys(*[A] * (not is_laid))
    assert [item.kind.id for item in guide.on(Summary).players[0].bag.items] == ["ring", "ring"]


@pytest.mark.parametrize(("language", "wild"), [("en", "7 = any room"), ("ko", "7은 아무 칸")])
def test_a_7_is_shown_to_be_wild_and_stays_so_as_a_free_chance(language, wild):
    guide = Looking(language=language)
    start_dungeon(guide, 2)
    guide.throw(3, 4)
    assert wild in title(guide)
    guide.key(B)
    assert guide.on(OfferScreen).free
    assert wild in title(guide)
    guide.key(A)
    guide.throw(4, 6)
    assert wild not in guide.text()


def test_a_computers_seat_does_not_say_your_turn():
    guide = Looking()
    start_dungeon(guide, 2, computers=[2])
    guide.throw(4, 6)
    guide.tap(A)
    titles = set()
    for _ in range(100):
        guide.wait(50)
        if guide.gadget.screen.seat == 1:
            titles.add(guide.text().split(" ♥")[0])
    assert "Player 2's turn" in titles
    assert not any("Your" in each for each in titles)
    guide.settle()
    assert isinstance(guide.gadget.screen, RollScreen | OfferScreen)


@pytest.mark.parametrize(
    "key", ["gets", "carried", "had_to_use", "free", "wild", "misses", "woke", "stranded"]
)
def test_what_any_seat_may_show_speaks_to_nobody(key):
    assert "you" not in Looking().gadget.kit.say("dungeon." + key).lower()
