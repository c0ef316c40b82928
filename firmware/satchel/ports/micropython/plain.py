"""The drivers' inner loops in plain Python, for a processor that cannot run `viper`'s."""

from satchel.ports.frame import WIDTH, Frame

_CHUNK = 16  # bytes compared at once


def next_run(new: bytearray, shown: bytearray, start: int, gap: int) -> int:
    """The next changed bytes from `start` on, as first << 16 | end; 0 if there are none.

    A run stays within a page, and ends before `gap` unchanged bytes in a row.
    """
    while start < len(new) and new[start : start + _CHUNK] == shown[start : start + _CHUNK]:
        start += _CHUNK
    if start >= len(new):
        return 0
    while new[start] == shown[start]:
        start += 1
    at = end = start + 1
    while at % WIDTH and at - end < gap:
        if new[at] != shown[at]:
            end = at + 1
        at += 1
    return start << 16 | end


def blit(frame: Frame, sprite: tuple[bytes, int, int], x: int, y: int, ink: int) -> None:
    """The sprite is its pages, width and height."""
    Frame.blit(frame, Frame.sprite(frame, *sprite), x, y, ink)


def stretch(page: memoryview, columns: memoryview, rows: bytes, colours: bytearray) -> None:
    """Fill `colours` with 16-bit black and white, a line for each of `rows`.

    A pixel shows the byte of `page` that `columns` names, and the bit that `rows` has for it.
    """
    size, line, last = 2 * len(columns), b"", -1
    for row, bit in enumerate(rows):
        if bit != last:
            line = b"".join([b"\xff\xff" if page[x] & bit else b"\x00\x00" for x in columns])
            last = bit
        colours[row * size : row * size + size] = line
