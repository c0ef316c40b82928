"""The lower limits of CircuitPython on a Pico W, on the host and on the gadget."""

import pytest

from satchel.apps.squire import teaching
from satchel.apps.squire.deck_limits import (
    LOW_MEMORY_CARD_ITEMS,
    LOW_MEMORY_CARDS,
    LOW_MEMORY_KINDS,
    LOW_MEMORY_SQUIRES,
)
from satchel.apps.squire.keeper.table import KeeperTable
from satchel.apps.squire.library import Hero, Library
from satchel.ui.buttons import A
from satchel_tools import InputError
from satchel_tools.boards.backup import read_backup
from satchel_tools.content.bundle import bundle
from satchel_tools.low_memory import check_packs, check_records
from satchel_tools.packs import read_pack, stock_packs
from support.games import face
from support.large_decks import large_deck
from support.looking import Looking
from support.my_deck import BACKUPS, FAULTS, add, kit_on, mode_of, said, visit

LIMITS = (LOW_MEMORY_CARDS, LOW_MEMORY_CARD_ITEMS, LOW_MEMORY_KINDS, LOW_MEMORY_SQUIRES)


def in_low_memory(**options):
    guide = Looking(**options)
    guide.port.cramped = True
    guide.power_cycle()
    return guide


def test_a_deck_at_the_limits_passes_and_one_more_of_anything_is_refused(write):
    check_packs([*stock_packs(), read_pack(write("a.toml", large_deck(*LIMITS)))])
    for at, what in enumerate(("cards", "items", "kinds", "squires")):
        sizes = [most + (index == at) for index, most in enumerate(LIMITS)]
        with pytest.raises(InputError, match=f"has {sizes[at]} {what}.* memory for {LIMITS[at]}"):
            check_packs([read_pack(write("a.toml", large_deck(*sizes)))])


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_gadget_refuses_a_large_deck_and_keeps_a_save_of_one(language):
    assets = bundle([read_pack(FAULTS / "deck-largest.toml")])
    guide = in_low_memory(language=language, assets=assets)
    say = guide.gadget.kit.say
    visit(guide, "game", "game.solo")
    assert guide.text().startswith(say("squire.too_large"))
    guide.key(A)
    visit(guide, "keeper")
    guide.press("DOWN RIGHT A")
    assert guide.text().startswith(say("squire.too_large"))
    roomy = Looking(language=language, assets=assets)
    visit(roomy, "game", "game.solo")
    saved = roomy.storage.records["game"]
    guide.storage.records["game"] = saved
    visit(guide, "game")
    assert say("trouble.large_deck")[:14] in said(guide)
    assert guide.storage.records["game"] == saved


def kept(count):
    """The storage of a scorekeeper with so many cards laid, and one more taught."""
    library = Library(kit_on())
    table, coin = KeeperTable(library.kit), face("coin . . . / . . . . / . . . .")
    table.replace(lambda: table.lay_out(library, [Hero()]))
    for x in range(count):
        table.players[0].lay(teaching.save_card(library, coin), coin, 0, x)
    teaching.save_card(library, coin)
    table.commit()
    return library.kit.port.storage


def test_the_scorekeeper_lays_cards_up_to_the_limit():
    guide = in_low_memory(storage=kept(LOW_MEMORY_CARDS - 1))
    visit(guide, "keeper", "ui.continue")
    add(guide, LOW_MEMORY_CARDS, 0, 1)
    assert len(mode_of(guide).cards_laid()) == LOW_MEMORY_CARDS
    guide = in_low_memory(storage=kept(LOW_MEMORY_CARDS))
    visit(guide, "keeper", "ui.continue")
    guide.keys(A, A)
    assert f"memory for {LOW_MEMORY_CARDS} cards" in said(guide)


def test_restore_names_the_record_that_is_too_large():
    check_records(read_backup(BACKUPS / "usual-store.json"))
    check_records(kept(LOW_MEMORY_CARDS).records)
    with pytest.raises(InputError, match=r"'bag' holds a bag of 250 items.*--without bag"):
        check_records(read_backup(BACKUPS / "250-items.json"))
    with pytest.raises(InputError, match="'keeper' holds 17 cards"):
        check_records(kept(LOW_MEMORY_CARDS + 1).records)
