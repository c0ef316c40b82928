from random import Random

import pytest

from satchel.apps.squire.scorer.bag_editor import BagEditor
from satchel.apps.squire.views.check import Check
from satchel.apps.squire.views.score_screen import ScoreScreen
from satchel.rules.squire.bag import ROW, Bag, Item, bounds, cell_at
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.sim.routines.cards import enter_scholar
from satchel_tools.sim.routines.editor import type_items, use_palette
from satchel_tools.sim.stock_kit import stock_kit
from support.games import STOCK, bag, layout, review
from support.looking import Looking


def opened(squire="Scholar"):
    guide = Looking()
    guide.choose("home.squire", "squire.bag", squire)
    return guide


def entered(guide):
    return layout(BagEditor(guide.gadget.navigator.mode).draft.bag.items)


def keyed_in(items):
    guide = opened()
    guide.presses = 0
    type_items(guide, items)
    use_palette(guide, "done")
    assert entered(guide) == layout(items)
    return guide


def test_the_reviews_bag_takes_at_most_200_presses_and_scores_26():
    guide = keyed_in(review().bag.items)
    assert guide.presses <= 200
    guide.power_cycle()
    assert guide.text().split("\n")[1:5] == [
        "Items +31",
        "Pairs +6 26",
        "Bonus +2",
        "Junk -13 Next player →",
    ]


SHAPES = {row[0]: row[4] for row in stock_kit().content("kinds")}


def ragged(seed):
    """50 items of their usual sizes, lying either way, in rows that start and end anywhere."""
    random = Random(seed)
    while True:
        rows = [range(random.randint(0, 3), random.randint(9, 12)) for _ in range(13)]
        free, whole = [cell_at(x, y) for y, row in enumerate(rows) for x in row], Bag()
        for at in random.sample(free, len(free)):
            known, step = random.choice(STOCK.known), random.choice((1, ROW))
            cells = [at + step * n for n in range(len(SHAPES[known.kind.number]))]
            if len(whole.items) < 50 and all(
                cell in free and cell not in whole.cells for cell in cells
            ):
                whole.add(Item(known.kind, cells))
        if (len(whole.items), bounds(whole.cells)[2:]) == (50, (12, 13)):
            return whole.items


@pytest.mark.parametrize("seed", range(10))
def test_a_ragged_12_by_13_bag_of_50_items_takes_at_most_320_presses(seed):
    assert keyed_in(ragged(seed)).presses <= 320


def test_items_of_any_shape_can_be_entered():
    items = bag(". chest . sword < / > ^ < ^ < / bow < . . . / ^ coin . bow <").items
    assert entered(keyed_in(items)) == layout(items)


def mend(guide, arrows, action):
    use_palette(guide, "mend")
    guide.keys(*arrows, A)
    guide.choose(action)


def test_a_wrong_cell_and_a_skipped_one_are_mended_in_place():
    guide = opened()
    type_items(guide, bag("coin skull ring / potion potion").items)
    mend(guide, (UP, LEFT), "edit.replace")
    use_palette(guide, "coin")
    mend(guide, (UP,), "edit.insert")
    use_palette(guide, "feather")
    use_palette(guide, "skull")
    assert entered(guide) == layout(bag("coin coin feather ring / potion potion skull").items)


def test_the_grid_grows_in_all_four_directions():
    guide = opened()
    use_palette(guide, "coin")
    for arrows in ([LEFT] * 10, [UP] * 6, [RIGHT] * 20, [DOWN] * 12):
        mend(guide, arrows, "edit.here")
        use_palette(guide, "ring")
    guide.power_cycle()
    assert bounds(BagEditor(guide.gadget.navigator.mode).draft.bag.cells) == (-9, -6, 24, 13)


def test_a_shift_that_would_lose_an_item_is_refused():
    guide = opened()
    type_items(guide, bag("coin shield / ring ^").items)
    mend(guide, (LEFT, LEFT), "edit.raise")
    assert "no room" in " ".join(guide.text().split())
    assert entered(guide) == layout(bag("coin shield / ring ^").items)


def test_b_takes_back_the_last_item():
    guide = opened()
    type_items(guide, bag("coin ring").items)
    guide.key(B)
    assert entered(guide) == layout(bag("coin").items)


def test_the_check_shows_all_that_is_counted_and_adds_up():
    guide = keyed_in(ragged(0))
    total = guide.on(ScoreScreen).points["total"]
    guide.key(A)
    check, singles = guide.on(Check), []
    for at in range(len(check.steps)):
        assert all(check.view.shows(cell) for item in check.counted(at) for cell in item.cells)
        singles += check.counted(at) if check.part(at) in ("items", "junk") else []
        last = guide.text()
        guide.key(A)
    assert len(singles) == len(set(singles)) == 50
    assert f"= {total}" in last


def test_the_abilities_of_the_owners_card_can_be_set():
    guide = opened("squire.new_squire")
    enter_scholar(guide)
    type_items(guide, review().bag.items)
    use_palette(guide, "done")
    assert guide.on(ScoreScreen).points["total"] == 26
    guide.option("squire.change_squire")
    guide.choose("squire.nobody")
    assert guide.on(ScoreScreen).points["total"] == 22
