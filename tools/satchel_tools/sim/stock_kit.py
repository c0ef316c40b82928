"""The firmware's `Kit` with the built-in content, for commands that use its code and no screen."""

from satchel.port import Storage
from satchel.shell.kit import Kit
from satchel.shell.verify import MemoryStorage
from satchel_tools.content.bundle import stock_bundle
from satchel_tools.sim.port import HostPort


def stock_kit(storage: Storage | None = None, packs: Storage | None = None) -> Kit:
    return Kit(HostPort(stock_bundle(), storage or MemoryStorage(), packs=packs))
