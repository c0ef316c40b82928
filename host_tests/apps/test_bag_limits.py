"""The largest bags."""

import pytest

from satchel.apps.squire.scorer.table import SittingTable
from satchel.page.painting import put_items
from satchel.rules.squire.bag import Item, cell_at
from satchel.shell.verify import MemoryStorage
from satchel.ui.buttons import DOWN, RIGHT, UP, A, B
from satchel_tools.files.backup_file import read_backup
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.player import LONG_MS
from satchel_tools.sim.routines.editor import use_palette
from satchel_tools.sim.routines.tracker import key_number
from support import ROOT, interpreter
from support.games import STOCK
from support.looking import Looking


def largest():
    return read_backup(ROOT / "host_tests/store/backups/250-items.json")


def sitting_of(bags):
    """Records in which the last bag is being keyed in."""
    guide = Guide(storage=MemoryStorage(largest()))
    table = SittingTable(guide.gadget.kit).resume()
    table.begin(table.sitting.library, table.sitting.seat.squire_card)
    for seat, items in enumerate(bags):
        if seat:
            table.sitting.seat.scored = True
            table.sitting.add_seat(table.sitting.seat.squire_card)
        put_items(table.sitting.seat, items)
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


@pytest.mark.parametrize("language", ["en", "ko"])
def test_four_bags_of_250_items_are_scored_and_a_251st_item_is_refused(language):
    guide = Looking(0, language, MemoryStorage(sitting_of([items(250, 400)] * 4)))
    use_palette(guide, "coin")
    assert "250" in words(guide)
    assert type(guide.gadget.screen).__name__ == "Dialog"
    guide.key(B)
    use_palette(guide, "done")
    assert guide.gadget.screen.winners == [0, 1, 2, 3]


def test_three_full_bags_show_the_same_on_micropython_in_a_tight_heap(tmp_path):
    records = sitting_of([items(70, 120, n) for n in range(3)])
    interpreter.prepare(tmp_path)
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
    guide.keys(A, A, DOWN, B, UP, B, B, RIGHT, UP, A, UP, UP, A, UP, DOWN, A)
    key_number(guide, 1)
    guide.keys(A, A, B)
    assert len(guide.gadget.screen.points) == 4
    looks = interpreter.repeat(tmp_path, guide, 0, "tight")
    interpreter.assert_same_frames(guide, looks)


def test_the_port_hears_of_a_large_bag_before_it_is_unpacked():
    guide, sizes = Guide(storage=MemoryStorage(largest())), []
    sitting = SittingTable(guide.gadget.kit).resume().sitting
    guide.port.will_decode = sizes.append
    assert len(sitting.bag(sitting.seat).items) == 250
    assert sizes == [5 * len(sitting.seat.packed)]
    assert sizes[0] > 2000  # what MicroPython's port takes for large
