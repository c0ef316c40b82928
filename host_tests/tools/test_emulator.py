"""These need stock images, named by SATCHEL_MICROPYTHON_UF2 and SATCHEL_CIRCUITPYTHON_UF2."""

import os
import socket
from pathlib import Path

import pytest

from satchel.apps.dice.tray import Tray
from satchel.store.records import unseal
from satchel_tools.boards.backup import read_backup
from satchel_tools.emulator.pico import Pico, steps_for
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.port import MemoryStorage
from support.command import output


@pytest.fixture(params=["MICROPYTHON", "CIRCUITPYTHON"])
def pico(request):
    name = f"SATCHEL_{request.param}_UF2"
    if name not in os.environ:
        pytest.skip(f"needs a stock Pico image in {name}")
    return Pico(Path(os.environ[name]))


def test_it_rolls_and_shows_the_same_roll_after_a_power_cut_and_a_loose_cable(pico):
    run = pico.run(pico.disk(pico.build()), steps_for("A A"))
    saves = pico.stored(run.disk)
    assert Tray.decode(unseal(saves["dice"])).roll
    wanted = Guide(storage=MemoryStorage(saves)).port.surface.pages()
    again = pico.run(
        run.disk, ["unplug", "wait:1500", "plug", "wait:4000", "type:03", "wait:1000"]
    ).reports
    assert run.reports[-1].screen == again[0].screen == again[4].screen == wanted
    assert (again[2].led_changes > 0, again[4].display_on) == (True, True)
    assert "KeyboardInterrupt" in again[-1].serial


def test_doctor_and_backup_over_its_serial_port(pico, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        number = free.getsockname()[1]
    with pico.serving(pico.disk(pico.build()), number, steps_for("A A")):
        assert output("doctor", "--port", f"socket://127.0.0.1:{number}").count("ok ") == 6
        output("backup", tmp_path / "b.json", "--port", f"socket://127.0.0.1:{number}")
    assert "dice" in read_backup(tmp_path / "b.json")
