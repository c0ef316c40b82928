"""A roll's dice as text."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dice.expression import Die
    from satchel.rules.dice.roll import Roll


def separate_dice(roll: "Roll") -> "list[list[Die]]":
    """The dice of each separate roll, to go with `roll.totals`."""
    each = max(1, roll.families // len(roll.totals))
    return [
        [die for die in roll.dice if die.family // each == at] for at in range(len(roll.totals))
    ]


def shown(dice: "list[Die]") -> str:
    """`(1)` was dropped, `(1r)` rerolled; `6!` exploded, `6!+2` compounded; `1→2` was bounded."""
    words = []
    for die in dice:
        if not die.joined:
            joined = [other for other in dice if other.joined is die] if die.exploded else []
            word = "+".join(["%d%s" % (each.face, "!" * each.exploded) for each in [die] + joined])
            word += "" if die.bound is None else "→%d" % die.value
            words.append(word if die.kept else "(%s%s)" % (word, "r" * die.rerolled))
    return " ".join(words)
