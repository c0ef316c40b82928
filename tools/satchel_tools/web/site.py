"""Puts the site together, and writes or serves it."""

import base64
import hashlib
import io
import json
import mimetypes
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image, ImageOps

from satchel.packs.kinds import KINDS
from satchel.packs.stored import read_all
from satchel.rules.dungeon.play import MOST_PLAYERS
from satchel.rules.fields import MOST_ID_LETTERS
from satchel.store.records import NAME
from satchel.ui.buttons import HOLD_MS, SETTLE_MS
from satchel_tools import InputError
from satchel_tools.apps import App
from satchel_tools.boards.build import Files, build
from satchel_tools.content import fonts
from satchel_tools.content.bitmaps import stock_icons
from satchel_tools.content.outlines import outline_font
from satchel_tools.content.strings import TEXTS, languages, page_sections
from satchel_tools.files import backup_file, outputs
from satchel_tools.packs import Pack, shared_file, stock_packs
from satchel_tools.packs.built_in import facts
from satchel_tools.paths import PAGE
from satchel_tools.sharing.kept import SharedPack, in_memory
from satchel_tools.sharing.link import FRAGMENT, LONGEST_LINK
from satchel_tools.web import board_builds, libraries, manual
from satchel_tools.web.watch import STATUS

_RUNTIME = "node_modules/@micropython/micropython-webassembly-pyscript"
_WORKER = "offline.js"
_WORKER_HEAD = r'const VERSION = "\w+";\nconst FILES = (\[.*\]);'
_VERSION = "version.txt"  # never cached: it tells a browser that its copy is out of date
_UNLISTED = (_WORKER, _VERSION, board_builds.BUILDS)  # by the service worker
_WHOLE_FONT = "whole.font"  # for the glyphs of a pack that comes by a link
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".webp": "image/webp"}
_NOTICE = (
    "micropython.js and micropython.wasm are MicroPython (https://micropython.org), MIT licence,\n"
    "Copyright (c) Damien P. George and contributors. Satchel has the MIT licence too.\n"
    "The font is Galmuri, whose licence follows. Then come those of the libraries in lib/.\n\n"
)


def _icon() -> bytes:
    art = Image.new("L", (7, 7))
    art.putdata([255 * lit for row in stock_icons()["squire"] for lit in row])
    file = io.BytesIO()
    ImageOps.expand(art.resize((336, 336), Image.Resampling.NEAREST), 88).save(file, "PNG")
    return file.getvalue()


def _page() -> Files:
    """Without its texts, which go into build.js, and the type checker's files."""
    paths = sorted({*PAGE.rglob("[!.]*.*")} - {*PAGE.rglob(TEXTS), *PAGE.rglob("*.d.ts")})
    return {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}


def _declared(keyword: str, **values: object) -> bytes:
    """JavaScript that gives each value its name."""
    return "".join(f"{keyword} {n} = {json.dumps(v)};\n" for n, v in values.items()).encode()


def _letters() -> str:
    """Of the manual and every built-in text, as the page shows some of the gadget's too."""
    sections = [each.sections for each in languages().values()]
    packs = [pack.texts(code) for pack in stock_packs() for code in languages()]
    return (
        json.dumps([sections, packs], ensure_ascii=False)
        + manual.manual_files()[manual.PAGES].decode()
    )


def site_files(
    packs: Sequence[Pack | SharedPack] = (), apps: Sequence[App] = (), watches: bool = False
) -> Files:
    """A pack's names and texts go only into the firmware's data, never into the page.

    A page that `watches` asks its server, a `watch.watching` one, whether the packs have changed.
    """
    firmware = build(None, "browser", apps=apps)
    runtime = libraries.modules() / _RUNTIME
    bundles, their_licences = libraries.bundled()
    contents = {
        key: {name: base64.b64encode(data).decode() for name, data in files.items()}
        for key, files in (("files", firmware), ("packs", read_all(in_memory(packs))))
    }
    texts = {
        code: {name: language.sections[name] for name in page_sections()}
        for code, language in languages().items()
    }
    files = _page() | bundles | manual.manual_files()
    files |= {
        "firmware.json": json.dumps(contents).encode(),
        # Many servers do not know the suffix .mjs.
        "micropython.js": (runtime / "micropython.mjs").read_bytes(),
        "micropython.wasm": (runtime / "micropython.wasm").read_bytes(),
        "icon.png": _icon(),
        "spare.ttf": outline_font(_letters()),
        "workshop/stock.json": json.dumps(facts()).encode(),
        "workshop/built-in.json": json.dumps(
            [json.dumps(p.source) for p in stock_packs()]
        ).encode(),
        _WHOLE_FONT: fonts.source("text"),
        "licences.txt": b"".join(
            [
                _NOTICE.encode(),
                firmware["satchel/data/font-licence.txt"],
                f"\n\n{their_licences}".encode(),
            ]
        ),
    }
    files["build.js"] = _declared(
        "export const",
        TEXTS=texts,
        BACKUP={
            "format": backup_file.FORMAT,
            "version": backup_file.VERSION,
            "name": NAME,
            "largest": backup_file.LIMIT,
        },
        PACKS={
            "magic": shared_file.MAGIC.decode(),
            "version": shared_file.VERSION,
            "packed": shared_file.PACKED_LIMIT,
            "unpacked": shared_file.UNPACKED_LIMIT,
            "fragment": FRAGMENT,
            "longestLink": LONGEST_LINK,
            "font": _WHOLE_FONT,
            "status": STATUS,
            "kinds": list(KINDS),
            "idLetters": MOST_ID_LETTERS,
            "dungeonPlayers": MOST_PLAYERS,
            "watched": bool(packs and watches),
        },
        BOARDS=board_builds.facts(),
        HOLD_MS=HOLD_MS,
        SETTLE_MS=SETTLE_MS,
        SIZES={name: len(files[name]) for name in ("firmware.json", "micropython.wasm")},
    )
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    files["build.js"] += _declared("export const", VERSION=version)
    worker = _declared("const", VERSION=version, FILES=["./", *files]) + files[_WORKER]
    # Last, so that a browser learns of a build only when all of it has been written.
    return files | {_WORKER: worker, _VERSION: version.encode()}


def _earlier_site(folder: Path) -> list[str]:
    """The files of the site that was last written there, which its service worker lists."""
    try:
        listed = re.match(_WORKER_HEAD, (folder / _WORKER).read_text("utf-8"))
        return [*map(str, json.loads(listed[1])), *_UNLISTED] if listed else []
    except (OSError, ValueError):
        return []


def write_site(files: Files, folder: Path) -> None:
    outputs.write_folder(folder, files, _earlier_site(folder))


def server(files: Files, host: str, port: int, apps: Sequence[App] = ()) -> ThreadingHTTPServer:
    """The builds for boards, with these `apps`, are made when they are first asked for."""
    builds = cache(lambda: board_builds.builds(apps))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix("/") or "index.html"
            data = builds() if name == board_builds.BUILDS else files.get(name)
            if data is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header(
                "Content-Type",
                _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain",
            )
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            with suppress(ConnectionError):  # the page was left while it loaded
                self.wfile.write(data)

        def log_message(self, format: str, *args: object) -> None:
            """Requests are not news."""

    try:
        return ThreadingHTTPServer((host, port), Handler)
    except OSError as error:
        raise InputError(
            f"Cannot serve on {host}:{port}: {error.strerror}. Try another --port."
        ) from error
