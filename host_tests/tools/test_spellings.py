"""Keywords match in any case, and a number in quotes is that number."""

import re

import pytest

from satchel_tools.boards.profile import board_ids, load_board
from satchel_tools.packs import read_pack
from satchel_tools.paths import BOARDS, CONTENT
from support import EXAMPLES
from support.command import refusal

PACKS = sorted([*(CONTENT / "packs").glob("*.toml"), EXAMPLES / "every-key.toml"])
KEYWORDS = r'\b(kind|wins|story|of|roomy|outnumber|class|icon|module|driver|bus|like) = ("[\w-]+")'
TRACKER = 'kind = "tracker"\nid = "a"\nname = "A"\n'


def respelt(text):
    """Its keywords in capitals, and its numbers, true and false in quotes."""
    text = re.sub(KEYWORDS, lambda found: f"{found[1].title()} = {found[2].upper()}", text)
    parts = re.split(r'(?s)(""".*?"""|"[^"\n]*"|#[^\n]*)', text)
    value = r"(?<=[=,\[] )(-?\d\w*|true|false)\b(?! =)|(?<=\[)-?\d+"
    parts[::2] = [re.sub(value, lambda found: f'"{found[0].upper()}"', part) for part in parts[::2]]
    return "".join(parts)


@pytest.mark.parametrize("path", PACKS, ids=lambda path: path.stem)
def test_a_pack_compiles_to_the_same_however_it_is_spelt(path, write):
    text = respelt(path.read_text("utf-8"))
    assert re.search(r'Kind = "[A-Z]+"', text)
    assert not re.search(r"= \d", re.sub(r'"[^"\n]*"', "", text))  # outside a formula
    assert read_pack(write("a.toml", text)).shared() == read_pack(path).shared()


@pytest.mark.parametrize("board", board_ids())
def test_a_profile_is_the_same_however_it_is_spelt(board, write):
    text = respelt((BOARDS / f"{board}.toml").read_text("utf-8"))
    own = load_board(str(write(f"{board}.toml", text))).source()
    assert own == load_board(board).source().replace("ID = '", "ID = 'my-")


def test_the_lowest_wins_in_capitals(write):
    text = 'kind = "Tracker"\nid = "a"\nname = "A"\nwins = "LOWEST"\ntarget = "100"'
    setup = read_pack(write("a.toml", text)).setup
    assert setup.lowest_wins is True
    assert setup.target == 100


def test_full_width_keywords_and_digits_are_the_usual_ones(write):
    setup = read_pack(write("a.toml", TRACKER + 'wins = "Ｌｏｗｅｓｔ"\ntarget = "５０"')).setup
    assert (setup.lowest_wins, setup.target) == (True, 50)


def test_a_face_in_quotes_is_its_number_unless_a_symbol_has_that_id(write):
    dice = 'dice = [{ name = "D", faces = ["1", "-1", "+2"] }]\n'
    text = TRACKER + dice + 'symbols.1 = { name = "Ace", icon = "star" }'
    [faces] = read_pack(write("a.toml", text)).data["dice"][0]["custom"]
    assert (faces["numbers"], faces["symbols"]) == ([None, -1, 2], [0, -1, -1])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        *(
            (f'target = "{text}"', "target: this must be a whole")
            for text in ("1.5", "1,000", "", "-", "1e3")
        ),
        ('target = "0"', "from 1 to 99999"),
        ("target = true", "target: this must be a whole number"),
        ('pad = "maybe"', "pad: this must be true or false"),
        ("pad = True", "Write true and false in small letters"),
        ('pad = true\nwins = "LOWST"', "wins: unknown word 'lowst'. Did you mean 'lowest'?"),
        ("pad = true\nPAD = false", "PAD: this key is given twice"),
    ],
)
def test_what_is_no_number_or_keyword_is_still_refused(keys, words, write):
    assert words in refusal("check", write("a.toml", TRACKER + keys))
