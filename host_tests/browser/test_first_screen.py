"""The first screen, the manual in the site, and the gadget's layout."""

import pytest
from playwright.sync_api import expect

from satchel_tools.content.strings import languages
from support.web import go_back, in_sheet, shows, small_screen_faults, start_chess


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_newcomer_is_told_what_it_is_and_comes_back_into_their_game(page, address):
    page.goto(address)
    expect(page.get_by_text("Satchel rolls the dice")).to_be_in_viewport()
    page.keyboard.press("a")  # the gadget is out of sight, so it takes no keys
    assert "> Dice" in shows(page, "Satchel")
    link(page, "Rolling Dungeons").tap()
    shows(page, "Set-up")
    page.keyboard.press("Enter")
    turn = shows(page, "Your turn")
    page.close()
    again = page.context.new_page()
    again.goto(address)
    expect(again.locator(".glass")).to_be_in_viewport()
    assert shows(again, "Your turn") == turn
    expect(link(again, "Score a Squire bag")).to_have_count(0)
    again.get_by_role("button", name="Apps").tap()
    again.reload()
    again.get_by_role("button", name="Continue Rolling Dungeons").tap()
    expect(again.locator(".glass")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_first_screen_the_gadget_and_their_sheets_fit_a_small_phone(page, address, language):
    say = languages()[language].say
    page.goto(f"{address}?lang={language}")
    expect(page.get_by_text(say("start.about"))).to_be_visible()
    assert small_screen_faults(page) == []
    link(page, say("home.dice")).tap()
    assert small_screen_faults(page) == []
    for title in ("start.names", "start.packs", "start.saves"):
        sheet = in_sheet(page, say(title))
        assert small_screen_faults(page) == [], title
        sheet.get_by_role("button", name=say("web.close")).tap()
    page.set_viewport_size({"width": 320, "height": 500})
    for part in (".case", ".things"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_the_check_for_small_screens_finds_each_kind_of_fault(page):
    page.set_content(
        """<p style="font-size: 11px">small</p> <p style="width: 900px">wide</p>
        <button style="position: fixed; top: 520px">low</button>"""
    )
    found = " ".join(small_screen_faults(page))
    for words in ("under 12 px: <p", "strays: <p", "scrolls sideways", "out of reach: <button"):
        assert words in found


@pytest.mark.slow
def test_the_display_is_as_wide_as_the_phone_and_the_buttons_stay_hidden(page, address):
    page.goto(address + "?open=dice")
    shows(page, "2d6")
    assert page.locator(".glass canvas").bounding_box()["width"] == 390
    buttons = page.locator("[data-button]:visible")
    page.get_by_role("button", name="Hide buttons").tap()
    page.reload()
    page.get_by_role("button", name="Menu", exact=True).tap()
    shows(page, "> Odds")
    expect(buttons).to_have_count(0)
    assert small_screen_faults(page) == []
    page.get_by_role("button", name="Show buttons").tap()
    expect(buttons).to_have_count(6)
    expect(page.locator("#menu")).to_have_accessible_name("Menu (hold B)")


@pytest.mark.slow
def test_the_language_is_changed_on_the_first_screen_and_for_the_gadget_too(page, address):
    page.goto(address)
    link(page, "한국어").tap()
    link(page, "기기 만들기").tap()
    expect(page.get_by_role("heading", name="만들기", exact=True)).to_be_in_viewport()
    link(page, "첫 부팅 점검표").first.tap()
    expect(page.locator("article")).to_have_attribute("lang", "ko")
    page.goto(address + "?open=home")
    shows(page, "주사위")


@pytest.mark.slow
def test_a_clock_runs_on_through_a_change_of_language_and_a_new_name(page, address):
    start_chess(page, address)
    page.get_by_role("button", name="Apps").tap()
    link(page, "한국어").tap()
    expect(link(page, "English")).to_be_visible()
    page.clock.run_for(30_000)
    page.get_by_role("button", name="이어 하기").tap()
    page.clock.resume()
    assert "멈춤" not in shows(page, "시간 4:")
    sheet = in_sheet(page, "이름 입력")
    sheet.get_by_role("textbox").fill("민수")
    page.keyboard.press("Enter")
    expect(sheet).to_contain_text("‘인원’을 고르세요")
    page.clock.fast_forward(60_000)
    assert "멈춤" not in shows(page, "시간 3:")


@pytest.mark.slow
def test_help_opens_at_the_app_and_back_retraces_its_links(page, address):
    title = page.get_by_role("heading", level=1)
    page.goto(address + "?open=dungeon")
    page.get_by_role("button", name="Help").tap()
    link(page, "Your first dungeon").first.tap()
    expect(title).to_have_text("Your first dungeon")
    go_back(page)
    expect(title).to_have_text("Rolling Dungeons")
    page.reload()
    expect(title).to_have_text("Rolling Dungeons")
    page.get_by_role("button", name="Back").tap()
    expect(page.locator(".glass")).to_be_visible()


@pytest.mark.slow
def test_every_page_of_the_manual_fits_a_small_phone(page, address):
    page.goto(address + "?open=help")
    expect(link(page, "Building the gadget")).to_be_visible()
    for entry in page.locator(".manual .way").all():
        entry.click()
        expect(page.locator("article")).to_be_visible()
        assert small_screen_faults(page) == [], page.url
        page.get_by_role("button", name="Back").click()
