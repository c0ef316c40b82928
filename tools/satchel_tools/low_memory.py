"""Refuses the decks and saves that do not fit CircuitPython's heap on a Pico W."""

from collections.abc import Iterable, Iterator

from satchel.apps.squire import deck_limits, keeper_record, limits
from satchel.apps.squire.deck_limits import LOW_MEMORY_CARD_ITEMS, LOW_MEMORY_CARDS
from satchel.apps.squire.keeper.table import KeeperTable
from satchel.apps.squire.scorer.table import SittingTable
from satchel.shell.kit import Kit
from satchel_tools import InputError
from satchel_tools.content.bundle import stock_bundle
from satchel_tools.packs import Pack
from satchel_tools.packs.deck import DeckPack
from satchel_tools.sim.port import HostPort, MemoryStorage

_BOARD = "CircuitPython on a Pico W"
_ADVICE = "MicroPython on the same board has no such limit"


def check_packs(packs: Iterable[Pack]) -> None:
    for pack in packs:
        for what, count, most in (
            deck_limits.excess(pack.data) if isinstance(pack, DeckPack) else ()
        ):
            raise InputError(
                f"{pack.path}: this deck has {count} {what}, and {_BOARD} has memory for {most}. "
                f"{_ADVICE}."
            )


def _excess(kit: Kit) -> Iterator[tuple[str, str]]:
    """A save whose pack is not built in is passed over: that pack's own limit holds for it."""
    table = SittingTable(kit)
    for seat in table.sitting.seats if table.resume().begun else ():
        if not limits.fits_low_memory(bag := table.bag(seat)):
            size = f"a bag of {len(bag.items)} items on {len(bag.cells)} cells"
            most = f"{limits.LOW_MEMORY_ITEMS} items on {limits.LOW_MEMORY_CELLS} cells"
            yield table.record, f"{size}, and {_BOARD} has memory for {most}"
    keeper = KeeperTable(kit)
    if keeper.resume().begun and keeper_record.are_too_many(keeper.library, keeper.cards_laid()):
        most = f"{LOW_MEMORY_CARDS} cards with {LOW_MEMORY_CARD_ITEMS} items"
        yield keeper.record, f"{len(keeper.cards_laid())} cards, and {_BOARD} has memory for {most}"


def check_records(records: dict[str, bytes]) -> None:
    """They must be sound."""
    for name, cause in _excess(Kit(HostPort(stock_bundle(), MemoryStorage(records)))):
        raise InputError(
            f"The record '{name}' holds {cause}. Nothing was changed; "
            f"--without {name} restores the rest. {_ADVICE}."
        )
