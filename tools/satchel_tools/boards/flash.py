"""From whatever is plugged in to a running gadget."""

import ast
import re
import tempfile
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from satchel.assets import PACK_FOLDER
from satchel.packs.stored import drop_unneeded
from satchel.remote.layout import OWN_PROFILE
from satchel.remote.owned import source_of
from satchel.remote.saves import saves_of
from satchel.remote.target import Folder, contents, read_or_empty
from satchel.remote.versions import check_installable, dotted
from satchel_tools import InputError
from satchel_tools.apps import App
from satchel_tools.boards import discovery, drive_copy
from satchel_tools.boards.blocking import Blocking, awaited, wait
from satchel_tools.boards.bootsel import copy_uf2
from satchel_tools.boards.build import build
from satchel_tools.boards.bytecode import NEWEST_CIRCUITPYTHON
from satchel_tools.boards.carry_over import CarryOver
from satchel_tools.boards.drive import DriveTarget
from satchel_tools.boards.images import (
    chip_for,
    circuitpython_module,
    interpreter_only,
    read_uf2,
    runtime_of,
)
from satchel_tools.boards.install import install
from satchel_tools.boards.link import connect
from satchel_tools.boards.modules import MACHINES, MODULES, RUNTIMES, check_heap
from satchel_tools.boards.profile import Board, board_ids, load_board, stored_board
from satchel_tools.files.backup_file import Records
from satchel_tools.sharing import kept

if TYPE_CHECKING:
    from satchel.remote.install import Progress
    from satchel.remote.target import Target

RESTART_SECONDS = 30


@dataclass
class Flash:
    board: Board | None  # else the profile that is on it already, or its module's reference wiring
    packs: Sequence[kept.SharedPack]
    say: Callable[[str], None]
    progress: "Progress"
    plain: bool
    apps: Sequence[App]
    drop: Collection[str]

    def run(self, port: str | None, drive: Path | None, image: Path | None) -> None:
        if image or not (port or drive):
            found = discovery.plugged()
            if image or (found.bootloaders and not found.ports and not found.drives):
                found = self._install_interpreter(found, image)
            if not (port or drive) and found.drives and len(found.ports) <= len(found.drives):
                drive = Path(discovery.only_one([str(each) for each in found.drives], "--drive"))
        if not drive:
            with connect(discovery.find_port(port)) as link:
                if link.runtime != "circuitpython":
                    link.target.check_image()
                    installed, module = wait(link.target.profile()), link.target.module(MACHINES)
                    records = wait(contents(saves_of(link.target))) if self.packs else None
                    return wait(self._install(link.target, module, installed, records))
                if not (drive := discovery.own_drive(link)):
                    raise InputError(
                        f"{link.port}: this board runs CircuitPython. Mount its CIRCUITPY drive, "
                        "or name it with --drive."
                    )
        target = DriveTarget(drive)
        note, records = drive_copy.copy_before_flash(drive, port)
        if note:
            self.say(note)
        modules = (name for name, each in MODULES.items() if each.circuitpython == target.board_id)
        module = next(modules, "") if target.board_id else ""
        return wait(self._install(awaited(target), module, _id_on_drive(target), records))

    async def _install(
        self, target: "Target", module: str, installed: str, records: Records | None
    ) -> None:
        """`module` is what the board says that it is, and `installed` is its profile's id.

        Without its `records`, all earlier versions of its packs stay.
        """
        if module:
            check_heap(module, target.runtime)
        board = (self.board or await _profile_on(target, installed, module)).fitted_to(module)
        is_known = target.runtime in RUNTIMES
        await check_installable(target, board.download(target.runtime) if is_known else "")
        untried = target.runtime == "circuitpython" and target.version[0] > NEWEST_CIRCUITPYTHON
        runtime = board.runtime(target.runtime)
        # A W's image would drive pins that such a board has put to other uses.
        borrows_image = board.module.micropython and not board.module.has_header
        if module and borrows_image and not board.runs_image_of(module):
            raise InputError(
                f"{target.name}: this board has the image for a '{module}', but '{board.id}' needs "
                f"{board.download(runtime)}. Give that with --image, or give another --board."
            )
        with tempfile.TemporaryDirectory() as scratch:
            carried = CarryOver(self.packs, self.apps, self.drop, Path(scratch))
            await carried.take_from(target)
            files = build(board, runtime, (), self.plain or untried, carried.apps)
        version = dotted(target.version)
        self.say(f"Found {target.runtime} {version} on {target.name}; installing for '{board.id}'.")
        if untried:
            self.say("This CircuitPython is newer than Satchel knows, so it gets a --plain build.")
        for note in await install(target, files, carried.packs, self.progress):
            self.say(note)
        for name in carried.dropped_apps:
            await target.remove(source_of(name))
            await target.flush()
        packs = Blocking(Folder(target, PACK_FOLDER))
        for pack in self.packs:
            kept.add(packs, pack)
        if self.packs and records is not None:
            drop_unneeded(packs, records.values())
        self.say("Satchel is restarting. Saves, taught cards and settings are kept.")
        if added := kept.listing(packs):
            self.say(f"Packs: {', '.join(pack.id for pack in added)}.")
        if carried.apps:
            self.say(f"Apps: {', '.join(app.name for app in carried.apps)}.")

    def _downloads(self, chip: str | None) -> str:
        """The boot ROM names its chip, but cannot tell a Pico from a Pico W."""
        board = self.board or load_board("pico")
        boards = [board]
        if board.spec.module == "pico":
            picos = [name for name, module in MODULES.items() if module.has_header]
            boards = [board.on_module(n) for n in picos if MODULES[n].chip == (chip or "RP2040")]
        elif chip and board.module.chip not in (None, chip):
            raise InputError(
                f"The board in BOOTSEL mode has an {chip}, but '{board.id}' has an "
                f"{board.module.chip}. Give another --board, or none."
            )
        return "; ".join(
            f"for '{each.spec.module}', {' or '.join(map(each.download, each.runtimes()))}"
            for each in boards
        )

    def _install_interpreter(
        self, found: discovery.Plugged, image: Path | None
    ) -> discovery.Plugged:
        chip = discovery.chip_of(found.bootloaders[0]) if found.bootloaders else None
        downloads = self._downloads(chip)
        if not image:
            raise InputError(
                "The board is in BOOTSEL mode, and needs an interpreter first. Download the .uf2 "
                f"file ({downloads}) and run: satchel flash --image FILE"
            )
        blocks = read_uf2(image)
        if not (runtime := runtime_of(blocks)):
            raise InputError(f"{image}: this is neither MicroPython nor CircuitPython")
        if not found.bootloaders:
            raise InputError(
                "--image needs a board in BOOTSEL mode: plug it in with that button held."
            )
        volume = Path(
            discovery.only_one([str(each) for each in found.bootloaders], "only one plugged in")
        )
        if chip and chip_for(blocks) != chip:
            raise InputError(
                f"{image}: this image is for the {chip_for(blocks)}, but the board has an {chip}. "
                f"Nothing was copied. Download the right one ({downloads})."
            )
        if self.board:
            self.board.runtime(runtime)
        if module := circuitpython_module(blocks):
            check_heap(module, runtime)
        self.say(f"Copying {image.name} to {volume}.")
        copy_uf2(volume, interpreter_only(blocks))
        deadline = time.monotonic() + RESTART_SECONDS
        while time.monotonic() < deadline:
            now = discovery.plugged()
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


async def _profile_on(target: "Target", installed: str, module: str) -> Board:
    """A build that was copied by hand leaves the last one's stored profile behind."""
    stored = stored_board(await read_or_empty(target, OWN_PROFILE))
    if stored and installed in ("", stored.id):
        return stored
    if installed and installed not in board_ids():
        raise InputError(
            f"The board has your own profile '{installed}' without its source. Give its file with "
            "--board once; later updates remember it."
        )
    return load_board(installed or module or "pico")


def _id_on_drive(target: DriveTarget) -> str:
    source = target.read("satchel_board.py") if target.sum("satchel_board.py") else b""
    found = re.match(r"""ID = ('.*'|".*")\n""", source.decode(errors="replace"))
    return str(ast.literal_eval(found[1])) if found else ""
