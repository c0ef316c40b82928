"""A board profile: one TOML file that says what is wired where."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from satchel_tools import InputError
from satchel_tools.boards.modules import MODULES, RUNTIMES, Module
from satchel_tools.files.names import suggestion
from satchel_tools.files.toml_file import Model, Problem, read_toml, validate
from satchel_tools.paths import BOARDS

_WIRES = {"i2c": ("sda", "scl"), "spi": ("sck", "mosi", "cs", "dc", "reset")}
# The chip repeats its functions along the pins: each wire is at one place in a cycle.
_CYCLES = {"sda": (2, 0), "scl": (2, 1), "sck": (4, 2), "mosi": (4, 3)}
_MOST_LIKES = 8


class DisplaySpec(Model):
    driver: Literal["ssd1306", "sh1106"]
    bus: Literal["i2c", "spi"]
    sda: int | None = None
    scl: int | None = None
    sck: int | None = None
    mosi: int | None = None
    cs: int | None = None
    dc: int | None = None
    reset: int | None = None


class ButtonsSpec(Model):
    up: int
    down: int
    left: int
    right: int
    a: int
    b: int


class BoardSpec(Model):
    name: str
    like: str | None = None
    """Another profile, whose keys hold where this one has none."""
    module: Literal["pico", "pico-w", "pico-2", "pico-2-w", "macropad", "other"]
    display: DisplaySpec
    buttons: ButtonsSpec
    buzzer: int | None = None
    amplifier: int | None = None
    """A pin that must be high for sound."""
    led: int | None = None
    """In place of the module's own."""


def _bus(wire: str, pin: int) -> int:
    return pin // (2 if wire in _WIRES["i2c"] else 8) % 2


@dataclass
class Board:
    id: str
    spec: BoardSpec

    @property
    def module(self) -> Module:
        return MODULES[self.spec.module]

    def wires(self) -> dict[str, int]:
        """Each pin in use, by its key."""
        spec = self.spec
        wires = {
            f"display.{wire}": getattr(spec.display, wire) for wire in _WIRES[spec.display.bus]
        }
        wires |= {f"buttons.{name}": pin for name, pin in spec.buttons}
        extras = spec.model_dump(include={"buzzer", "amplifier", "led"}, exclude_none=True)
        return wires | extras

    def runtime(self, wanted: str | None) -> str:
        possible = [name for name in RUNTIMES if getattr(self.module, name) is not None]
        if wanted is not None and wanted not in possible:
            raise InputError(f"{self.id}: this board runs {' or '.join(possible)}, not {wanted}")
        return wanted or possible[0]

    def download(self, runtime: str) -> str:
        """Where the official interpreter is."""
        name = getattr(self.module, runtime)
        if runtime == "micropython":
            return f"https://micropython.org/download/{name}"
        return (
            f"https://circuitpython.org/board/{name}"
            if name
            else "https://circuitpython.org/downloads"
        )

    def source(self) -> str:
        """The module `satchel_board`, which the ports read."""
        spec = self.spec
        display = spec.display.model_dump(exclude_none=True)
        clock = _WIRES[spec.display.bus][0]
        values = {
            "ID": self.id,
            "DISPLAY": display | {"id": _bus(clock, display[clock])},
            "BUTTONS": tuple(pin for _, pin in spec.buttons),
            "BUZZER": spec.buzzer,
            "AMPLIFIER": spec.amplifier,
            "LED": self.module.led if spec.led is None else spec.led,
            "BATTERY": self.module.battery,
        }
        return "".join(f"{name} = {value!r}\n" for name, value in values.items())

    def check(self) -> None:
        display = self.spec.display
        for bus, wires in _WIRES.items():
            for wire in wires:
                if (getattr(display, wire) is None) == (bus == display.bus):
                    needs = ", ".join(_WIRES[display.bus])
                    raise Problem(
                        f"display.{wire}", f"an {display.bus} display has exactly {needs}"
                    )
        owners: dict[int, str] = {}
        for key, pin in self.wires().items():
            if pin not in self.module.pins:
                reason = "is used inside the board" if pin in range(30) else "does not exist"
                raise Problem(
                    key, f"GP{pin} {reason}; give GP numbers, not the numbers of the legs"
                )
            if pin in owners or (pin == self.module.led and key != "led"):
                raise Problem(key, f"GP{pin} is taken by {owners.get(pin, 'the LED')}")
            owners[pin] = key
        first, second = _WIRES[display.bus][:2]
        for wire in (first, second):
            cycle, place = _CYCLES[wire]
            able = [pin for pin in sorted(self.module.pins) if pin % cycle == place]
            if wire == second:
                able = [
                    pin for pin in able if _bus(wire, pin) == _bus(first, getattr(display, first))
                ]
            if (pin := getattr(display, wire)) not in able:
                beside = (
                    f" with {first.upper()} on GP{getattr(display, first)}"
                    if wire == second
                    else ""
                )
                cause = f"GP{pin} cannot be {wire.upper()}{beside}; these can: {', '.join(map(str, able))}"
                raise Problem(f"display.{wire}", cause)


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


def load_board(name: str) -> Board:
    """A built-in id, or a path."""
    path = parent = _find(name, Path())
    data: dict[str, Any] = read_toml(path)
    for _ in range(_MOST_LIKES):
        if not isinstance(data.get("like"), str):
            break
        parent = _find(data.pop("like"), parent.parent)
        data = read_toml(parent) | data
    else:
        raise InputError(f"{path}: like: the profiles go round in a circle")
    board = Board(path.stem, validate(BoardSpec, data, path))
    try:
        board.check()
    except Problem as problem:
        raise InputError(f"{path}: {problem}") from problem
    return board
