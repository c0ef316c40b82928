"""A sitting as the plain data that the touch scorer draws."""

from satchel.apps.squire.model.catalogue import FIRST_KIND
from satchel.apps.squire.model.sitting_scores import seat_points, winning_seats
from satchel.assets import id_of
from satchel.page.counting import count_view
from satchel.page.reading import reading_view
from satchel.rules.squire.bag import position
from satchel.rules.squire.scoring import PARTS, counted
from satchel.ui.chrome import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from satchel.apps.squire.model.library import Library
    from satchel.apps.squire.model.sitting import Seat, Sitting
    from satchel.apps.squire.scorer.table import SittingTable
    from satchel.page.counting import CountView
    from satchel.page.reading import ReadingView
    from satchel.rules.squire.abilities import Squire
    from satchel.rules.squire.bag import Bag, Item, Kind
    from satchel.rules.squire.scoring import Score

    class KindView(TypedDict):
        number: int
        key: str  # outlasts a pack's update, which may change the number
        name: str
        group: int
        icon: str

    class ItemView(TypedDict):
        kind: KindView
        cells: list[tuple[int, int]]

    class Step(TypedDict):
        """One pair, or all the items of one kind."""

        items: list[int]  # places in the bag's list
        points: int

    class SeatView(TypedDict):
        serial: int  # stays with the player when another is removed
        player: int  # 0 for a guest
        name: str
        avatar: str
        squire: str
        ref: str
        points: Score
        finished: bool
        doubts: bool  # about its photo
        counted: bool  # by clicks, so that it has no items

    class View(TypedDict):
        number: int  # tells this sitting from the one before
        pack: str
        deck: str  # the pack, whatever its version
        seats: list[SeatView]
        winners: list[int]  # none while a bag is unfinished
        target: int  # for one player alone
        reached: bool
        at: int  # the seat whose items and steps follow
        items: list[ItemView]
        steps: dict[str, list[Step]]  # by part
        count: CountView | None
        reading: ReadingView | None
        palette: list[KindView]
        can_undo: bool
        can_redo: bool


def kind_view(library: "Library", kind: "Kind") -> "KindView":
    name, icon = library.kind_name(kind), library.icons[kind.number]
    key = "#%d" % kind.number if kind.number >= FIRST_KIND else kind.id
    return {"number": kind.number, "key": key, "name": name, "group": kind.group, "icon": icon}


def item_view(library: "Library", item: "Item") -> "ItemView":
    return {"kind": kind_view(library, item.kind), "cells": [position(c) for c in item.cells]}


def _steps(bag: "Bag", squire: "Squire") -> "dict[str, list[Step]]":
    steps: dict[str, list[Step]] = {part: [] for part in PARTS}
    by_kind: dict[int, Step] = {}
    places = {item.first: place for place, item in enumerate(bag.items)}
    for part, items, points in counted(bag, squire):
        step = by_kind.get(items[0].kind.number) if len(items) == 1 else None
        if step is None:
            step = {"items": [], "points": 0}
            steps[part].append(step)
        if len(items) == 1:
            by_kind[items[0].kind.number] = step
        step["items"] += [places[item.first] for item in items]
        step["points"] += points
    return steps


def _seat_view(sitting: "Sitting", seat: "Seat", index: int) -> "SeatView":
    words = sitting.library.kit.words
    return {
        "serial": seat.serial,
        "player": seat.player,
        "name": words.player(index),
        "avatar": words.avatars.get(avatar(index), avatar(index)),
        "squire": sitting.library.squire_name(seat.squire_card),
        "ref": seat.squire_card.ref,
        "points": seat_points(sitting, seat),
        "finished": sitting.is_finished(seat),
        "doubts": seat.has_doubts(),
        "counted": seat.count is not None,
    }


def can_travel(table: "SittingTable", onward: bool) -> bool:
    """Undo and Redo stay within the bag in hand, but may bring a removed player back."""
    now, other = table.sitting, table.neighbour(onward)
    if other and other.serials() == now.serials():
        return other.changed_since(now) in ([], [now.at])
    return bool(other and len(other.seats) > len(now.seats))


def view_of(table: "SittingTable") -> "View":
    sitting = table.sitting
    library, bag = sitting.library, sitting.bag(sitting.seat)
    seats = [_seat_view(sitting, seat, index) for index, seat in enumerate(sitting.seats)]
    return {
        "number": sitting.number,
        "pack": library.pack_id,
        "deck": id_of(library.pack_id),
        "seats": seats,
        "winners": winning_seats(sitting),
        "target": library.solo_target(),
        "reached": seats[0]["points"]["total"] >= library.solo_target(),
        "at": sitting.at,
        "items": [item_view(library, item) for item in bag.items],
        "steps": _steps(bag, sitting.seat.squire_card.squire),
        "count": count_view(sitting),
        "reading": reading_view(sitting, bag),
        "palette": [kind_view(library, kind) for kind in library.palette()],
        "can_undo": can_travel(table, False),
        "can_redo": can_travel(table, True),
    }
