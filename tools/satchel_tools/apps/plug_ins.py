"""Apps from outside Satchel."""

from collections.abc import Sequence
from pathlib import Path

from satchel_tools import InputError
from satchel_tools.apps import ENTRY, App


def load_apps(folders: Sequence[Path]) -> list[App]:
    for folder in folders:
        if not (folder / ENTRY).is_file():
            raise InputError(f"{folder}: an app is a folder that holds a {ENTRY}")
    return [App(folder.resolve(), True) for folder in folders]
