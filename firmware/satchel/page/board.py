"""What the page does to a board. tools/web/connect/session.js is the other half.

`start` begins one of the `Session`'s jobs. It and `resume` give the job's next step: the `code` to run on
the board, its `result`, or why it is `refused`. Records travel as hex, and packs' files in base64.
"""

from binascii import a2b_base64, b2a_base64, hexlify, unhexlify

from satchel.assets import PACK_FOLDER
from satchel.own_packs import PackFile, current, pack_files
from satchel.packs import kept, stored
from satchel.packs.received import BadPack, CheckedPack
from satchel.page import board_people, people, results
from satchel.page.packs import WithPacks
from satchel.remote import Refusal, owned, saves, versions
from satchel.remote.install import Installation, is_unfinished
from satchel.remote.last_error import explained
from satchel.remote.layout import FORMAT_OF_PACK_FILES, OWN_FOLDER, text_of
from satchel.remote.repl import ReplTarget
from satchel.remote.target import Folder, checksum, contents
from satchel.shell.kit import Kit
from satchel.shell.trouble import CRASH_RECORD
from satchel.shell.verify import MemoryStorage
from satchel.store.records import is_sealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from satchel.packs.received import Shared
    from satchel.remote.target import Sum

    Pack = tuple[Shared, str]  # unpacked, and its `.satchel` file
    Paths = dict[str, str]  # for each file of a build, where the page has put it

_known: "dict[Sum, bytes]" = {}  # what has been read from boards: the serial port is slow


class BoardError(Exception):
    """The board has raised an exception."""


def _run(code: str) -> "Generator[str, str, str]":
    """MicroPython can await a generator."""
    return (yield code)


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


class Session:
    def __init__(self, kit: Kit) -> None:
        run: Any = _run
        self._kit = kit
        self.target = ReplTarget("", run, _known)
        self.total = 0  # bytes that the target will have written, if that is known
        self._saves, self._packs = saves.saves_of(self.target), Folder(self.target, PACK_FOLDER)

    async def open(self, machines: dict[str, str]) -> dict[str, object]:
        target = self.target
        await target.open()
        if target.runtime == "circuitpython":
            raise Refusal("circuitpython", "")
        has_satchel, unfinished = bool(await target.names(OWN_FOLDER)), await is_unfinished(target)
        return {
            "interpreter": versions.dotted(target.version),
            "module": target.module(machines),
            "profile": await target.profile(),
            "hasSatchel": has_satchel or unfinished,
            "version": await target.satchel_version() if has_satchel and not unfinished else "",
            "unfinished": unfinished,
        }

    def _installation(self, paths: "Paths") -> Installation:
        return Installation(self.target, {name: _read(path) for name, path in paths.items()})

    async def is_current(self, paths: "Paths") -> bool:
        job = self._installation(paths)
        await job.compare()
        return not job.changed

    async def prepare(self, paths: "Paths", download: str, font: str) -> "list[Shared]":
        """Refuses what `install` would lose. Gives the packs that it has to be given.

        An app is compiled together with the firmware, so it stays only if the site has the same.
        """
        target = self.target
        target.check_image()
        await versions.check_installable(target, download)
        languages = [code for code, _ in self._kit.content("languages")]
        sourceless, documents = await owned.built_in(target, languages)
        lost = [app for app in sourceless if owned.source_of(app) not in paths]
        for app in await owned.stored_apps(target):
            source = owned.source_of(app)
            if source not in paths or await target.sum(source) != checksum(_read(paths[source])):
                lost.append(app)
        if lost:
            raise Refusal("has_apps", "", ", ".join(lost))
        packs, assets = [], self._kit.assets
        documents += [copy for each in documents for copy in owned.hidden_by(each, assets)]
        for document in documents:
            try:
                packs.append(self._checked(document, font).shared())
            except Refusal:
                raise Refusal("has_old_pack", "", document["id"])
        return packs

    def _checked(self, shared: "Any", font: str = "") -> CheckedPack:  # noqa: ANN401
        try:
            return CheckedPack(self._kit, shared, _read(font) if font else b"")
        except BadPack as error:
            raise Refusal("bad_pack", "", str(error)[:200])

    async def install(self, paths: "Paths", carried: "list[Pack]") -> dict[str, object]:
        job, packs = self._installation(paths), {}
        for shared, file in carried:
            name = kept.file_name(pack := self._checked(shared), 0)
            packs[name] = stored.stored(pack, a2b_base64(file.encode()), name)

        def progress(names: list[str]) -> list[str]:
            self.total = self.target.written + sum([len(job.files[name]) for name in names])
            return names

        await job.run(packs, progress)
        self.total = 0
        return {"written": len(job.changed), "files": len(job.files), "renamed": job.renamed}

    async def _shelf(self) -> MemoryStorage:
        return MemoryStorage(await contents(self._packs))

    def _copy(self, records: dict[str, bytes], packs: dict[str, bytes]) -> Kit:
        """A gadget with a copy of the board's records and packs."""
        port: Any = WithPacks(self._kit.port, packs)
        port.storage = MemoryStorage(records)
        kit = Kit(port)
        kit.words.language = self._kit.words.language
        return kit

    async def holdings(self) -> dict[str, object]:
        """The `records` and `packs` of a backup, and what the page shows of them."""
        shelf, records = await self._shelf(), await contents(self._saves)
        crash, language = records.get(CRASH_RECORD, b""), self._kit.words.language
        return {
            "records": {name: hexlify(data).decode() for name, data in records.items()},
            "packs": {
                name: b2a_base64(file).decode().strip()
                for name, file in stored.read_all(shelf).items()
            },
            "titles": [
                {"name": f.name, "id": f.id, "title": text_of(stored.title(shelf, f, language))}
                for f in current(pack_files(shelf.names()))
            ],
            "people": people.listed(self._copy(records, {})),
            "apps": await owned.stored_apps(self.target),
            "error": await explained(self.target, crash[1:-4]) if is_sealed(crash) else "",
        }

    async def app_sources(self) -> dict[str, str]:
        """The `apps` of a backup."""
        found = {}
        for app in await owned.stored_apps(self.target):
            found[app] = b2a_base64(await self.target.read(owned.source_of(app))).decode().strip()
        return found

    async def add_pack(self, pack: "Pack", font: str, now: int) -> str:
        """Gives whether it was `added`, `updated`, or `there` already."""
        checked, shelf = self._checked(pack[0], font), await self._shelf()
        await versions.need_format(self.target, FORMAT_OF_PACK_FILES)
        before = shelf.names()
        name = stored.add(shelf, checked, a2b_base64(pack[1].encode()), now)
        is_update = len(stored.versions(shelf, PackFile(name))) > 1
        stored.drop_unneeded(shelf, (await contents(self._saves)).values())
        await saves.write_changes(self._packs, shelf.records)
        return "there" if name in before else "updated" if is_update else "added"

    async def remove_pack(self, name: str) -> None:
        for file in reversed(stored.versions(await self._shelf(), PackFile(name))):
            await self._packs.delete(file.name)

    async def restore(self, hexes: dict[str, str], packs: "dict[str, Pack]") -> None:
        """As `backups.plan` has found them sound. The page has kept what they replace."""
        records = {name: unhexlify(data) for name, data in hexes.items()}
        await saves.check_fit(self.target, records)
        if packs:
            await versions.need_format(self.target, FORMAT_OF_PACK_FILES)
        there = stored.read_all(await self._shelf())
        for name, (shared, text) in packs.items():  # first, so that no game is without its pack
            if there.get(name) != (file := a2b_base64(text.encode())):
                await self._packs.write(name, stored.stored(self._checked(shared), file, name))
        await saves.replace(self._saves, records)

    async def people(self, request: str, *names: str) -> object:
        """`request` is a function of `board_people`. Gives why it was refused, if it was."""
        kit = self._copy(before := await contents(self._saves), {})
        refusal = getattr(board_people, request)(kit, self._kit, *names)
        storage = kit.port.storage
        now = {name: storage.read(name) or b"" for name in storage.names()}
        changed = {name: data for name, data in now.items() if before.get(name) != data}
        await saves.check_fit(self.target, changed)
        await saves.replace(self._saves, now)
        return refusal

    async def results(self) -> object:
        return results.as_csv(self._copy(await contents(self._saves), await contents(self._packs)))

    async def forget_error(self) -> None:
        await self._saves.delete(CRASH_RECORD)


_session: "Any" = None
_job: "Any" = None


def start(kit: Kit, job: str, *values: object) -> dict[str, object]:
    global _session, _job
    if job == "open":
        _session = Session(kit)
    _job = getattr(_session, job)(*values)
    return resume(kit, None, "")


def resume(kit: Kit, output: "str | None", error: str) -> dict[str, object]:
    try:
        code = _job.throw(BoardError(error)) if error else _job.send(output)
    except StopIteration as done:
        return {"result": done.value}
    except Refusal as refusal:
        return {"refused": refusal.args[:1] + refusal.args[2:]}
    except BoardError as failure:
        return {"refused": ["board_says", failure.args[0].strip().split("\n")[-1]]}
    return {"code": code, "done": _session.target.written, "total": _session.total}
