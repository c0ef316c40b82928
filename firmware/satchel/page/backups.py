"""Checks a backup before the page restores it. Records come and go as hex, by name."""

from binascii import hexlify, unhexlify

from satchel.shell.verify import problems, salvage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit


def _as_bytes(records: dict[str, str]) -> dict[str, bytes]:
    return {name: unhexlify(data) for name, data in records.items()}


def _title(kit: "Kit", name: str) -> str:
    try:
        return "%s (%s)" % (kit.say("saves." + name), name)
    except KeyError:  # a draft, or a plug-in's
        return name


def check(kit: "Kit", backup: dict[str, str]) -> list[dict[str, str]]:
    """Each record that cannot be opened: its `name`, a `title` to show, and the `reason`."""
    found = problems(kit.port, _as_bytes(backup))
    return [{"name": n, "title": _title(kit, n), "reason": found[n]} for n in sorted(found)]


def sound_part(kit: "Kit", backup: dict[str, str], present: dict[str, str]) -> dict[str, str]:
    """What to store in order to restore only the sound records of a backup."""
    records = salvage(kit.port, _as_bytes(backup), _as_bytes(present))
    return {name: hexlify(data).decode() for name, data in records.items()}
