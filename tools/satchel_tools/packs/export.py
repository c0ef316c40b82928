"""What was taught on a gadget, as a deck pack."""

import re
from typing import Any

import tomli_w

from satchel.apps.squire.model.catalogue import FIRST_KIND
from satchel.apps.squire.model.library import Library
from satchel.packs.deck import squire_keys
from satchel.packs.grid import write_grid
from satchel.packs.normal_form import tidied
from satchel.packs.pictures import to_art
from satchel.port import Storage
from satchel.rules.squire.abilities import Squire
from satchel.rules.squire.bag import CLASSES
from satchel.rules.squire.cards import Face
from satchel.store.records import Unreadable
from satchel_tools import InputError
from satchel_tools.content.bitmaps import stock_icons
from satchel_tools.content.strings import languages
from satchel_tools.packs import STOCK
from satchel_tools.sim.stock_kit import stock_kit


def _name(key: str, *values: object) -> dict[str, str]:
    return {code: language.say(key, *values) for code, language in languages().items()}


def _squire(library: Library, number: int, squire: Squire) -> dict[str, Any]:
    conditions = [(c.kind, c.points, c.outnumber, c.at_least) for c in squire.conditions]
    keys = squire_keys(
        (squire.roomy, squire.values.items(), squire.bonus, conditions), library.kinds
    )
    return keys | {"name": library.names.get(str(number)) or _name("squire.own_squire", number)}


def taught_pack(storage: Storage, name: str) -> str:
    library = Library(stock_kit(storage))
    try:
        own = library.own
    except Unreadable as error:
        raise InputError(f"My deck cannot be read: the record is {error.args[0]}") from error
    pack_id = re.sub(r"[^a-z0-9]+", "-", name.lower())[:32].strip("-")
    kinds = {
        kind.id: {
            "name": library.names.get(kind.number)
            or _name("squire.own_kind", kind.number - FIRST_KIND + 1),
            "class": CLASSES[kind.group],
            "icon": to_art(stock_icons()[library.icons[kind.number]]),
        }
        for kind in library.palette()
        if kind.number >= FIRST_KIND
    }
    faces = {card: Face.unpack(own.face_data(card), library.kinds) for card in sorted(own.cards)}
    tables = {
        "kinds": kinds,
        "squires": {
            f"squire-{n}": _squire(library, n, squire) for n, squire in sorted(own.squires.items())
        },
        "cards": {
            f"card-{n}": {"loot": write_grid(f.items, f.width, f.height)} for n, f in faces.items()
        },
    }
    if not any(tables.values()):
        raise InputError(
            "Nothing has been taught on this gadget yet; see My deck in Squire for Hire."
        )
    head = {
        "kind": "deck",
        "id": pack_id if pack_id and pack_id not in STOCK else "my-deck",
        "name": _name("squire.deck"),
    }
    return tomli_w.dumps(tidied(head | tables), multiline_strings=True)
