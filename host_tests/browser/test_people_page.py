"""Typing names on the page."""

from playwright.sync_api import expect

from support.web import in_sheet, shows, small_screen_faults


def add(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")


def test_names_are_added_refused_and_removed_and_the_gadget_shows_them(page, address):
    page.goto(address + "?open=people")
    shows(page, "0/16")
    in_sheet(page, "Names")
    add(page, "<b>Al</b>")
    add(page, " E\u0301mile ")
    shows(page, "2/16")
    add(page, "émile")
    expect(page.locator("#people p")).to_have_text("That name is taken")
    add(page, "Al😀")
    expect(page.locator("#people p")).to_contain_text("has no 😀")
    expect(page.locator("#people li span")).to_have_text(["<b>Al</b>", "Émile"])
    assert small_screen_faults(page) == []
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove: <b>Al</b>").click()
    shows(page, "1/16")
    page.get_by_role("button", name="Close").click()
    for key, words in ((1, "> Émile"), (4, "Rename"), (0, "> Remove"), (4, "Remove Émile?")):
        page.locator(f'[data-button="{key}"]').click()
        shows(page, words)
    page.locator('[data-button="0"]').click()  # so that the next A is no double press
    page.locator('[data-button="4"]').click()
    shows(page, "0/16")
    expect(in_sheet(page, "Names").get_by_role("listitem")).to_have_count(0)
