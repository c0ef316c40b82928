"""The page's view for a board, with a pretend board on its cable."""

import gzip
from functools import cache

from playwright.sync_api import expect

from satchel.remote.layout import ASSETS, FORMAT
from satchel_tools.boards.build import build
from satchel_tools.boards.profile import load_board
from support import ROOT
from support.disks import release_1_1
from support.workshop import button

PATIENCE_MS = 240_000  # for a whole install, on a busy machine


@cache
def built(profile="pico", module=None):
    return build(load_board(profile).fitted_to(module), "micropython")


def released(version):
    """The files of 1.1 by their names and sizes, with the real assets of `version`."""
    packed = (ROOT / f"host_tests/store/builds/assets-{version}.bin.gz").read_bytes()
    files = release_1_1("micropython") | {
        ASSETS: gzip.decompress(packed),
        "satchel_board.mpy": built("pico-sh1106")["satchel_board.mpy"],
        FORMAT: b"2\n",
    }
    return {name: data for name, data in files.items() if (name, version) != (FORMAT, "1.0")}


def as_saves(records):
    return {f"saves/{name}": data for name, data in records.items()}


def under(folder, files):
    start = f"{folder}/"
    return {
        name.removeprefix(start): data for name, data in files.items() if name.startswith(start)
    }


def outcome(page):
    """What the job says once it has ended."""
    expect(page.locator(".job progress")).to_have_count(0, timeout=PATIENCE_MS)
    return page.locator(".job [role=status]").text_content()


def do(page, name):
    button(page, name).last.tap()
    return outcome(page)


def give(page, name, file):
    with page.expect_file_chooser() as chooser:
        button(page, name).tap()
    chooser.value.set_files(file)
    return outcome(page)
