"""The manual's commands run, its examples load, and its links lead somewhere."""

import re
import shlex
import shutil

import pytest

from satchel_tools.boards.profile import load_board
from satchel_tools.packs import read_pack
from support import ROOT
from support.command import output

DOCS = ROOT / "docs"


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("command", block("commands.md", "sh").splitlines())
def test_the_example_commands_run(command, tmp_path, monkeypatch):
    shutil.copytree(DOCS / "examples", tmp_path / "docs" / "examples")
    monkeypatch.chdir(tmp_path)
    assert output(*shlex.split(command)[1:])


def test_the_example_deck_and_profile_load(write):
    pack = read_pack(write("picnic.toml", block("packs.md", "toml")))
    pack.check_fit()
    assert [item.kind.id for item in pack.deck.face(0).items][:2] == ["pie", "dagger"]
    assert (
        load_board(str(write("mine.toml", block("building.md", "toml")))).wires()["buttons.a"] == 6
    )


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
