"""Dice: `roll_dice` and `odds_of` take notation; `parse`, `Roll` and `Odds` are the steps."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dice.expression import Term as Term
    from satchel.rules.dice.expression import written as written
    from satchel.rules.dice.notation import parse as parse
    from satchel.rules.dice.odds import Odds as Odds
    from satchel.rules.dice.roll import Roll as Roll
    from satchel.rules.dice.roll import with_faces as with_faces
    from satchel.rules.dice.shortcuts import odds_of as odds_of
    from satchel.rules.dice.shortcuts import roll_dice as roll_dice
    from satchel.rules.dice.wording import shown as shown

_HOMES = {
    "Odds": "odds",
    "Roll": "roll",
    "Term": "expression",
    "odds_of": "shortcuts",
    "parse": "notation",
    "roll_dice": "shortcuts",
    "shown": "wording",
    "with_faces": "roll",
    "written": "expression",
}


def __getattr__(name: str) -> object:
    from satchel.rules.face import public

    return public(__name__, _HOMES, name)
