"""The largest bags, on any board and on one in low-memory mode."""

import pytest

from satchel.apps.squire.limits import LOW_MEMORY_CELLS, LOW_MEMORY_ITEMS
from satchel.apps.squire.scorer.table import SittingTable
from satchel.apps.squire.seating import add_seat, put_items
from satchel.rules.squire.bag import Item, cell_at
from satchel.ui.buttons import DOWN, RIGHT, UP, A, B
from satchel_tools.boards.backup import read_backup
from satchel_tools.boards.build import build, write_build
from satchel_tools.boards.profile import load_board
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.player import LONG_MS
from satchel_tools.sim.port import HostPort, MemoryStorage
from satchel_tools.sim.routines import use_palette
from support import ROOT, interpreter
from support.games import STOCK
from support.looking import Looking


def largest():
    return read_backup(ROOT / "host_tests/store/backups/250-items.json")


def sitting_of(bags):
    """Records in which the last bag is being keyed in."""
    guide = Guide(storage=MemoryStorage(largest()))
    table = SittingTable(guide.gadget.kit).resume()
    table.begin(table.sitting.library, table.sitting.seat.hero)
    for seat, items in enumerate(bags):
        if seat:
            table.sitting.seat.scored = True
            add_seat(table.sitting, table.sitting.seat.hero)
        put_items(table.sitting, table.sitting.seat, items)
    table.commit()
    table.journal.past.clear()
    table.save()
    return guide.storage.records


def items(count, cells, first=0):
    """Rows of ten, in pairs; the first so many are two cells long."""
    kinds = [STOCK.known[(first + n // 2) % 19].kind for n in range(count)]
    return [
        Item(kind, [cell_at(n % 10 * 2 + x, n // 10) for x in range(1 + (n < cells - count))])
        for n, kind in enumerate(kinds)
    ]


def words(guide):
    return " ".join(guide.text().split())


@pytest.fixture
def low_memory(monkeypatch):
    monkeypatch.setattr(HostPort, "cramped", True)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_four_bags_of_250_items_are_scored_and_a_251st_item_is_refused(language):
    guide = Looking(0, language, MemoryStorage(sitting_of([items(250, 400)] * 4)))
    use_palette(guide, "coin")
    assert "250" in words(guide)
    assert type(guide.gadget.screen).__name__ == "Dialog"
    guide.key(B)
    use_palette(guide, "done")
    assert guide.gadget.screen.winners == [0, 1, 2, 3]


def test_a_low_memory_board_says_that_a_bag_is_too_large_and_keeps_it(low_memory):
    guide = Looking(storage=MemoryStorage(largest()))
    assert "too large for this board" in words(guide)
    guide.key(B)
    assert guide.storage.records["bag"] == largest()["bag"]


@pytest.mark.parametrize("size", [(LOW_MEMORY_ITEMS, 100), (64, LOW_MEMORY_CELLS)])
def test_a_low_memory_board_refuses_the_item_that_it_could_not_open_again(size, monkeypatch):
    records = sitting_of([items(*size)])
    monkeypatch.setattr(HostPort, "cramped", True)
    guide = Looking(storage=MemoryStorage(records))
    use_palette(guide, "coin")
    assert f"memory for {LOW_MEMORY_ITEMS} items" in words(guide)
    guide.key(B)
    assert f"×{size[0]}" in guide.text()
    guide.key(B)
    use_palette(guide, "coin")
    guide.power_cycle()
    assert f"×{size[0]}" in guide.text()


def test_a_sitting_at_that_limit_shows_the_same_on_micropython_in_low_memory_mode(tmp_path):
    records = sitting_of([items(LOW_MEMORY_ITEMS, LOW_MEMORY_CELLS, n) for n in range(3)])
    write_build(build(load_board("pico"), "micropython", minify=True), tmp_path)
    (tmp_path / "saves").mkdir()
    for name, data in records.items():
        (tmp_path / "saves" / name).write_bytes(data)
    guide = Guide(storage=MemoryStorage(records))
    guide.key(B)
    use_palette(guide, "ring")
    guide.key(UP, LONG_MS)
    guide.keys(A, RIGHT)
    guide.key(UP, LONG_MS)
    guide.keys(A, UP, A, A)
    use_palette(guide, "shape")
    guide.key(DOWN)
    guide.power_cycle()
    guide.key(B)
    use_palette(guide, "done")
    guide.keys(A, A, DOWN, B, UP, B, B, RIGHT, UP, A, UP, UP, A, UP, DOWN, A, UP, A, A, A, B)
    assert len(guide.gadget.screen.points) == 4
    # Under the ordinary cap: at CRAMPED_HEAP, fragmentation makes the shell reopen the mode twice.
    looks = interpreter.repeat(tmp_path, guide, 0, "cramped")
    interpreter.assert_same_frames(guide, looks)
    heap = {press.name: look[2] for press, look in zip(guide.log[1:9], looks, strict=False)}
    assert heap["Mend"] < heap["Typewriter"] + 1500  # it takes the typewriter's place
