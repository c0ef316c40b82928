"""From whatever is plugged in to a running gadget."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from satchel_tools import InputError
from satchel_tools.apps import App
from satchel_tools.boards import finding
from satchel_tools.boards.build import build
from satchel_tools.boards.bytecode import NEWEST_CIRCUITPYTHON
from satchel_tools.boards.images import read_uf2, runtime_of
from satchel_tools.boards.install import Progress, check_version, install
from satchel_tools.boards.link import Link, connect
from satchel_tools.boards.modules import RUNTIMES
from satchel_tools.boards.profile import Board, board_ids, load_board
from satchel_tools.boards.targets import DriveTarget, SerialTarget, Target
from satchel_tools.packs import Pack

RESTART_SECONDS = 30
_MACHINES = {"Pico 2 W": "pico-2-w", "Pico2": "pico-2", "Pico W": "pico-w"}


class Flash:
    def __init__(
        self,
        board: Board | None,
        packs: Sequence[Pack],
        say: Callable[[str], None],
        progress: Progress = iter,
        plain: bool = False,
        apps: Sequence[App] = (),
    ) -> None:
        """Without a `board`: the profile that is on it already, or its module's reference wiring."""
        self.board = board
        self.packs = packs
        self.say = say
        self.progress = progress
        self.plain = plain
        self.apps = apps

    def run(self, port: str | None, drive: Path | None, image: Path | None) -> None:
        if image or not (port or drive):
            found = finding.plugged()
            if image or (found.bootloaders and not found.ports and not found.drives):
                found = self._install_interpreter(found, image)
            if not (port or drive) and found.drives and len(found.ports) <= len(found.drives):
                drive = Path(finding.only_one([str(each) for each in found.drives], "--drive"))
        if not drive:
            with connect(finding.find_port(port)) as link:
                if link.runtime != "circuitpython":
                    return self._onto(SerialTarget(link), lambda: _guess_from_repl(link))
            drives = [str(each) for each in finding.plugged().drives]
            if not drives:
                raise InputError(
                    f"{link.port}: this board runs CircuitPython. Mount its CIRCUITPY drive, or name it with --drive."
                )
            drive = Path(finding.only_one(drives, "--drive"))
        target = DriveTarget(drive)
        return self._onto(target, lambda: _guess_from_drive(target))

    def _onto(self, target: Target, guess: Callable[[], str]) -> None:
        board = self.board or _known(guess())
        check_version(target, board)
        untried = target.runtime == "circuitpython" and target.version[0] > NEWEST_CIRCUITPYTHON
        files = build(
            board, board.runtime(target.runtime), self.packs, self.plain or untried, self.apps
        )
        version = ".".join(map(str, target.version))
        self.say(f"Found {target.runtime} {version} on {target.name}; installing for '{board.id}'.")
        if untried:
            self.say("This CircuitPython is newer than Satchel knows, so it gets a --plain build.")
        for note in install(target, files, self.progress):
            self.say(note)
        self.say("Satchel is restarting. Saves, taught cards and settings are kept.")

    def _install_interpreter(self, found: finding.Plugged, image: Path | None) -> finding.Plugged:
        if not image:
            board = self.board or load_board("pico")
            places = [
                board.download(name) for name in RUNTIMES if getattr(board.module, name) is not None
            ]
            raise InputError(
                f"The board is in BOOTSEL mode, and needs an interpreter first. For '{board.id}', download the "
                f".uf2 file from {' or '.join(places)} and run: satchel flash --image FILE"
            )
        if not (runtime := runtime_of(read_uf2(image))):
            raise InputError(f"{image}: this is neither MicroPython nor CircuitPython")
        if not found.bootloaders:
            raise InputError(
                "--image needs a board in BOOTSEL mode: plug it in with that button held."
            )
        volume = Path(
            finding.only_one([str(each) for each in found.bootloaders], "only one plugged in")
        )
        self.say(f"Copying {image.name} to {volume}.")
        (volume / "firmware.uf2").write_bytes(image.read_bytes())
        deadline = time.monotonic() + RESTART_SECONDS
        while time.monotonic() < deadline:
            now = finding.plugged()
            if (
                len(now.drives) > len(found.drives)
                if runtime == "circuitpython"
                else len(now.ports) > len(found.ports)
            ):
                time.sleep(1)  # for the system to give the port its permissions
                return now
            time.sleep(0.2)
        raise InputError(
            f"{image}: the board did not restart. Is this the image for this very board?"
        )


def _known(board_id: str) -> Board:
    if board_id not in board_ids():
        raise InputError(
            f"The board has your own profile '{board_id}'; give its file with --board."
        )
    return load_board(board_id)


def _guess_from_repl(link: Link) -> str:
    if "satchel_board.mpy" in link.value("os.listdir()"):
        link.run("try:\n from satchel_board import ID as _id\nexcept Exception:\n _id = ''")
        if installed := link.value("_id"):
            return str(installed)
    machine = link.value("getattr(sys.implementation, '_machine', '')")
    return next((board for name, board in _MACHINES.items() if name in machine), "pico")


def _guess_from_drive(target: DriveTarget) -> str:
    if target.sum("satchel_board.py"):
        words = target.read("satchel_board.py").decode(errors="replace").split("\n")[0].split("'")
        if len(words) == 3:
            return words[1]
    matches = (
        each for each in board_ids() if load_board(each).module.circuitpython == target.board_id
    )
    return next(matches, "pico")
