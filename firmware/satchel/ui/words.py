"""The texts of one language, by key.

A key is `section.name`. A section is a file of `name=text` lines, read when first used and kept
as one block of bytes, which costs far less heap than a dict of strings.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.port import Asset

_MOST_RECENT = 24


class Words:
    def __init__(self, asset: "Callable[[str], Asset]", language: str) -> None:
        self._asset = asset
        self._sections: dict[str, bytes] = {}
        self._recent: dict[str, str] = {}
        self.language = language

    def forget(self) -> None:
        self._sections = {}
        self._recent = {}

    def say(self, key: str, *values: object) -> str:
        text = self._recent.get(key)
        if text is None:
            if len(self._recent) >= _MOST_RECENT:
                self._recent = {}
            text = self._recent[key] = self._look_up(key)
        return text.format(*values) if values else text

    def _look_up(self, key: str) -> str:
        section, name = key.split(".", 1)
        lines = self._sections.get(section)
        if lines is None:
            file = self._asset(self.language + "/" + section + ".txt")
            lines = self._sections[section] = file.read()
            file.close()
        head = ("\n" + name + "=").encode()
        start = lines.find(head)
        if start < 0:
            raise KeyError(key)
        start += len(head)
        return lines[start : lines.find(b"\n", start)].decode().replace("\t", "\n")
