"""A pack's source comes back from its compiled form, and keeps its rules when it is tidied."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.packs.decompiler import source_of
from satchel.packs.formula import compile_formula, formula_text
from satchel.packs.kinds import compile_pack
from satchel.packs.normal_form import tidied, tidied_for_repair
from satchel.page import workshop
from satchel_tools.packs import stock_packs
from satchel_tools.packs.built_in import gadget_stock
from satchel_tools.sharing.compiled import compiled
from support.sources import SOURCES, check

HEAD = {"kind": "tracker", "id": "t", "name": "T"}
BID, WON = {"id": "b", "name": "Round"}, {"id": "w", "name": {"en": "Won", "ko": "딴 수"}}
AWKWARD = {
    "own and shared inputs": HEAD
    | {
        "inputs": [BID, WON],
        "rows": [
            {"name": "A", "inputs": [WON], "score": "w * round"},
            {"name": "B", "score": "b - (w - 1)"},
            {"name": "C"},
            {"name": "D", "score": "-(b + w)"},
        ],
    },
    "tokens": HEAD
    | {
        "symbols": {
            "r": {"name": {"en": "Red", "ko": "빨강"}},
            "c": {"name": "Coin", "icon": "coin"},
        },
        "bags": [
            {"name": "B", "tokens": {"10": 1, "r 1": 2, "r 2": 1, "c": 0, "Coins": 1, "2": 1}}
        ],
    },
}


def shared(source):
    return compiled(compile_pack(json.loads(json.dumps(source)), gadget_stock()))


def seen(pack):
    """All that players see. Dice and bags are known by how they were typed, which is lost."""
    data = {key: value for key, value in pack["data"].items() if key != "dice"}
    sets = [(each.get("roll"), each.get("tokens")) for each in pack["data"].get("dice", ())]
    texts = {code: sorted(each.values()) for code, each in pack["texts"].items()}
    return data, sets, texts, sorted(pack["icons"].values())


@pytest.mark.parametrize("name", [*SOURCES, *AWKWARD])
def test_a_pack_without_its_source_gives_one_with_the_same_stamp_texts_and_icons(name):
    pack = shared((SOURCES | AWKWARD)[name])
    assert seen(shared(source_of(pack))) == seen(pack)


@pytest.mark.parametrize("name", SOURCES)
def test_tidying_changes_nothing_that_is_compiled(name):
    assert shared(tidied(SOURCES[name])) == shared(SOURCES[name])


def test_tidying_gives_the_usual_spelling():
    source = {"Kind": "Tracker", "ID": "t", "name": {"KO": "표"}, "turns": "TRUE", "pad": False}
    source |= {"timer": {"clock": ["60"]}, "bags": [{"name": "B", "tokens": [3, 1, 3]}]}
    assert json.dumps(tidied(source), ensure_ascii=False) == (
        '{"kind": "tracker", "id": "t", "name": {"ko": "표"}, "turns": true, '
        '"timer": {"clock": 60}, "bags": [{"name": "B", "tokens": {"3": 2, "1": 1}}]}'
    )


def with_each_value_replaced(whole, wrong, seen, shape=()):
    """Once for each key of the kind's table."""
    for part in range(len(whole)) if isinstance(whole, list) else whole:
        inner = (*shape, part if isinstance(part, str) else 0)
        others = [] if inner in seen else wrong
        seen.add(inner)
        if isinstance(whole[part], list | dict):
            others = [*others, *with_each_value_replaced(whole[part], wrong, seen, inner)]
        for other in others:
            changed = whole.copy()
            changed[part] = other
            yield changed


@pytest.mark.slow
@pytest.mark.parametrize("name", ["every-key", "table-dice", "two-cards"])
def test_tidying_hides_no_value_of_a_wrong_type(name):
    for source in with_each_value_replaced(SOURCES[name], [0, 1, True, False, "lid", {}], set()):
        before, after = check(source), check(tidied_for_repair(source))
        assert bool(after["problems"]) == bool(before["problems"]), before["problems"]


SHAPES = [
    f"({{}}) {each} ({{}})" for each in ["+", "-", "*", "/", "=", "!=", "<", "<=", "and", "or"]
]
SHAPES += ["-({})", "abs({})", "count({})", "min({}, {}, {})", "if({}, {}, {})"]
FORMULAS = st.recursive(
    st.sampled_from(["0", "1", "7", "bid", "won", "round", "sum"]),
    lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner, inner),
    max_leaves=9,
)


@given(FORMULAS)
def test_a_formula_is_written_so_that_it_compiles_to_the_same_steps(text):
    steps = compile_formula(text, ["bid", "won"])
    assert compile_formula(formula_text(steps, ["bid", "won"]), ["bid", "won"]) == steps


def test_a_formula_comes_back_as_a_person_writes_it():
    text = "if(a = b and a > 0 or b < 2, 20 + 10 * b, -10 * abs(a - b))"
    assert formula_text(compile_formula(text, "ab"), "ab") == text


@pytest.mark.parametrize("kind", ["dungeon", "tracker", "deck"])
def test_the_name_of_a_copy_has_a_number_and_fits(kind, monkeypatch):
    pack = next(each for each in stock_packs() if each.kind == kind)
    monkeypatch.setattr(workshop, "stock", lambda: pack.stock)

    def numbered(name):
        return workshop.numbered_name(None, json.dumps(pack.source | {"name": name}), 3)

    assert [numbered(name) for name in ("Lair", "Lair (2)", 5)] == ["Lair (3)", "Lair (3)", None]
    long = numbered({"en": "W" * 30, "ko": "굴" * 30})
    assert [text[-5:] for text in long.values()] == ["… (3)"] * 2
    compile_pack(pack.source | {"name": long}, pack.stock).check_fit()
