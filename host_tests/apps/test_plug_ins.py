"""Apps from outside the checkout."""

import re
import shutil

import pytest

from satchel.ui.buttons import RIGHT, A, B
from satchel_tools.apps import routes
from satchel_tools.apps.plug_ins import load_apps, mount
from satchel_tools.boards.build import build, write_build
from satchel_tools.boards.profile import load_board
from satchel_tools.content.bundle import bundle
from satchel_tools.testing import AppTester
from support import EXAMPLES, ROOT, interpreter
from support.command import output, refusal, satchel
from support.interpreter import start_trace
from support.looking import Looking

TAKEN_NAMES = ["rolls", "place", "forms", "self", "people", "squires", "tallies", "results-7"]
TAKEN_NAMES += ["tracker-2", "tracker-games", "tracker-setups"]
SCREEN = """
from satchel.shell.mode import Mode
from satchel.ui.menu import Menu, Row
class App(Mode):
    def act(self): {act}
    def screen(self): return Menu("Rogue", [Row("Go", self.act)])
def start(kit): {start}
"""


@pytest.fixture
def hello(tmp_path):
    return shutil.copytree(EXAMPLES / "hello", tmp_path / "hello")


def rogue(tmp_path, act="pass", start="return App(kit)"):
    (tmp_path / "rogue").mkdir()
    (tmp_path / "rogue" / "mode.py").write_text(SCREEN.format(act=act, start=start))
    return tmp_path / "rogue"


def guide_with(folder, **options):
    apps = load_apps([folder])
    mount(apps)
    return Looking(assets=bundle(apps), **options)


def test_hello_is_on_home_and_counts_saves_and_undoes(hello, tmp_path):
    def after(keys):
        return output("sim", "--app", hello, "--data", tmp_path / "data", "--keys", keys)

    assert "> Hello\n" in after("UP")
    assert "Say hello 3" in after("UP A A A A")
    assert "Say hello 2" in after("B:hold A")
    assert "Satchel" in output("sim", "--data", tmp_path / "data", "--keys", "")  # without the app


def test_a_text_that_a_language_lacks_is_english(hello):
    shown = output("sim", "--app", hello, "--open", "hello", "--lang", "ko", "--keys", "A")
    assert shown.splitlines()[:2] == ["Hello, world!", "> 인사하기 1"]


@pytest.mark.parametrize("route", routes())
def test_the_simulator_starts_in_any_route(route, tmp_path):
    output("sim", "--open", route, "--data", tmp_path, "--keys", "")
    assert not (tmp_path / "crash").exists()
    assert route == "home" or route.encode() in (tmp_path / "place").read_bytes()


def test_an_unknown_route_is_refused_with_the_known_ones():
    assert "dungeon" in refusal("sim", "--open", "nowhere", "--keys", "")


@pytest.mark.parametrize("options", [{}, {"plain": True}], ids=str)
def test_a_build_runs_it_as_the_simulator_does(options, hello, tmp_path):
    (hello / "extra.py").write_text("from satchel.ui.buttons import A\nWORD = '{n}'.format(n=A)\n")
    source = (hello / "mode.py").read_text().replace("str(self.count)", "WORD + str(self.count)")
    (hello / "mode.py").write_text(f"from .extra import WORD\nimport satchel.ui.chrome\n{source}")
    guide = guide_with(hello)
    start_trace(guide)
    guide.choose("home.hello", "hello.greet", "hello.greet")
    guide.power_cycle()
    guide.option("ui.undo")
    assert "Say hello 41" in guide.text()
    files = build(load_board("pico"), "micropython", apps=load_apps([hello]), **options)
    write_build(files, tmp_path / "board")
    interpreter.assert_same_frames(guide, interpreter.repeat(tmp_path / "board", guide, 0))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("mode.py", "x = 1\ndef start(:", "mode.py: line 2: "),
        ("mode.py", "x = 1", "needs a function start(kit)"),
        ("more.py", "\nimport dataclasses", "more.py: line 2: boards have no module 'dataclasses'"),
        ("more.py", "import mode", "from . import mode"),
        ("more.py", "from .gone import x", "there is no module satchel.apps.hello.gone"),
        ("more.py", "from satchel.ui.menu import Meun", "satchel.ui.menu has no 'Meun'"),
        ("more.py", "from satchel.apps.dice.tray import Tray", "not from satchel.apps.dice.tray"),
        ("more.py", "x = 1\nmatch x:\n    case 1: pass", "more.py: line 2: a board cannot run"),
        ("texts/en.toml", "[hello]\ntitle = ", "en.toml"),
        ("texts/en.toml", '[ui]\nback = "No"', "ui.back: Satchel has a text of that name"),
        ("texts/en.toml", '[hello]\ntitle = "漢"', "font has no '漢'"),
        ("texts/en.toml", '[home]\nhello = "Hello to everyone at the table"', "too wide"),
        ("texts/english.toml", "", "name it for its language"),
        ("icons.txt", "hello\n##\n#", "icons.txt: hello: "),
        ("icons.txt", "heart\n#", "there is an icon 'heart' already"),
        ("dice/mode.py", "def start(kit): pass", "the name 'dice' is taken"),
    ],
)
def test_a_broken_app_is_refused_at_build_time(name, content, words, hello, tmp_path):
    (hello / name).parent.mkdir(exist_ok=True)
    (hello / name).write_text(content, "utf-8")
    assert words in refusal("build", "--app", hello, "--plain", "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["My App", *TAKEN_NAMES])
def test_a_folder_whose_name_cannot_be_a_route_is_refused(name, hello):
    assert f"'{name}'" in refusal("sim", "--app", hello.rename(hello.with_name(name)), "--keys", "")


@pytest.mark.parametrize(
    "fault",
    [
        {"start": "raise OSError"},
        {"start": "return None"},
        {"act": "1 / 0"},
        {"act": "raise SystemExit"},
        {"act": "return Menu()"},
        {"act": "self.kit.say('no.text')"},
        {"act": "self.kit.later(lambda: 1 / 0)"},
    ],
    ids=str,
)
def test_a_crash_leaves_home_and_the_other_saves(fault, tmp_path):
    guide = guide_with(rogue(tmp_path, **fault))
    guide.expects_crash = True
    guide.press("A A B")
    dice = guide.storage.records["dice"]
    guide.choose("home.rogue")
    if "act" in fault:
        guide.press("A")
    assert "Something broke" in guide.text()
    guide.press("A")
    assert (guide.gadget.navigator.route, guide.storage.records["dice"]) == ("home", dice)
    guide.power_cycle()
    assert guide.gadget.navigator.route == "home"


@pytest.mark.parametrize("keys", ["A", "A A B"])
def test_the_simulator_exits_with_1_after_a_crash_whatever_follows(keys, tmp_path):
    result = satchel("sim", "--app", rogue(tmp_path, "1 // 0"), "--open", "rogue", "--keys", keys)
    assert result.code == 1
    assert "ZeroDivisionError" in result.out


def test_an_app_cannot_reach_another_apps_record(tmp_path):
    act = "self.kit.records.delete('rolls'); self.kit.records.save('dice', b'mine')"
    guide = guide_with(rogue(tmp_path, act))
    guide.press("A A B")
    before = dict(guide.storage.records)
    guide.choose("home.rogue", "Go")
    guide.press("B")
    assert guide.storage.records.keys() - before.keys() == {"rogue-dice"}
    assert before.items() <= guide.storage.records.items()


def test_its_damaged_save_is_named_and_can_be_deleted(hello):
    guide = guide_with(hello)
    guide.storage.records["hello"] = b"\x01rubbish"
    guide.choose("home.hello")
    assert "is damaged" in " ".join(guide.text().split())
    guide.press("A DOWN A A")
    assert "Say hello 0" in guide.text()


def test_each_step_of_the_guide_runs(tmp_path):
    page = (ROOT / "docs" / "apps.md").read_text("utf-8")
    steps = re.findall(r"(?s)```python\n(.*?)```", page)[:3]
    folder = shutil.copytree(EXAMPLES / "hello", tmp_path / "hello")
    assert steps[-1] == (folder / "mode.py").read_text("utf-8")
    for step, words in zip(steps, ("Hello, world!", "2", "Say hello 2"), strict=True):
        (folder / "mode.py").write_text(step, "utf-8")
        keys = "A A" if step != steps[0] else ""
        assert words in output("sim", "--app", folder, "--open", "hello", "--keys", keys)


def test_the_guides_test_passes_and_its_excerpts_are_farkles(tmp_path, monkeypatch):
    page = (ROOT / "docs" / "apps.md").read_text("utf-8")
    steps = page.partition("## The canvas")[0]  # the reference follows
    *excerpts, test = re.findall(r"(?s)```python\n(.*?)```", steps)[3:]
    source = " ".join((EXAMPLES / "farkle" / "mode.py").read_text("utf-8").split())
    assert [each for each in excerpts if " ".join(each.split()) not in source] == []
    monkeypatch.chdir(EXAMPLES)
    exec(test, names := {})
    names["test_the_count_is_saved"]()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("self.count += 1", "self.journal.draw(lambda: 4)", "needs a function that gives bytes"),
        ("self.count += 1", "self.journal.draw(lambda: [4])", "needs a function that gives bytes"),
        ("self.count += 1", "self.journal.draw(4)", "not callable"),
        ("[numbers([self.count])]", "[self.count]", "dump must give a list of bytes"),
        ("[numbers([self.count])]", "[b'1'] * (1 + self.count)", "as many parts"),
        ("read_numbers(state[0])", "read_numbers(state[0]).total", "no attribute 'total'"),
    ],
)
def test_a_programmers_mistake_shows_as_one(old, new, words, hello, tmp_path):
    (hello / "mode.py").write_text((hello / "mode.py").read_text().replace(old, new))
    result = satchel("sim", "--app", hello, "--open", "hello", "--keys", "A B:hold A")
    assert result.code == 1
    assert words in result.out + result.err
    assert "damaged" not in result.out

    def play():
        app = AppTester(hello)
        app.press("A")
        app.restart()

    with pytest.raises((TypeError, AttributeError), match=words):
        play()


@pytest.mark.parametrize("language", ["en", "ko"])
def test_farkle_fits_the_screen_and_plays_the_same_on_micropython(language, tmp_path):
    guide = guide_with(EXAMPLES / "farkle")
    start_trace(guide)
    if language == "ko":
        guide.choose("home.settings", "settings.language")
        guide.option("ui.home")
    guide.choose("home.farkle", "ui.start")
    guide.option("ui.rules")
    guide.keys(A, A, B)
    guide.power_cycle()
    while not guide.gadget.navigator.mode.is_finished():
        guide.keys(RIGHT, A)
    apps = load_apps([EXAMPLES / "farkle"])
    write_build(build(load_board("pico"), "micropython", apps=apps), tmp_path)
    interpreter.assert_same_frames(guide, interpreter.repeat(tmp_path, guide, 0))


def test_a_records_name_that_no_backup_could_hold_fails_the_apps_test(tmp_path):
    tester = AppTester(rogue(tmp_path, "self.kit.records.save('best score', b'7')"))
    with pytest.raises(ValueError, match="'rogue-best score': a record's name is"):
        tester.press("A")
