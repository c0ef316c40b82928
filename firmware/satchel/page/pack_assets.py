"""Adds checked packs to the file of assets. `satchel.assets` and `ui.font` give the layouts."""

import io
import json
from binascii import crc32

from satchel.assets import DIGITS, Assets
from satchel.page.pack_check import glyph_of
from satchel.ui.font import INDEX, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.page.pack_check import CheckedPack


def _number(value: int) -> bytes:
    return (("%%0%dx" % DIGITS) % value).encode()


def _with_assets(archive: bytes, added: dict[str, bytes]) -> bytes:
    """The new assets and all buckets go at the end. A new line comes first, and hides an old one."""
    count = int(archive[:DIGITS], 16)
    table = DIGITS * (count + 2)
    bounds = [int(archive[at : at + DIGITS], 16) for at in range(DIGITS, table, DIGITS)]
    buckets = [archive[bounds[at] : bounds[at + 1]] for at in range(count)]
    pieces, end = [archive[table:]], len(archive)
    for name, data in added.items():
        key = name.encode()
        at = crc32(key) % count
        buckets[at] = b"\n" + key + b"=" + _number(end) + _number(len(data)) + buckets[at]
        pieces.append(data)
        end += len(data)
    head = [_number(count), _number(end)]
    for bucket in buckets:
        end += len(bucket)
        head.append(_number(end))
    return b"".join(head + pieces + buckets)


def _with_glyphs(font: bytes, glyphs: dict[str, bytes]) -> bytes:
    """New glyphs go last. The index only says where a search may start, so it stays true."""
    known = Font(io.BytesIO(font))
    new = [letter for letter in sorted(glyphs) if not glyph_of(known, letter)]
    count, size = font[0] | font[1] << 8, font[3]
    widths = 4 + INDEX + 3 * count
    return b"".join(
        [(count + len(new)).to_bytes(2, "little"), font[2:widths]]
        + [(letter.encode() + b"\0")[:3] for letter in new]
        + [font[widths : widths + count], bytes([len(glyphs[letter]) // 2 for letter in new])]
        + [font[widths + count :]]
        + [(glyphs[letter] + bytes(size))[:size] for letter in new]
    )


def with_packs(archive: bytes, packs: "list[CheckedPack]") -> bytes:
    """A pack with the id of a built-in one takes its place."""
    assets = Assets(io.BytesIO(archive))
    index = json.loads(assets.read("index.json"))
    added: dict[str, bytes] = {}
    glyphs: dict[str, bytes] = {}
    for pack in packs:
        added["packs/%s.json" % pack.id] = json.dumps(pack.data).encode()
        added.update(pack.icons)
        glyphs.update(pack.glyphs)
        for code, texts in pack.texts.items():
            for name, text in texts.items():
                added["%s/pack-%s.%s" % (code, pack.id, name)] = text.encode()
        for name in set(index) | set(pack.lists):
            listed = index.setdefault(name, [])
            if name in pack.lists and pack.id not in listed:
                listed.append(pack.id)
            elif name not in pack.lists and pack.id in listed:
                listed.remove(pack.id)
    added["index.json"] = json.dumps(index).encode()
    added["text.font"] = _with_glyphs(assets.read("text.font"), glyphs)
    return _with_assets(archive, added)
