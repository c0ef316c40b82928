"""Checks a compiled pack from a stranger, with no host tools. docs/sharing.md gives its form."""

import io
from binascii import hexlify, unhexlify

from satchel.packs.kinds import KINDS, check_compiled
from satchel.packs.limits import MOST_LETTERS, glyph_of, is_drawable, is_pack_id
from satchel.packs.pictures import ICON_SIDE
from satchel.ui.font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from satchel.shell.kit import Kit

    class Shared(TypedDict):
        kind: str
        id: str
        data: dict[str, Any]
        texts: dict[str, dict[str, str]]  # by language, then by name
        icons: dict[str, str]  # assets, as hex
        glyphs: dict[str, str]  # pages, as hex, by letter


_GLYPH_PAGES = 2
_OPTIONAL = ("author", "label")
_LINES = "lines"  # a text whose name starts so has been wrapped already


class BadPack(ValueError):
    """Its message is the exact cause, in English. The page has a text for each `part` at fault."""

    def __init__(self, part: str, cause: str) -> None:
        super().__init__(cause)
        self.part = part


def _need(holds: object, part: str, cause: str) -> None:
    if not holds:
        raise BadPack(part, cause)


class CheckedPack:
    """Only what the pack's data needs is taken. Raises BadPack."""

    def __init__(self, kit: "Kit", shared: "Shared", spare_font: bytes = b"") -> None:
        """A link carries no glyphs; they come from the `spare_font`."""
        self._kit = kit
        self._font_bytes = kit.assets.read("text.font")
        self._font = Font(io.BytesIO(self._font_bytes))
        self._spare = Font(io.BytesIO(spare_font)) if spare_font else None
        self._widths: dict[str, int] = {}
        self.glyphs: dict[str, bytes] = {}
        try:
            self._check(shared)
        except BadPack:
            raise
        except Exception as error:
            said = isinstance(error, ValueError) and str(error)
            raise BadPack("data", said or "its contents are not those of a pack")

    def _check(self, shared: "Shared") -> None:
        kit = self._kit
        self.kind, self.id, self.data = shared["kind"], shared["id"], shared["data"]
        _need(self.kind in KINDS, "kind", "this Satchel does not know its kind")
        has_own_id = is_pack_id(self.id) and self.data.get("id", self.id) == self.id
        _need(has_own_id, "id", "its id is wrong")
        needs = check_compiled(self.kind, self.data)
        rooms: dict[str, int | None] = {"author": None}
        rooms.update(needs.texts)
        self.lists = needs.lists
        self.icons: dict[str, bytes] = {}
        for name in needs.icons:
            self._take_icon(shared, name)
        self.texts = {
            code: {name: self._text(shared, code, name, rooms[name]) for name in rooms}
            for code, _ in kit.content("languages")
        }

    def _take_icon(self, shared: "Shared", name: str) -> None:
        """A pack's own are `ID/NAME`, and `pack-ID.NAME.SCALE`. They can hide no other asset."""
        side, is_scaled = ICON_SIDE, name.startswith("pack-%s." % self.id)
        if is_scaled or "/" in name:
            own = name[len(self.id) + 1 :]
            is_own = name == self.id + "/" + own and self.id != "route" and is_pack_id(own)
            _need((is_scaled or is_own) and name[-1].isdigit(), "icon", "an icon's name is wrong")
            side *= int(name[-1]) if is_scaled else 1
            asset = self.icons[name] = unhexlify(shared["icons"][name])
        else:
            asset = self._kit.assets.read(name)
        size = 2 + side * ((side + 7) // 8)
        _need(len(asset) == size and asset[0] == asset[1] == side, "icon", "an icon is wrong")

    def _text(self, shared: "Shared", code: str, name: str, room: "int | None") -> str:
        """What is missing in a language is as in English."""
        texts = shared["texts"]
        text = texts.get(code, {}).get(name, texts["en"].get(name, ""))
        is_text = isinstance(text, str) and "=" not in name and "\n" not in name
        _need(is_text, "text", "a text is wrong")
        is_wrapped = name.startswith(_LINES)
        # Wrapping may break a word, which adds a line end.
        _need(
            len(text) <= MOST_LETTERS * (1 + is_wrapped), "text", "the text %s is too long" % name
        )
        _need(
            text.strip() or is_wrapped or not room or name in _OPTIONAL,
            "text",
            "the text %s is empty" % name,
        )
        for line in text.split("\n") if is_wrapped else [text]:
            width = sum([self._width(shared, letter) for letter in line])
            _need(not room or width <= room, "text", "the text %s will not fit" % name)
        return text

    def _width(self, shared: "Shared", letter: str) -> int:
        if letter not in self._widths:
            lacking = "the font has no U+%04X" % ord(letter)
            _need(is_drawable(letter), "letter", lacking)
            pages = glyph_of(self._font, letter)
            if not pages:
                pages = unhexlify(shared.get("glyphs", {}).get(letter, ""))
                if self._spare and not pages:
                    pages = glyph_of(self._spare, letter)
                fits = 0 < len(pages) <= self._font_bytes[3] and not len(pages) % _GLYPH_PAGES
                _need(fits, "letter", lacking)
            if letter > "~":
                self.glyphs[letter] = pages
            self._widths[letter] = len(pages) // _GLYPH_PAGES
        return self._widths[letter]

    def shared(self) -> "Shared":
        """With every glyph that it needs, whatever this build's font has, and no text twice."""
        english = self.texts["en"]
        texts = {
            code: {
                n: text for n, text in own.items() if text != (english[n] if code != "en" else "")
            }
            for code, own in self.texts.items()
        }
        return {
            "kind": self.kind,
            "id": self.id,
            "data": self.data,
            "texts": {code: own for code, own in texts.items() if own or code == "en"},
            "icons": {name: hexlify(asset).decode() for name, asset in self.icons.items()},
            "glyphs": {letter: hexlify(pages).decode() for letter, pages in self.glyphs.items()},
        }
