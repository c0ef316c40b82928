"""Joins the command line, which blocks, to the coroutines of `satchel.remote`."""

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

from satchel.remote import Refusal
from satchel_tools import InputError

if TYPE_CHECKING:
    from satchel.remote.target import Store

T = TypeVar("T")

_REFUSALS = {
    "other_runtime": "{}: this board runs {}, which Satchel does not",
    "pimoroni_image": (
        "{}: Pimoroni's MicroPython takes over the display and the piezo. Nothing was changed. Get "
        "https://micropython.org/download/RPI_PICO, switch the PicoSystem on with X held, and run "
        "satchel flash --board picosystem --image FILE. That replaces the games on it."
    ),
    "old_runtime": (
        "{}: {} {} is too old; Satchel needs {} or later. Get {}, plug the board in with BOOTSEL "
        "held, and run satchel flash --image FILE."
    ),
    "newer_satchel": (
        "{}: this board has a newer Satchel, whose saves this one could not open. Nothing was "
        "changed; update Satchel on this computer."
    ),
    "older_satchel": (
        "{}: this board's Satchel is too old for this. Nothing was changed; run satchel flash first."
    ),
    "full": "{}: the board is too full. Delete {} KB of its files, and run this again.",
    "full_for_file": "{}: the board is too full for {}. Remove {} KB of its packs or other files.",
    "too_large": (
        "{}: the backup is too large for this board: it needs {} bytes, and it has room for {}. "
        "Nothing was changed. Leave records out with --without NAME; the largest are {}."
    ),
    "not_as_written": (
        "{}: {} did not read back as written. Run this again; if it stays so, the flash is worn."
    ),
    "misread": "{}: {} was garbled on its way from the board. Run this again, or try another cable.",
    "records_differ": "The records did not read back as written. Run this again.",
}


def as_input_error(refusal: Refusal) -> InputError:
    reason, *values = refusal.args
    return InputError(_REFUSALS[reason].format(*values))


def wait(job: Coroutine[Any, Any, T]) -> T:
    """Not by asyncio, under which Ctrl-C waits for a suspension that never comes."""
    try:
        job.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    except Refusal as refusal:
        raise as_input_error(refusal) from refusal
    raise RuntimeError("a job on the host has suspended")


class _Awaited:
    def __init__(self, blocking: object) -> None:
        self._blocking = blocking

    def __getattr__(self, name: str) -> object:
        found = getattr(self._blocking, name)

        async def call(*arguments: object) -> object:
            return found(*arguments)

        return call if callable(found) else found


def awaited(blocking: object) -> Any:  # noqa: ANN401
    """The same, with coroutines for methods: a `Storage` as a `Store`, or a drive as a `Target`."""
    return _Awaited(blocking)


class Blocking:
    """A `Store` as a `Storage`."""

    def __init__(self, store: "Store") -> None:
        self._store = store

    def names(self) -> list[str]:
        return wait(self._store.names())

    def read(self, name: str) -> bytes | None:
        return wait(self._store.read(name))

    def write(self, name: str, data: bytes) -> None:
        wait(self._store.write(name, data))

    def delete(self, name: str) -> None:
        wait(self._store.delete(name))
