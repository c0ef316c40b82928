"""Real MicroPython behind a pseudo-terminal, with littlefs for its disk: mpremote takes it for a board."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from satchel_tools.boards.images import littlefs, littlefs_image
from support.interpreter import BOARD_SIDE, micropython


def need_littlefs():
    if sys.version_info >= (3, 15):
        pytest.importorskip("littlefs", reason="littlefs-python has no wheel for this Python")


class PretendBoard:
    def __init__(self, disk, files, blocks=352):
        need_littlefs()
        self.disk, self.blocks = disk, blocks
        disk.write_bytes(littlefs_image(files, blocks))

    def files(self):
        drive = littlefs(self.blocks, self.disk.read_bytes())
        paths = [
            f"{folder}/{name}".lstrip("/") for folder, _, names in drive.walk("/") for name in names
        ]
        return {path: drive.open(path, "rb").read() for path in paths}

    @contextmanager
    def plugged_in(self):
        """Gives the port's name. Two terminals are joined, so that both ends have one."""
        command = [micropython(), "-i", BOARD_SIDE / "repl.py", self.disk]
        import pty  # only now, as Windows has neither
        import termios

        (board_master, board_end), (host_master, host_end) = pty.openpty(), pty.openpty()
        for end in (board_end, host_end):
            modes = termios.tcgetattr(end)
            modes[0] = modes[1] = modes[3] = 0
            termios.tcsetattr(end, termios.TCSANOW, modes)
        processes = [
            subprocess.Popen(command, stdin=board_end, stdout=board_end, stderr=board_end),
            subprocess.Popen(["cat"], stdin=board_master, stdout=host_master),
            subprocess.Popen(["cat"], stdin=host_master, stdout=board_master),
        ]
        try:
            banner = b""
            while not banner.endswith(b">>> "):
                banner += os.read(host_end, 1000)
            yield os.ttyname(host_end)
        finally:
            for process in processes:
                process.kill()
                process.wait()
            for end in (board_master, board_end, host_master, host_end):
                os.close(end)
