"""Saves a change to My deck, after showing what it does to the saved bags."""

from satchel.apps.squire.teaching import Refused
from satchel.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.library import Library
    from satchel.apps.squire.my_deck import MyDeck
    from satchel.ui.menu import Action
    from satchel.ui.screen import Go


def attempt(library: "Library", save: "Action") -> "Go | None":
    """Do something to My deck, or say why not."""
    try:
        return save()
    except Refused as refusal:
        return Dialog(library.kit.say("squire.deck"), library.kit.say(refusal.args[0]))


def confirm_correction(
    library: "Library", trial: "Callable[[MyDeck], object]", save: "Action"
) -> "Go | None":
    """`trial` makes the correction without saving it. It asks first if a saved bag changes."""
    from satchel.apps.squire.misfits import misfit_text
    from satchel.apps.squire.usage import Usage

    say, deck = library.kit.say, library.edit()
    before = Usage(library).outcomes
    try:
        trial(deck)
        library.learn()
        after = Usage(library).outcomes
    finally:
        library.edit()
    pages = []
    for old, new in zip(before, after):
        known = [misfit[:2] for misfit in old.misfits]
        pages += [misfit_text(library, new.seat, m) for m in new.misfits if m[:2] not in known]
    for record in ("keeper", "bag"):
        lines = [
            say("squire.score_changes", new.seat + 1, old.total, new.total)
            for old, new in zip(before, after)
            if new.record == record and new.total != old.total
        ]
        pages += ["\n".join([say("squire." + record)] + lines)] if lines else []
    if not pages:
        return attempt(library, save)
    title, text = say("squire.bags_change"), "\n\n".join(pages)
    return Dialog(title, text, lambda: attempt(library, save), "ui.save", icon="warning")
