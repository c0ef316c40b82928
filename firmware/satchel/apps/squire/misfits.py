"""Words for a laid card that breaks a rule since a correction."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.catalogue import Catalogue
    from satchel.rules.squire.deck import Misfit


def misfit_text(library: "Catalogue", seat: int, misfit: "Misfit") -> str:
    card, rule, item = misfit
    name = library.kind_name(item.kind) if item else ""
    return library.kit.say("place.misfit_" + rule, seat + 1, card, name)
