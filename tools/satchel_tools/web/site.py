"""Puts the site together, and writes or serves it."""

import base64
import hashlib
import io
import json
import mimetypes
from collections.abc import Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image, ImageOps

from satchel.ui.buttons import HOLD_MS, SETTLE_MS
from satchel_tools import InputError, npm
from satchel_tools.apps import App
from satchel_tools.boards import backup
from satchel_tools.boards.build import Files, build
from satchel_tools.content.bitmaps import stock_icons
from satchel_tools.content.outlines import outline_font
from satchel_tools.content.strings import languages
from satchel_tools.packs import Pack

_HERE = Path(__file__).parent
_RUNTIME = "node_modules/@micropython/micropython-webassembly-pyscript"
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}
_NOTICE = (
    "micropython.js and micropython.wasm are MicroPython (https://micropython.org), MIT licence,\n"
    "Copyright (c) Damien P. George and contributors. Satchel has the MIT licence too.\n"
    "The font is Galmuri, whose licence follows.\n\n"
)


def _icon() -> bytes:
    art = Image.new("L", (7, 7))
    art.putdata([255 * lit for row in stock_icons()["squire"] for lit in row])
    file = io.BytesIO()
    ImageOps.expand(art.resize((336, 336), Image.Resampling.NEAREST), 88).save(file, "PNG")
    return file.getvalue()


def site_files(packs: Sequence[Pack] = (), apps: Sequence[App] = ()) -> Files:
    """A pack's names and texts go only into the firmware's data, never into the page."""
    firmware = build(None, "browser", packs, apps=apps)
    runtime = npm.installed(_HERE / "package.json", "MicroPython for the browser") / _RUNTIME
    contents = {
        "files": {name: base64.b64encode(data).decode() for name, data in firmware.items()},
        "texts": {code: language.sections["web"] for code, language in languages().items()},
        "backup": {"format": backup.FORMAT, "version": backup.VERSION, "name": backup.NAME},
        "holdMs": HOLD_MS,
        "settleMs": SETTLE_MS,
    }
    files = {path.name: path.read_bytes() for path in sorted((_HERE / "page").iterdir())} | {
        "firmware.json": json.dumps(contents).encode(),
        "micropython.js": (
            runtime / "micropython.mjs"
        ).read_bytes(),  # many servers do not know .mjs
        "micropython.wasm": (runtime / "micropython.wasm").read_bytes(),
        "icon.png": _icon(),
        "spare.ttf": outline_font(json.dumps(contents["texts"], ensure_ascii=False)),
        "licences.txt": _NOTICE.encode() + firmware["satchel/data/font-licence.txt"],
    }
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    head = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(['./', *files])};\n"
    return files | {"offline.js": head.encode() + files["offline.js"]}


def write_site(files: Files, folder: Path) -> None:
    if (folder / "index.html").exists() and not (folder / "firmware.json").exists():
        raise InputError(f"{folder}: another site's index.html is there; use another --out")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def server(files: Files, host: str, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix("/") or "index.html"
            if name not in files:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header(
                "Content-Type",
                _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain",
            )
            self.send_header("Content-Length", str(len(files[name])))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(files[name])

        def log_message(self, format: str, *args: object) -> None:
            """Requests are not news."""

    try:
        return ThreadingHTTPServer((host, port), Handler)
    except OSError as error:
        raise InputError(
            f"Cannot serve on {host}:{port}: {error.strerror}. Try another --port."
        ) from error
