"""A pack in the form in which it is shared and kept: the bytes of a `.satchel` file."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from satchel.packs.received import CheckedPack
from satchel_tools import InputError
from satchel_tools.content import fonts
from satchel_tools.files import outputs
from satchel_tools.packs import Pack, check_fit
from satchel_tools.packs.shared_file import MAGIC, deflated
from satchel_tools.sim.stock_kit import stock_kit

if TYPE_CHECKING:
    from satchel.packs.received import Shared

SHARED = outputs.matching("a pack that Satchel shared", MAGIC, ".satchel")


def checked(document: Any, origin: Path | str) -> CheckedPack:  # noqa: ANN401
    """By the very check that a friend's browser makes."""
    try:
        return CheckedPack(stock_kit(), document, fonts.source("text"))
    except ValueError as error:
        raise InputError(f"{origin}: a gadget cannot open this pack: {error}") from error


def compiled(pack: Pack) -> "Shared":
    check_fit(pack)
    return checked(pack.shared(), pack.path).shared()


def file_bytes(pack: Pack, shared: "Shared") -> bytes:
    """With the pack's keys too, from which the host's commands check and compile it anew."""
    try:
        return MAGIC + deflated({**shared, "source": pack.source} if pack.source else shared)
    except ValueError as error:
        raise InputError(f"{pack.path}: {error}") from error
