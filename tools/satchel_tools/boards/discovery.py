"""Finds what is plugged in: serial ports, CIRCUITPY drives, and boards in BOOTSEL mode."""

import os
import re
import string
from dataclasses import dataclass, field
from pathlib import Path

from serial.tools import list_ports

from satchel.remote.repl import VENDORS
from satchel_tools import InputError
from satchel_tools.boards.link import Link

_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}
_BOOT_INFO = "INFO_UF2.TXT"
_BOOT_ROMS = {"RP2350": "RP2350", "RP2040": "RPI-RP2"}  # each chip's name in that file
NO_BOARD = (
    "No board found. Plug it in with a data cable (many only charge). "
    "A new board must be plugged in with BOOTSEL held. Or name it with --port."
)


@dataclass
class Plugged:
    ports: dict[str, str] = field(default_factory=dict)  # the USB serial number of each
    drives: list[Path] = field(default_factory=list)  # CircuitPython's
    bootloaders: list[Path] = field(default_factory=list)


def volumes() -> list[Path]:
    if os.name == "nt":
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[3:]]
    patterns = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*")
    return [path for pattern in patterns for path in Path("/").glob(pattern)]


def _file_has(volume: Path, name: str, words: str) -> bool:
    try:
        return bool(re.search(words, (volume / name).read_text("utf-8", errors="replace")))
    except OSError:
        return False


def chip_of(bootloader: Path) -> str | None:
    """The chip behind a BOOTSEL drive."""
    chips = (chip for chip, words in _BOOT_ROMS.items() if _file_has(bootloader, _BOOT_INFO, words))
    return next(chips, None)


def plugged() -> Plugged:
    found = volumes()
    return Plugged(
        {
            p.device: p.serial_number or ""
            for p in sorted(list_ports.comports())
            if p.vid in VENDORS
        },
        [volume for volume in found if _file_has(volume, "boot_out.txt", "CircuitPython")],
        [volume for volume in found if chip_of(volume)],
    )


def uid_of(drive: Path) -> str:
    """The chip's id, which is its USB serial number too. Empty where the drive does not say."""
    lines = (drive / "boot_out.txt").read_text("utf-8", errors="replace").splitlines()
    return next((line[4:].strip().upper() for line in lines if line.startswith("UID:")), "")


def uid_on(link: Link) -> str:
    """As `uid_of`, of the CircuitPython board on `link`."""
    link.run("import microcontroller")
    return bytes(link.value("list(microcontroller.cpu.uid)")).hex().upper()


def own_drive(link: Link) -> Path | None:
    """The CIRCUITPY drive of the board on `link`, if it is mounted."""
    uid = uid_on(link)
    return next((drive for drive in plugged().drives if uid_of(drive) == uid), None)


def only_one(things: list[str], option: str) -> str:
    if not things:
        raise InputError(NO_BOARD)
    if len(things) > 1:
        raise InputError(
            f"Several boards are plugged in: {', '.join(things)}. Choose one with {option}."
        )
    return things[0]


def find_port(named: str | None) -> str:
    """The device for whatever `mpremote connect` takes."""
    if named is None or named == "auto":
        found = plugged()
        if found.bootloaders and not found.ports:
            raise InputError(
                "The board is in BOOTSEL mode. Plug it in again, or run satchel flash."
            )
        return only_one(list(found.ports), "--port")
    if named.startswith("id:"):
        return only_one(
            [port for port, serial in plugged().ports.items() if serial == named[3:]], "--port"
        )
    if shortcut := re.fullmatch(r"([auc])([0-9]+)", named):
        return _SHORTCUTS[shortcut[1]] + shortcut[2]
    return named.removeprefix("port:")
