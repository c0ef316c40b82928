"""Builds a served site anew when one of its packs' files changes."""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from satchel_tools import InputError
from satchel_tools.boards.build import Files

STATUS = "pack-status.json"  # the open page polls this
_POLL_SECONDS = 0.3


def _states(paths: Sequence[Path]) -> list[tuple[int, int] | None]:
    """An editor may remove a file for a moment as it saves."""

    def state(path: Path) -> tuple[int, int] | None:
        try:
            facts = path.stat()
        except OSError:
            return None
        return facts.st_mtime_ns, facts.st_size

    return [state(path) for path in paths]


@contextmanager
def watching(
    paths: Sequence[Path], files: Files, build: Callable[[], Files], say: Callable[[str], None]
) -> Iterator[None]:
    """Meanwhile, `files` is the last site that could be built. It says what was wrong since."""
    stopped, built = threading.Event(), _states(paths)

    def report(error: str) -> None:
        files[STATUS] = json.dumps(
            {"version": files["version.txt"].decode(), "error": error}
        ).encode()

    def watch(built: list[tuple[int, int] | None]) -> None:
        last = built
        while not stopped.wait(_POLL_SECONDS):
            settled, last = last, _states(paths)
            if last == built or last != settled:
                continue
            built, error = last, ""
            try:
                files.update(build())
            except InputError as wrong:
                error = str(wrong)
            report(error)
            say(error or "The pack has changed; the page reloads.")

    report("")
    threading.Thread(target=watch, args=[built], daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
