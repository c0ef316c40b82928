"""Slips while a bag is keyed in, and how each is mended."""

from random import Random

import pytest

from satchel.apps.squire.editor.cell_cursor import CellCursor
from satchel.apps.squire.editor.draft import Draft
from satchel.apps.squire.editor.item_edits import Carry, NoRoom, Trace
from satchel.apps.squire.editor.typewriter import Typewriter
from satchel.apps.squire.scorer.bag_editor import BagEditor
from satchel.rules.squire.bag import ROW, Item, cell_at, position
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel_tools.sim.player import LONG_MS
from satchel_tools.sim.routines.editor import type_items, use_palette
from support.games import STOCK, bag, layout, review
from support.looking import Looking


def typed(text):
    guide = Looking(route="bag")
    guide.key(A)
    type_items(guide, bag(text).items)
    return guide


def draft(guide):
    return BagEditor(guide.gadget.navigator.mode).draft


def holds(guide, text):
    return layout(draft(guide).bag.items) == layout(bag(text).items)


def use(guide, *steps):
    for step in steps:
        use_palette(guide, step)


def mend(guide, arrows, action):
    use(guide, "mend")
    guide.keys(*arrows, A)
    guide.choose(action)


def test_after_finish_and_edit_b_takes_back_only_the_new_items():
    guide = typed("coin ring")
    use(guide, "done")
    guide.key(LEFT)
    use(guide, "skull")
    guide.key(B)
    assert holds(guide, "coin ring")
    guide.key(B)
    assert "Goal 25" in guide.text()


def test_b_takes_back_items_where_the_last_decision_was_another():
    guide = typed("coin ring skull")
    guide.option("squire.change_squire")
    guide.choose("Scholar")
    guide.keys(B, B)
    assert holds(guide, "coin")
    assert guide.gadget.navigator.mode.sitting.seat.squire_card.ref == "odd-jobs.scholar"
    guide.option("ui.undo")
    assert holds(guide, "coin ring skull")


def test_b_goes_on_past_the_oldest_undo_step_and_then_leaves():
    guide = typed("coin ring")
    guide.gadget.navigator.mode.journal.past.clear()
    guide.keys(B, B)
    assert draft(guide).bag.items == []
    assert guide.text().endswith("B Back")
    guide.key(B)
    assert guide.gadget.navigator.route == "squire"


def at_a_hole():
    guide = typed("coin skull ring / coin ring coin")
    mend(guide, (UP, LEFT, LEFT), "edit.replace")
    use(guide, "sword")
    return guide


def test_a_long_item_without_room_is_refused_and_keeps_its_shape():
    guide = at_a_hole()
    assert "no room" in guide.text()
    guide.key(A)
    assert holds(guide, "coin . ring / coin ring coin")
    use(guide, "potion", "sword")
    assert holds(guide, "coin potion ring / coin ring coin sword < <")


def test_an_item_without_room_can_be_drawn_smaller():
    guide = at_a_hole()
    guide.on(NoRoom)
    guide.key(RIGHT)
    guide.power_cycle()
    guide.key(A)
    assert holds(guide, "coin sword ring / coin ring coin")


def test_a_turn_without_room_says_so():
    guide = typed("dagger < / coin")
    mend(guide, (UP,), "edit.turn")
    assert "no room" in guide.text()


@pytest.mark.parametrize(
    ("action", "then", "result"),
    [
        ("edit.replace", ["ring"], "coin ring coin / skull feather potion"),
        ("edit.replace", ["skip"], "coin . coin / skull feather potion"),
        ("ui.delete", [], "coin . coin / skull feather potion"),
        ("edit.push", [], "coin . helmet coin / skull feather potion"),
        ("edit.insert", ["chest"], "coin chest < helmet coin / skull feather potion"),
        ("edit.insert", ["shield"], "coin shield helmet coin / skull ^ feather potion"),
        ("edit.insert", ["skip"], "coin . helmet coin / skull feather potion"),
        ("edit.move", [UP, A], ". helmet / coin . coin / skull feather potion"),
        ("edit.shape", [UP, A], ". helmet / coin ^ coin / skull feather potion"),
    ],
)
def test_after_a_mend_typing_goes_on_where_it_stopped(action, then, result):
    guide = typed("coin helmet coin / skull feather")
    mend(guide, (UP, LEFT), action)
    for step in then:
        guide.power_cycle()
        use(guide, step) if isinstance(step, str) else guide.key(step)
    use(guide, "potion")
    assert holds(guide, result)


def test_turning_a_mended_item_leaves_the_cursor_alone():
    guide = typed("coin helmet . coin / skull . ring")
    mend(guide, (UP, LEFT, LEFT), "edit.replace")
    use(guide, "dagger", "turn", "potion")
    assert holds(guide, "coin dagger . coin / skull ^ ring potion")


def test_a_hole_is_filled_on_a_detour():
    guide = typed("coin . coin / skull")
    mend(guide, (UP,), "edit.here")
    use(guide, "ring", "potion")
    assert holds(guide, "coin ring coin / skull potion")


def test_the_cursor_moves_with_its_own_row():
    guide = typed("coin . ring")
    mend(guide, (LEFT,), "edit.pull")
    use(guide, "potion")
    mend(guide, (), "edit.lower")
    use(guide, "skull")
    assert holds(guide, "coin ring potion skull")
    assert draft(guide).bag.items[0].first == ROW


def keys_for(items):
    """What is typed for a bag: items, "skip" and "row"."""
    sheet, steps = Draft(()), []
    for item in sorted(items, key=lambda item: item.first):
        while sheet.cursor != item.first:
            steps.append("row" if position(item.first)[1] > position(sheet.cursor)[1] else "skip")
            sheet.new_row() if steps[-1] == "row" else sheet.skip()
        steps.append(item)
        assert sheet.put(item)
    return steps


def played(steps):
    """None if an item has no room as it lies, which the player would notice at once."""
    sheet = Draft(())
    for step in steps:
        if isinstance(step, Item):
            if not sheet.put(step.moved(sheet.cursor - step.first)):
                return None
        else:
            sheet.new_row() if step == "row" else sheet.skip()
    return sheet


def with_uprights(random):
    whole = Draft([Item(STOCK.kinds["coin"], [0])])
    for cell in (cell_at(x, y) for y in range(5) for x in range(7)):
        shape = random.choice(([0], [0], [0], [0, ROW], [0, ROW], [0, ROW, 2 * ROW], [0, 1], None))
        if shape and not any(cell + each in whole.bag.cells for each in shape):
            whole.bag.add(Item(random.choice(STOCK.known).kind, [cell + each for each in shape]))
    return whole.bag.items


def test_a_shift_gives_the_bag_that_typing_without_the_slip_would_have():
    mended = 0
    for seed in range(150):
        random = Random(seed)
        steps = keys_for(with_uprights(random))
        at = random.randrange(1, len(steps) // 2)
        right, where = played(steps), played(steps[:at]).cursor
        slipped = steps[:at] + steps[at + 1 :], [*steps[:at], "skip", *steps[at:]]
        for wrong, by in zip(map(played, slipped), (1, -1), strict=True):
            if not wrong or (by == 1 and steps[at] == "row"):
                continue
            if by == 1 and steps[at] != "skip":
                wrong.start_detour(where, True)
                assert wrong.put(steps[at])
            else:
                assert wrong.shift(where, by)
            assert (layout(wrong.bag.items), wrong.cursor) == (
                layout(right.bag.items),
                right.cursor,
            )
            mended += 1
    assert mended > 80


TRUE_ROWS = "coin . shield ring skull potion ring / ring coin ^ skull . coin feather / "
TRUE_ROWS += "skull ring coin potion feather ring coin / coin potion ring"


@pytest.mark.parametrize("way", [[(UP, LONG_MS)], [(LEFT,)] * 3], ids=["hold", "left"])
def test_a_cell_skipped_three_rows_earlier_beside_an_upright_takes_at_most_10_presses(way):
    guide = typed(TRUE_ROWS.replace("coin . shield", "coin shield").replace("coin ^", "^ coin"))
    guide.presses = 0
    for key in way:
        guide.key(*key)
    guide.keys(UP, UP, LEFT, LEFT, A, RIGHT)
    assert guide.presses == len(way) + 6
    use(guide, "skull")
    assert holds(guide, TRUE_ROWS + " skull")


def test_any_cell_of_the_four_rows_above_in_the_reviews_bag_is_shifted_in_10_presses():
    guide = typed("coin")
    guide.key(B)
    type_items(guide, review().bag.items)
    guide.key(UP, 2000)  # however long it is held
    x, y = position(guide.on(CellCursor).cell)
    rows = range(position(draft(guide).cursor)[1] - 4, position(draft(guide).cursor)[1])
    assert max(1 + abs(x - to) + abs(y - row) + 2 for row in rows for to in range(9)) == 10


def test_the_grid_shows_in_empty_cells():
    columns = typed("coin").port.surface.columns
    lines = [x for x in range(15, 80) if columns[x] >> 24 & 1]
    assert lines == [20, 30, 40, 50, 60, 70]


def test_a_drawn_shape_is_kept_for_the_next_sitting():
    guide = typed("ring < / ^ .")
    guide.option("squire.new_bag")
    guide.keys(A, A)
    guide.power_cycle()
    use(guide, "ring")
    assert holds(guide, "ring < / ^ .")


@pytest.mark.parametrize(("action", "screen"), [("edit.shape", Trace), ("edit.move", Carry)])
def test_a_half_finished_mend_survives_a_power_cut(action, screen):
    guide = typed("coin ring")
    mend(guide, (LEFT,), action)
    guide.keys(DOWN, RIGHT)
    before = guide.port.surface.pages()
    guide.power_cycle()
    assert (type(guide.gadget.screen), guide.port.surface.pages()) == (screen, before)
    guide.key(B)
    guide.on(Typewriter)
    assert holds(guide, "coin ring")
