"""A restore cannot make things worse."""

import contextlib
import json

import pytest

from satchel.ports.circuitpython.nvm_log import NvmLog
from satchel.remote.saves import check_fit
from satchel.shell.verify import MemoryStorage
from satchel.store.journal import Journal
from satchel.store.records import SPARE_COPY, VERSION, seal, unseal
from satchel_tools import InputError
from satchel_tools.boards import discovery, drive_copy, flash, link
from satchel_tools.boards.backup import everything, replace_all
from satchel_tools.boards.blocking import awaited, wait
from satchel_tools.files.backup_file import read_backup, write_backup
from satchel_tools.sharing.kept import listing
from satchel_tools.sim.folder import FolderStorage, PackFolder, claim_folder
from support.command import output, refusal
from support.disks import LittlefsDisk
from support.sharing import PACKS, SCORE_FOR_SHEEP
from support.storage import UID, CircuitPythonLink, records_of

GOOD, USUAL = records_of("good"), records_of("usual-store")


@pytest.fixture
def data(tmp_path):
    replace_all(FolderStorage(tmp_path / "data"), USUAL)
    return tmp_path / "data"


@pytest.fixture
def backup(tmp_path):
    def backup(records):
        write_backup(tmp_path / "b.json", records)
        return tmp_path / "b.json"

    return backup


def with_a_bad_undo_step(record):
    journal = Journal.decode(unseal(record))
    journal.past[0] = journal.past[0][:1] + bytes([1, 0, 1, 1, 99])  # a seat that is not there
    return seal(journal.encode())


def stored(data):
    return everything(FolderStorage(data))


@pytest.mark.parametrize(
    ("records", "words"),
    [
        (records_of("one-digit-changed"), "'deck' is damaged"),
        (GOOD | {"settings": seal(b"\x09")}, "'settings' is damaged"),
        (GOOD | {"dungeon": with_a_bad_undo_step(GOOD["dungeon"])}, "'dungeon' is damaged"),
        (GOOD | {"hello": b"\x02 no checksum"}, "'hello' is damaged"),
        (GOOD | {"rolls": b""}, "'rolls' is damaged"),
        (GOOD | {"dice": bytes.fromhex("092957deab")}, "'dice' is from a newer Satchel"),
    ],
)
def test_a_bad_record_is_named_and_nothing_changes(records, words, data, backup, tmp_path):
    assert words in refusal("restore", backup(records), "--data", data)
    assert (stored(data), list(tmp_path.glob("*replaced*"))) == (USUAL, [])


@pytest.mark.parametrize("records", [{}, [], 5, None, {"deck": "0x"}, {"deck": 5}])
def test_a_backup_without_sound_records_is_refused(records, data, write):
    file = write(
        "b.json", json.dumps({"format": "satchel-backup", "version": 1, "records": records})
    )
    assert "damaged" in refusal("restore", file, "--data", data, "--skip-damaged")
    assert stored(data) == USUAL


def test_a_backup_that_was_edited_into_bad_json_is_refused_with_the_place(data, backup, write):
    text = backup(GOOD).read_text().replace('"version": 1,', '"version": 1')
    said = refusal("restore", write("edited.json", text), "--data", data)
    assert "edited.json:4:" in said, said
    assert "not valid JSON at column 2" in said, said


def test_the_sound_records_are_restored_on_request_and_the_gadget_keeps_its_own(data, backup):
    said = output("restore", backup(GOOD | {"dice": b"x"}), "--data", data, "--skip-damaged")
    assert "Skipped 'dice', which cannot be opened; the gadget keeps its own" in said
    assert stored(data) == GOOD | {"dice": USUAL["dice"]}
    assert read_backup(data.parent / "b.replaced.json") == USUAL


def test_a_plug_ins_record_and_a_save_whose_pack_is_elsewhere_are_sound(data, backup):
    elsewhere = seal(GOOD["dungeon"][1:-4].replace(b"goblins-lair", b"goblins-home"))
    assert b"goblins-home" in elsewhere
    records = {"hello": seal(b"\xff"), "dungeon": elsewhere}
    output("restore", backup(records), "--data", data)
    assert stored(data) == records


def test_a_write_that_fails_is_rolled_back():
    class Failing(MemoryStorage):
        def write(self, name, data):
            if data == GOOD["bag"]:
                raise OSError(28)
            super().write(name, data)

    with pytest.raises(OSError, match="28"):
        replace_all(storage := Failing(USUAL), GOOD)
    assert storage.records == USUAL


def test_a_write_that_is_silently_lost_is_noticed():
    class Worn(MemoryStorage):
        def write(self, name, data):
            super().write(name, data[:-1] if name == "bag" else data)

    with pytest.raises(InputError, match="did not read back"):
        replace_all(Worn(), GOOD)


def test_a_second_restore_keeps_what_the_first_set_aside(data, backup, tmp_path):
    output("restore", backup(GOOD), "--data", data)
    output("restore", backup(USUAL), "--data", data)
    aside = [read_backup(tmp_path / name) for name in ("b.replaced.json", "b.replaced1.json")]
    assert aside == [USUAL, GOOD]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "a newer Satchel made this backup"),
        ({"records": {"../place": seal(b"home").hex()}}, "'../place' is not the name of a record"),
    ],
)
def test_a_newer_backup_and_a_path_for_a_name_are_refused(change, words, data, backup, write):
    file = write("changed.json", json.dumps(json.loads(backup(GOOD).read_text()) | change))
    assert words in refusal("restore", file, "--data", data)
    assert stored(data) == USUAL
    assert not (data.parent / "place").exists()


def test_a_large_record_needs_whole_blocks_of_a_boards_flash():
    disk = LittlefsDisk(32)
    disk.space = lambda: (4096, 1)
    disk.write("satchel/data/format.txt", b"%d" % VERSION)
    wait(check_fit(awaited(disk), {"a": seal(bytes(600))}))
    with pytest.raises(InputError, match="needs 8192 bytes, and it has room for 4096"):
        wait(check_fit(awaited(disk), {"a": seal(bytes(600)), "b": seal(bytes(600))}))


def test_other_files_in_the_folder_stay_and_are_not_backed_up(data, backup, tmp_path):
    others = {"Makefile": b"all:\n", "notes": b"mine", "core": b"\x01\x02", "empty": b""}
    for name, content in others.items():
        (data / name).write_bytes(content)
    (data / "rolls").write_bytes(USUAL["rolls"][:-1])
    output("restore", backup(GOOD), "--data", data)
    assert {name: (data / name).read_bytes() for name in others} == others
    assert read_backup(tmp_path / "b.replaced.json") == USUAL | {"rolls": USUAL["rolls"][:-1]}


def test_a_users_file_with_a_records_name_is_not_overwritten(data, backup):
    (data / "place").write_text("my own")
    assert "place: this is not a Satchel save" in refusal("restore", backup(GOOD), "--data", data)
    output("sim", "--keys", "A A", "--data", data)
    assert ((data / "place").read_text(), stored(data)["deck"]) == ("my own", USUAL["deck"])


def test_a_folder_in_use_is_refused(data, backup):
    with claim_folder(data):
        assert "another simulator" in refusal("restore", backup(GOOD), "--data", data)
        assert "another simulator" in refusal("sim", "--keys", "A A", "--data", data)
    assert stored(data) == USUAL
    output("restore", backup(GOOD), "--data", data)


@pytest.fixture
def board(tmp_path, monkeypatch):
    board = CircuitPythonLink(tmp_path / "CIRCUITPY")
    NvmLog(board.nvm).rewrite(USUAL)
    other = tmp_path / "OTHER"
    other.mkdir()
    (other / "boot_out.txt").write_text("Adafruit CircuitPython 9.2.8\nUID:FF\n")
    plugged = discovery.Plugged({board.port: UID.hex()}, [other, board.drive])
    monkeypatch.setattr(discovery, "plugged", lambda: plugged)
    for module in (link, drive_copy, flash):
        monkeypatch.setattr(module, "connect", lambda port: contextlib.nullcontext(board))
    return board


def test_circuitpython_gets_all_in_one_write_or_nothing(board, backup):
    before = bytes(board.nvm)
    file = backup(records_of("over-4k"))
    assert "needs 4168 bytes, and it has room for 4096" in refusal("restore", file)
    noise = {f"r{n}": seal(bytes(range(100, 195))) for n in range(40)}
    assert "too large" in refusal("restore", backup(noise))
    assert board.nvm == before
    output("restore", backup(records_of("over-4k")), "--without", "rolls", "--without", "bag")
    assert (len(NvmLog(board.nvm).names()), board.nvm.erases) == (7, 1)


def test_old_firmware_gets_no_records_that_it_cannot_open(board, backup):
    (board.drive / "satchel" / "data" / "format.txt").unlink()
    assert "satchel flash first" in refusal("restore", backup({"place": seal(b"home")}))
    output("restore", backup(GOOD))


def test_backup_restore_and_flash_leave_a_copy_on_the_boards_own_drive(board, backup, tmp_path):
    copy = board.drive / SPARE_COPY
    output("backup", tmp_path / "mine.json")
    assert read_backup(copy) == USUAL
    output("restore", backup(GOOD))
    assert read_backup(copy) == GOOD
    NvmLog(board.nvm).rewrite(USUAL)
    drive_copy.copy_before_flash(board.drive, None)
    assert read_backup(copy) == USUAL


def test_a_torn_nvm_does_not_replace_the_copy(board):
    write_backup(board.drive / SPARE_COPY, GOOD)
    board.nvm[600:] = b"\xff" * (4096 - 600)
    assert "blank or torn" in drive_copy.copy_before_flash(board.drive, None)[0]
    assert read_backup(board.drive / SPARE_COPY) == GOOD


def lose_the_nvm(board):
    """The gadget has started since, and has saved a little under each of the old names."""
    write_backup(board.drive / SPARE_COPY, GOOD)
    board.nvm[:] = b"\xff" * 4096
    with contextlib.chdir(board.drive):
        log = NvmLog(board.nvm)
        for name in GOOD:
            log.write(name, seal(b"home") if name == "place" else USUAL.get(name, GOOD[name]))
    return log


@pytest.mark.parametrize("command", ["flash", "backup"])
def test_the_copy_of_a_lost_log_stays_while_it_is_on_offer(command, board, tmp_path):
    lose_the_nvm(board)
    if command == "flash":
        drive_copy.copy_before_flash(board.drive, None)
    else:
        output("backup", tmp_path / "mine.json")
    assert read_backup(board.drive / SPARE_COPY) == GOOD


def test_a_declined_copy_is_kept_beside_the_next_one_once(board):
    lose_the_nvm(board).decline_rescue()
    assert "kept as satchel-saves.old.json" in drive_copy.copy_before_flash(board.drive, None)[0]
    NvmLog(board.nvm).write("dice", seal(b"later"))
    drive_copy.copy_before_flash(board.drive, None)
    assert [read_backup(old) for old in board.drive.glob("*.old*")] == [GOOD]
    assert read_backup(board.drive / SPARE_COPY)["dice"] == seal(b"later")


def test_a_restore_onto_a_lost_log_keeps_its_copy(board, backup):
    lose_the_nvm(board)
    output("restore", backup(GOOD | USUAL))
    assert read_backup(board.drive / "satchel-saves.old.json") == GOOD
    assert read_backup(board.drive / SPARE_COPY) == GOOD | USUAL


def test_a_copy_with_more_than_the_log_or_that_cannot_be_read_is_kept(board):
    write_backup(copy := board.drive / SPARE_COPY, more := USUAL | {"hello": seal(b"mine")})
    drive_copy.copy_before_flash(board.drive, None)
    copy.write_text(cut := copy.read_text()[:200])
    drive_copy.copy_before_flash(board.drive, None)
    assert read_backup(board.drive / "satchel-saves.old.json") == more
    assert (board.drive / "satchel-saves.old1.json").read_text() == cut


def test_firmware_that_forgets_a_loss_has_any_other_copy_kept(board, monkeypatch):
    monkeypatch.delattr(NvmLog, "forget_loss")
    write_backup(board.drive / SPARE_COPY, other := USUAL | {"deck": seal(b"taught")})
    drive_copy.copy_before_flash(board.drive, None)
    assert read_backup(board.drive / "satchel-saves.old.json") == other


def earlier_versions(board):
    return [len(pack.earlier) for pack in listing(PackFolder(board.drive))]


@pytest.mark.parametrize("is_played", [False, True])
def test_flash_on_circuitpython_keeps_an_earlier_version_only_for_a_game(
    is_played, board, tmp_path
):
    output("packs", "add", farm := PACKS / "farm-a.toml")
    if is_played:
        options = ["--pack", farm, "--open", "tracker", "--keys", SCORE_FOR_SHEEP]
        output("sim", "--data", tmp_path / "sim", *options)
        NvmLog(board.nvm).rewrite(stored(tmp_path / "sim"))
    output("flash", "--drive", board.drive, "--pack", PACKS / "farm-b.toml")
    assert earlier_versions(board) == [is_played]


@pytest.mark.parametrize("command", [("flash", "--port", "COM9", "--pack"), ("packs", "add")])
def test_earlier_versions_stay_while_lost_saves_are_on_offer(command, board):
    output("packs", "add", PACKS / "farm-a.toml")
    lose_the_nvm(board)
    output(*command, PACKS / "farm-b.toml")
    assert earlier_versions(board) == [1]


def test_flash_never_joins_one_boards_port_to_anothers_drive(board, tmp_path):
    discovery.plugged().drives.remove(board.drive)
    assert "Mount its CIRCUITPY drive" in refusal("flash", "--port", board.port)
    (tmp_path / "OTHER" / "satchel").mkdir()
    note, records = drive_copy.copy_before_flash(tmp_path / "OTHER", board.port)
    assert ("another board's port" in note, records) == (True, None)
    assert sorted(path.name for path in (tmp_path / "OTHER").iterdir()) == [
        "boot_out.txt",
        "satchel",
    ]


def test_a_deck_of_nonsense_is_refused(data, backup, tmp_path):
    file = backup(records_of("nonsense-deck"))
    assert "damaged" in refusal("export", tmp_path / "d.toml", "--backup", file)
    assert "'deck' is damaged" in refusal("restore", file, "--data", data)


def test_what_forms_remember_is_not_worth_replacing_the_saves_for(data, backup):
    file = backup({"dice": b"broken", "forms": seal(b"")})
    assert "nothing can be restored" in refusal("restore", file, "--data", data, "--skip-damaged")
    assert stored(data) == USUAL
