"""Replaces a gadget's records: all of them, or none."""

from satchel.remote import Refusal
from satchel.remote.layout import INLINE_BYTES
from satchel.remote.target import Folder, contents
from satchel.remote.versions import need_format
from satchel.store.records import SAVES_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.remote.target import Store, Target

    Records = dict[str, bytes]


def saves_of(target: "Target") -> Folder:
    """On MicroPython. They can be read whatever state the build is in."""
    return Folder(target, SAVES_FOLDER, 0)


def too_large(place: str, records: "Records", size: object, room: int) -> Refusal:
    largest = sorted(records, key=lambda name: (-len(records[name]), name))[:4]
    sizes = ", ".join(["%s %d" % (name, len(records[name])) for name in largest])
    return Refusal("too_large", place, size, room, sizes)


async def check_fit(target: "Target", records: "Records", nvm_bytes: int = 0) -> None:
    """Refuses records that the board has no room for, in its nvm or else as files, or could not open."""
    sizes, room = [len(data) for data in records.values()], nvm_bytes
    if not nvm_bytes:
        block, free = await target.space()
        room = block * free  # the old records stay until the new ones are written
        sizes += [-size % block for size in sizes if size > INLINE_BYTES]
    if sum(sizes) > room:
        raise too_large(target.name, records, sum(sizes), room)
    await need_format(target, max([0] + [data[0] for data in records.values()]))


async def write_changes(store: "Store", files: "Records") -> None:
    """Writes what differs, and only then deletes the rest."""
    present = await contents(store)
    for name, data in files.items():
        if present.get(name) != data:
            await store.write(name, data)
    for name in sorted(set(await store.names()) - set(files)):
        await store.delete(name)


async def replace(store: "Store", records: "Records") -> None:
    before = await contents(store)
    try:
        await write_changes(store, records)
    except BaseException:  # Ctrl-C too
        for name in set(await store.names()) - set(before):
            await store.delete(name)  # first, as the storage may be full
        await write_changes(store, before)
        raise
    await check_stored(store, records)


async def check_stored(store: "Store", records: "Records") -> None:
    if await contents(store) != records:
        raise Refusal("records_differ", "")
