"""`satchel people`."""

import pytest

from satchel.store.records import seal
from satchel_tools.boards.build import build
from satchel_tools.boards.profile import load_board
from satchel_tools.sim.folder import FolderStorage
from support.command import as_json, output, refusal
from support.pretend_board import PretendBoard


@pytest.fixture
def data(tmp_path):
    output("people", "add", "Mina", "민수", "--data", tmp_path / "saves")
    return "--data", tmp_path / "saves"


def listed(data):
    return [each["name"] for each in as_json("people", "list", *data)]


def test_people_are_listed_with_their_avatars_and_shown_on_the_gadget(data):
    assert output("people", "list", *data) == "Mina (cat)\n민수 (rabbit)\n"
    assert "Mina\n민수" in output("sim", "--open", "people", "--keys", "DOWN UP", *data)


def test_a_name_is_trimmed_and_composed(data):
    assert output("people", "add", " Zoe\u0308\u00a0", *data) == "Added Zoë (ghost).\n"


@pytest.mark.parametrize(
    "typed",
    [["Al,", "Mary", "Jo"], ["Al, Mary;Jo,"], ["Al\r\nMary\r\n\r\nJo\r\n"], ["Al\tMary，Jo"]],
)
def test_names_may_be_typed_or_pasted_as_a_list(typed, data):
    output("people", "add", *typed, *data)
    assert listed(data) == ["Mina", "민수", "Al", "Mary", "Jo"]
    output("people", "remove", *typed, *data)
    assert listed(data) == ["Mina", "민수"]


def test_one_refused_name_adds_nobody(data):
    assert "That name is taken" in refusal("people", "add", "Al", "MINA", *data)
    assert "no 😀 (U+1F600)" in refusal("people", "add", "Al😀", *data)
    for unfit in "\x1b\u202e\udcff":
        assert f"no U+{ord(unfit):04X}" in refusal("people", "add", f"A{unfit}l", *data)
    assert "room for 16" in refusal("people", "add", *"ABCDEFGHIJKLMNO", *data)
    assert listed(data) == ["Mina", "민수"]


def test_a_name_is_removed_in_any_case_and_a_slip_removes_nobody(data):
    assert "Mina" in refusal("people", "remove", "민수", "Mena", *data)
    output("people", "remove", "mina", *data)
    assert listed(data) == ["민수"]
    assert "Nobody is named" in refusal("people", "remove", "Mina", *data)


def test_a_damaged_record_is_left_alone(data):
    storage = FolderStorage(data[1])
    storage.write("people", seal(b"\x05"))
    assert "damaged" in refusal("people", "add", "Al", *data)
    assert storage.read("people") == seal(b"\x05")


def test_people_are_added_and_removed_on_a_board(tmp_path):
    board = PretendBoard(tmp_path / "disk", build(load_board("pico"), "micropython"))
    for command in (["add", "Mina", "민수"], ["remove", "Mina"], ["list"]):
        with board.plugged_in() as port:
            said = output("people", *command, "--port", port)
    assert said == "민수 (rabbit)\n"
