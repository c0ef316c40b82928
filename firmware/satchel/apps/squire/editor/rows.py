"""The menu rows that several modes offer. Their screens are loaded only when they are chosen."""

from satchel.ui.menu import Row
from satchel.ui.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.catalogue import Hero
    from satchel.apps.squire.library import Library
    from satchel.ui.screen import Go


def change_squire_row(library: "Library", hero: "Hero", use: "Callable[[Hero], Go | None]") -> Row:
    """`hero` is the squire in use, which can be corrected there if it is a taught one."""

    def choose() -> "Go":
        from satchel.apps.squire.editor.heroes import HeroMenu

        return HeroMenu(library, use, hero)

    return Row(library.kit.say("squire.change_squire"), choose, "helmet")


def new_kind_row(library: "Library", then: "Go" = BACK) -> Row:
    """`then` is where to go once the kind is saved."""

    def teach() -> "Go":
        from satchel.apps.squire.editor.kind_form import teach_kind

        return teach_kind(library, None, then)

    return Row(library.kit.say("squire.new_kind"), teach, "unknown")
