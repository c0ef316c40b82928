"""Run before the REPL of a pretend board: its disk is real littlefs, kept in a file."""

import os
import sys

import vfs

BLOCK = 4096


class Disk:
    def __init__(self, path):
        self.blocks = os.stat(path)[6] // BLOCK
        self.file = open(path, "r+b")

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK + offset)
        self.file.write(buffer)

    def ioctl(self, op, argument):
        return {4: self.blocks, 5: BLOCK}.get(op, 0)


disk, here = Disk(sys.argv[1]), sys.argv[0].rsplit("/", 1)[0]
vfs.mount(vfs.VfsLfs2(disk, progsize=256), "/flash")
os.chdir("/flash")
sys.path[:] = ["", here]
try:
    import fake_machine  # noqa: F401
except ImportError:  # no board module yet, so nothing is wired
    pass
