"""Packages from npm, installed into the user's cache on first use."""

import shutil
import subprocess
import tempfile
import zlib
from pathlib import Path

from satchel_tools import InputError
from satchel_tools.paths import cache


def installed(package_json: Path, purpose: str) -> Path:
    """A folder that has the `node_modules` which `package_json` pins."""
    wanted = package_json.read_bytes()
    folder = cache() / f"npm-{zlib.crc32(wanted):08x}"
    if folder.is_dir():
        return folder
    if not (npm := shutil.which("npm")):
        raise InputError(
            f"{purpose} comes from npm, which is not installed. Install Node.js, then run this again."
        )
    cache().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache()) as scratch:
        fresh = Path(scratch, "package")
        fresh.mkdir()
        (fresh / "package.json").write_bytes(wanted)
        command = [npm, "install", "--ignore-scripts", "--no-audit", "--no-fund"]
        result = subprocess.run(
            command, cwd=fresh, capture_output=True, encoding="utf-8", errors="replace"
        )
        if result.returncode:
            raise InputError(f"npm could not fetch {purpose}: {result.stderr.strip()[:300]}")
        if not folder.is_dir():  # another run may have been quicker
            fresh.rename(folder)
    return folder
