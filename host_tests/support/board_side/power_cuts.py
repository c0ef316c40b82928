"""Repeats a trace with the saves on real littlefs, and cuts the power at every flash operation.

A cut is tried on a copy of the flash: the operation is torn, the copy is mounted, and every
record must be as it was before the save under way, or as it is after it.
"""

import sys

import fake_machine  # noqa: F401
import vfs
from known_chance import with_known_chance
from repeat import repeat

from satchel.ports.micropython.files import Files
from satchel.ports.micropython.port import MicroPythonPort

BLOCK, BLOCKS = 4096, 24
counts = {"cuts": 0, "erases": 0, "saves": 0}


class Flash:
    def __init__(self, data, watched=False):
        self.data = data
        self.watched = watched

    def readblocks(self, block, buffer, offset=0):
        start = block * BLOCK + offset
        buffer[:] = memoryview(self.data)[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        self.change(block * BLOCK + offset, bytes(buffer))

    def ioctl(self, op, argument):
        if op == 6:
            counts["erases"] += self.watched
            self.change(argument * BLOCK, b"\xff" * BLOCK)
        return {4: BLOCKS, 5: BLOCK}.get(op, 0)

    def change(self, start, new):
        if self.watched and "cut" in sys.argv:
            half = len(new) // 2
            unsettled = bytes([a | 0x5A for a in self.data[start : start + len(new)]])
            for torn in (b"", new[:9], new[:half], new[:half] + unsettled[half:], new[:-1]):
                spare[:] = self.data
                spare[start : start + len(torn)] = torn
                check_cut()
        self.data[start : start + len(new)] = new


def contents(files):
    return {name: files.read(name) for name in files.names() if files.read(name)}


def check_cut():
    counts["cuts"] += 1
    vfs.mount(vfs.VfsLfs2(Flash(spare), progsize=256), "/cut")
    files = Files("/cut/saves")
    assert contents(files) in allowed, "a cut lost or mixed records"
    files.write("probe", b"still writable")
    assert files.read("probe") == b"still writable"
    vfs.umount("/cut")


class WatchedFiles(Files):
    def write(self, name, data):
        before = contents(self)
        after = dict(before)
        after[name] = data
        allowed[:] = [before, after]
        counts["saves"] += name not in ("place", "rolls")
        super().write(name, data)

    def delete(self, name):
        before = contents(self)
        allowed[:] = [before, {key: data for key, data in before.items() if key != name}]
        super().delete(name)


flash, spare, allowed = Flash(bytearray(b"\xff" * BLOCK * BLOCKS)), bytearray(BLOCK * BLOCKS), []
vfs.VfsLfs2.mkfs(flash, progsize=256)
vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/flash")
flash.watched = True
with_known_chance(MicroPythonPort)
port = MicroPythonPort()
port.storage = WatchedFiles("/flash/saves")
repeat(port, lambda: None)
print(counts["cuts"], counts["erases"], counts["saves"])

if "fill" in sys.argv:
    flash.watched, files = False, Files("/flash/saves")
    before = contents(files)
    for number in range(BLOCKS):
        try:
            with open("/flash/filler%d" % number, "wb") as file:
                file.write(bytes(3000))
        except OSError:
            break
    try:
        files.write("dice", bytes(2000))
    except OSError:
        print("refused", contents(files) == before)
