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
    for row in range(int(len(rows))):
        bit = bits[row]
        x = 0
        while x < width:
            if source[xs[x]] & bit:
                out[at] = 0xFFFF
            else:
                out[at] = 0
            at += 1
            x += 1
