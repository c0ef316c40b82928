"""The functions of `plain` as machine code. A test holds the two equal.

They have no annotations, as viper would take those for its own types. Without one, a function
must return an object: `abs` makes one of a machine word.
"""

# mypy: ignore-errors
# ruff: noqa: ANN001, ANN201, F821, RUF046

import micropython

from satchel.ports.frame import WIDTH


@micropython.viper
def next_run(new, shown, start, gap):
    at = int(start)
    news = ptr8(new)
    olds = ptr8(shown)
    size = int(len(new))
    while at < size and news[at] == olds[at]:
        at += 1
    if at >= size:
        return abs(0)
    first = at
    at += 1
    end = at
    longest = int(gap)
    in_page = int(WIDTH) - 1
    while at & in_page != 0 and at - end < longest:
        if news[at] != olds[at]:
            end = at + 1
        at += 1
    return abs(first << 16 | end)


@micropython.viper
def stretch(page, columns, rows, colours):
    at = 0
    out = ptr16(colours)
    source = ptr8(page)
    xs = ptr8(columns)
    bits = ptr8(rows)
    width = int(len(columns))
    height = int(len(rows))
    row = 0
    while row < height:
        bit = bits[row]
        below = 0
        if row + 1 < height and bits[row + 1] == bit:  # two equal lines are filled in one pass
            below = width
            row += 1
        x = 0
        while x < width:
            colour = 0
            if source[xs[x]] & bit:
                colour = 0xFFFF
            out[at] = colour
            out[at + below] = colour
            at += 1
            x += 1
        at += below
        row += 1
