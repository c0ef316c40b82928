"""Packs are the owner's: they stay, and a game keeps the version that it began with."""

import json

import pytest

from satchel.apps.dice.bags import BAGS, decode_bags
from satchel.apps.dungeon import solo_records
from satchel.apps.dungeon.saving import Setup
from satchel.packs.stored import drop_unneeded
from satchel.shell.verify import MemoryStorage
from satchel.store.records import Records
from satchel.ui.buttons import A
from satchel_tools.packs import read_pack
from satchel_tools.paths import CONTENT
from satchel_tools.sharing import kept
from satchel_tools.sim.routines.dungeon import dungeon_table, start_dungeon
from satchel_tools.sim.routines.tracker import open_set_up, start_tracker, tracker_table
from support import EXAMPLES, interpreter
from support.command import as_json, output, refusal
from support.interpreter import start_trace
from support.looking import Looking
from support.sharing import PACKS, SCORE_FOR_SHEEP

FARM_A, FARM_B = PACKS / "farm-a.toml", PACKS / "farm-b.toml"
LAIR = (CONTENT / "packs" / "goblins-lair.toml").read_text("utf-8")


@pytest.fixture
def data(tmp_path):
    return ["--data", tmp_path / "data"]


@pytest.fixture
def sheep(data):
    """A game of the first Farm, in which a player has 6 for Sheep."""
    shown = output("sim", *data, "--pack", FARM_A, "--open", "tracker", "--keys", SCORE_FOR_SHEEP)
    assert "6 0" in shown
    return shown


def listed(data):
    return [(each["id"], len(each["earlier"])) for each in as_json("packs", "list", *data)]


def update(guide, pack):
    kept.add(guide.port.packs, pack)
    guide.power_cycle()


def test_packs_stay_until_they_are_removed(data):
    assert "No packs" in output("packs", "list", *data)
    output("sim", *data, "--pack", FARM_A, "--keys", "")
    assert output("packs", "add", EXAMPLES / "two-cards.toml", *data) == "Added 'two-cards'.\n"
    assert listed(data) == [("farm", 0), ("two-cards", 0)]
    assert "Two cards" in output("sim", *data, "--open", "bag", "--keys", "")
    output("packs", "remove", "two-cards", *data)
    assert output("packs", "list", *data).startswith("farm: tracker, 'Farm', version ")
    assert "Did you mean 'farm'" in refusal("packs", "remove", "fram", *data)


def test_a_score_stays_in_its_row_when_a_new_version_reorders_them(data, sheep):
    assert "A game under way keeps" in output("packs", "add", FARM_B, *data)
    assert "Sheep 6" in output("sim", *data, "--keys", "A")
    assert listed(data) == [("farm", 1)]


def test_a_version_that_no_game_needs_is_dropped(data):
    output("packs", "add", FARM_A, *data)
    output("packs", "add", FARM_B, *data)
    assert listed(data) == [("farm", 0)]
    assert "there already" in output("packs", "add", FARM_B, *data)


def test_a_missing_pack_is_named_and_its_game_goes_on_when_it_is_back(data, sheep):
    output("packs", "remove", "farm", *data)
    assert "The pack farm is not on" in " ".join(output("sim", *data, "--keys", "").split())
    shown = output("sim", *data, "--pack", FARM_B, "--keys", "")
    assert "another version of the pack farm" in " ".join(shown.split())
    assert "Sheep 6" in output("sim", *data, "--pack", FARM_A, "--keys", "A")


@pytest.mark.parametrize("way", ["ui.new_game", "tracker.reset"])
def test_the_next_tracker_game_takes_the_new_version(way):
    guide = Looking(packs=[read_pack(FARM_A)])
    open_set_up(guide, "farm")
    start_tracker(guide)
    update(guide, read_pack(FARM_B))
    assert tracker_table(guide).preset.text("row0") == "Sheep"
    if way == "ui.new_game":
        open_set_up(guide, "farm")
        start_tracker(guide)
    else:
        guide.option(way)
        guide.key(A)
    assert tracker_table(guide).preset.text("row0") == "Debts"


def test_a_dungeon_under_way_keeps_its_rules_and_texts_and_the_next_takes_the_new(write):
    guide = Looking()
    start_dungeon(guide, 2)
    before = guide.text()
    changed = LAIR.replace("hp = 5", "hp = 6").replace("Goblin's", "Our")
    update(guide, read_pack(write("lair.toml", changed)))
    assert guide.text() == before
    guide.option("ui.new_game")
    assert "Our Lair" in guide.text()
    guide.choose("ui.start")
    guide.key(A)
    assert dungeon_table(guide).game.sheets[0].hp == 6


def test_each_version_of_a_dungeons_rules_has_its_solo_record():
    records, (old, renamed, harder) = Records(MemoryStorage()), map(Setup, ("m@1", "m@2", "m@3"))
    harder.stamp = 7
    bests = solo_records.with_win([], old, 20)
    solo_records.store(records, solo_records.with_win(bests, harder, 31))
    assert [solo_records.best(records, each) for each in (old, renamed, harder)] == [20, 20, 31]


def test_packs_of_different_kinds_may_share_an_id(data, write):
    guide = Looking(packs=[read_pack(PACKS / "dungeon-named-party.toml")])
    kit = guide.gadget.kit
    assert kit.pack_text(kit.newest("dungeon", "party"), "name") == "Crossroads"
    open_set_up(guide, "party")
    start_tracker(guide)
    assert tracker_table(guide).preset.pack_id == "party"
    output("packs", "add", PACKS / "dungeon-named-party.toml", "party", *data)
    assert "--kind" in refusal("packs", "remove", "party", *data)
    output("packs", "remove", "party", "--kind", "tracker", *data)
    assert [each["kind"] for each in as_json("packs", "list", *data)] == ["dungeon"]


def draw_from(guide, name):
    mode = guide.gadget.navigator.mode
    guide.gadget.navigator.follow(mode.sets())
    guide.choose(name)
    guide.key(A)


def test_the_bags_of_a_missing_pack_outlast_a_draw_from_another():
    guide = Looking(packs=[read_pack(PACKS / "six-bags.toml")], route="dice")
    for number in range(1, 7):
        draw_from(guide, f"Bag {number}")
    later = Looking(storage=guide.storage, route="dice")
    kit = later.gadget.kit
    bag = next(each for each in kit.pack("table-dice")["dice"] if "tokens" in each)
    draw_from(later, kit.pack_text("table-dice", f"set{bag['stamp']}"))
    assert [len(drawn) for _, drawn in kit.records.load(BAGS, decode_bags)] == [1] * 7


def test_a_bag_in_use_keeps_its_version_and_an_unchanged_one_goes_on(write):
    text = (PACKS / "six-bags.toml").read_text()
    guide = Looking(packs=[read_pack(PACKS / "six-bags.toml")], route="dice")
    for name in ("Bag 2", "Bag 1"):
        draw_from(guide, name)
    kept.add(guide.port.packs, read_pack(write("six.toml", text.replace("a = 1", "a = 9"))))
    drop_unneeded(guide.port.packs, guide.storage.records.values())
    guide.power_cycle()
    assert "Bag 1 2 left" in guide.text()
    draw_from(guide, "Bag 2")
    assert "Bag 2 2 left" in guide.text()


def test_a_backup_carries_the_packs_and_a_restore_keeps_the_gadgets_own(data, sheep, tmp_path):
    output("packs", "add", FARM_B, *data)
    assert "the packs 'farm'" in output("backup", file := tmp_path / "saves.json", *data)
    other = ["--data", tmp_path / "other"]
    output("packs", "add", EXAMPLES / "two-cards.toml", *other)
    assert "Restored the packs 'farm'" in output("restore", file, *other)
    assert listed(other) == [("farm", 1), ("two-cards", 0)]
    assert "Sheep 6" in output("sim", *other, "--keys", "A")


@pytest.mark.parametrize(
    "damage",
    [
        lambda name, file: {name: file[:-20]},
        lambda name, file: {name.replace("farm", "yacht"): file},
        lambda name, file: {name.replace("tracker.", "a/b.", 1): file},
    ],
)
def test_a_damaged_pack_in_a_backup_is_named_and_can_be_skipped(damage, data, sheep, tmp_path):
    output("backup", file := tmp_path / "saves.json", *data)
    content = json.loads(file.read_text())
    file.write_text(json.dumps(content | {"packs": damage(*content["packs"].popitem())}))
    other = ["--data", tmp_path / "other"]
    assert "the pack '" in refusal("restore", file, *other)
    assert "Skipped the damaged pack" in output("restore", file, *other, "--skip-damaged")
    assert listed(other) == []


def test_a_board_draws_a_packs_own_letters_and_icons_as_the_simulator_does(write, tmp_path):
    rare = "".join(map(chr, range(0xBDC1, 0xBE41)))  # more than the font keeps at once
    story = " ".join(rare[at : at + 4] for at in range(0, len(rare), 4))
    text = (EXAMPLES / "every-key.toml").read_text("utf-8").replace("\ntext =", "\n#", 1)
    pack = read_pack(write("rare.toml", f'text = "{story}"\n{text}'))
    guide = Looking(packs=[pack])
    start_trace(guide)
    guide.choose("home.dungeon")
    guide.set("", -1)
    guide.choose("dungeon.about")
    assert story[:9] in guide.text()
    guide.press("A A")
    interpreter.prepare(tmp_path / "board", packs=[pack])
    interpreter.assert_same_frames(guide, interpreter.repeat(tmp_path / "board", guide, 0))


def test_adding_a_pack_says_that_it_replaces_a_built_in_one(data):
    assert "in place of the built-in one" in output("packs", "add", "commander", *data)
    assert "built-in" not in output("packs", "add", PACKS / "dungeon-named-party.toml", *data)


def test_a_pack_pasted_with_its_code_fence_is_told_so(write):
    assert "start with ```" in refusal("check", write("a.toml", f"```toml\n{LAIR}```\n"))
