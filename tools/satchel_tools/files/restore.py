"""Restores a backup so that nothing gets worse: check it all, keep what is replaced, then write."""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from satchel.own_packs import PackFile
from satchel.packs.names import suggestion
from satchel.packs.stored import read_all
from satchel.port import Storage
from satchel.remote.owned import apps_among, source_file
from satchel.shell import verify
from satchel.shell.verify import MemoryStorage
from satchel.store.records import DAMAGED, NEWER
from satchel_tools import InputError
from satchel_tools.apps import ENTRY
from satchel_tools.apps.plug_ins import unzip
from satchel_tools.boards.backup import check_reads_packs, check_target, everything, replace_all
from satchel_tools.files.backup_file import (
    Records,
    page_part,
    read_contents,
    unused_name,
    write_backup,
)
from satchel_tools.sharing import kept
from satchel_tools.sim.stock_kit import stock_kit

_REASONS = {DAMAGED: "is damaged", NEWER: "is from a newer Satchel"}


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"'{name}'" for name in names)


def app_sources(folder: Storage | None) -> Records:
    """By the apps' names. A simulator has no such `folder`."""
    files = {name: folder.read(name) or b"" for name in folder.names()} if folder else {}
    return {app: files[source_file(app)] for app in apps_among(files)}


def _is_sound_app(name: str, source: bytes) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            return (unzip(source, Path(scratch, name)) / ENTRY).is_file()
        except InputError:
            return False


class Contents:
    """Of a backup or a gadget."""

    def __init__(self, records: Records, packs: Records, apps: Records) -> None:
        self.records = records
        self.sound_apps = {name: file for name, file in apps.items() if _is_sound_app(name, file)}
        self.damaged_apps = sorted(set(apps) - set(self.sound_apps))
        self.sound_packs: dict[str, bytes] = {}  # as a gadget stores them
        self.damaged_packs: list[str] = []
        for name, file in packs.items():
            try:
                self.sound_packs[name] = kept.as_stored(name, file)
            except InputError:
                self.damaged_packs.append(name)
        self.port = stock_kit(packs=MemoryStorage(self.sound_packs)).port

    @staticmethod
    def pack_ids(names: Iterable[str]) -> str:
        return _listed(sorted({PackFile(name).id for name in names}))

    def faults(self) -> str:
        """A clause that names all that cannot be opened; empty if there is nothing."""
        found = verify.problems(self.port, self.records)
        clauses = [f"the record '{name}' {_REASONS[reason]}" for name, reason in found.items()]
        clauses += [f"the pack {self.pack_ids([name])} is damaged" for name in self.damaged_packs]
        clauses += [f"the app '{name}' is damaged" for name in self.damaged_apps]
        return ", ".join(clauses)


class Restore:
    def __init__(self, file: Path, skip_damaged: bool, without: Sequence[str]) -> None:
        """Raises InputError at a backup that cannot be restored, before any gadget is touched."""
        self.file = file
        whole, packs, apps = read_contents(file)
        for name in without:
            if name not in whole:
                raise InputError(f"--without: {file} has no '{name}'. {suggestion(name, whole)}")
        records = {name: data for name, data in whole.items() if name not in without}
        self.backup = Contents(records, packs, apps)
        for name in without:
            if users := verify.users_of(self.backup.port, whole, name, records):
                raise InputError(f"--without: {_listed(users)} needs '{name}'; leave that out too.")
        if not (records or packs or apps):
            raise InputError(f"{file}: no record is left. Nothing was changed.")
        self.faults = self.backup.faults()
        if self.faults and not skip_damaged:
            raise InputError(
                f"{file}: {self.faults}. Nothing was changed; --skip-damaged restores the "
                "undamaged records."
            )

    def apply(
        self, storage: Storage, packs: Storage, apps: Storage | None, say: Callable[[str], None]
    ) -> None:
        backup, before, own_apps = self.backup, everything(storage), app_sources(apps)
        plan = verify.Salvage(backup.port, backup.records, before)
        if self.faults and plan.is_empty and not (backup.sound_packs or backup.sound_apps):
            raise InputError(
                f"{self.file}: {self.faults}{self._held_back(plan)}, so nothing can be restored. "
                "Nothing was changed."
            )
        records = before if self.faults and plan.is_empty else plan.records
        check_target(storage, records)
        new = {name: data for name, data in backup.sound_packs.items() if packs.read(name) != data}
        if new:
            check_reads_packs(storage)
        if before and before != records:
            aside = unused_name(self.file, "replaced")
            write_backup(aside, before, read_all(packs), own_apps)
            say(f"What the gadget had is saved as {aside}.")
        for name, data in new.items():  # first, so that no game is ever without its pack
            packs.write(name, data)
        # The board's own copy of an app is the one that its build has.
        new_apps = [name for name in backup.sound_apps if name not in own_apps]
        for name in new_apps:
            if apps:
                apps.write(source_file(name), backup.sound_apps[name])
        replace_all(storage, records)
        for name in plan.skipped:
            own = "; the gadget keeps its own" if name in records else ""
            why = "goes with a damaged record" if name in plan.held_back else "cannot be opened"
            say(f"Skipped '{name}', which {why}{own}.")
        if backup.damaged_packs:
            say(f"Skipped the damaged pack {backup.pack_ids(backup.damaged_packs)}.")
        if backup.damaged_apps:
            say(f"Skipped the damaged app {_listed(backup.damaged_apps)}.")
        came = plan.restored if records is plan.records else []
        say(f"Restored {len(came)} records: {', '.join(came) or 'none'}.")
        if backup.sound_packs:
            say(f"Restored the packs {backup.pack_ids(backup.sound_packs)}.")
        if new_apps and apps:
            say(f"Restored the apps {_listed(new_apps)}. Run satchel flash to build them in.")
        elif new_apps:
            say(f"The apps {_listed(new_apps)} stay in the file; a simulator takes them by --app.")
        if page_part(self.file):
            say("What only the page keeps, such as designs, stays in the file.")

    @staticmethod
    def _held_back(plan: verify.Salvage) -> str:
        if not plan.held_back:
            return ""
        return f", and {_listed(plan.held_back)} would not go with what the gadget keeps"
