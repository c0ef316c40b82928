"""Keeps a board's packs and apps over a new build."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from satchel.packs import kept
from satchel.remote.owned import built_in, hidden_by, source_of, stored_apps
from satchel_tools import InputError
from satchel_tools.apps import App
from satchel_tools.apps.plug_ins import load_apps, unzip
from satchel_tools.content.strings import languages
from satchel_tools.packs.shared_file import MAGIC, deflated
from satchel_tools.sharing.compiled import checked
from satchel_tools.sharing.kept import SharedPack
from satchel_tools.sim.stock_kit import stock_kit

if TYPE_CHECKING:
    from satchel.remote.target import Target


class CarryOver:
    def __init__(
        self, packs: Sequence[SharedPack], apps: Sequence[App], drop: Collection[str], scratch: Path
    ) -> None:
        """`packs` and `apps` are given anew. The board's other apps are unpacked in `scratch`."""
        self._given, self._drop, self._scratch = packs, drop, scratch
        self._problems: list[str] = []
        self._known: set[str] = set()
        self.apps = list(apps)
        self.packs: dict[str, bytes] = {}  # files to write, by name
        self.dropped_apps: list[str] = []

    async def take_from(self, target: "Target") -> None:
        """Raises InputError, before anything is written, at what it cannot keep."""
        stored = await stored_apps(target)
        sourceless, documents = await built_in(target, languages())
        for name in stored:
            self._keep_app(name, await target.read(source_of(name)))
        for name in sourceless:
            self._keep_app(name, None)
        for document in documents:
            self._known.add(document["id"])
            if document["id"] not in self._drop:
                for each in [document, *hidden_by(document, stock_kit().assets)]:
                    self._keep_pack(each)
        self.dropped_apps = [name for name in stored if name in self._drop]
        if unknown := sorted(set(self._drop) - self._known):
            raise InputError(
                f"--drop: the board has no app '{unknown[0]}'. To remove a pack, use satchel "
                "packs remove."
            )
        if self._problems:
            raise InputError(f"{target.name}: nothing was changed. {' '.join(self._problems)}")

    def _keep_app(self, name: str, source: bytes | None) -> None:
        self._known.add(name)
        if name in self._drop or name in [app.name for app in self.apps]:
            return
        try:
            if source is None:
                raise InputError("an earlier Satchel built it in without its source")
            folders = [*(app.folder for app in self.apps), unzip(source, self._scratch / name)]
            self.apps = load_apps(folders)
        except InputError as error:
            cause = str(error).replace(f"{self._scratch.resolve()}", "").lstrip("/\\")
            self._problems.append(
                f"The app '{name}' cannot be kept ({cause}): give it again with --app, or let it "
                f"go with --drop {name}."
            )

    def _keep_pack(self, document: dict[str, Any]) -> None:
        pack_id = document["id"]
        try:
            shared = checked(document, pack_id).shared()
        except InputError:
            if pack_id not in [pack.checked.id for pack in self._given]:
                self._problems.append(
                    f"The pack '{pack_id}' cannot be kept (an earlier Satchel built it in): give "
                    f"it again with --pack, or let it go with --drop {pack_id}."
                )
            return
        pack = SharedPack.read(Path(pack_id), MAGIC + deflated(shared))
        name = kept.file_name(pack.checked, 0)
        self.packs[name] = pack.stored(name)
