"""The gadget's texts, one TOML file for each language."""

import tomllib
from dataclasses import dataclass
from functools import cache

from satchel_tools.paths import CONTENT

HOST_SECTIONS = ("print", "web")


@dataclass
class Language:
    name: str  # in itself
    sections: dict[str, dict[str, str]]

    def say(self, key: str, *values: object) -> str:
        section, name = key.split(".")
        return self.sections[section][name].format(*values)


@cache
def languages() -> dict[str, Language]:
    """By code, English first."""
    found = {}
    for path in sorted(
        (CONTENT / "strings").glob("*.toml"), key=lambda p: (p.stem != "en", p.stem)
    ):
        sections = tomllib.loads(path.read_text("utf-8"))
        found[path.stem] = Language(sections.pop("language"), sections)
    return found
