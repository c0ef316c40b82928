"""A press that was made while a screen searched does not land on what the search brings up."""

from satchel.ui.buttons import A
from satchel_tools.sim.routines.cards import squire_press, squire_table
from support.looking import Looking


def test_a_meant_for_do_it_does_not_fail_a_story_that_turns_out_to_have_no_room(monkeypatch):
    guide = Looking()
    guide.choose("home.squire", "squire.game", "ui.start")
    for _ in range(20):
        if "Do it" not in guide.text():
            squire_press(guide)
    before = squire_table(guide).dump()
    monkeypatch.setattr("satchel.rules.squire.spots.can_place", lambda *_: False)
    guide.switch_on("")
    guide.wait(100)
    guide.key(A)
    assert "No room" in guide.text()
    assert squire_table(guide).dump() == before
