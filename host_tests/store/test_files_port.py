"""MicroPython's records as files. The code is plain enough to run on CPython."""

import pytest

from satchel.ports.micropython.files import Files
from satchel.store.records import Records, Unreadable


def test_a_file_that_cannot_be_read_is_not_taken_for_a_missing_one(tmp_path):
    (tmp_path / "deck").mkdir()
    records = Records(Files(str(tmp_path)))
    assert records.load("game", bytes) is None
    with pytest.raises(Unreadable):
        records.load("deck", bytes)
