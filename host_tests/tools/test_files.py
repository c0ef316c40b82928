"""Files as people save them: the same result, or a message that names the cause and the line."""

import csv
import io
import json
import tempfile
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel_tools import InputError
from satchel_tools.boards.profile import load_board
from satchel_tools.content.strings import languages
from satchel_tools.files.bag_file import read_bag
from satchel_tools.files.replay import replay
from satchel_tools.packs import check_fit, read_pack
from satchel_tools.paths import CONTENT
from support import EXAMPLES, ROOT
from support.command import as_json, output, refusal, satchel
from support.games import SQUIRES, STOCK

REVIEW = (EXAMPLES / "review-26.bag").read_text()
ROWS = [line.split() for line in REVIEW.split("\n")[4:] if line]
KOREAN = [[languages()["ko"].sections["kind"].get(cell, cell) for cell in row] for row in ROWS]
LAIR = CONTENT / "packs" / "goblins-lair.toml"
SAVES = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a BOM": lambda text: text.encode("utf-16-be"),
    "cp949": lambda text: text.replace("\n", "\r\n").encode("cp949"),
    "old mac": lambda text: unicodedata.normalize("NFD", text).replace("\n", "\r").encode(),
}


def spreadsheet(rows, separator, **options):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n", **options).writerows(
        [[("" if c == "." else c) for c in row] + [""] * (9 - len(row)) for row in rows]
    )
    return file.getvalue()


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_any_encoding_and_line_end_gives_the_same(save, write):
    bag = "우리 가방\n종자: 학자\n" + spreadsheet(KOREAN, "\t")
    assert as_json("score", write("a.bag", save(bag)))["total"] == 26
    record = EXAMPLES / "post-free-chance.game"
    assert replay(write("a.game", save("# 기록\n" + record.read_text()))) == replay(record)


@pytest.mark.parametrize("name", [name for name in SAVES if name != "cp949"])
def test_packs_and_profiles_open_in_any_form_of_unicode(name, write):
    save = SAVES[name]
    pack = read_pack(write("a.toml", save(LAIR.read_text("utf-8"))))
    assert (pack.data, pack.texts("ko")) == (read_pack(LAIR).data, read_pack(LAIR).texts("ko"))
    profile = "# 내 보드\n" + (ROOT / "boards" / "pico.toml").read_text()
    own = load_board(str(write("mine.toml", save(profile))))
    assert own.source().replace("'mine'", "'pico'") == load_board("pico").source()


@pytest.mark.parametrize(
    "command", [["check"], ["wiring", "-o", "x.png", "--board"], ["restore", "--sim"]]
)
@pytest.mark.parametrize(("name", "encoding"), [("민준", "cp949"), ("Café", "cp1252")])
def test_toml_and_json_that_are_not_unicode_are_refused_with_how_to_save_them(
    command, name, encoding, write
):
    path = write("a.toml", f'kind = "tracker"\nnames = ["{name}", "Jo"]\n'.encode(encoding))
    assert f"{path}:2: this is not UTF-8. Save it as UTF-8: in Notepad" in refusal(*command, path)


@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
def test_a_bag_with_one_korean_word_is_scored(encoding, write):
    assert as_json("score", write("a.bag", "coin 동전".encode(encoding)))["total"] == 3


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (r'"\u001b[2Jx" = 1', r"\u001b[2Jx: unknown key"),
        (r'"two\nlines" = 1', r"two\u000alines: unknown key"),
        (r'counters = [{ name = "HP", icon = "\u009b2J" }]', r"'\u009b2J'"),
        (r'text = { "\u202een" = "Hi" }', r"\u202een"),
    ],
)
def test_a_message_spells_out_the_control_characters_that_it_quotes(keys, words, write):
    path = write("a.toml", f'kind = "tracker"\nid = "a"\nname = "A"\npad = true\n{keys}')
    assert words in refusal("check", path)


def test_a_report_spells_out_control_characters_too(write):
    path = write("a\x1b[2J.bag", "My \x9b2J bag\ncoin coin ring")
    note = r"a\u001b[2J.bag:1: ignored as a title: 'My \u009b2J bag'"
    assert note in output("score", path)


@pytest.mark.parametrize(
    "title", ["My best bag", "game 3 may", "우리 집 가방", "tuesday night", "A,B,C"]
)
def test_an_ignored_line_is_named(title, write):
    path = write("a.bag", f"{title}\ncoin coin ring")
    note = f"{path}:1: ignored as a title: '{title}'\n"
    assert output("score", path).startswith(note)
    result = satchel("score", path, "--json")
    assert (json.loads(result.out)["total"], result.err) == (4, note)


@pytest.mark.parametrize(
    "text",
    [
        spreadsheet([["My sword bag"], [], ["squire:", "Scholar"], ["# a, b"], *ROWS, []], ","),
        spreadsheet([*ROWS, ["squire", "scholar"]], ";", quoting=csv.QUOTE_ALL),
        spreadsheet([[line] for line in REVIEW.split("\n")], ","),
        "Squire for Hire, 3 May\n" + REVIEW.upper().replace("-", "_"),
        REVIEW.replace("crystal-ball", "crystal ball")
        .replace("breastplate", "armor")
        .replace("\n", "\t\n"),
        REVIEW.replace("\n", "\n\n").replace(" ", "\u3000").replace("<", "＜").replace(":", "："),
        "squire = scholar\n" + "\n".join(" ".join(row) for row in KOREAN),
    ],
)
def test_bags_from_notepad_and_spreadsheets_score_26(text, write):
    assert as_json("score", write("a.bag", text))["total"] == 26


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("coin\n\ncoin", 1),
        ("coin\n,,\ncoin", 0),
        ("coin,,coin", 0),
        ("coin\t\tcoin", 0),
        ("v coin\nring\nring", 1),
    ],
)
def test_blank_lines_are_no_rows_but_empty_fields_are_cells(text, pairs, write):
    assert as_json("score", write("a.bag", text))["pairs"] == pairs


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cion\ncoin", "a.bag:1: cell 1: unknown kind of item 'cion'. Did you mean 'coin'?"),
        ("coin\nxyz", "a.bag:2:"),
        ("pie pie pie\ncoin coin ring", "a.bag:1: cell 1: unknown kind of item 'pie'"),
        ("My bag\npie,cake,tart\ncoin,,ring", "a.bag:2: cell 1: unknown kind"),
        ("Pie pie\ncoin coin ring", "If this line is a title, start it with #"),
        ("파이 케이크\n동전 동전", "a.bag:1:"),
        ("동젼\n동전", "Did you mean '동전'"),
        ("coin\n. <", "a.bag:2: cell 2: this arrow leads to no item"),
        ("> <", "leads to no item"),
        ("sqiure: scholar\ncoin", "Did you mean 'squire'"),
        ("squire: scholar\nsquire: miser\ncoin", "a.bag:2: a second squire"),
        ("coin ring\n\tcoin ring", "a.bag:2: this row mixes spaces with tabs"),
        ("A title only", "no grid"),
        (b"PK\x03\x04rest", "save it as CSV"),
        ("coin " * 129, "128 cells wide"),
        ("coin\n" * 129, "a.bag:129: a bag is at most 128 cells high"),
        pytest.param("coin " * 300_000, "over the limit", id="huge"),
    ],
)
def test_a_bad_bag_names_the_line_and_the_cause(text, words, write):
    assert words in refusal("score", write("a.bag", text))


def test_the_largest_bag_is_scored(write):
    assert as_json("score", write("a.bag", ("coin " * 128 + "\n") * 128))["pairs"] == 2 * 127 * 128


DUNGEON = "game: dungeon\npack: goblins-lair\nplayers: 2\n"
BAGS = f"game: squire\npack: {EXAMPLES / 'two-cards.toml'}\nplayers: 2\n1 bag ferry\n"


def test_a_record_from_a_spreadsheet(write):
    text = 'GAME:,dungeon,,\nPack: Goblins Lair,,,\nplayers:;2\n,,,\n1,Roll,4,6\n"1 take 10",,,\n'
    assert as_json("replay", write("a.game", text))["players"][0]["hp"] == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (DUNGEON + "1 rol 1 2", ":4: unknown word 'rol'. Did you mean 'roll'?"),
        (DUNGEON + "1 roll 1 7", ":4: a die shows 1 to 6"),
        (DUNGEON + "3 roll 1 2", ":4: there is no player 3"),
        (DUNGEON + "1 roll 2 2\n1 take 4", ":5: this dungeon has no room 4"),
        (DUNGEON + "advnced: yes", "Did you mean 'advanced'"),
        (DUNGEON + "gentle: maybe", ":4: unknown answer"),
        (DUNGEON.replace("2", "10"), ":3: the game is for 1 to 9"),
        ("game: dungeon\nplayers: 1", "'pack: …' is missing"),
        (DUNGEON.replace("goblins-lair", "odd-jobs"), ":2: odd-jobs: this is a deck"),
        (BAGS + "2 bag ferry", ":5: a card is used once"),
        (BAGS + "2 place cellar at 0,0", "first card is 'bag'"),
        (BAGS + "1 place cellar at 9,9", "must lie wholly on the bag"),
        (BAGS + "1 place cellar at 0,1", "the dagger at 3,0 is covered in part"),
        (BAGS + "1 place cellar at -2,0 turn 180 using 2,1", "the helmet at 2,1 is not"),
        (BAGS + "1 place cellar at 0,0 turn 45", "0, 90, 180 or 270"),
    ],
)
def test_a_bad_record_names_the_line_and_the_rule(text, words, write):
    assert words in refusal("replay", write("a.game", text))


READERS = {
    "review-26.bag": lambda path: read_bag(path, STOCK.kinds, SQUIRES),
    "post-free-chance.game": replay,
    "two-cards.game": replay,
    "two-cards.toml": lambda path: check_fit(read_pack(path)),
    str(LAIR): lambda path: check_fit(read_pack(path)),
    str(ROOT / "boards" / "pico-spi.toml"): lambda path: load_board(str(path)).source(),
}
PIECES = [
    b"",
    b"\n",
    b"\0",
    b"\xff",
    b'"',
    b",",
    b"\t",
    b"-",
    b"0",
    b"7",
    b"9" * 5000,
    b"[",
    b"{}",
    b"[]",
    b":",
    b" = ",
    b"<",
    b"#",
    b"true",
    b"1.5",
    "가²".encode(),
]


@pytest.mark.parametrize("name", READERS, ids=lambda name: Path(name).name)
@settings(max_examples=150)
@given(data=st.data())
def test_damaged_files_give_a_result_or_a_clear_error(name, data):
    content = (EXAMPLES / name).read_bytes()
    words = st.sampled_from(content.split() + content.splitlines(keepends=True) + PIECES)
    for _ in range(data.draw(st.integers(1, 3))):
        content = content.replace(data.draw(words), data.draw(words), 1)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "two-cards.toml").write_bytes((EXAMPLES / "two-cards.toml").read_bytes())
        (path := Path(folder, "damaged")).write_bytes(content)
        try:
            READERS[name](path)
        except InputError as error:
            assert "\n" not in str(error)  # noqa: PT017


def test_check_says_what_a_good_pack_is():
    assert "8 rooms, 7 to clear" in output("check", "goblins-lair")
