"""The page in real Chromium."""

import functools
import os
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from satchel_tools.boards.build import build
from satchel_tools.boards.profile import load_board
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.routines import type_items, use_palette
from satchel_tools.web import site
from support import EXAMPLES
from support.command import output
from support.games import review

KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "a", "b")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not (path and shutil.which("npm")):
        assert not os.environ.get("SATCHEL_NEED_BROWSER"), "Chromium or npm is missing"
        pytest.skip("Chromium or npm is not installed, so the browser is not tested")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="module")
def address(browser):
    with serving(site.server(site.site_files(), "127.0.0.1", 0)) as address:
        yield address


@pytest.fixture
def page(browser):
    with browser.new_context(
        viewport={"width": 390, "height": 720}, has_touch=True, locale="en-GB"
    ) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


def shows(page, words):
    expect(page.locator("#words")).to_contain_text(words, timeout=20_000)
    return page.locator("#words").text_content()


def test_the_page_runs_the_boards_own_bytecode():
    browser, board = build(None, "browser"), build(load_board("pico"), "micropython")
    assert {name for name, data in browser.items() if board.get(name) != data} == {
        "satchel/ports/browser.mpy",
        "satchel/files.txt",
        "satchel/lines.txt",
    }


def test_a_roll_by_touch_survives_a_reload_and_a_backup(page, address, tmp_path):
    page.goto(address)
    shows(page, "> Dice")
    for name in ("A", "Down", "A"):
        page.get_by_role("button", name=name, exact=True).tap()
    page.wait_for_timeout(700)
    rolled = shows(page, "d20\n")
    page.reload()
    assert shows(page, "d20") == rolled
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    with page.expect_download() as download:
        page.get_by_text("Download saves").click()
    output("restore", download.value.path(), "--data", tmp_path / "sim")
    assert output("sim", "--keys", "", "--data", tmp_path / "sim").strip() == rolled
    output("sim", "--keys", "B DOWN A A", "--data", tmp_path / "sim")
    output("backup", tmp_path / "b.json", "--data", tmp_path / "sim")
    page.set_input_files("#file", EXAMPLES / "two-cards.toml")
    expect(page.get_by_role("alert")).to_contain_text("not a Satchel backup")
    page.on("dialog", lambda dialog: dialog.accept())
    page.set_input_files("#file", tmp_path / "b.json")
    shows(page, "Your turn")


def test_a_dungeon_is_played_to_its_end(page, address):
    page.clock.install()
    page.goto(address + "?open=dungeon")
    shows(page, "Set-up")
    for _ in range(600):
        page.keyboard.press("Enter")
        page.clock.run_for(2500)
        if "wins" in page.locator("#words").text_content():
            break
    shows(page, "wins")


def test_a_link_opens_the_scorer_in_korean_where_the_review_scores_26(page, address):
    guide = Guide()
    guide.choose("home.squire", "squire.bag")
    start = len(guide.log)
    guide.choose("Scholar")
    type_items(guide, review().bag.items)
    use_palette(guide, "done")
    page.goto(address + "?open=bag&lang=ko")
    shows(page, "어떤 종자")
    for press in guide.log[start:]:
        page.keyboard.press(KEYS[press.button])
    shows(page, "쌍 +6 26")
    page.reload()
    shows(page, "쌍 +6 26")
    expect(page.get_by_role("button", name="왼쪽")).to_be_visible()


def test_the_static_site_works_under_any_path_alone_and_offline(page, tmp_path, write):
    markup = "<img src=x>"
    pack = write("a.toml", (EXAMPLES / "two-cards.toml").read_text().replace("Two cards", markup))
    output("web", "--out", tmp_path / "deep" / "er", "--pack", pack)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with serving(
        ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
        )
    ) as root:
        page.goto(f"{root}deep/er/?open=bag")
        shows(page, markup)
        page.evaluate("navigator.serviceWorker.ready")
    assert page.locator("img").count() == 0
    assert all(url.startswith(f"{root}deep/er/") for url in asked)
    page.goto(f"{root}deep/er/?open=dice")
    shows(page, "2d6")
