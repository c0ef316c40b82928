"""The settings, each of which applies as it is changed."""

from satchel import __version__
from satchel.screens import Screens
from satchel.shell.mode import Mode
from satchel.store.settings import BRIGHTEST, CELLS, SLEEP_MINUTES
from satchel.ui.dialog import Dialog
from satchel.ui.form import Choice, Form, Number, Toggle
from satchel.ui.menu import Row
from satchel.ui.sound import GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.kit import Kit
    from satchel.ui.form import Field
    from satchel.ui.screen import Screen


class SettingsScreens(Screens):
    if TYPE_CHECKING:
        from satchel.apps.settings import self_test


if TYPE_CHECKING:
    screens = SettingsScreens
else:
    screens = SettingsScreens({"satchel.apps.settings.self_test": ""})


class Settings(Mode):
    def screen(self) -> "Screen":
        kit = self.kit
        self._had_sound = kit.settings.sound
        self._languages: list[tuple[str, str]] = kit.content("languages")  # code, own name
        self._has_battery = kit.port.millivolts() is not None
        title = kit.say("settings.title")
        return Form(kit, "settings", title, kit.settings, self._fields, changed=self._apply)

    def _fields(self) -> "list[Field | Row]":
        kit, say, names = self.kit, self.kit.say, dict(self._languages)
        codes = [code for code, _ in self._languages]
        fields: list[Field | Row] = [
            Choice("language", say("settings.language"), codes, lambda code: names[code]),
            Toggle("sound", say("settings.sound")),
        ]
        if getattr(kit.port, "sleeps", True):
            fields += [
                Number(
                    "brightness", say("settings.brightness"), 1, BRIGHTEST, show=_out_of_brightest
                ),
                Choice(
                    "sleep",
                    say("settings.sleep"),
                    SLEEP_MINUTES,
                    lambda n: say("settings.minutes", n),
                ),
            ]
        if self._has_battery and not getattr(kit.port, "cells", None):
            fields.append(
                Choice("cells", say("settings.cells"), CELLS, lambda kind: say("cells." + kind))
            )
        return fields + [
            Row(say("settings.test"), lambda: screens.self_test.Pattern(kit)),
            Row(say("settings.about"), lambda: Dialog("Satchel " + __version__, say("help.about"))),
        ]

    def _apply(self, form: Form) -> None:
        kit = self.kit
        kit.save_settings()
        form.title = kit.say("settings.title")
        if kit.settings.sound and not self._had_sound:
            kit.sound.play(GOOD)
        self._had_sound = kit.settings.sound


def _out_of_brightest(level: int) -> str:
    return "%d/%d" % (level, BRIGHTEST)


def start(kit: "Kit") -> Mode:
    return Settings(kit)
