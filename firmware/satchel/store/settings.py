"""The owner's settings."""

from satchel.store.packing import join, split

RECORD = "settings"
BRIGHTEST = 5
SLEEP_MINUTES = (1, 2, 3, 5, 10, 30)
USUAL_SLEEP = 3
CELLS = ("alkaline", "nimh", "lithium")  # three in series, or one lithium cell


class Settings:
    def __init__(
        self,
        language: str = "en",
        sound: bool = True,
        brightness: int = BRIGHTEST,
        sleep: int = USUAL_SLEEP,
        cells: str = "alkaline",
    ) -> None:
        self.language = language
        self.sound = sound
        self.brightness = brightness
        self.sleep = sleep  # minutes without a press
        self.cells = cells

    def encode(self) -> bytes:
        values = (int(self.sound), self.brightness, self.sleep, CELLS.index(self.cells))
        return join((self.language.encode(), bytes(values)))

    @staticmethod
    def decode(data: bytes) -> "Settings":
        language, values = split(data)
        if len(values) == 1:  # the first format has only the sound
            values += bytes((BRIGHTEST, USUAL_SLEEP, 0))
        sound, brightness, sleep, cells = values
        if sound > 1 or not 1 <= brightness <= BRIGHTEST or sleep not in SLEEP_MINUTES:
            raise ValueError
        return Settings(language.decode(), sound == 1, brightness, sleep, CELLS[cells])
