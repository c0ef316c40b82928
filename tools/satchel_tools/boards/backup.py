"""Reads and replaces all of a gadget's records, on a board or in a folder."""

from mpremote.transport import TransportExecError

from satchel.port import Storage
from satchel.remote import saves
from satchel.remote.layout import FORMAT_OF_PACK_FILES
from satchel.remote.target import contents
from satchel.remote.versions import need_format
from satchel.shell.routes import PLACE
from satchel_tools import InputError
from satchel_tools.boards.blocking import Blocking, as_input_error, awaited, wait
from satchel_tools.boards.link import Link
from satchel_tools.files.backup_file import Records
from satchel_tools.sim.folder import FolderStorage

# The owner has the records before and after as files, so a restore can do without the mirror.
_REWRITE = """
try:
    _store.rewrite(_new)
except OSError:
    if not getattr(_store, 'drive_refused', False):
        raise
    _store.mirror = ''
    _store.rewrite(_new)
"""
_OPEN_NVM = """
import microcontroller
from satchel.ports.circuitpython import nvm_log
_store = getattr(nvm_log, 'mirrored_log', nvm_log.NvmLog)(microcontroller.nvm)
"""


class Nvm:
    """CircuitPython's records, by the board's own storage code."""

    def __init__(self, link: Link) -> None:
        self._link = link
        link.run(_OPEN_NVM)
        if link.value("getattr(_store, 'unknown', False)"):
            raise InputError(
                f"{link.port}: a newer Satchel may have made this board's saves, so they are left "
                "alone. Update Satchel and run satchel flash, or delete them on the gadget."
            )
        self.size: int = link.value("len(microcontroller.nvm)")
        # The log of 1.0 and 1.1 forgets at its first write that an earlier one was lost.
        self.knows_losses: bool = link.value("hasattr(_store, 'forget_loss')")

    def is_lost(self) -> bool:
        """Whether the gadget is offering the drive's copy in place of these."""
        if self.knows_losses:
            return bool(self._link.value("_store.needs_rescue()"))
        return not self.is_intact() or (self.read(PLACE) or b"")[1:-4] == b"rescue"

    def is_intact(self) -> bool:
        return bool(self._link.value("getattr(_store, 'intact', True)"))

    def forget_loss(self) -> None:
        """If the log has no room for that, the next copy is only kept beside the last."""
        if self.knows_losses:
            self._link.run("try:\n _store.forget_loss()\nexcept OSError:\n pass")

    def names(self) -> list[str]:
        return list(self._link.value("_store.names()"))

    def read(self, name: str) -> bytes | None:
        data: bytes | None = self._link.value(f"_store.read({name!r})")
        return data

    def write(self, name: str, data: bytes) -> None:
        self._link.run(f"_store.write({name!r}, {data!r})")

    def delete(self, name: str) -> None:
        self._link.run(f"_store.delete({name!r})")

    def rewrite(self, records: Records) -> None:
        """In one write, which the board does only if all of it fits."""
        self._link.run("_new = {}")
        for name, data in records.items():
            self._link.run(f"_new[{name!r}] = {data!r}")
        try:
            self._link.run(_REWRITE)
        except TransportExecError as error:
            if "OSError" not in error.error_output:
                raise
            needs = f"over {self.size}"  # with the log's own bytes
            raise as_input_error(
                saves.too_large(self._link.port, records, needs, self.size)
            ) from error


class BoardStorage(Blocking):
    def __init__(self, link: Link) -> None:
        link.need_satchel()
        self.link = link
        self.nvm = Nvm(link) if link.runtime == "circuitpython" else None
        super().__init__(awaited(self.nvm) if self.nvm else saves.saves_of(link.target))

    def check(self, records: Records) -> None:
        """Raise InputError if the board has no room for these, or could not open them."""
        wait(saves.check_fit(self.link.target, records, self.nvm.size if self.nvm else 0))

    def need_format(self, version: int) -> None:
        wait(need_format(self.link.target, version))


def everything(storage: Storage) -> Records:
    return wait(contents(awaited(storage)))


def records_in_use(storage: Storage) -> Records | None:
    """None while lost ones may still come back, with packs that nothing here refers to."""
    is_lost = isinstance(storage, BoardStorage) and storage.nvm and storage.nvm.is_lost()
    return None if is_lost else everything(storage)


def check_target(storage: Storage, records: Records) -> None:
    """Raise InputError if `replace_all` is bound to fail."""
    if isinstance(storage, BoardStorage):
        storage.check(records)
    elif isinstance(storage, FolderStorage):
        for name in records:
            storage.check(name)


def check_reads_packs(storage: Storage) -> None:
    if isinstance(storage, BoardStorage):
        storage.need_format(FORMAT_OF_PACK_FILES)


def replace_all(storage: Storage, records: Records) -> None:
    """All of them, or none."""
    check_target(storage, records)
    if isinstance(storage, BoardStorage) and storage.nvm:
        storage.nvm.rewrite(records)
        wait(saves.check_stored(awaited(storage), records))
    else:
        wait(saves.replace(awaited(storage), records))
