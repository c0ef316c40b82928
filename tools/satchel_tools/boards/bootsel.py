"""Copies a UF2 to a board in BOOTSEL mode."""

import time
from pathlib import Path

from satchel_tools import InputError
from satchel_tools.boards.discovery import chip_of

UNMOUNT_SECONDS = 10


def copy_uf2(volume: Path, image: bytes) -> None:
    """The chip restarts at the last block, so a copy that worked can fail as its file is closed."""
    try:
        (volume / "firmware.uf2").write_bytes(image)
    except OSError as error:
        deadline = time.monotonic() + UNMOUNT_SECONDS
        while chip_of(volume):
            if time.monotonic() >= deadline:
                raise InputError(f"{volume}: the image was not copied: {error.strerror}") from error
            time.sleep(0.2)
