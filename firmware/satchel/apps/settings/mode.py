"""The settings list."""

from satchel import __version__
from satchel.shell.mode import Mode
from satchel.store.settings import BRIGHTEST, CELLS, SLEEP_MINUTES
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row
from satchel.ui.sound import GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go, Screen

    T = TypeVar("T")


def _next(choices: "tuple[T, ...]", chosen: "T", by: int) -> "T":
    return choices[(choices.index(chosen) + by) % len(choices)]


class SettingsScreen(Menu):
    def __init__(self, kit: "Kit") -> None:
        self.kit = kit
        self.languages: list[list[str]] = kit.content("index")["languages"]  # code, own name
        self._has_battery = kit.port.millivolts() is not None
        super().__init__()

    def build(self) -> None:
        say, settings = self.kit.say, self.kit.settings
        sound = say("ui.on" if settings.sound else "ui.off")
        language = next(name for code, name in self.languages if code == settings.language)
        self.title = say("settings.title")
        self.rows = [
            Row(say("settings.language"), value=language, change=self._next_language),
            Row(say("settings.sound"), value=sound, change=self._toggle_sound),
            Row(say("settings.test"), self._self_test),
            Row(say("settings.about"), self._about),
        ]
        if getattr(self.kit.port, "sleeps", True):
            brightness = "%d/%d" % (settings.brightness, BRIGHTEST)
            sleep = say("settings.minutes", settings.sleep)
            self.rows += [
                Row(say("settings.brightness"), value=brightness, change=self._next_brightness),
                Row(say("settings.sleep"), value=sleep, change=self._next_sleep),
            ]
        if self._has_battery:
            cells = say("cells." + settings.cells)
            self.rows.append(Row(say("settings.cells"), value=cells, change=self._next_cells))

    def _next_language(self, by: int) -> None:
        codes = tuple([code for code, _ in self.languages])
        self.kit.settings.language = _next(codes, self.kit.settings.language, by)
        self.kit.save_settings()

    def _next_brightness(self, by: int) -> None:
        levels = tuple(range(1, BRIGHTEST + 1))
        self.kit.settings.brightness = _next(levels, self.kit.settings.brightness, by)
        self.kit.save_settings()

    def _next_sleep(self, by: int) -> None:
        self.kit.settings.sleep = _next(SLEEP_MINUTES, self.kit.settings.sleep, by)
        self.kit.save_settings()

    def _next_cells(self, by: int) -> None:
        self.kit.settings.cells = _next(CELLS, self.kit.settings.cells, by)
        self.kit.save_settings()

    def _toggle_sound(self, _: int) -> None:
        self.kit.settings.sound = not self.kit.settings.sound
        self.kit.save_settings()
        self.kit.sound.play(GOOD)

    def _self_test(self) -> "Go":
        from satchel.apps.settings.self_test import Pattern

        return Pattern(self.kit)

    def _about(self) -> "Go":
        return Dialog("Satchel " + __version__, self.kit.say("help.about"))


class Settings(Mode):
    def screen(self) -> "Screen":
        return SettingsScreen(self.kit)


def start(kit: "Kit") -> Mode:
    return Settings(kit)
