"""Keeps a text from a file, a file's name or a board from giving orders to the terminal."""

from typing import Any

from satchel_tools import printable


class PrintableStream:
    """Stands in for standard output or error, so that no command has to think of it."""

    def __init__(self, stream: Any) -> None:  # noqa: ANN401 - `sys.stdout` is typed without `reconfigure`
        self._stream = stream
        stream.reconfigure(errors="replace")  # a console that lacks Hangul is no reason to fail

    def write(self, text: str) -> int:
        lines = str.replace(text, "\r\n", "\n").split("\n")  # click expects TypeError for bytes
        self._stream.write("\n".join(map(printable, lines)))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)
