"""A sitting's screens."""

from satchel.screens import Screens

TYPE_CHECKING = False


class ScorerScreens(Screens):
    if TYPE_CHECKING:
        from satchel.apps.squire.scorer import (
            bag_editor,
            clicker,
            corrections,
            options,
            owner,
            question,
            setup,
            solo_score,
            standings,
        )
        from satchel.apps.squire.scorer import setup as count_setup


if TYPE_CHECKING:
    screens = ScorerScreens
else:
    screens = ScorerScreens(
        {
            "satchel.apps.squire.scorer.bag_editor": "options solo_score",
            "satchel.apps.squire.scorer.clicker": "options question solo_score",
            "satchel.apps.squire.scorer.corrections": "standings",
            "satchel.apps.squire.scorer.options": "",
            "satchel.apps.squire.scorer.owner": "",
            "satchel.apps.squire.scorer.question": "standings options",
            "satchel.apps.squire.scorer.setup": "",
            "satchel.apps.squire.scorer.setup as count_setup": "clicker",
            "satchel.apps.squire.scorer.solo_score": "setup options",
            "satchel.apps.squire.scorer.standings": "corrections options question",
        }
    )
