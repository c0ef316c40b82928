"""The module that `satchel build` makes from a board's profile."""

from typing import Any

ID: str
DISPLAY: dict[str, Any]
BUTTONS: tuple[int, ...]
BUZZER: int | None
AMPLIFIER: int | None
LED: int | str | None
BATTERY: int | None
FOLDERS: tuple[str, ...]
