"""The settings list."""

from satchel import __version__
from satchel.shell.mode import Mode
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row
from satchel.ui.sound import GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.ui.screen import Go, Screen


class SettingsScreen(Menu):
    def __init__(self, kit: "Kit") -> None:
        self.kit = kit
        self.languages: list[list[str]] = kit.content("index")["languages"]  # code, own name
        super().__init__()

    def _language(self) -> int:
        return [code for code, _ in self.languages].index(self.kit.settings.language)

    def build(self) -> None:
        say = self.kit.say
        sound = say("ui.on" if self.kit.settings.sound else "ui.off")
        language = self.languages[self._language()][1]
        self.title = say("settings.title")
        self.rows = [
            Row(say("settings.language"), value=language, change=self._next_language),
            Row(say("settings.sound"), value=sound, change=self._toggle_sound),
            Row(say("settings.test"), self._self_test),
            Row(say("settings.about"), self._about),
        ]

    def _next_language(self, by: int) -> None:
        self.kit.settings.language = self.languages[(self._language() + by) % len(self.languages)][
            0
        ]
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
