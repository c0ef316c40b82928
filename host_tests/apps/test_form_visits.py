"""The squire and kind forms: they outlast power-off, and lead back to where they were opened."""

import pytest

from satchel.apps.squire.editor.squire_menu import SquireMenu
from satchel.apps.squire.editor.typewriter import Typewriter
from satchel.apps.squire.keeper.setup import KeeperSetup
from satchel.apps.squire.model import deleting
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.teach.kind_form import KindForm
from satchel.apps.squire.teach.squire_form import SquireForm
from satchel.ui.buttons import DOWN, RIGHT, A, B
from satchel_tools.sim.routines.cards import set_up_keeper
from support import interpreter
from support.interpreter import start_trace
from support.looking import Looking
from support.my_deck import stored_deck


def mode(guide):
    return guide.gadget.navigator.mode


def cut_power(guide):
    guide.wait(400)
    guide.power_cycle()


def in_my_deck(guide):
    guide.choose("squire.deck", "squire.squires")
    return lambda: str(*stored_deck(guide).squires)


def in_keeper(guide):
    guide.choose("squire.keeper", "ui.start")
    guide.key(RIGHT)
    guide.option("squire.change_squire")
    return lambda: mode(guide).squire_cards[1].ref


def in_keeper_set_up(guide):
    guide.choose("squire.keeper")
    return lambda: guide.on(KeeperSetup).seated()[0]


def in_new_sitting(guide):
    guide.choose("squire.count")
    return lambda: mode(guide).sitting.seat.squire_card.ref


def in_sitting(guide):
    guide.choose("squire.bag", "squire.nobody")
    guide.option("squire.change_squire")
    return lambda: mode(guide).sitting.seat.squire_card.ref


def for_next_player(guide):
    guide.choose("squire.count", "squire.nobody")
    guide.keys(DOWN, A, RIGHT, A)
    return lambda: mode(guide).sitting.seats[1].squire_card.ref


WAYS = [in_my_deck, in_keeper, in_keeper_set_up, in_new_sitting, in_sitting, for_next_player]


def half_entered(way, guide=None):
    guide = guide or Looking()
    guide.choose("home.squire")
    squire_in_use = way(guide)
    guide.choose("squire.new_squire")
    guide.keys(A, RIGHT, A)
    return guide, squire_in_use


@pytest.mark.parametrize("way", WAYS)
def test_a_half_entered_squire_outlasts_power_off_and_goes_to_its_player(way):
    guide, squire_in_use = half_entered(way)
    shown = guide.text()
    cut_power(guide)
    assert guide.text() == shown
    guide.choose("ui.save")
    assert (squire_in_use(), stored_deck(guide).squires[1].roomy) == ("1", 1)
    assert "draft-teach" not in guide.storage.records


@pytest.mark.parametrize("way", WAYS)
def test_a_discarded_squire_is_gone_and_its_list_is_back(way):
    guide, _ = half_entered(way)
    guide.key(B)
    cut_power(guide)
    guide.keys(B, A)
    guide.choose("squire.new_squire")
    assert guide.on(SquireForm).squire.roomy is None


def test_the_set_up_is_as_it_was_left():
    guide = Looking()
    guide.choose("home.squire", "squire.keeper")
    set_up_keeper(guide, 3, "odd-jobs", "odd-jobs.scholar")
    guide.choose("squire.new_squire")
    guide.keys(A, A)
    cut_power(guide)
    guide.choose("ui.save")
    after = guide.on(KeeperSetup)
    assert (after.players, after.deck) == (3, "odd-jobs")
    assert after.seated()[:2] == ["odd-jobs.scholar", "1"]


@pytest.mark.parametrize("place", [("squire.deck", "squire.cards"), ("squire.keeper", "ui.start")])
def test_a_kind_and_the_card_beneath_it_outlast_power_off(place):
    guide = Looking()
    guide.choose("home.squire", *place)
    guide.keys(*[A] * (1 + ("ui.start" in place)), RIGHT, A)
    guide.option("squire.new_kind")
    guide.set("form.icon", 1)
    guide.set("form.class", 2)
    cut_power(guide)
    assert (guide.on(KindForm).kind.icon, guide.on(KindForm).kind.group) == (1, 2)
    guide.choose("ui.save")
    assert [(kind.icon, kind.group) for kind in stored_deck(guide).kinds] == [(1, 2)]
    assert [item.kind.id for item in guide.on(Typewriter).editor.draft.bag.items] == ["coin"]


def test_a_squire_that_was_deleted_while_its_form_waited_is_said_to_be_gone():
    guide, _ = half_entered(in_my_deck)
    guide.choose("ui.save", "squire.squires")
    guide.keys(A, A)
    deleting.delete_squire(Library(guide.gadget.kit), 1)
    cut_power(guide)
    assert guide.gadget.kit.say("squire.gone").split()[-1] in guide.text()


def test_a_form_that_is_left_for_home_leaves_no_trace_in_the_scorekeeper():
    guide, _ = half_entered(in_keeper)
    guide.option("ui.home")
    guide.choose("home.squire", "squire.keeper")
    assert not isinstance(guide.gadget.screen, SquireMenu)


def test_the_form_shares_the_heap_with_no_bags_on_micropython(tmp_path):
    guide = Looking(0)
    start_trace(guide)
    half_entered(in_keeper, guide)
    cut_power(guide)
    guide.choose("ui.save")
    interpreter.prepare(tmp_path)
    looks = interpreter.repeat(tmp_path, guide, 0, "tight")
    interpreter.assert_same_frames(guide, looks)
    peaks = {}
    for press, (_, _, heap) in zip(guide.log, looks, strict=True):
        peaks[press.name] = max(heap, peaks.get(press.name, 0))
    assert peaks["Sentence"] < peaks["SquireMenu"]  # the screen that opened the form
