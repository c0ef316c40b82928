"""Named records, each sealed with the format's version and a checksum."""

from binascii import crc32

from satchel.chance import StuckSource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from satchel.port import Storage

    T = TypeVar("T")

VERSION = 3  # each payload of an earlier version is a valid payload of this one
NAME = "[a-z0-9_-][A-Za-z0-9_-]{0,63}"  # the pattern of a record's name
SAVES_FOLDER = "saves"  # where records are files
EXPENDABLE = "rolls"  # the roll history is deleted when storage is full
SPARE_COPY = "satchel-saves.json"  # the backup that the host leaves on a CIRCUITPY drive

# Why a record cannot be opened. Each names its text in the `trouble` section.
DAMAGED, NEWER, PACK_CHANGED, PACK_MISSING = "damaged", "newer", "changed", "missing"


class Unreadable(Exception):
    """Arguments: the reason, then the record's name, which `Records.load` adds."""


class NeedsPack(Exception):
    """A sound save cannot go on. Arguments: PACK_MISSING or PACK_CHANGED, then the pack's id."""


class Full(Exception):
    """A record could not be written. Its last version is still there."""


def seal(payload: bytes) -> bytes:
    head = bytes((VERSION,))
    return b"".join((head, payload, crc32(payload, crc32(head)).to_bytes(4, "little")))  # one copy


def is_sealed(data: bytes) -> bool:
    return len(data) > 4 and data[0] > 0 and crc32(data[:-4]).to_bytes(4, "little") == data[-4:]


def unseal(data: bytes) -> bytes:
    if not is_sealed(data):
        raise Unreadable(DAMAGED)
    if data[0] > VERSION:
        raise Unreadable(NEWER)
    return data[1:-4]


class Records:
    def __init__(self, storage: "Storage", plug_in: str = "") -> None:
        """The records of a `plug_in` app start with its name, so that it can reach no others."""
        self._storage = storage
        self._plug_in = plug_in

    def _stored(self, name: str) -> str:
        return name if self._plug_in in ("", name) else self._plug_in + "-" + name

    def load(self, name: str, decode: "Callable[[bytes], T]") -> "T | None":
        """The decoded record, or None when there is none."""
        try:
            data = self._storage.read(self._stored(name))
            return decode(unseal(data)) if data else None
        except Exception as error:
            raise self._blamed(name, error)

    def guard(self, name: str, action: "Callable[[], T]") -> "T":
        """Run an `action` that decodes more of a loaded record, such as an undo step."""
        try:
            return action()
        except Exception as error:
            raise self._blamed(name, error)

    def _blamed(self, name: str, error: Exception) -> Exception:
        """Whatever a decoder raises means damage, except what no stored byte can cause."""
        if isinstance(error, Unreadable):
            # A record that the decoder needed in its turn has been named already.
            return error if len(error.args) > 1 else Unreadable(error.args[0], self._stored(name))
        # In a plug-in, whose record has passed its checksum, these are far likelier a slip.
        if self._plug_in and isinstance(error, (AttributeError, NameError, TypeError)):
            return error
        # RuntimeError is a full call stack.
        if isinstance(
            error, (MemoryError, RuntimeError, ImportError, Full, NeedsPack, StuckSource)
        ):
            return error
        return Unreadable(DAMAGED, self._stored(name))

    def save(self, name: str, payload: bytes) -> None:
        name, data = self._stored(name), seal(payload)
        for last_try in (False, True):
            try:
                if last_try:
                    self._storage.delete(EXPENDABLE)
                self._storage.write(name, data)
                return
            except OSError:
                if last_try:
                    raise Full(name)

    def delete(self, name: str) -> None:
        try:
            self._storage.delete(self._stored(name))
        except OSError:
            raise Full(name)
