"""The views that other views open."""

from satchel.screens import BRIEF, Screens

TYPE_CHECKING = False


class ViewScreens(Screens):
    if TYPE_CHECKING:
        from satchel.apps.squire.views import abilities, check, check_steps, look, score_screen


if TYPE_CHECKING:
    view_screens = ViewScreens
else:
    view_screens = ViewScreens(
        {
            "satchel.apps.squire.views.abilities": "",
            "satchel.apps.squire.views.check": "",
            "satchel.apps.squire.views.check_steps": BRIEF,
            "satchel.apps.squire.views.look": "",
            "satchel.apps.squire.views.score_screen": "check",
        }
    )
