"""A board profile: one TOML file that says what is wired where."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from satchel.packs.names import suggestion
from satchel.remote.layout import OWN_PROFILE
from satchel.rules.fields import REQUIRED, Choice, Flag, Key, Number, Table, Values, Word, keyword
from satchel.rules.problem import Problem, quoted
from satchel.shell.charge import USUAL_DIODE_MV
from satchel.store.settings import CELLS
from satchel_tools import InputError
from satchel_tools.boards.controllers import Controller
from satchel_tools.boards.display_spec import DISPLAY, PIN, DisplaySpec
from satchel_tools.boards.modules import (
    MICROPYTHON_DOWNLOADS,
    MODULES,
    RUNTIMES,
    Module,
    check_heap,
)
from satchel_tools.files.toml_file import problems_in, read_toml
from satchel_tools.paths import BOARDS

_MOST_LIKES = 8
_PWM_SLICES = 8  # two neighbouring pins share one, and with it a frequency
_ADC_PINS = range(26, 30)
_INNER_PINS = ("led", "battery", "vbus")  # a module may have them, and a profile may replace them


_BUTTONS = [
    Key(name, PIN, "Its pin.", REQUIRED) for name in ("up", "down", "left", "right", "a", "b")
]
_PROFILE = Table(
    [
        Key("name", Word(), "What pictures and reports call the board.", REQUIRED),
        Key("like", Word(), "Another profile, whose keys hold where this one has none."),
        Key("module", Choice(list(MODULES)), "The board that has the chip.", REQUIRED),
        Key("display", DISPLAY, "Its controller and wires.", REQUIRED),
        Key("buttons", Table(_BUTTONS), "Each connects its pin to ground.", REQUIRED),
        Key("buzzer", PIN, "The pin of a passive one."),
        Key("amplifier", PIN, "A pin that must be high for sound."),
        Key("led", PIN, "In place of the module's own."),
        Key("battery", PIN, "Has a third of the supply's voltage. In place of the module's own."),
        Key("vbus", PIN, "Is high on USB power. In place of the module's own."),
        Key("cells", Choice(CELLS), "The kind of a built-in battery. Without it, Settings asks."),
        Key(
            "diode", Number(0, 1000), "Millivolts lost between battery and supply.", USUAL_DIODE_MV
        ),
        Key("hat", Flag(), "There are no wires: the display and the buttons are one board.", False),
    ]
)


@dataclass
class Board:
    id: str
    spec: Values
    own_keys: dict[str, Any] | None = None  # of a profile that is not built in, with `like` applied

    @property
    def module(self) -> Module:
        return MODULES[self.spec.module]

    @property
    def controller(self) -> Controller:
        display: DisplaySpec = self.spec.display
        return display.controller

    def on_module(self, module: str) -> "Board":
        """The same wiring on another Pico, whose header is the same but whose inner pins are not."""
        picos = [name for name, each in MODULES.items() if each.has_header]
        if module not in picos:
            raise InputError(
                f"--module: unknown Pico {quoted(module)}. {suggestion(module, picos)}"
            )
        if not self.module.has_header:
            raise InputError(f"--module: '{self.id}' is not built on a Pico")
        return replace(self, spec=Values([*(dict(self.spec.pairs) | {"module": module}).items()]))

    def fitted_to(self, module: str | None) -> "Board":
        """A profile for a plain Pico fits any Pico, and takes the inner pins of the one found."""
        fits = module and self.spec.module == "pico" and MODULES[module].has_header
        return self.on_module(module) if module and fits else self

    def runs_image_of(self, module: str) -> bool:
        """Whether its MicroPython is that module's, so that it calls itself by that name."""
        return self.module.micropython == MODULES[module].micropython

    def wires(self) -> dict[str, int]:
        """Each pin in use, by its key."""
        spec = self.spec
        wires = {f"display.{wire}": pin for wire, pin in spec.display.pins().items()}
        wires |= {f"buttons.{name}": pin for name, pin in spec.buttons.pairs}
        extras = {key: getattr(spec, key) for key in ("buzzer", "amplifier", *_INNER_PINS)}
        return wires | {key: pin for key, pin in extras.items() if pin is not None}

    def inner_pins(self) -> dict[str, int | str | None]:
        wires = self.wires()
        return {key: wires.get(key, getattr(self.module, key)) for key in _INNER_PINS}

    def runtimes(self) -> list[str]:
        """The interpreters that both its module and its display work with."""
        names = [name for name in RUNTIMES if getattr(self.module, name) is not None]
        fits = self.module.fits_circuitpython and self.controller.adafruit
        return [name for name in names if name != "circuitpython" or fits]

    def runtime(self, wanted: str | None) -> str:
        check_heap(self.spec.module, wanted)
        possible = self.runtimes()
        if wanted is not None and wanted not in possible:
            raise InputError(f"{self.id}: this board runs {' or '.join(possible)}, not {wanted}")
        return wanted or possible[0]

    def download(self, runtime: str) -> str:
        """Where the official interpreter is."""
        name = getattr(self.module, runtime)
        if runtime == "micropython":
            return f"{MICROPYTHON_DOWNLOADS}{name}"
        return (
            f"https://circuitpython.org/board/{name}"
            if name
            else "https://circuitpython.org/downloads"
        )

    def source(self) -> str:
        """The module `satchel_board`, which the ports read."""
        spec = self.spec
        values = {
            "ID": self.id,
            "DISPLAY": spec.display.wiring(),
            "BUTTONS": tuple(pin for _, pin in spec.buttons.pairs),
            "BUZZER": spec.buzzer,
            "AMPLIFIER": spec.amplifier,
            **{key.upper(): pin for key, pin in self.inner_pins().items()},
            "CELLS": spec.cells,
            "DIODE": spec.diode,
        }
        return "".join(f"{name} = {value!r}\n" for name, value in values.items())

    def files_to_keep(self) -> dict[str, bytes]:
        """What a board holds so that `stored_board` gives this profile at the next update."""
        stored = {"id": self.id, "keys": self.own_keys}
        return {OWN_PROFILE: json.dumps(stored).encode()} if self.own_keys else {}

    def check(self) -> None:
        display = self.spec.display
        display.check_keys()
        if not self.runtimes():
            cause = f"the {display.driver} needs MicroPython, which this module does not run"
            raise Problem(cause, "display", "driver")
        owners: dict[int, str] = {}
        for key, pin in self.wires().items():
            is_modules_own = key in _INNER_PINS and pin == getattr(self.module, key)
            if pin not in self.module.pins and not is_modules_own:
                reason = "is used inside the board" if pin in range(30) else "does not exist"
                raise Problem(
                    f"GP{pin} {reason}; give GP numbers, not physical pin numbers", *key.split(".")
                )
            if pin in owners or (pin == self.module.led and key != "led"):
                raise Problem(f"GP{pin} is taken by {owners.get(pin, 'the LED')}", *key.split("."))
            owners[pin] = key
        display.check_bus_pins(self.module.pins)
        if self.spec.battery not in (None, *_ADC_PINS):
            able = ", ".join(str(pin) for pin in _ADC_PINS if pin in self.module.pins)
            cause = f"GP{self.spec.battery} cannot measure a voltage; these can: {able}"
            raise Problem(cause, "battery")
        buzzer, backlight = self.spec.buzzer, display.backlight
        slices = [pin // 2 % _PWM_SLICES for pin in (buzzer, backlight) if pin is not None]
        if len(set(slices)) < len(slices):
            cause = (
                f"GP{buzzer} shares its PWM with the backlight on GP{backlight}; use another pin"
            )
            raise Problem(cause, "buzzer")


def board_ids() -> list[str]:
    return sorted(path.stem for path in BOARDS.glob("*.toml"))


def _find(name: str, folder: Path) -> Path:
    if name.casefold() in board_ids():
        return BOARDS / f"{name.casefold()}.toml"
    if len(name) < 200 and (folder / name).exists():
        return folder / name
    raise InputError(
        f"{name}: no such file, and no built-in board. {suggestion(name, board_ids())}"
    )


def _keys_of(path: Path) -> dict[str, Any]:
    """In small letters, so that they replace those of a profile that this one is like."""
    keys: dict[str, Any] = {}
    for key, value in read_toml(path).items():
        if keyword(key) in keys:
            raise InputError(f"{path}: {key}: this key is given twice")
        keys[keyword(key)] = value
    return keys


def load_board(name: str) -> Board:
    """A built-in id, or a path."""
    path = parent = _find(name, Path())
    data = _keys_of(path)
    for _ in range(_MOST_LIKES):
        if not isinstance(data.get("like"), str):
            break
        parent = _find(data.pop("like"), parent.parent)
        data = _keys_of(parent) | data
    else:
        raise InputError(f"{path}: like: the profiles go round in a circle")
    if path.resolve().parent == BOARDS:
        return _checked(path.stem, data, path)
    # Under a built-in id, an update would give the board that one's wiring.
    own_id = f"my-{path.stem}" if path.stem in board_ids() else path.stem
    return replace(_checked(own_id, data, path), own_keys=data)


def stored_board(file: bytes) -> Board | None:
    """From a board's OWN_PROFILE. None if that is missing or damaged."""
    try:
        stored = json.loads(file)
        board = _checked(stored["id"], stored["keys"], Path(OWN_PROFILE))
    except (InputError, ValueError, LookupError, TypeError):
        return None
    return replace(board, own_keys=stored["keys"])


def _checked(board_id: str, keys: dict[str, Any], path: Path) -> Board:
    with problems_in(path):
        board = Board(board_id, _PROFILE.read(keys))
        board.check()
    return board
