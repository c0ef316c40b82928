"""The People app, and the rules for names."""

from unittest import mock

import pytest

from satchel.apps.people.screens import AvatarPicker, PeopleList
from satchel.shell.verify import MemoryStorage, problems
from satchel.store import names
from satchel.store.packing import join, numbers
from satchel.store.people import People
from satchel.store.records import seal, unseal
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.letters import OK, Letters
from satchel_tools.sim.guide import Guide
from support import interpreter
from support.apps.people import add_person
from support.interpreter import start_trace
from support.looking import Looking
from support.results import DEE, EVENING, Told, played, with_people

ASSETS = Guide().gadget.kit.assets


def known(*given):
    people = People()
    for name in given:
        names.add(ASSETS, MemoryStorage(), people, name)
    return people


def opened(*given, language="en"):
    storage = MemoryStorage({"people": seal(known(*given).encode())})
    return Looking(language=language, storage=storage, route="people")


def saved(guide):
    people = People.decode(unseal(guide.storage.records["people"]))
    return [(each.number, each.avatar, each.name) for each in people.known]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" ", "ui.letter_first"),
        ("Abcdefghijklm", "ui.most_letters"),
        ("1 2", "people.only_digits"),
        ("漢", "people.no_glyph"),
        ("A\x7f", "people.no_glyph"),
        ("A\x1b", "people.no_glyph"),
        ("\u3164", "people.no_glyph"),  # it has a glyph, but a blank one
        ("ÉMILE", "people.taken"),
        ("ёЖ", "people.taken"),
        (" mary   jo ", "people.taken"),
    ],
)
def test_a_bad_name_is_refused(name, why):
    with pytest.raises(names.BadName, match=why):
        known("émile", "Ёж", "Mary Jo", name)


def test_good_names_are_kept_trimmed():
    people = known(" Emile ", "Émile", "R2", "さくら", "뷁" * 12)
    assert [each.name for each in people.known] == ["Emile", "Émile", "R2", "さくら", "뷁" * 12]


def test_a_removed_person_leaves_the_last_table_and_comes_back_as_the_same_player():
    people = known("Al", "Bo", "Cy")
    people.order, people.seated = [33, 32, 34], 2
    names.remove(people, people.find(33))
    assert (people.order, people.seated, people.find(33).name) == ([32, 34], 1, "Bo")
    back = names.add(ASSETS, MemoryStorage(), people, "BO")
    assert (back.number, back.avatar, back.name) == (33, 2, "BO")


def test_the_last_eight_removed_are_kept_and_no_number_is_given_twice():
    people = known(*"ABCDEFGHIJ")
    for person in people.present()[::-1]:
        names.remove(people, person)
    assert [each.name for each in people.known] == list("HGFEDCBA")
    assert names.add(ASSETS, MemoryStorage(), people, "J").number == 42


def test_a_person_is_added_with_the_first_free_avatar():
    guide = opened("Al")
    add_person(guide, "민수")
    assert "People 2/16\nNew person\nAl\n> 민수" in guide.text()
    assert saved(guide) == [(32, 1, "Al"), (33, 2, "민수")]


def test_a_taken_name_is_refused_and_can_be_corrected():
    guide = opened("Al")
    guide.choose("ui.new_person")
    guide.write("AL")
    assert guide.text().startswith("That name is taken")
    guide.strike("f")
    guide.strike(OK)
    guide.key(B)
    assert guide.on(Letters).typed == "ALf"


def test_renaming_keeps_the_player_and_may_change_only_the_case():
    guide = opened("Al")
    guide.choose("Al", "people.rename")
    guide.write("AL")
    assert (guide.text().splitlines()[0], saved(guide)) == ("AL", [(32, 1, "AL")])


def test_a_taken_avatar_is_swapped():
    guide = opened("Al", "Bo")
    guide.choose("Bo", "people.avatar")
    guide.key(LEFT)
    assert "Swap with Al" in guide.text()
    guide.key(A)
    assert saved(guide) == [(32, 2, "Al"), (33, 1, "Bo")]


def test_removing_asks_first():
    guide = opened("Al")
    guide.choose("Al", "people.remove")
    guide.key(B)
    assert saved(guide) == [(32, 1, "Al")]
    guide.keys(A, A)
    assert (guide.text().splitlines()[0], saved(guide)) == ("People 0/16", [(32, 0, "Al")])


@pytest.mark.parametrize("language", ["en", "ko"])
def test_sixteen_wide_names_fit_and_a_seventeenth_is_refused(language):
    guide = opened(*[chr(0xBDC1 + n) * 12 for n in range(16)], language=language)
    guide.key(A)
    assert "16" in guide.text()
    guide.keys(B, DOWN, A, A, A, DOWN, A, *[RIGHT] * 3, B, DOWN, A, B)
    assert guide.seen >= {"PersonMenu", "NameLetters", "AvatarPicker", "Dialog"}


def test_a_restart_at_any_press_keeps_the_screen_and_changes_no_outcome():
    plain, cut = opened("Al"), opened("Al")
    add_person(plain, "Aa")
    plain.keys(A, DOWN, A, DOWN, RIGHT, A, UP, A, B, A, B, DOWN)
    for press in plain.log:
        cut.key(press.button)
        if not isinstance(cut.gadget.screen, (Letters, PeopleList)):
            before = cut.text()
            cut.power_cycle()
            assert cut.text() == before
    assert saved(cut) == saved(plain) == [(32, 1, "Al"), (33, 11, "A")]


def test_a_half_typed_syllable_outlasts_a_restart():
    guide = opened()
    guide.choose("ui.new_person")
    guide.write("믾", confirms=False)
    guide.power_cycle()
    guide.strike("ㅗ")
    assert guide.on(Letters).typed == "민호"


def test_with_full_storage_nobody_is_added_and_it_can_be_tried_again():
    guide = opened()
    guide.choose("ui.new_person")
    guide.write("Al")
    with mock.patch.object(guide.storage, "write", side_effect=OSError(28)):
        guide.key(A)
    assert guide.text().startswith("Storage is full")
    guide.key(B)
    guide.on(AvatarPicker)
    guide.key(A)
    assert saved(guide) == [(32, 1, "Al")]


@pytest.mark.parametrize(
    "parts",
    [
        [],
        [numbers([33, 0]), b" \x01"],
        [numbers([33, 0]), b" \x01A\n"],
        [numbers([33, 0]), b" \x21A"],
        [numbers([33, 0]), b"!\x01A"],
        [numbers([33, 1, 33]), b" \x01A"],
        [numbers([33, 2, 32]), b" \x01A"],
    ],
)
def test_a_damaged_record_is_reported_and_left_alone(parts):
    records = {"people": seal(join(parts))}
    guide = Looking(storage=MemoryStorage(records), route="people")
    assert guide.text().startswith("People\nThis save is damaged")
    guide.keys(A, A)
    assert guide.storage.records["people"] == records["people"]
    assert problems(guide.port, records) == {"people": "damaged"}


@pytest.mark.parametrize("held_by", ["results", "tallies", "a game under way"])
def test_a_newcomer_inherits_nothing_once_a_damaged_record_is_deleted(held_by):
    storage = with_people()
    if held_by == "a game under way":
        Told(storage).begin(seats=[DEE, 2])
    else:
        played(EVENING + [("squire", [1, 2], [5, 3])] * 204 * (held_by == "tallies"), storage)
    storage.records["people"] = storage.records["tracker"] = b"\3damaged"
    guide = Looking(storage=storage, route="people")
    guide.key(A)
    guide.choose("trouble.delete")
    guide.key(A)
    add_person(guide, "Eve")
    assert saved(guide) == [(DEE + 1, 1, "Eve")]


def test_micropython_shows_the_same(tmp_path):
    guide = Guide()
    start_trace(guide)
    guide.choose("home.people")
    add_person(guide, "꽒이 Bo")
    guide.choose("ui.new_person")
    guide.write("꽒이 bO")
    guide.power_cycle()
    guide.keys(*[B] * 6)
    guide.write("Al")
    guide.keys(DOWN, A, A, DOWN, DOWN, A, A)
    interpreter.prepare(tmp_path)
    interpreter.assert_same_frames(guide, interpreter.repeat(tmp_path, guide, 0))
