"""A board's folders of packs and of apps' sources, each as a `Storage`."""

from pathlib import Path

from satchel.remote.target import Folder
from satchel_tools import InputError
from satchel_tools.boards import discovery
from satchel_tools.boards.blocking import Blocking, awaited
from satchel_tools.boards.drive import DriveTarget
from satchel_tools.boards.link import Link


class _Unmounted(Blocking):
    """CircuitPython's files can be read over the serial port, but not changed."""

    def __init__(self, link: Link, folder: str) -> None:
        super().__init__(Folder(link.target, folder))
        self._refusal = InputError(
            f"{link.port}: this board keeps its packs and apps on its CIRCUITPY drive. Nothing was "
            "changed; mount the drive, or name it with --drive."
        )

    def write(self, name: str, data: bytes) -> None:
        raise self._refusal

    def delete(self, name: str) -> None:
        raise self._refusal


def folder_on(link: Link, drive: Path | None, folder: str) -> Blocking:
    if link.runtime != "circuitpython":
        return Blocking(Folder(link.target, folder))
    if drive := drive or discovery.own_drive(link):
        return Blocking(Folder(awaited(DriveTarget(drive)), folder))
    return _Unmounted(link, folder)
