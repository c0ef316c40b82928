"""What each released format stored must open whole. Never rewrite a file in saves/."""

import json
from pathlib import Path

import pytest

from satchel_tools.boards.backup import read_backup
from satchel_tools.sim.port import MemoryStorage
from support.looking import Looking

SAVES = Path(__file__).parent / "saves"
CASES = [
    pytest.param(path.with_suffix("").with_suffix(".json"), keys, words, id=f"{path.name} {keys}")
    for path in sorted(SAVES.glob("*.expected.json"))
    for keys, words in json.loads(path.read_text("utf-8")).items()
]


@pytest.mark.parametrize(("backup", "keys", "words"), CASES)
def test_old_saves_open_and_play_on(backup, keys, words):
    guide = Looking(storage=MemoryStorage(read_backup(backup)))
    guide.press(keys)
    assert [word for word in words if word not in guide.text()] == [], guide.text()
