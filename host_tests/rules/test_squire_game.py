from random import Random

import pytest

from satchel.rules import RuleError
from satchel.rules.squire.bag import Item, cell_at
from satchel.rules.squire.cards import Face, Placement
from satchel.rules.squire.computer import EXPERT, NOVICE, Move
from satchel.rules.squire.game import CHOOSING, FREE_CARD, OVER, SHUFFLE, STORY, TURN_BACK, Game
from satchel.rules.squire.player import Player
from satchel.rules.squire.search import Search
from satchel_tools.balance.decks import RANDOM, play_game, play_move, study
from support.games import STOCK, bag, deck_pack

EASY, IMPOSSIBLE = "cells = 1, of = 'valuable'", "cells = 9, of = 'magic'"


def begun(size=8, players=2, story="encounter", need=EASY):
    """Like cards, each with one coin in its corner. They lie in order, the highest on top."""
    card = (
        f"story = '{story}'\nneeds = [{{ {need} }}]\nloot = '''\ncoin . . .\n. . . .\n. . . .'''\n"
    )
    pack = deck_pack(
        "solo_target = 3\n[squires.a]\nname = 'A'\n"
        + "".join(f"[cards.c{n}]\n{card}" for n in range(size))
    )
    game = Game(pack.deck, [0] * players, list(range(size)))
    for _ in range(players):
        assert game.stage == CHOOSING
        game.keep(0)
    game.shuffle(list(range(size)))
    return game


def beside(game, pile=0):
    game.place(Placement(pile, 0, cell_at(len(game.player().laid), 0)))


def test_set_up_keeps_one_of_two_returns_the_other_and_starts_two_piles():
    game = begun()
    assert [player.laid[0][0] for player in game.players] == [7, 5]
    assert (game.piles, game.stories, game.seat) == ([[6], [4]], [0, 1, 2, 3], 0)


def test_a_completed_story_takes_the_place_of_the_loot():
    game = begun()
    beside(game, 1)
    assert (game.piles, game.stories, game.seat) == ([[6], [3]], [0, 1, 2], 1)
    assert len(game.players[0].bag.items) == 2  # cells spend nothing


def test_an_unmet_story_gives_no_loot():
    with pytest.raises(RuleError, match="requirements"):
        beside(begun(need=IMPOSSIBLE))


def test_used_items_must_be_covered():
    game = begun(need="use = 1, of = 'valuable'")
    with pytest.raises(RuleError, match="cover the items used"):
        beside(game)
    game.place(Placement(0, 0, 0))
    assert len(game.players[0].bag.items) == 1


def test_a_failed_or_declined_story_goes_on_the_chosen_pile():
    game = begun()
    game.fail(1)
    assert (game.piles, game.seat) == ([[6], [4, 3]], 1)


def test_a_dungeon_stays_until_every_player_has_failed_it():
    game = begun(story="dungeon")
    game.fail(0)
    assert (game.stories[-1], game.piles, game.seat) == (3, [[6], [4]], 1)
    game.fail(1)
    assert (game.stories[-1], game.piles, game.seat) == (2, [[6], [4, 3]], 0)


def test_the_cards_under_the_loot_become_the_new_deck():
    game = begun()
    for pile in (0, 0, 1, 1):
        game.fail(pile)
    assert (game.stage, game.piles) == (SHUFFLE, [[2], [0]])
    game.shuffle([4, 0, 6, 7, 1, 2, 3, 5])
    assert (game.stage, game.stories) == (STORY, [4, 6, 1, 3])


def test_of_the_last_two_one_is_a_story_again_and_returns_to_the_empty_place():
    game = begun(size=4)
    assert game.stage == TURN_BACK
    game.turn_back(1)
    assert game.stories == [0]
    assert game.piles == [[2], []]
    assert game.asks_for_pile() is False
    game.fail(0)
    assert (game.stage, game.piles, game.seat) == (TURN_BACK, [[2], [0]], 1)


@pytest.mark.parametrize("takes", [True, False])
def test_the_last_card_is_free_for_the_next_player(takes):
    game = begun(size=4)
    game.turn_back(1)
    beside(game)
    assert (game.stage, game.seat, game.uses()) == (FREE_CARD, 1, [])
    beside(game) if takes else game.fail()
    assert (game.stage, game.totals(), game.winners()) == (
        (OVER, [3, 3], [0, 1]) if takes else (OVER, [3, 1], [0])
    )


def test_a_placement_starts_the_count_of_failures_anew():
    game = begun()
    game.fail(0)
    assert game.failures == 1
    beside(game)
    assert game.failures == 0


def test_the_game_ends_when_each_has_failed_twice_the_cards_left():
    game, failures = begun(size=5, need=IMPOSSIBLE), 0
    while game.stage != OVER:
        game.fail(0)
        failures += 1
    assert failures == 2 * (3 * 2)


def test_solo_needs_the_target():
    game = begun(players=1)
    assert game.winners() == []
    beside(game)
    game.stop()
    assert (game.stage, game.winners()) == (OVER, [0])


@pytest.mark.parametrize("batch", range(4))
def test_every_game_ends_with_every_card_accounted_for(batch, long):
    for seed in range(batch * 500, batch * 500 + (500 if long else 40)):
        random, deck = Random(seed), STOCK.deck
        game = Game(deck, random.sample(range(5), 1 + seed % 2), random.sample(range(14), 14))
        strength = {0: EXPERT, 1: NOVICE}.get(seed % 19, RANDOM)
        for _ in range(500):
            if game.stage == OVER:
                break
            play_move(game, strength, random)
            if game.stage != CHOOSING:
                laid = [card for player in game.players for card, _, _ in player.laid]
                assert sorted(laid + game.stories + game.piles[0] + game.piles[1]) == list(
                    range(14)
                )
        assert game.stage == OVER


def test_our_deck_is_in_balance(long):
    report = study(STOCK, range(250 if long else 40), Random(0))
    reached = {name: player["reached"]["value"] for name, player in report["players"].items()}
    assert 0.4 <= reached["expert"] <= 0.7
    assert reached["random"] < 0.05
    assert reached["random"] <= reached["novice"] < reached["expert"]
    assert report["squire_spread"] < (0.08 if long else 0.2)  # a few games scatter more
    assert 0.28 < report["junk"] < 0.38


def fresh(players=2):
    return Game(STOCK.deck, [0] * players, list(range(14)))


def chosen():
    game = fresh(1)
    game.keep(0)
    return game


MISUSES = {
    "no player": lambda: fresh(0),
    "too many players for the deck": lambda: fresh(8),
    "a squire that the deck lacks": lambda: Game(STOCK.deck, [5], list(range(14))),
    "a squire counted from the end": lambda: Game(STOCK.deck, [-1], list(range(14))),
    "a card twice in the first shuffle": lambda: Game(STOCK.deck, [0], [0] * 14),
    "cards without stories": lambda: Game(scoring_deck(), [0], [0, 1, 2, 3]),
    "a third card": lambda: fresh().keep(2),
    "a card counted from the end": lambda: fresh().keep(-1),
    "a shuffle that drops cards": lambda: chosen().shuffle([0, 1, 2]),
    "a story before the first turn": lambda: fresh().met(),
    "a third pile": lambda: begun().fail(2),
    "loot from a third pile": lambda: begun().place(Placement(-1, 0, 1)),
    "a card that the deck lacks": lambda: STOCK.deck.face(-1),
    "a card 5 wide": lambda: Face(5, []),
    "an item past the card's edge": lambda: Face(3, bag("sword < < <").items).pack(),
    "an unknown strength": lambda: Move(begun(), 7),
    "a move while a shuffle is due": lambda: Move(chosen(), EXPERT),
    "a search that keeps nothing": lambda: Search(bag("coin"), None, [], [], keep=0),
}


def scoring_deck():
    card = "loot = '''\ncoin . . .\n. . . .\n. . . .'''\n"
    cards = "".join(f"[cards.c{n}]\n{card}" for n in range(4))
    return deck_pack("[squires.a]\nname = 'A'\n" + cards).deck


@pytest.mark.parametrize("misuse", MISUSES)
def test_misuse_is_refused(misuse):
    with pytest.raises(RuleError):
        MISUSES[misuse]()


def test_any_number_of_quarter_turns_works():
    upright = STOCK.deck.face(0)
    assert [upright.turned(n).pack() for n in (-1, 4, 6)] == [
        upright.turned(n).pack() for n in (3, 0, 2)
    ]
    game = begun()
    game.place(Placement(0, 4, 1))
    assert game.players[0].laid[1][1] == 0


def test_a_move_thinks_by_itself_and_is_made_only_once():
    game = begun(players=1)
    move = Move(game, EXPERT)
    move.play()
    assert len(game.players[0].laid) == 2
    with pytest.raises(RuleError, match="moved on"):
        move.play()


@pytest.mark.parametrize("seed", range(10))
def test_a_bag_that_is_made_anew_is_the_one_that_was_laid_card_by_card(seed):
    random, deck = Random(seed), STOCK.deck
    played, anew = Player(deck.squires[0]), Player(deck.squires[0])
    for card in range(12):  # anywhere, so that items are covered in part too
        turn, at = random.randrange(4), cell_at(random.randint(-4, 4), random.randint(-4, 4))
        played.lay(card, deck.face(card).turned(turn), turn, at)
    anew.lay_all(played.laid, deck)
    assert [(item.kind, item.cells) for item in anew.bag.items] == [
        (item.kind, item.cells) for item in played.bag.items
    ]
    assert {cell: item and item.first for cell, item in anew.bag.cells.items()} == {
        cell: item and item.first for cell, item in played.bag.cells.items()
    }


def layout(player):
    items = sorted((item.cells, item.kind.number) for item in player.bag.items)
    return items, {cell: item and item.first for cell, item in player.bag.cells.items()}


class Noting:
    """The stock deck, with a list of the cards that were read."""

    def __init__(self):
        self.kinds, self.read = STOCK.deck.kinds, []

    def face_data(self, card):
        self.read.append(card)
        return STOCK.deck.face_data(card)


@pytest.mark.parametrize("seed", range(10))
def test_taking_a_card_back_reads_few_cards_and_leaves_the_bag_as_it_was(seed):
    (player,), noting = play_game(STOCK.deck, [0], RANDOM, Random(seed)).players, Noting()
    cards = len(player.laid)
    while laid := player.laid[:-1]:
        anew = Player(player.squire)
        player.lay_all(laid, noting)
        anew.lay_all(laid, STOCK.deck)
        assert (player.laid, layout(player)) == (laid, layout(anew))
    assert len(noting.read) <= 5 * (cards - 1)


def test_a_saved_bag_is_made_when_it_is_looked_at_and_of_only_the_items_that_show(monkeypatch):
    (played,), noting = play_game(STOCK.deck, [0], RANDOM, Random(0)).players, Noting()
    made, resumed = [], Player(played.squire)
    monkeypatch.setattr("satchel.rules.squire.cards.Item", lambda *a: made.append(a) or Item(*a))
    resumed.lay_all(played.laid, noting)
    assert noting.read == []
    assert layout(resumed) == layout(played)
    assert (len(noting.read), len(made)) == (len(played.laid), len(played.bag.items))
