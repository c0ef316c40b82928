"""Leaves a backup on a CIRCUITPY drive, which the gadget offers if it loses its nvm."""

from pathlib import Path

from satchel.shell.routes import PLACE
from satchel.shell.verify import is_bookmark
from satchel.store.records import SPARE_COPY
from satchel_tools import InputError
from satchel_tools.boards import discovery
from satchel_tools.boards.backup import BoardStorage, everything, records_in_use
from satchel_tools.boards.drive import DriveTarget
from satchel_tools.boards.link import connect
from satchel_tools.boards.mirror_files import clear_mirror
from satchel_tools.files import outputs
from satchel_tools.files.backup_file import (
    BACKUP,
    Records,
    backup_text,
    read_unchecked,
    unused_name,
)

_NO_COPY = "No copy of the saves was left on the board's drive"


def _name_for_old(copy: Path, records: Records, continues: bool) -> Path | None:
    """A name to keep the copy under, unless `records` are a later state of all that it has.

    They are only if the log `continues` the one that the copy was made of.
    """
    try:
        old = read_unchecked(copy)
    except InputError:
        old = None  # it may be newer than this Satchel, or mendable
    if old is not None:
        saves = [name for name in old if not is_bookmark(name)]
        if all(name in records and (continues or records[name] == old[name]) for name in saves):
            return None
    return unused_name(copy, "old")


def leave_copy(storage: BoardStorage, drive: Path | None) -> str:
    """Gives what the owner should be told. Without a `drive`, it finds the board's own."""
    records, link, nvm = everything(storage), storage.link, storage.nvm
    if not nvm:
        return ""
    if nvm.is_lost() or not set(records) - {PLACE}:
        return (
            f"The board's saves are blank or torn, so any {SPARE_COPY} on its drive stays as it is."
        )
    try:
        if not (drive := drive or discovery.own_drive(link)):
            return f"{_NO_COPY}: mount CIRCUITPY, or name it with --drive."
        target, copy = DriveTarget(drive), drive / SPARE_COPY
        outputs.check(copy, BACKUP)
        said = f"A copy of the saves is in {copy}. The gadget offers it if it loses them."
        continues = nvm.knows_losses and nvm.is_intact()
        if copy.exists() and (kept := _name_for_old(copy, records, continues)):
            target.write(kept.name, copy.read_bytes())
            said += f" The last copy had other saves, and is kept as {kept.name}."
        # Under another name first: a cable pulled now must not cost the last copy.
        target.write(fresh := f".{SPARE_COPY}.new", backup_text(records).encode())
        (drive / fresh).replace(copy)
        clear_mirror(drive)  # a gadget that lost its nvm would prefer it to this newer copy
        target.flush()
    except (InputError, OSError) as error:
        return f"{_NO_COPY}: {error}"
    nvm.forget_loss()
    return said


def copy_before_flash(drive: Path, port: str | None) -> tuple[str, Records | None]:
    """What the owner should be told, and the `records_in_use` if they could be read.

    A board that cannot be reached does not stop a flash.
    """
    if not (drive / "satchel").is_dir():
        return "", None  # a new board has no saves
    try:
        ports, uid = discovery.plugged().ports, discovery.uid_of(drive)
        own = [device for device in ports if ports[device].upper() == uid]
        if not (port or own):
            return f"{_NO_COPY}: its serial port was not found; name it with --port.", None
        with connect(discovery.find_port(port or own[0])) as link:
            if link.runtime != "circuitpython" or uid not in ("", discovery.uid_on(link)):
                return f"{_NO_COPY}: {link.port} is another board's port.", None
            storage = BoardStorage(link)
            return leave_copy(storage, drive), records_in_use(storage)
    except InputError as error:
        return f"{_NO_COPY}: {error}", None
