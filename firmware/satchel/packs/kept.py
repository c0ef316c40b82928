"""The owner's packs. Each version is known by the name of its file: see `satchel.assets`."""

import json
from binascii import crc32

from satchel.own_packs import GLYPH, VERSION_DIGITS, PackFile, current, pack_files
from satchel.store.packing import join, numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from satchel.packs.received import CheckedPack

    DataOf = Callable[[str], dict[str, Any]]  # a file's compiled rules, by its name


def _in_order(value: object) -> str:
    """The same text on every interpreter, whatever order its dicts have."""
    if isinstance(value, dict):
        return "{%s}" % ",".join(["%s:%s" % (key, _in_order(value[key])) for key in sorted(value)])
    if isinstance(value, (list, tuple)):
        return "[%s]" % ",".join([_in_order(each) for each in value])
    return "%d'%s" % (len(value), value) if isinstance(value, str) else str(value)


def version_of(pack: "CheckedPack") -> str:
    """It changes with anything that players can see. Saves hold it, so keep it as it is."""
    shared = pack.shared()
    content = _in_order([pack.kind, pack.data, shared["texts"], shared["icons"]])
    return ("%%0%dx" % VERSION_DIGITS) % crc32(content.encode())


def file_name(pack: "CheckedPack", added: int, version: str = "") -> str:
    key = "%s@%s" % (pack.id, version or version_of(pack))
    return "%08x.%s.%s.%s" % (added, pack.kind, "+".join(sorted(pack.lists)), key)


def is_named(pack: "CheckedPack", name: str) -> bool:
    """Whether a file of this name can hold the pack."""
    file = PackFile(name)
    is_version = len(file.version) == VERSION_DIGITS and not file.version.strip("0123456789abcdef")
    return is_version and file.added >= 0 and name == file_name(pack, file.added, file.version)


def assets_of(pack: "CheckedPack", key: str) -> dict[str, bytes]:
    """What the gadget reads. The key stands wherever a built-in pack has its id."""
    renamed = {}
    for name in pack.icons:
        start = "" if name.startswith(pack.id + "/") else "pack-"
        renamed[name] = start + key + name[len(start + pack.id) :]
    data: dict[str, Any] = dict(pack.data, id=key)
    if pack.kind == "deck":  # its kinds name their icons
        rows: list[list[Any]] = pack.data["kinds"]
        data["kinds"] = [row[:3] + [renamed.get(row[3], row[3])] + row[4:] for row in rows]
    assets = {"packs/%s.json" % key: json.dumps(data, separators=(",", ":")).encode()}
    assets.update({renamed[name]: icon for name, icon in pack.icons.items()})
    assets.update({GLYPH + letter: pages for letter, pages in pack.glyphs.items()})
    for code, texts in pack.texts.items():
        assets.update(
            {"%s/pack-%s.%s" % (code, key, n): text.encode() for n, text in texts.items()}
        )
    return assets


def name_when_added(names: "Iterable[str]", pack: "CheckedPack", now: int) -> str:
    """The name that makes a pack the current version. It is one of `names` if it is that already."""
    files = pack_files(list(names))
    name = file_name(pack, max([now] + [file.added + 1 for file in files]))
    key = PackFile(name).key
    return ([file.name for file in current(files) if file.key == key] + [name])[0]


def needed(names: "Iterable[str]", data_of: "DataOf", records: "Iterable[bytes]") -> list[str]:
    """The current versions, and each earlier one that a record still refers to."""
    files, records = pack_files(list(names)), list(records)
    keep = {file.name for file in current(files)}
    found: set[tuple[bytes, ...]] = set()

    def keep_if_named(file: PackFile, *marks: bytes) -> None:
        """Keep the first file that is asked about, of those that a record means by these marks."""
        if marks not in found and any(all(mark in data for mark in marks) for data in records):
            found.add(marks)
            keep.add(file.name)

    for file in files:
        keep_if_named(file, file.key.encode())
        for dice in data_of(file.name).get("dice", ()):  # Dice takes the latest that has them
            keep_if_named(file, ("@%s %d" % (file.id, dice["stamp"])).encode())
    for file in reversed(files):  # a save with an id and no version means the earliest that fits
        keep_if_named(file, join((file.id.encode(),)), numbers((data_of(file.name)["stamp"],)))
    return sorted(keep)
