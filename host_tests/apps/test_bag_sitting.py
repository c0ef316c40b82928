import pytest

from satchel.apps.squire.library import Hero, Library
from satchel.apps.squire.scorer.table import SittingTable
from satchel.rules import RuleError
from satchel.rules.squire.bag import Item, cell_at
from satchel_tools.sim.guide import Guide
from support.games import STOCK, bag, review

COIN = STOCK.kinds["coin"]


def begun():
    kit = Guide().gadget.kit
    table, library = SittingTable(kit), Library(kit)
    table.begin(library, library.heroes()[1])
    return table


def totals(table):
    return [table.sitting.points(seat)["total"] for seat in table.sitting.seats]


def test_a_sitting_is_saved_with_its_history():
    table = begun()
    table.sitting.put_items(table.sitting.seat, review().bag.items)
    table.commit()
    table.sitting.put_items(
        table.sitting.add(Hero()), [i.moved(-5000 + 900) for i in bag("coin coin").items]
    )
    table.commit()
    table = SittingTable(table.kit).resume()
    assert (totals(table), table.sitting.winners(), table.sitting.at) == ([26, 3], [0], 1)
    table.undo()
    assert totals(table) == [26]


@pytest.mark.parametrize(
    ("cells", "rule"),
    [
        ([[0], [0]], "two items"),
        ([[0, 2]], "joined"),
        ([[64]], "within 64"),
        ([[cell_at(0, -65)]], "within 64"),
        ([[cell_at(n % 16, n // 16)] for n in range(251)], "250 items"),
    ],
)
def test_unfit_items_are_refused_and_change_nothing(cells, rule):
    table = begun()
    before = table.dump()
    with pytest.raises(RuleError, match=rule):
        table.sitting.put_items(table.sitting.seat, [Item(COIN, each) for each in cells])
    assert table.dump() == before
