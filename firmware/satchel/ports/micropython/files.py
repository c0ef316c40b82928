"""Records as files. littlefs keeps the old or the new file, whenever the power goes."""

import errno
import os

from satchel.store.records import SAVES_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Files:
    def __init__(
        self, folder: str = SAVES_FOLDER, will_decode: "Callable[[int], object]" = id
    ) -> None:
        self._folder, self._will_decode = folder, will_decode

    def names(self) -> list[str]:
        try:
            return list(os.listdir(self._folder))
        except OSError:
            return []

    def read(self, name: str) -> "bytes | None":
        try:
            with open(self._folder + "/" + name, "rb") as file:
                data = file.read()
        except OSError as error:
            if error.args[0] == errno.ENOENT:
                return None
            raise
        self._will_decode(len(data))
        return data

    def write(self, name: str, data: bytes) -> None:
        """In place and in one call: a rename costs erases, and half a file would be committed."""
        path = self._folder + "/" + name
        try:
            file = open(path, "wb")
        except OSError:
            os.mkdir(self._folder)
            file = open(path, "wb")
        with file:
            file.write(data)

    def delete(self, name: str) -> None:
        if name in self.names():
            os.remove(self._folder + "/" + name)
