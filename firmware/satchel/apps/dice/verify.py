"""Opens each of this app's records fully, before a restore."""

from satchel.apps.dice import tray
from satchel.apps.dice.bags import BAGS, DrawBag, decode_bags, game_of
from satchel.apps.dice.log import Log
from satchel.apps.dice.screens import favourites
from satchel.apps.dice.screens.history import details
from satchel.apps.dice.sets import find_set
from satchel.shell.verify import decodes
from satchel.store.records import EXPENDABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit


def _tray(data: bytes) -> None:
    for each in tray.Tray.decode(data).aside.values():
        tray.Tray.decode(each)


def _rolls(kit: "Kit") -> None:
    log = Log.load(kit.records)
    kit.records.guard(EXPENDABLE, lambda: [details(kit, entry) for entry in log.entries()])


def _bags(kit: "Kit") -> None:
    for label, bag in kit.records.load(BAGS, decode_bags) or ():
        _, data = find_set(kit, label)
        if data:
            DrawBag(kit, label, data.get("tokens", []), game_of(bag))


RECORDS = {
    tray.RECORD: decodes(tray.RECORD, _tray),
    favourites.RECORD: decodes(favourites.RECORD, favourites.decode_favourites),
    EXPENDABLE: _rolls,
    BAGS: _bags,
}
