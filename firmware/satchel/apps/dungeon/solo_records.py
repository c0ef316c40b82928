"""The fewest rolls that won each dungeon alone, for each rule set. The `records` record."""

from satchel.store.packing import Reader, join, numbers, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.saving import Setup
    from satchel.store.records import Records

RECORD = "records"


def _decode(data: bytes) -> dict[tuple[str, int], int]:
    bests = {}
    for entry in split(data):
        reader = Reader(entry)
        key = (reader.part().decode(), reader.number())
        bests[key] = reader.number()
    return bests


def best(records: "Records", setup: "Setup") -> "int | None":
    return (records.load(RECORD, _decode) or {}).get((setup.pack_id, setup.rule_set()))


def note(records: "Records", setup: "Setup", rolls: int) -> None:
    bests = records.load(RECORD, _decode) or {}
    key = (setup.pack_id, setup.rule_set())
    if rolls < bests.get(key, rolls + 1):
        bests[key] = rolls
        entries = [
            join((pack_id.encode(),)) + numbers((rules, fewest))
            for (pack_id, rules), fewest in sorted(bests.items())
        ]
        records.save(RECORD, join(entries))
