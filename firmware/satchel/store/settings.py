"""The owner's settings."""

from satchel.store.packing import join, split

RECORD = "settings"


class Settings:
    def __init__(self, language: str = "en", sound: bool = True) -> None:
        self.language = language
        self.sound = sound

    def encode(self) -> bytes:
        return join((self.language.encode(), bytes((int(self.sound),))))

    @staticmethod
    def decode(data: bytes) -> "Settings":
        language, sound = split(data)
        return Settings(language.decode(), sound[0] == 1)
