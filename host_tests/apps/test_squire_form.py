import pytest

from satchel.apps.squire.model import teaching
from satchel.apps.squire.model.codec import pack_squire
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.my_deck import SPARE_ICONS
from satchel.apps.squire.teach.sentence import NO_CLASS, Sentence
from satchel.apps.squire.teach.squire_form import SquireForm
from satchel.apps.squire.views.abilities import condition_text, sentences
from satchel.rules.squire.abilities import Condition, Squire
from satchel.ui.buttons import DOWN, LEFT, RIGHT, UP, A, B
from satchel.ui.canvas import WIDTH
from satchel_tools.content import fonts
from satchel_tools.sim.routines.cards import enter_scholar, fill_blanks
from satchel_tools.sim.stock_kit import stock_kit
from support.games import review
from support.looking import Looking
from support.my_deck import said, stored_deck

BALL, COIN, BROKEN_SWORD, APPLE = 8, 9, 15, 18


def opened(**options):
    guide = Looking(**options)
    guide.choose("home.squire", "squire.deck", "squire.squires", "squire.new_squire")
    return guide


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_reviews_squire_takes_at_most_25_presses(language):
    guide = opened(language=language)
    guide.presses = 0
    enter_scholar(guide)
    assert pack_squire(stored_deck(guide).squires[1]) == pack_squire(review().squire)
    assert guide.presses <= 25


def test_each_ability_is_a_sentence():
    squire = Squire(2, {APPLE: 0}, (BALL, 6, 2), [Condition(BROKEN_SWORD, 2, 0, 1)])
    assert sentences(Library(stock_kit()), squire) == [
        "Each Magic item counts one cell more.",
        "Apple core scores 0 each.",
        "Crystal ball next to Scroll scores +2.",
        "Broken sword scores +2 each if they outnumber Weapon items.",
    ]


def test_no_row_saves_but_save_and_an_empty_squire_is_refused():
    guide = opened()
    for _ in range(4):
        guide.keys(A, B, DOWN)
    guide.key(A)
    assert "no ability yet" in said(guide)
    assert "deck" not in guide.storage.records


def test_a_kind_that_has_a_value_is_not_offered_for_another():
    guide = opened()
    guide.choose("form.value")
    fill_blanks(guide, COIN, 3)
    guide.choose("form.value")
    assert COIN not in guide.on(Sentence).choices


def test_a_condition_is_never_one_that_always_holds():
    guide = opened()
    guide.choose("form.special")
    fill_blanks(guide, COIN, 3, NO_CLASS)
    guide.keys(LEFT, LEFT, A)
    guide.key(A)
    assert stored_deck(guide).squires[1].conditions[0].at_least == 2


def test_an_ability_is_changed_or_removed():
    guide = opened()
    enter_scholar(guide)
    guide.choose("squire.squires", "My squire 1", "squire.correct")
    guide.keys(DOWN, A)
    guide.choose("form.remove")
    guide.keys(DOWN, A, A)
    fill_blanks(guide, COIN, -1)
    guide.choose("ui.save")
    squire = stored_deck(guide).squires[1]
    assert (squire.roomy, squire.values, squire.bonus) == (None, {COIN: -1}, (BALL, 6, 2))


def test_leaving_with_unsaved_abilities_asks_first():
    guide = opened()
    guide.keys(A, A, B, B)
    assert guide.on(SquireForm).squire.roomy == 0
    guide.keys(B, A)
    assert guide.text().startswith("Squires")
    assert "deck" not in guide.storage.records


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_sentence_fits_above_its_choices(language):
    library = Library(stock_kit())
    for icon in range(SPARE_ICONS):
        teaching.save_kind(library, 0, icon)
    guide = opened(language=language, storage=library.kit.port.storage)
    for row, blanks in (("form.value", 1), ("form.bonus", 2), ("form.special", 1)):
        guide.choose(row)
        for _ in range(blanks):
            guide.keys(*[RIGHT] * 31)
            fill_blanks(guide, APPLE if language == "ko" else BROKEN_SWORD)
        while isinstance(guide.gadget.screen, Sentence):
            guide.keys(RIGHT, RIGHT, RIGHT, UP, A)
    guide.keys(*[DOWN] * 6)
    library, font = guide.gadget.navigator.mode.library, fonts.whole_font()
    for kind in library.teachable():
        for group in range(6):
            text = condition_text(library, Condition(kind, -20, group, 20))
            assert len(font.wrap(text, WIDTH - 10)) <= 4, text


def test_a_half_filled_sentence_outlasts_a_restart():
    guide = opened()
    guide.choose("form.value")
    fill_blanks(guide, COIN)
    guide.keys(RIGHT, RIGHT)
    guide.power_cycle()
    guide.key(A)
    guide.choose("ui.save")
    assert stored_deck(guide).squires[1].values == {COIN: 2}


def test_a_second_squire_starts_empty():
    guide = opened()
    enter_scholar(guide)
    guide.choose("squire.squires", "squire.new_squire")
    assert guide.on(SquireForm).squire.kinds() == []
