"""Restores a backup so that nothing gets worse: check it all, keep what is replaced, then write."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from satchel.port import Storage
from satchel.shell import verify
from satchel.store.records import DAMAGED, NEWER
from satchel_tools import InputError
from satchel_tools.boards.backup import check_target, everything, replace_all
from satchel_tools.content.bundle import stock_bundle
from satchel_tools.files.backup_file import Records, read_unchecked, write_backup
from satchel_tools.files.names import suggestion
from satchel_tools.sim.port import HostPort, MemoryStorage

_REASONS = {DAMAGED: "is damaged", NEWER: "is from a newer Satchel"}


def _port() -> HostPort:
    return HostPort(stock_bundle(), MemoryStorage())


def faults(records: Records) -> str:
    """A clause that names each record that cannot be opened; empty if there is none."""
    found = verify.problems(_port(), records)
    return ", ".join(f"the record '{name}' {_REASONS[reason]}" for name, reason in found.items())


class Restore:
    def __init__(self, file: Path, skip_damaged: bool, without: Sequence[str]) -> None:
        """Raises InputError at a backup that cannot be restored, before any gadget is touched."""
        self.file = file
        whole = read_unchecked(file)
        for name in without:
            if name not in whole:
                raise InputError(f"--without: {file} has no '{name}'. {suggestion(name, whole)}")
        self.records = {name: data for name, data in whole.items() if name not in without}
        found = faults(self.records)
        self.sound = verify.sound_records(_port(), self.records) if found else self.records
        if not self.sound:
            raise InputError(f"{file}: {found or 'no record is left'}. Nothing was changed.")
        if found and not skip_damaged:
            raise InputError(
                f"{file}: {found}. Nothing was changed; --skip-damaged restores the undamaged records."
            )

    def onto(self, storage: Storage, say: Callable[[str], None]) -> None:
        before, records = everything(storage), self.records
        if self.sound != records:
            records = verify.salvage(_port(), records, before)
        check_target(storage, records)
        if before and before != records:
            names = (f"{self.file.stem}.replaced{number or ''}.json" for number in count())
            aside = next(path for path in map(self.file.with_name, names) if not path.exists())
            write_backup(aside, before)
            say(f"What the gadget had is saved as {aside}.")
        replace_all(storage, records)
        for name in sorted(set(self.records) - set(self.sound)):
            kept = "; the gadget keeps its own" if name in records else ""
            say(f"Skipped '{name}', which cannot be opened{kept}.")
        say(f"Restored {len(self.sound)} records.")
