"""A record with a right checksum and impossible content is refused, or else plays."""

from random import Random

import pytest

from satchel.apps.squire.model.my_deck import MyDeck, OwnKind, OwnShape
from satchel.apps.squire.model.places import pack_laid
from satchel.rules.squire.abilities import Condition, Squire
from satchel.shell.verify import MemoryStorage, problems
from satchel.store.journal import Journal
from satchel.store.records import seal, unseal
from satchel_tools.content.bundle import stock_bundle
from satchel_tools.files.backup_file import read_unchecked
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.port import HostPort
from support.my_deck import FAULTS, mash, said, stored_deck
from support.storage import BACKUPS


def saves(name):
    """As the first release stored them."""
    records = read_unchecked((FAULTS if name == "at-the-limits" else BACKUPS) / f"{name}.json")
    return {name: records[name] for name in ("deck", "keeper", "game") if name in records}


def refused(records):
    return problems(HostPort(stock_bundle(), MemoryStorage()), records)


@pytest.mark.parametrize("name", ["usual-store", "at-the-limits"])
def test_released_saves_open_and_their_deck_is_stored_as_it_was(name):
    records = saves(name)
    assert refused(records) == {}
    deck = stored_deck(Guide(storage=MemoryStorage(records)))
    assert deck.encode() == unseal(records["deck"])


def test_the_nonsense_deck_gives_the_damaged_save_screen():
    records = saves("nonsense-deck")
    assert refused(records) == {"deck": "damaged"}
    assert "is damaged" in said(Guide(storage=MemoryStorage(records), route="deck"))


def deck_with(cards=(), squires=(), kinds=(), shapes=()):
    deck = MyDeck()
    deck.kinds, deck.shapes = list(kinds), list(shapes)
    for card in cards:
        deck.put_card(card)
    for squire in squires:
        deck.put_squire(squire)
    return deck.encode()


DECKS = {
    "a card 5 wide": deck_with([[5, 9, 1]]),
    "a blank card": deck_with([[4]]),
    "a kind without cells": deck_with([[4, 9, 1, 9]]),
    "two items on a cell": deck_with([[4, 9, 3, 9, 2]]),
    "an item in two pieces": deck_with([[4, 9, 0b11000]]),
    "a thirteenth cell": deck_with([[4, 9, 1 << 12]]),
    "an unknown kind": deck_with([[4, 19, 1]]),
    "a deleted kind on a card": deck_with([[4, 96, 1]], kinds=[OwnKind(0, 0, 1)]),
    "41 cards": deck_with([[4, 9, 1]] * 41),
    "a seventh class": deck_with(kinds=[OwnKind(6, 0)]),
    "a thirteenth icon": deck_with(kinds=[OwnKind(0, 12)]),
    "one icon twice": deck_with(kinds=[OwnKind(0, 1), OwnKind(1, 1)]),
    "a pack's kind on a squire": deck_with(squires=[Squire(values={32: 1})]),
    "100 points": deck_with(squires=[Squire(conditions=[Condition(9, 100, None, 2)])]),
    "a shape in two pieces": deck_with(shapes=[OwnShape("", 9, [0, 2])]),
}


@pytest.mark.parametrize("fault", DECKS)
def test_an_impossible_deck_is_refused(fault):
    assert refused({"deck": seal(DECKS[fault])}) == {"deck": "damaged"}


@pytest.mark.parametrize(
    ("record", "field", "content"),
    [
        ("keeper", 1, b"\x02"),  # a third player is shown
        ("keeper", 3, pack_laid([(1, 0, 0), (1, 0, 1)])),
        ("keeper", 2, b"\x02.." + b"\x03\x00\x00\x00"),
        ("game", 1, b"\x03\x00"),  # a third strength
        ("game", 1, b"\x00\x09"),  # a tenth squire
        ("game", 2, b"\x02\x00\x00\x00"),  # a story is due, and there is none
        ("game", 2, b"\x04\x00\x01\x00"),  # the second seat of one
        ("game", 3, b"\x00"),  # a card twice
    ],
)
def test_an_impossible_game_is_refused(record, field, content):
    records = saves("usual-store")
    state = Journal.decode(unseal(records[record])).state
    state[field] = content
    assert refused(records | {record: seal(Journal(state).encode())}) == {record: "damaged"}


@pytest.mark.parametrize("record", ["deck", "keeper", "game"])
def test_a_mutation_that_passes_the_check_plays(record):
    sound, passed, rounds = saves("usual-store"), 0, 60
    for seed in range(rounds):
        random, data = Random(seed), bytearray(unseal(sound[record]))
        at = random.randrange(len(data))
        data[at] = random.choice([data[at] ^ 1, data[at] ^ 4, random.randrange(256)])
        records = sound | {record: seal(bytes(data))}
        if not refused(records):
            passed += 1
            guide = Guide(seed, storage=MemoryStorage(records), route=record)
            mash(guide, random, 25)
            assert "crash" not in guide.storage.records, seed
    assert 0 < passed < rounds
