"""The palette's rarer tools, which are loaded only when one is used."""

from satchel.ui.sound import BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.editor.desk import Desk
    from satchel.ui.screen import Go


def use_tool(desk: "Desk", tool: str) -> "Go | None":
    """The tool "above" is "mend" in the row above."""
    last = desk.draft.bag.items[-1] if desk.draft.bag.items else None
    if tool == "done":
        return desk.done()
    if tool in ("mend", "above"):
        if go := desk.mend_instead(tool == "above"):
            return go
        from satchel.apps.squire.editor.mending import open_mend

        return open_mend(desk, tool == "above")
    if tool == "shape" and last:
        from satchel.apps.squire.editor.rework import Trace

        return Trace(desk, last)
    if tool == "turn" and last and len(last.cells) > 1:
        return desk.turn(last)
    desk.library.kit.sound.play(BAD)
    return None
