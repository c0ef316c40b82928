"""My deck's screens and drafts on real MicroPython, with code unloaded as on a tight heap."""

from satchel.ui.buttons import DOWN, RIGHT, A
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines.cards import enter_scholar, fill_blanks, find_card, teach_card
from satchel_tools.sim.routines.editor import use_palette
from support import interpreter
from support.interpreter import start_trace
from support.my_deck import FERRY, said


def test_teaching_correcting_and_resuming_show_the_same_frames(tmp_path):
    guide = Guide()
    start_trace(guide)
    guide.choose("home.squire", "squire.keeper", "squire.new_squire")
    enter_scholar(guide)
    guide.choose("ui.start")
    guide.key(A)
    teach_card(guide, FERRY)
    guide.keys(A, A)
    find_card(guide, -1)
    use_palette(guide, "coin")
    guide.option("squire.new_kind")
    guide.key(A)
    use_palette(guide, "item-1")
    use_palette(guide, "shape")
    guide.key(DOWN)
    guide.power_cycle()
    guide.key(A)
    use_palette(guide, "done")
    guide.keys(A, RIGHT, RIGHT)
    guide.power_cycle()
    guide.key(A)
    guide.option("ui.undo")
    assert "Undo: Card 2" in said(guide)
    guide.option("squire.change_squire")
    guide.choose("squire.correct_mine", "form.special")
    fill_blanks(guide, 9, 3, 0, 2)
    guide.choose("ui.save")
    assert "Player 1: 6 → 10" in said(guide)
    guide.key(A)
    interpreter.prepare(tmp_path)
    looks = interpreter.repeat(tmp_path, guide, 0, "tight", heap="400K")  # frames, not heap
    interpreter.assert_same_frames(guide, looks)
