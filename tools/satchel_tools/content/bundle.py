"""Everything built in that the gadget reads from flash, as the one file of its assets."""

import json
from collections.abc import Sequence
from functools import cache

from satchel.packs.archive import archive
from satchel.packs.pictures import icon_asset
from satchel.ui.letters import HANGUL_KEYS
from satchel_tools.apps import App, built_in, routes
from satchel_tools.apps.contents import icons_of, texts_of
from satchel_tools.content import fonts
from satchel_tools.content.bitmaps import stock_icons
from satchel_tools.content.spare_glyphs import spare_glyphs
from satchel_tools.content.strings import host_sections, languages
from satchel_tools.packs import check_fit, stock_packs
from satchel_tools.packs.built_in import gadget_stock

_IN_CODE = "·×→←↑↓…♥"  # signs that screens draw without a text
_DESCRIBED = ("spoken", "touch")  # the sections of texts that only `describe_` and `touch_` use


def _json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()


def bundle(apps: Sequence[App] = (), for_board: bool = False) -> bytes:
    """`apps` are plug-ins."""
    packs = stock_packs()
    files = dict(spare_glyphs())
    icons, letters = stock_icons() | icons_of(apps), _IN_CODE + HANGUL_KEYS
    letters += "".join(app.source(name) for app in apps for name in app.sources())
    for code, language in languages().items():
        sections = language.sections | {f"pack-{pack.id}": pack.texts(code) for pack in packs}
        for name, texts in sections.items():
            if name in host_sections() or (for_board and name in _DESCRIBED):
                continue
            files |= {f"{code}/{name}.{key}": text.encode() for key, text in texts.items()}
            letters += "" if name in _DESCRIBED else "".join(texts.values())
        added = texts_of(apps, code)
        files |= {f"{code}/{key}": text.encode() for key, text in added.items()}
        letters += "".join([language.name, *added.values()])
    files["languages.json"] = _json([[code, each.name] for code, each in languages().items()])
    for pack in packs:
        check_fit(pack)
        files[f"packs/{pack.id}.json"] = _json(pack.data)
        files[f"kind/{pack.id}"] = pack.kind.encode()
        icons |= pack.icons
        for name in pack.lists():
            files[f"list/{name}"] = files.get(f"list/{name}", b"") + f"{pack.id} ".encode()
    files |= {f"route/{name}": route.encode() for name, route in routes(apps).items()}
    files["routes"] = " ".join(app.name for app in (*built_in(), *apps)).encode()
    # A built-in kind's icon has its id. Each string is slow to read, so that is not repeated.
    files["kinds.json"] = _json([(*row[:3], 0, row[4]) for row, _ in gadget_stock().kinds])
    files |= {name: icon_asset(picture) for name, picture in icons.items()}
    files |= {f"{name}.font": fonts.glyphs(name).encode() for name in ("small", "bold", "huge")}
    files["text.font"] = fonts.glyphs().subset(letters).encode()
    return archive(files)


@cache
def stock_bundle() -> bytes:
    return bundle()
