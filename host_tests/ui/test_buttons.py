import pytest

from satchel.ui.buttons import DOWN, MENU, UP, A, B, Buttons


def presses(edges, until, start=0, period=1 << 30):
    """Edges are (time, button, down). The core is called every millisecond."""
    buttons, found = Buttons(), []
    for time in range(until):
        now = (start + time) % period
        found += [
            (time, b)
            for b, _ in buttons.feed(now, [(b, down, now) for at, b, down in edges if at == time])
        ]
    return found


def bouncing(time, button, down):
    return [(time + n, button, down != bool(n % 2)) for n in range(7)]


def test_a_bouncing_contact_gives_one_press_on_its_first_edge():
    assert presses(bouncing(5, A, True) + bouncing(90, A, False), 300) == [(5, A)]


def test_b_acts_on_release_and_held_opens_the_menu_instead():
    assert presses([(0, B, True), (100, B, False), (200, B, True), (900, B, False)], 1000) == [
        (108, B),
        (700, MENU),
    ]


@pytest.mark.parametrize("gap", [1, 7])
@pytest.mark.parametrize("at", [15, 200, 399, 499])
def test_a_contact_that_opens_for_a_moment_in_mid_hold_is_no_release(at, gap):
    def worn(button):
        edges = [(0, button, True), (at, button, False), (at + gap, button, True)]
        return [b for _, b in presses([*edges, (650, button, False)], 900)]

    assert (worn(B), worn(UP), worn(A)) == ([MENU], [UP] * 4, [A])


def test_a_release_just_before_the_hold_or_repeat_is_due_counts_from_when_it_began():
    assert presses([(0, B, True), (497, B, False)], 600) == [(505, B)]
    assert presses([(0, UP, True), (397, UP, False)], 600) == [(0, UP)]


def test_while_a_release_is_in_doubt_no_deadline_is_overdue():
    buttons = Buttons()
    buttons.feed(501, [(B, True, 0), (B, False, 497)])
    assert buttons.deadlines() == [505]


def test_a_held_direction_repeats_and_a_does_not():
    assert presses([(0, UP, True), (650, UP, False)], 900) == [
        (0, UP),
        (400, UP),
        (500, UP),
        (600, UP),
    ]
    assert presses([(0, A, True)], 900) == [(0, A)]


def test_a_press_shorter_than_the_bounce_is_not_lost():
    assert presses([(0, B, True), (0, B, False)], 100) == [(20, B)]


def test_a_bounce_whose_last_edge_is_held_up_by_an_erase_is_no_press():
    edges = [(0, A, True), (30, A, False), (31, A, True), (76, A, False), (100, A, True)]
    assert presses(edges, 200) == [(0, A), (100, A)]


def test_a_press_soon_after_one_that_was_seen_late_is_not_lost():
    assert presses([(75, A, True), (75, A, False), (100, A, True)], 200) == [(75, A), (100, A)]


def test_a_stuck_button_does_not_block_the_others_or_repeat_for_ever():
    assert presses([(0, UP, True), (450, A, True), (480, A, False)], 2000) == [
        (0, UP),
        (400, UP),
        (450, A),
    ]
    assert presses([(0, DOWN, True)], 40_000)[-1][0] < 21_000


@pytest.mark.parametrize("period", [1 << 29, 1 << 30])
def test_tick_wrap_around_changes_nothing(period):
    edges = [*bouncing(5, UP, True), (700, UP, False), (720, B, True), (1400, B, False)]
    for before in (3, 300, 1000):
        assert presses(edges, 1500, period - before, period) == presses(edges, 1500)
