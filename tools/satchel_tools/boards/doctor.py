"""Checks a connected board, with the port and the checks that the gadget itself uses."""

from dataclasses import dataclass

from satchel.apps.settings.checks import SELF_TEST_RECORD
from satchel.assets import PACK_FOLDER
from satchel.remote.last_error import explained
from satchel.remote.owned import stored_apps
from satchel.remote.target import Folder
from satchel.remote.versions import dotted
from satchel.shell.trouble import CRASH_RECORD
from satchel.store.records import Unreadable, unseal
from satchel_tools.boards.backup import BoardStorage, everything
from satchel_tools.boards.blocking import Blocking, wait
from satchel_tools.boards.link import Link
from satchel_tools.sharing.kept import listing
from satchel_tools.sim.player import BUTTONS

PACK, APP = "pack", "app"  # findings that name what the owner has made

_PORTS = {"micropython": "MicroPythonPort", "circuitpython": "CircuitPythonPort"}
_EXAMINE = """
import satchel, satchel_board
from satchel.apps.settings import checks
_port = Port()
_port.surface.tend()
"""


@dataclass
class Finding:
    what: str
    good: bool
    detail: str

    def __str__(self) -> str:
        return f"{'ok   ' if self.good else 'FAULT'} {self.what}: {self.detail}"


def port_import(runtime: str) -> str:
    return f"from satchel.ports.{runtime}.port import {_PORTS[runtime]} as Port"


def examine(link: Link) -> list[Finding]:
    link.need_satchel()
    records = everything(BoardStorage(link))
    link.run(port_import(link.runtime) + _EXAMINE)
    version, board, bus = link.value(
        "(satchel.__version__, satchel_board.ID, satchel_board.DISPLAY['bus'])"
    )
    present, wiring = link.value("(_port.surface.present, _port.surface.wiring)")
    stuck = [BUTTONS[button] for button in link.value("_port.held_buttons()")]
    enough, free = link.value("checks.memory(_port)")
    random, stores = link.value("(checks.randomness(_port), checks.storage(_port))")
    display = (
        f"answers on {wiring}" if bus == "i2c" else f"cannot answer on {wiring}; see the self-test"
    )
    findings = [
        Finding(
            "firmware",
            True,
            f"Satchel {version} for '{board}' on {link.runtime} {dotted(link.version)}",
        ),
        Finding(
            "display",
            present,
            display if present else f"nothing on {wiring}; check those wires, VCC and GND",
        ),
        Finding(
            "buttons",
            not stuck,
            f"held down or shorted: {', '.join(stuck)}"
            if stuck
            else "none is stuck; the self-test tries each",
        ),
        Finding(
            "randomness",
            random,
            "looks fair" if random else "stuck or uneven; switch the board off and on",
        ),
        Finding(
            "storage",
            stores,
            f"{len(records)} records, {sum(map(len, records.values()))} bytes"
            if stores
            else "cannot be written; is it full?",
        ),
        Finding("memory", enough, f"{free // 1024} KB free"),
    ]
    target = link.target
    for pack in listing(Blocking(Folder(target, PACK_FOLDER))):
        findings.append(Finding(PACK, bool(pack.name), str(pack)))
    findings += [Finding(APP, True, name) for name in wait(stored_apps(target))]
    for name, data in records.items():
        try:
            payload = unseal(data)
        except Unreadable as fault:
            findings.append(
                Finding(f"record '{name}'", False, f"{fault.args[0]}; it is left as it is")
            )
        else:
            if name == CRASH_RECORD:
                findings.append(Finding("last error", False, wait(explained(target, payload))))
            elif name == SELF_TEST_RECORD:
                failed = payload.decode(errors="replace")
                detail = f"failed: {failed}" if failed else "passed, on the gadget"
                findings.append(Finding("last self-test", not failed, detail))
    return findings
