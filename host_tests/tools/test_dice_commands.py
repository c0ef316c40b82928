"""`satchel roll` and `satchel odds` with pasted text, and the table of odds."""

import pytest

from support.command import as_json, output, refusal


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("/roll 1d20+5", "d20+5"),
        ("/R 2d20kh1 + 5 # to hit [1d4]", "2d20kh1+5"),
        ("!r 3 2d6", "3x2d6"),
        ("[[1d20+5]]", "d20+5"),
        ("[[d4+1]]*2", "(d4+1)*2"),
        ("[[2d6[fire]+3[힘]]]", "2d6+3"),
        ("2d6 [cold damage] + d4", "2d6+d4"),
        ("[[d%]]", "d%"),
    ],
)
def test_a_pasted_roll_is_the_same_as_a_clean_one(pasted, clean):
    assert as_json("roll", pasted)["expression"] == clean
    assert output("odds", pasted) == output("odds", clean)


@pytest.mark.parametrize("text", ["2d6[+3]", "d20 [1d4]", "d20[+dF]", "2d6[x]1", "d20[x]d4"])
def test_a_label_never_hides_or_joins_a_number(text):
    assert " at '" in refusal("roll", text)


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("!r 1d20+5 adv", "2d20kh1"),
        ("d20 dis", "2d20kl1"),
        ("4d6r1", "ro to reroll once"),
        ("2d6x10", "To multiply"),
        ("7 (2d6 + 3)", "Leave out the average"),
        ("1d8+3 slashing damage", "Put # before"),
    ],
)
def test_a_habit_of_other_rollers_gets_advice(command, text, advice):
    assert advice in refusal(command, text)


def test_a_sum_without_dice_has_no_gap_for_them():
    assert output("roll", "(1+2)*3") == "(1+2)*3 = 9\n"


def test_rare_totals_share_a_row_and_are_not_called_impossible():
    rows = [line.split() for line in output("odds", "10d6").splitlines()[1:-1]]
    assert rows[0] == ["10", "to", "15", "<0.01%", "100.00%"]
    assert rows[1] == ["16", "0.01%", ">99.99%"]
    assert rows[-1] == ["55", "to", "60", "<0.01%", "<0.01%"]
    assert [row[0] for row in rows[1:-1]] == [str(total) for total in range(16, 55)]
    assert len(as_json("odds", "10d6")) == 51
