"""Decks of a given size whose stories can always be completed, so that bags get large."""

from random import Random

BUILT_IN = ["coin", "ring", "helmet", "potion", "crystal-ball"]


def large_deck(cards, items, kinds, squires):
    """The text of a pack that replaces the built-in deck."""
    random, names = Random(1), BUILT_IN + [f"thing-{n}" for n in range(kinds)]
    lines = ["kind = 'deck'", "id = 'odd-jobs'", "name = 'Large'"]
    for n in range(kinds):
        icon = "\n".join("".join(random.choices("#.", k=7)) for _ in range(7))
        lines += [f"[kinds.thing-{n}]", f"name = 'Thing {n}'", "class = 'valuable'", "cells = 2"]
        lines.append(f"icon = '''\n{icon}'''")
    for n in range(squires):
        a, b, c, d = random.sample(names, 4)
        lines += [f"[squires.squire-{n}]", f"name = 'Squire {n}'", "roomy = 'magic'"]
        lines += [
            f"values = {{ {a} = 2, {b} = 0 }}",
            f"bonus = {{ pair = ['{b}', '{c}'], points = 2 }}",
        ]
        lines.append(f"when = [{{ kind = '{d}', points = 2, at_least = 3 }}]")
    for n in range(cards):
        count = (items + n) // cards
        cells = ["coin", *random.choices(names, k=count - 1), *"." * (12 - count)]
        random.shuffle(cells)
        loot = "\n".join(" ".join(cells[at : at + 4]) for at in (0, 4, 8))
        lines += [f"[cards.card-{n}]", "story = 'encounter'", f"text = '{'A long story. ' * 8}'"]
        lines += ["needs = [{ cells = 1, of = 'valuable' }]", f"loot = '''\n{loot}'''"]
    return "\n".join(lines) + "\n"
