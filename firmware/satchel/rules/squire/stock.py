"""The built-in kinds of item."""

from satchel.rules import RuleError
from satchel.rules.squire.bag import Kind

# A kind's number is its place here. Saves hold it, so add only at the end.
_CLASSES = (
    ("weapon", "bow dagger sword"),
    ("armour", "helmet shield breastplate"),
    ("magic", "scroll spellbook crystal-ball"),
    ("valuable", "coin ring chest"),
    ("potion", "potion"),
    ("junk", "glasses torch broken-sword feather skull apple-core"),
)


def make_kinds(own: "dict[str, str] | None" = None) -> dict[str, Kind]:
    """The built-in kinds by their ids, with your `own`, such as {"axe": "weapon"}."""
    entries = [(name, group) for group, names in _CLASSES for name in names.split()]
    kinds: dict[str, Kind] = {}
    for name, group in entries + sorted((own or {}).items()):
        if name in kinds:
            raise RuleError("%r is built in; give your kind another id" % name)
        kinds[name] = Kind(len(kinds), name, group)
    return kinds
