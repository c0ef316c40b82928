"""Keeps slimmed firmware on disk, for other workers and later runs: making it takes seconds."""

import hashlib
import pickle
import sys
from functools import cache

from filelock import FileLock

from satchel_tools.paths import MAIN, PACKAGE, TOOLS
from satchel_tools.slimming import LIBRARY_PAGE

MOST_KEPT = 40


def digest(paths):
    return hashlib.sha256(repr([path.read_bytes() for path in paths]).encode()).hexdigest()


@cache
def _checkout():
    """All that a build of the code can depend on, but for its arguments."""
    paths = [MAIN, LIBRARY_PAGE, *sorted(PACKAGE.rglob("*.py"))]
    paths += sorted([*TOOLS.glob("slimming/*.py"), *TOOLS.glob("apps/*.py")])
    return sys.version, paths, digest(paths)


def kept_in(folder, slim):
    """`slim` takes some options and then the plug-ins, which count by their names and code."""

    def kept(*arguments):
        *options, plug_ins = arguments
        added = [(list(app.sources()), digest(app.sources().values())) for app in plug_ins]
        key = hashlib.sha256(repr((_checkout(), options, added)).encode()).hexdigest()
        path = folder / f"{key}.pickle"
        with FileLock(folder / "lock"):
            if not path.exists():
                (folder / "new").write_bytes(pickle.dumps(slim(*arguments)))
                (folder / "new").replace(path)
            path.touch()
            for old in sorted(folder.glob("*.pickle"), key=_last_used)[:-MOST_KEPT]:
                old.unlink()
            return pickle.loads(path.read_bytes())

    return kept


def _last_used(path):
    return path.stat().st_mtime_ns
