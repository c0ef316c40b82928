"""The texts and icons of plug-in apps."""

from collections.abc import Sequence
from pathlib import Path

from satchel.ui.canvas import WIDTH
from satchel_tools import InputError
from satchel_tools.apps import App
from satchel_tools.content import fonts
from satchel_tools.content.bitmaps import ICONS, Picture, read_icons, stock_icons
from satchel_tools.content.strings import TEXTS, languages
from satchel_tools.files.text import read_text
from satchel_tools.files.toml_file import read_toml

_LABEL_WIDTH = WIDTH - 20  # on Home, beside the icon
_ICON_SIZE = 9  # the most that fits a row of Home
_MOST_BYTES = 1_000_000


def _read_texts(path: Path) -> dict[str, str]:
    if path.stem not in languages():
        raise InputError(f"{path}: name it for its language: {', '.join(languages())}")
    found = {}
    for section, texts in read_toml(path).items():
        if not isinstance(texts, dict):
            raise InputError(f"{path}: {section}: put this under a [section]")
        for name, text in texts.items():
            key = f"{section}.{name}"
            if not isinstance(text, str):
                raise InputError(f"{path}: {key}: this must be text in quotes")
            if name in languages()["en"].sections.get(section, ()):
                raise InputError(f"{path}: {key}: Satchel has a text of that name; rename yours")
            if missing := fonts.glyphs().missing(text):
                raise InputError(f"{path}: {key}: the gadget's font has no {missing[0]!r}")
            if section == "home" and fonts.whole_font().width(text) > _LABEL_WIDTH:
                raise InputError(f"{path}: {key}: '{text}' is too wide for Home")
            found[key] = text
    return found


def texts_of(apps: Sequence[App], code: str) -> dict[str, str]:
    """By key. A text that an app lacks in this language is English, or else as the app has it."""
    found: dict[str, str] = {}
    for app in apps:
        own = {f"home.{app.name}": fonts.whole_font().shorten(app.name.title(), _LABEL_WIDTH)}
        for path in sorted(app.files(TEXTS), key=lambda p: (p.stem == code, p.stem == "en")):
            own |= _read_texts(path)
        if twice := sorted(found.keys() & own.keys()):
            raise InputError(f"{app.folder}: {twice[0]}: another app has a text of that name")
        found |= own
    return found


def _read_icons(path: Path) -> dict[str, Picture]:
    rule = "a block is a line of names, and under each name a rectangle of # and ."
    try:
        icons = read_icons(read_text(path, _MOST_BYTES))
    except ValueError as error:
        raise InputError(f"{path}: {rule}") from error
    for name, picture in icons.items():
        if len(set(map(len, picture))) != 1 or max(len(picture), len(picture[0])) > WIDTH:
            raise InputError(f"{path}: {name}: {rule}, no larger than the screen")
    return icons


def icons_of(apps: Sequence[App]) -> dict[str, Picture]:
    """An app without an icon of its own name gets Satchel's of that name, or a question mark."""
    found: dict[str, Picture] = {}
    for app in apps:
        for path in app.files(ICONS):
            own = _read_icons(path)
            if twice := sorted(own.keys() & (found | stock_icons()).keys()):
                raise InputError(f"{path}: there is an icon '{twice[0]}' already; rename yours")
            found |= own
        icon = found.setdefault(app.name, stock_icons().get(app.name) or stock_icons()["unknown"])
        if max(len(icon), len(icon[0])) > _ICON_SIZE:
            raise InputError(f"{app.folder}: Home's icon '{app.name}' must fit in 9 x 9 pixels")
    return found
