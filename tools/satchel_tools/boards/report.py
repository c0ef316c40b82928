"""The report of `satchel doctor --report`, for an owner to pass on.

It holds no path, port name, serial number, name of a person or computer, or content of a save.
"""

import platform
from importlib import metadata
from pathlib import Path

from satchel import __version__
from satchel.remote.versions import dotted
from satchel_tools.boards.doctor import APP, PACK, Finding
from satchel_tools.boards.link import Link
from satchel_tools.boards.profile import board_ids
from satchel_tools.files import outputs

_TITLE = "Satchel report"
REPORT = outputs.matching("a Satchel report", _TITLE.encode(), ".txt", ".md")
_WIRING = ("DISPLAY", "BUTTONS", "BUZZER", "AMPLIFIER", "LED", "BATTERY")
_OWN_PROFILE = "(a profile of your own)"  # whose file may be named after anyone


def board_facts(link: Link) -> dict[str, str]:
    """After `doctor.examine`, which has opened the port."""
    profile = link.value("satchel_board.ID")
    supply = link.value("_port.millivolts()")
    return {
        "Firmware": f"Satchel {link.value('satchel.__version__')}",
        "Interpreter": f"{link.runtime} {dotted(link.version)}",
        "Board": link.value("getattr(sys.implementation, '_machine', 'unknown')"),
        "Profile": profile if profile in board_ids() else _OWN_PROFILE,
        **{f"  {name.lower()}": str(link.value(f"satchel_board.{name}")) for name in _WIRING},
        "Supply": "not measured" if supply is None else f"{supply} mV",
    }


def write_report(path: Path, facts: dict[str, str], findings: list[Finding]) -> None:
    computer = {
        "Satchel on the computer": __version__,
        "Python": platform.python_version(),
        "System": f"{platform.system()} {platform.machine()}",
        "mpremote": metadata.version("mpremote"),
    }
    lines = [_TITLE, "", *(f"{name}: {value}" for name, value in (computer | facts).items()), ""]
    # The facts stand in for the first finding, which names the profile's file.
    lines += [str(finding) for finding in findings if finding.what not in ("firmware", PACK, APP)]
    lines += [
        f"{what}s: {[each.what for each in findings].count(what)}"
        for what in (PACK, APP)
        if findings
    ]
    found = {finding.what for finding in findings}
    lines += [
        f"none  {what}" for what in ("last self-test", "last error") if found and what not in found
    ]
    outputs.write(path, "".join(f"{line}\n" for line in lines).encode(), REPORT)
