"""Changes a gadget's people by the firmware's rules: all that is asked for, or nothing."""

import re
import unicodedata

from mpremote.transport import TransportExecError

from satchel.packs.names import suggestion
from satchel.port import Storage
from satchel.rules.problem import quoted
from satchel.store import names
from satchel.store.people import RECORD, People, Person
from satchel.store.records import NEWER, VERSION, Records, Unreadable, seal
from satchel_tools import InputError
from satchel_tools.boards.backup import BoardStorage
from satchel_tools.content.strings import languages
from satchel_tools.sim.stock_kit import stock_kit


def avatar_name(person: Person) -> str:
    return languages()["en"].say("people.avatars").lower().split()[person.avatar - 1]


def load(storage: Storage) -> People:
    try:
        return Records(storage).load(RECORD, People.decode) or People()
    except Unreadable as error:
        if error.args[0] == NEWER:
            raise InputError("A newer Satchel saved these people. Update Satchel.") from error
        raise InputError(
            "The record of people is damaged, and is left as it is. Restore a backup, "
            "or open People on the gadget to delete it."
        ) from error


def _save(storage: Storage, people: People) -> None:
    if isinstance(storage, BoardStorage):
        storage.need_format(VERSION)
    try:
        storage.write(RECORD, seal(people.encode()))
    except TransportExecError as error:
        if "OSError" not in error.error_output:
            raise
        raise InputError(
            "The board could not save this, so nothing was changed. Its storage may be full. "
            "If it has a CIRCUITPY drive, eject that and try again."
        ) from error


def _each_name(text: str) -> list[str]:
    """Names may be typed or pasted as a list."""
    return [name for name in re.split(r"[,;，、\t\r\n]", text) if name.strip()] or [text]


def add(storage: Storage, given: list[str]) -> list[Person]:
    people, assets, added = load(storage), stock_kit().assets, []
    for name in (name for text in given for name in _each_name(text)):
        try:
            added.append(names.add(assets, storage, people, unicodedata.normalize("NFC", name)))
        except names.BadName as error:
            why = languages()["en"].say(*error.args).rstrip(".")
            raise InputError(f"{quoted(name)}: {why}. Nobody was added.") from error
    _save(storage, people)
    return added


def remove(storage: Storage, given: list[str]) -> list[Person]:
    people, assets, removed = load(storage), stock_kit().assets, []

    def named(name: str) -> Person | None:
        return names.named(assets, people, unicodedata.normalize("NFC", name))

    # On the page, a name can be given a comma.
    for name in [each for text in given for each in ([text] if named(text) else _each_name(text))]:
        person = named(name)
        if not (person and person.avatar):
            present = [each.name for each in people.present()]
            hint = suggestion(name, present) if present else ""
            raise InputError(
                f"Nobody is named {quoted(name)}, so nobody was removed. {hint}".strip()
            )
        names.remove(people, person)
        removed.append(person)
    _save(storage, people)
    return removed
